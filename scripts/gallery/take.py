"""Runs the program for pictures, and places its camera."""

import csv
import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("UMWELT", str(ROOT / "scripts" / "run"))
OVERSAMPLING = 2
Point = tuple[float, float, float]


class Take:
    """A recorded run, from which to learn where to stand and when, and then to take pictures."""

    def __init__(self, scene: str, seconds: float, folder: Path, *settings: str) -> None:
        self.command = [PROGRAM, "run", scene, "--mode", "headless"]
        self.command += [word for setting in settings for word in ("--set", setting)]
        self.folder = Path(tempfile.mkdtemp(dir=folder))
        run = self.folder / "run"
        self.run("--seconds", str(seconds), "--set", "record.joints=true", "--out", str(run))
        self.events = [json.loads(line) for line in (run / "events.jsonl").read_text().splitlines()]
        self.tracks = list(csv.DictReader((run / "tracks.csv").read_text().splitlines()))

    def run(self, *arguments: str) -> None:
        subprocess.run([*self.command, *arguments], check=True, stdout=subprocess.DEVNULL)

    def when(self, actor: str, event: str) -> float:
        return next(
            float(e["t"]) for e in self.events if (e["actor"], e["event"]) == (actor, event)
        )

    def where(self, name: str, time: float) -> Point:
        rows = (row for row in self.tracks if row["name"] == name)
        row = min(rows, key=lambda row: abs(float(row["t"]) - time))
        return float(row["x"]), float(row["y"]), float(row["z"])

    def shot(self, time: float, at: Point, facing: Point, fov: float, size: Sequence[int]) -> Path:
        path = self.folder / f"{len(list(self.folder.iterdir()))}.png"
        camera = json.dumps({"at": at, "facing": facing, "fov": fov})
        pixels = "x".join(str(side * OVERSAMPLING) for side in size)
        flags = ["--seconds", str(time), "--size", pixels, "--shot", str(path)]
        self.run("--set", f"camera={camera}", *flags)
        return path

    def mind(self, time: float, size: Sequence[int], *flags: str) -> Path:
        """With the mind's eye on, from the scene's own camera."""
        path = self.folder / f"{len(list(self.folder.iterdir()))}.png"
        pixels = "x".join(str(side * OVERSAMPLING) for side in size)
        self.run("--seconds", str(time), "--size", pixels, "--shot", str(path), "--mind", *flags)
        return path


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    x, y, z = (p + (q - p) * share for p, q in zip(a, b, strict=True))
    return x, y, z


def bearing(a: Point, b: Point) -> float:
    """Degrees from +Z toward +X, of the way from a to b."""
    return math.degrees(math.atan2(b[0] - a[0], b[2] - a[2]))


def away(point: Point, degrees: float, distance: float, rise: float = 0) -> Point:
    angle = math.radians(degrees)
    x, y, z = point
    return x + distance * math.sin(angle), y + rise, z + distance * math.cos(angle)


def from_test_data(name: str) -> Path | None:
    data = os.environ.get("UMWELT_TEST_DATA")
    path = next(Path(data).resolve().rglob(name), None) if data else None
    if path is None:
        print(f"Skipped a picture that needs {name} in UMWELT_TEST_DATA.", file=sys.stderr)
    return path
