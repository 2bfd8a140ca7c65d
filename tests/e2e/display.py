"""A real window under Xvfb, with no window manager, driven by real key and mouse events."""

import math
import subprocess

import pytest

from tests.e2e.program import Running, point_of, without_devices

DEGREES_PER_PIXEL = 0.12


class Display:
    def __init__(self, number):
        self.env = without_devices(DISPLAY=f":{number}")

    def send(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True)

    def start(self, folder, *arguments, verb="run"):
        return Running(folder, arguments, self.env, verb=verb)

    def aim(self, run, target):
        """Moves the mouse until the recorded head looks at the point."""
        for _ in range(10):
            row = run.tracking()
            x, y, z, w = (row[f"head_q{axis}"] for axis in "xyzw")
            ahead = (-2 * (x * z + w * y), -2 * (y * z - w * x), 2 * (x * x + y * y) - 1)
            wanted = [a - b for a, b in zip(target, point_of(row, "head_"), strict=True)]
            errors = [
                math.remainder(a - b, 360) / DEGREES_PER_PIXEL
                for a, b in zip(angles_of(ahead), angles_of(wanted), strict=True)
            ]
            if math.hypot(*errors) < 10:
                return
            # The pointer must stay on the screen between two frames.
            self.send("mousemove_relative", "--", *(round(max(-170, min(e, 170))) for e in errors))
            run.let_pass(0.6)
        pytest.fail("the mouse does not turn the head")


def angles_of(direction):
    x, y, z = direction
    return math.degrees(math.atan2(-x, -z)), math.degrees(math.atan2(y, math.hypot(x, z)))
