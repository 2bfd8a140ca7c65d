"""Experiment files, run on this machine's cores or on Ray."""

import contextlib
import fcntl
import os
import time
import warnings
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TYPE_CHECKING

from umwelt import _ray_launch
from umwelt._native import core
from umwelt.errors import InputError
from umwelt.records import load_results

if TYPE_CHECKING:
    from pandas import DataFrame

_GATHER_EVERY_S = 30


def studies() -> list[str]:
    """The names of the shipped experiments."""
    return core.shipped_studies()


@contextlib.contextmanager
def _locked(folder: str) -> Iterator[int]:
    """The same lock that the program takes."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            message = "another umwelt is writing to it: wait for that to end"
            raise InputError(f"{folder}: {message}") from None
        except OSError:
            pass  # Some network file systems have no locks.
        yield descriptor
    finally:
        os.close(descriptor)


def _run_here(
    study: core.Study, left: list[int], folder: str, jobs: int
) -> Generator[None, None, None]:
    """Yields for each trial that is saved."""
    with ThreadPoolExecutor(1) as thread:
        sweep = thread.submit(study.sweep, left, folder, jobs)
        try:
            told, is_over = 0, False
            while not is_over:
                is_over = bool(wait([sweep], timeout=0.1).done)
                while told < study.saved():
                    told += 1
                    yield
            sweep.result()
        finally:
            study.stop()


def run_experiment(
    file: str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    jobs: int = 0,
    ray: bool | str = False,
    progress: Callable[[int, int], None] | None = None,
) -> "DataFrame":
    """Does what `umwelt experiment` does, resuming too, and returns trial_results.csv.

    `jobs` is how many trials run at once; 0 for one on each core. `ray=True` starts a private Ray,
    and an address joins that cluster. `progress` is told how many trials are saved, and of how
    many: at the start, and as each ends.
    """
    if not 0 <= jobs <= 1024:
        raise InputError(f"jobs: must be from 0 to 1024, not {jobs}")
    if ray == "" or out == "":
        raise InputError("ray: name an address" if ray == "" else "out: name a folder")
    if ray:
        _ray_launch.check_installed()
    study, folder = core.Study(os.fspath(file)), os.fspath(out)
    for warning in study.prepare(folder):
        warnings.warn(warning, stacklevel=2)
    tell = progress or (lambda saved, total: None)
    with _locked(folder) as lock:
        left, total = study.unfinished(folder), study.count_trials()
        tell(total - len(left), total)
        if ray and left:
            address = ray if isinstance(ray, str) else None
            trials = _ray_launch.run_trials(os.fspath(file), folder, jobs, address, lock)
        else:
            trials = _run_here(study, left, folder, jobs)
        gathered_at = time.monotonic()
        try:
            for saved, _ in enumerate(trials, total - len(left) + 1):
                tell(saved, total)
                # A sweep here keeps the table up to date by itself.
                if ray and time.monotonic() > gathered_at + _GATHER_EVERY_S:
                    study.gather(folder)
                    gathered_at = time.monotonic()
        finally:
            trials.close()
            study.gather(folder)
    return load_results(Path(folder))
