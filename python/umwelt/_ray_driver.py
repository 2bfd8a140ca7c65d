"""Hands an experiment's trials to Ray, and saves what comes back. _ray_launch.py runs it."""

import functools
import json
import logging
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ray

from umwelt import _ray_worker
from umwelt._native import core
from umwelt.errors import InputError

_MOST_PENDING = 2000
_RETRIES = 5
"""Of a trial whose worker or node is lost."""


def _save(folder: Path, files: dict[str, bytes]) -> None:
    folder.mkdir(exist_ok=True)
    result = files.pop("result.json")
    for name, content in files.items():
        (folder / Path(name).name).write_bytes(content)
    # It marks the trial as ended, so it comes last, and whole.
    (folder / "result.json.new").write_bytes(result)
    (folder / "result.json.new").replace(folder / "result.json")


def _run(study: core.Study, folder: str, most_pending: int) -> Iterator[None]:
    stored = functools.cache(lambda path: ray.put(Path(path).read_bytes()))
    packed = [
        (scene, paths, *map(stored, paths))
        for scene, paths in map(study.pack, range(study.count_conditions()))
    ]
    remote: Any = ray.remote(num_cpus=1, max_retries=_RETRIES)(_ray_worker.run_trial)
    left = study.unfinished(folder)[::-1]
    pending: dict[Any, int] = {}
    while left or pending:
        while left and len(pending) < most_pending:
            index = left.pop()
            parts = packed[study.condition_of(index)]
            pending[remote.remote(core.VERSION, study.text(), index, *parts)] = index
        for ended in ray.wait(list(pending))[0]:
            _save(Path(folder, core.trial_folder(pending.pop(ended))), ray.get(ended))
            yield


def main(file: str, folder: str, jobs: int, address: str | None, pipe: int) -> None:
    os.set_inheritable(pipe, False)
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def tell(kind: str, message: str = "") -> None:
        os.write(pipe, json.dumps([kind, message]).encode() + b"\n")

    private: dict[str, Any] = {
        "address": "local",
        "num_cpus": jobs or len(os.sched_getaffinity(0)),
        "num_gpus": 0,
        # With none to find, Ray does not ask Google's metadata service about them.
        "resources": {"TPU": 0},
        "include_dashboard": False,
        "object_store_memory": 1 << 30,
    }
    try:
        options = {"address": address} if address else private
        ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)
        for _ in _run(core.Study(file), folder, jobs if address and jobs else _MOST_PENDING):
            tell("saved")
        tell("finished")
    except (BrokenPipeError, KeyboardInterrupt):
        pass  # Whoever asked has gone, or has had enough.
    except Exception as error:
        cause = getattr(error, "cause", error)
        if isinstance(cause, InputError):
            tell("bad_input", str(cause))
        else:
            tell("fault", f"Ray at {address or 'this machine'}: {cause}")
    finally:
        ray.shutdown()


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))
