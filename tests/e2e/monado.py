"""A real OpenXR runtime, whose head, hands and controllers a test moves."""

import json
import math
import os
import re
import signal
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.e2e.program import PATIENCE_S, ROOT, Running, read_picture, skip, umwelt, without_devices


def turn(axis, degrees):
    """A quaternion, x y z w."""
    half = math.radians(degrees) / 2
    return (*(math.sin(half) * (name == axis) for name in "xyz"), math.cos(half))


def product(a, b):
    """The turn `b`, and then `a`."""
    (x, y, z, w), (i, j, k, r) = a, b
    return (
        w * i + x * r + y * k - z * j,
        w * j - x * k + y * r + z * i,
        w * k + x * j - y * i + z * r,
        w * r - x * i - y * j - z * k,
    )


def rotated(rotation, point):
    x, y, z, w = rotation
    return product(product(rotation, (*point, 0)), (-x, -y, -z, w))[:3]


def plus(a, b, times=1):
    return tuple(x + times * y for x, y in zip(a, b, strict=True))


@dataclass
class Hand:
    """In the stage's frame. The pose is the wrist's for joints, and the grip's for a controller."""

    position: tuple[float, ...]
    rotation: tuple[float, ...] = (0, 0, 0, 1)
    curl: float = 0
    squeeze: float = 0
    trigger: float = 0
    pinches: bool = False
    has_joints: bool = False
    has_controller: bool = False
    a: bool = False
    b: bool = False
    stick: bool = False
    push: tuple[float, ...] = (0, 0)  # Of the stick: to the right, and forward.
    points: bool = False

    def packed(self):
        curls = (1, 1, 1, 0, 0) if self.points else (self.curl,) * 5
        return struct.pack(
            "<7f 24x 5f 2f 4x 2f 12x 2? 2x ? x ? 3x ? 5x",
            *self.rotation,
            *self.position,
            *((0, 0, 0, 1, 0.9) if self.pinches else curls),
            self.trigger,
            self.squeeze,
            *self.push,
            self.has_joints,
            self.has_controller,
            self.a,
            self.b,
            self.stick,
        )


class Monado:
    """Version 25.0, from scripts/monado, with the validation layer on."""

    def __init__(self):
        relay = [sys.executable, str(Path(__file__).with_name("monado_relay.py"))]
        self.relay = subprocess.Popen(
            [ROOT / "scripts/monado/run", *relay],
            env=without_devices(
                XDG_CACHE_HOME=os.environ.get("XDG_CACHE_HOME", ""),  # Its tree is kept there.
                # The compositor shares the processor with the program, so it is asked to do little.
                XRT_COMPOSITOR_DEFAULT_FRAMERATE="15",
                U_PACING_APP_USE_MIN_FRAME_PERIOD="1",
            ),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self.relay.stdin and self.relay.stdout
        self.packets = self.relay.stdin
        greeting = self.relay.stdout.readline()
        if not greeting and self.relay.wait() == 77:
            skip("needs root, and Monado from scripts/monado/setup")
        inside = json.loads(greeting)
        self.enter = ["nsenter", f"--net=/proc/{inside['pid']}/ns/net"]
        self.env = inside["env"] | {
            "XR_ENABLE_API_LAYERS": "XR_APILAYER_LUNARG_core_validation",
            "XR_CORE_VALIDATION_EXPORT_TYPE": "text",
            "OXR_NO_PRINTING": "1",
            "XDG_CONFIG_HOME": os.environ["XDG_CONFIG_HOME"],
        }
        self.head = Hand((0, 1.6, 0))
        self.left = Hand((-0.25, 1, -0.1))
        self.right = Hand((0.25, 1, -0.1))
        self.send()

    def close(self):
        self.relay.communicate(timeout=PATIENCE_S)

    def send(self):
        head = struct.pack("<8s 96x 7f 4x", b"mndrmt3", *self.head.rotation, *self.head.position)
        self.packets.write(head + self.left.packed() + self.right.packed())
        self.packets.flush()

    def start(self, folder, *arguments, verb="run"):
        return Running(folder, arguments, self.env, [*self.enter, self.env["XR_EXEC"]], verb)

    def recentre(self):
        control = Path(self.env["XR_ROOT"], "usr/bin/monado-ctl")
        subprocess.run([*self.enter, self.env["XR_EXEC"], control, "-c"], env=self.env, check=True)

    def compositor_picture(self):
        """Both eyes side by side."""
        return read_picture("x:root", self.env, self.enter)

    def mirror_pixels(self):
        """The program's window lies at the top left. ImageMagick reads it as black."""
        grab = ["ffmpeg", "-v", "error", "-f", "x11grab", "-s", "480x480", "-i"]
        raw = ["-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
        command = [*self.enter, *grab, self.env["DISPLAY"], *raw]
        data = subprocess.check_output(command, stdin=subprocess.DEVNULL)
        return list(zip(data[0::3], data[1::3], data[2::3], strict=True))


def glide(run, monado, seconds, move):
    """Calls `move` with a fraction that rises to 1 over that much simulated time."""
    start = run.time()

    def step():
        fraction = min((run.time() - start) / seconds, 1)
        move(fraction * fraction * (3 - 2 * fraction))
        monado.send()
        return fraction == 1

    run.wait_until(step)
    run.let_pass(0.3)


def assert_valid_exit(run):
    assert run.exit_code() == 0, run.output()
    assert "Core Validation Layer is initialized" in run.output()
    assert not re.search("VALID_(ERROR|WARNING)", run.output()), run.output()


def finish(run):
    run.process.send_signal(signal.SIGINT)
    assert_valid_exit(run)
    assert "matches" in umwelt("replay", run.path)
