"""One trial on a node of Ray's, which may share no disk with the driver."""

import os
import tempfile
from pathlib import Path

from umwelt._native import core


def run_trial(
    version: str, experiment: str, index: int, scene: str, paths: list[str], *contents: bytes
) -> dict[str, bytes]:
    """Is given the content of each file that the scene needs, and returns the run folder's."""
    if version != core.VERSION:
        raise RuntimeError(f"a node has umwelt {core.VERSION}, and the driver {version}")
    with tempfile.TemporaryDirectory() as scratch:
        root, run = Path(scratch, "root").resolve(), Path(scratch, "run")
        root.mkdir()
        for path, content in zip(paths, contents, strict=True):
            copy = root / os.path.normpath(path).lstrip("/")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
        core.run_packed(experiment, index, scene, str(root), str(run))
        files = {file.name: file.read_bytes() for file in run.iterdir()}
    # The record speaks of the files where the user has them.
    files["scene.yaml"] = files["scene.yaml"].replace(os.fsencode(root), b"")
    return files
