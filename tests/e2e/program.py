"""Starts the built program, and reads its run folder while it runs."""

import csv
import json
import math
import os
import subprocess
import time
from pathlib import Path
from typing import NoReturn

import pytest

ROOT = Path(__file__).resolve().parents[2]
UMWELT = os.environ.get("UMWELT_PROGRAM", str(ROOT / "build/umwelt"))
# No test waits for this long unless it is failing.
PATIENCE_S = 600


def skip(why) -> NoReturn:
    if "UMWELT_NO_SKIP" in os.environ:
        pytest.fail(f"may not skip: {why}")
    pytest.skip(why)


def data_file(relative):
    root = os.environ.get("UMWELT_TEST_DATA")
    if root is None or not Path(root, relative).exists():
        skip(f"needs {relative} under UMWELT_TEST_DATA")
    return Path(root, relative).resolve()


def without_devices(**changes):
    """Keeps a test away from the machine's display, headset, sound and cache."""
    kept = {key: value for key, value in os.environ.items() if not key.endswith("DISPLAY")}
    kept.pop("XDG_RUNTIME_DIR", None)
    kept["XDG_CACHE_HOME"] = str(ROOT / "build/cache")
    return kept | {"XR_RUNTIME_JSON": "/nonexistent", "ALSOFT_DRIVERS": "null"} | changes


def umwelt(*arguments, code=0, env=None, program=UMWELT, cwd=None):
    """Runs it to the end, and gives all that it printed."""
    done = subprocess.run(
        [program, *map(str, arguments)],
        cwd=cwd,
        env=env or without_devices(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE_S,
    )
    assert done.returncode == code, done.stdout
    return done.stdout


def read_picture(source, env=None, launcher=()):
    """Rows of (r, g, b), from a file or from "x:root", the whole of a display."""
    command = [*launcher, "convert", str(source), "-strip", "-depth", "8", "ppm:-"]
    ppm = subprocess.run(command, env=env, capture_output=True, check=True).stdout
    _, size, _, data = ppm.split(b"\n", 3)
    width, height = map(int, size.split())
    pixels = list(zip(data[0::3], data[1::3], data[2::3], strict=True))
    return [pixels[row * width : (row + 1) * width] for row in range(height)]


def point_of(row, prefix=""):
    return tuple(float(row[prefix + axis]) for axis in "xyz")


class RunFolder:
    def __init__(self, path):
        self.path = Path(path)

    def lines(self, name):
        file = self.path / name
        return file.read_text().split("\n")[:-1] if file.exists() else []

    def table(self, name):
        return list(csv.DictReader(self.lines(name)))

    def summary(self):
        return json.loads((self.path / "summary.json").read_text())

    def events(self, **wanted):
        events = map(json.loads, self.lines("events.jsonl"))
        return [event for event in events if wanted.items() <= event.items()]

    def recentrings(self):
        return [line for line in self.lines("inputs.jsonl") if '"recentred"' in line]

    def track(self, name):
        return [point_of(row) for row in self.table("tracks.csv") if row["name"] == name]

    def tracking(self):
        """The last row of user.csv; empty before the first."""
        lines = self.lines("user.csv")
        rows = csv.DictReader(lines[:1] + lines[1:][-1:])
        return {key: float(value) for key, value in next(rows, {}).items()}

    def time(self):
        return self.tracking().get("t", 0)

    def assert_mug_went_to_table(self, table_top):
        """`table_top` is the box that the mug's centre must end in, as two corners."""
        first = [
            self.events(actor=actor, event=event, what="mug")[0]["t"]
            for actor, event in [("user", "grasped"), ("ada", "grasped"), ("ada", "released")]
        ]
        assert first == sorted(first)
        assert not self.events(event="dropped")
        track = self.track("mug")
        assert max(map(math.dist, track, track[1:])) < 0.15, "the mug jumped"
        assert all(
            a <= x <= b for a, x, b in zip(table_top[0], track[-1], table_top[1], strict=True)
        )


class Running(RunFolder):
    """`umwelt run` in the background. Waiting goes by simulated time, so a slow machine will do."""

    def __init__(self, folder, arguments, env=None, launcher=(), verb="run"):
        super().__init__(folder)
        self.log = self.path.with_suffix(".log")
        command = [*launcher, UMWELT, verb, *map(str, arguments), "--out", str(folder)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, env=env or without_devices(), stdout=log, stderr=log
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def output(self):
        return self.log.read_text()

    def wait_until(self, condition, within_s=20):
        last_moment = self.time() + within_s
        give_up = time.monotonic() + PATIENCE_S
        while not (result := condition()):
            in_time = self.time() <= last_moment and time.monotonic() < give_up
            if self.process.poll() is not None or not in_time:
                events = "\n".join(self.lines("events.jsonl")[-30:])
                pytest.fail(f"waited in vain until {self.time()} s\n{self.output()}{events}")
            time.sleep(0.04)
        return result

    def wait_for(self, within_s=20, **event):
        return self.wait_until(lambda: self.events(**event), within_s)[0]

    def let_pass(self, seconds):
        until = self.time() + seconds
        self.wait_until(lambda: self.time() >= until, math.inf)

    def exit_code(self):
        return self.process.wait(PATIENCE_S)
