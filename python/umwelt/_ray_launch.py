"""Starts Ray's driver as a process of its own.

Ray reads its settings as it is imported, and takes over signals. This way it gets the settings
that keep it quiet, and a Ray that the caller may be using is left alone.
"""

import contextlib
import importlib.util
import json
import os
import secrets
import signal
import site
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterator
from pathlib import Path

from umwelt.errors import InputError

_QUIET = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Despite its name, on any system: take the loopback address for this machine's, and do not
    # learn another by opening a socket toward a public name server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}
_PATIENCE_S = 30


def check_installed() -> None:
    if importlib.util.find_spec("ray") is None:
        raise InputError('ray: it is not installed; in the checkout, pip install ".[ray]"')


@contextlib.contextmanager
def private_settings() -> Iterator[dict[str, str]]:
    """The environment for a Ray that talks to nothing but itself, and leaves no files."""
    # Ray puts sockets deep in it, and a socket's path may have only 107 bytes.
    parent = None if len(tempfile.gettempdir()) < 16 else "/tmp"
    with tempfile.TemporaryDirectory(prefix="uw", dir=parent, ignore_cleanup_errors=True) as home:
        # Unless this file is in its home, Ray asks the metadata services of three clouds which
        # one it is on, even with usage statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("RAY_")}
        yield (
            inherited
            | _QUIET
            | {
                "HOME": home,
                "PYTHONUSERBASE": site.getuserbase(),
                "RAY_TMPDIR": home,
                "RAY_AUTH_MODE": "token",
                "RAY_AUTH_TOKEN": secrets.token_hex(32),
            }
        )


def run_trials(
    file: str, folder: str, jobs: int, address: str | None, lock: int
) -> Generator[None, None, None]:
    """Runs the folder's unfinished trials, and yields for each that is saved."""
    settings = contextlib.nullcontext(os.environ | _QUIET) if address else private_settings()
    with settings as environment:
        reading, writing = os.pipe()
        request = json.dumps([file, folder, jobs, address, writing])
        with open(reading, encoding="utf-8") as news:
            try:
                driver = subprocess.Popen(
                    [sys.executable, "-P", "-m", "umwelt._ray_driver", request],
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    pass_fds=(lock, writing),
                    # Ctrl-C is for this process, which then ends that one in good order.
                    start_new_session=True,
                )
            finally:
                os.close(writing)
            try:
                for kind, message in map(json.loads, news):
                    if kind == "saved":
                        yield
                    elif kind == "finished":
                        return
                    else:
                        raise (InputError if kind == "bad_input" else RuntimeError)(message)
                raise RuntimeError(f"Ray's driver ended early, with status {driver.wait()}")
            except (KeyboardInterrupt, GeneratorExit):
                driver.send_signal(signal.SIGINT)
                raise
            finally:
                try:
                    driver.wait(_PATIENCE_S)
                except subprocess.TimeoutExpired:
                    driver.kill()
                    driver.wait()
