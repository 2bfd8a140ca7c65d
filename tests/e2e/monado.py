"""A real OpenXR runtime, whose head, hands and controllers a test moves."""

import json
import math
import os
import struct
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.e2e.program import PATIENCE_S, ROOT, Running, read_picture, skip, without_devices


def turn(axis, degrees):
    """A quaternion, x y z w."""
    half = math.radians(degrees) / 2
    return (*(math.sin(half) * (name == axis) for name in "xyz"), math.cos(half))


@dataclass
class Hand:
    """In the stage's frame. The pose is the wrist's for joints, and the grip's for a controller."""

    position: tuple[float, ...]
    rotation: tuple[float, ...] = (0, 0, 0, 1)
    curl: float = 0
    squeeze: float = 0
    has_joints: bool = False
    has_controller: bool = False
    a: bool = False
    b: bool = False

    def packed(self):
        return struct.pack(
            "<7f 24x 5f 4x f 24x 2? 2x ? x ? 9x",
            *self.rotation,
            *self.position,
            *[self.curl] * 5,
            self.squeeze,
            self.has_joints,
            self.has_controller,
            self.a,
            self.b,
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

    def start(self, folder, *arguments):
        return Running(folder, arguments, self.env, [*self.enter, self.env["XR_EXEC"]])

    def recentre(self):
        control = Path(self.env["XR_ROOT"], "usr/bin/monado-ctl")
        subprocess.run([*self.enter, self.env["XR_EXEC"], control, "-c"], env=self.env, check=True)

    def compositor_picture(self):
        """Both eyes side by side."""
        return read_picture("x:root", self.env, self.enter)
