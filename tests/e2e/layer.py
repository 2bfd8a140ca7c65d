"""Our API layer, from tests/layer/, which adds to Monado what it lacks."""

import json
from pathlib import Path

from tests.e2e.monado import plus, rotated
from tests.e2e.program import UMWELT, skip

NAME = "XR_APILAYER_UMWELT_test"
BODY = "XR_FB_body_tracking"
LEGS = "XR_META_body_tracking_full_body"
TRACKERS = "XR_HTCX_vive_tracker_interaction"
CAMERAS = "XR_FB_passthrough"
PLANES = "XR_EXT_plane_detection"
GAZE = "XR_EXT_eye_gaze_interaction"
# OpenXR's numbers.
OPAQUE, ADDITIVE, ALPHA_BLEND = 1, 2, 3
UNLABELLED, CEILING, FLOOR, WALL, PLATFORM = range(5)


class Shot:
    """The left eye as it was submitted, with its values as they were stored."""

    def __init__(self, file):
        header, self.data = file.read_bytes().split(b"\n", 1)
        words = header.split()
        self.width, self.height, self.format, self.blend_mode, self.flags, self.over_cameras = map(
            int, words[:6]
        )
        numbers = [float(word) for word in words[6:]]
        self.eye, self.rotation, self.tangents = numbers[:3], numbers[3:7], numbers[7:]

    def pixels(self):
        return list(zip(*(self.data[channel::4] for channel in range(4)), strict=True))

    def at(self, point):
        """The red, green, blue and alpha where a point of Monado's stage appears."""
        i, j, k, w = self.rotation
        x, y, z = rotated((-i, -j, -k, w), plus(point, self.eye, -1))
        left, right, down, up = self.tangents
        column = int((x / -z - left) / (right - left) * self.width)
        row = int((y / -z - down) / (up - down) * self.height)
        assert z < 0 and 0 <= column < self.width and 0 <= row < self.height, "out of view"
        return tuple(self.data[4 * (row * self.width + column) :][:4])


class Layer:
    """A pose is a position and a rotation, on Monado's stage. `send` makes changes known."""

    def __init__(self, monado, folder, *extensions):
        library = Path(UMWELT).with_name("libumwelt-layer.so")
        if not library.exists():
            skip("needs a build with the headers of scripts/openxr_headers")
        self.folder = folder / "layer"
        self.folder.mkdir()
        manifest = {
            "name": NAME,
            "library_path": str(library.resolve()),
            "api_version": "1.0",
            "implementation_version": "1",
            "description": "What Monado lacks, for tests",
            "instance_extensions": [
                {"name": name, "extension_version": "1"} for name in extensions
            ],
        }
        (self.folder / "layer.json").write_text(
            json.dumps({"file_format_version": "1.0.0", "api_layer": manifest})
        )
        # Validation checks our calls of the layer, except that it is too old to know of the legs,
        # and refuses the null space that the specification demands of the cameras' layer.
        layers = [monado.env["XR_ENABLE_API_LAYERS"], NAME]
        monado.env["XR_ENABLE_API_LAYERS"] = ":".join(
            layers[::-1] if {LEGS, CAMERAS} & set(extensions) else layers
        )
        monado.env["XR_API_LAYER_PATH"] += f":{self.folder}"
        monado.env["UMWELT_LAYER_FOLDER"] = str(self.folder)

        self.head = "tracked"  # Or "untracked", with a valid pose; or "invalid".
        self.gaze = None
        self.bounds = None
        self.t_pose = {}  # By the extension's number for the joint.
        self.joints = {}
        self.trackers = {}  # By role.
        self.blend_modes = [OPAQUE]
        self.only_format = 0  # Of swapchains.
        self.planes = []  # Each a label, a width and height, and a pose that faces along +Z.
        self.allows_planes = True
        self.stage = None  # The pose of the stage that the program gets.
        self.measures_move = True  # Whether the program is told how far that has moved.
        self.shots = 0
        self.send()

    def send(self):
        lines: list[tuple[object, ...]] = [("head", self.head)]
        if self.bounds:
            lines.append(("bounds", *self.bounds))
        lists = {"t_pose": self.t_pose, "joint": self.joints, "tracker": self.trackers}
        for word, poses in lists.items():
            lines += [(word, key, *place, *turn) for key, (place, turn) in poses.items()]
        lines += [("blend", mode) for mode in self.blend_modes]
        lines += [
            ("plane", label, *size, *place, *turn) for label, size, place, turn in self.planes
        ]
        if self.gaze:
            lines.append(("gaze", *self.gaze[0], *self.gaze[1]))
        if self.stage:
            lines.append(("stage", *self.stage[0], *self.stage[1]))
        settings = (self.only_format, self.allows_planes, self.measures_move, self.shots)
        lines.append(("settings", *map(int, settings)))
        draft = self.folder / "draft"
        draft.write_text("".join(" ".join(map(str, line)) + "\n" for line in lines))
        draft.replace(self.folder / "script")

    def let_frames_pass(self, run, count):
        def frames():
            log = self.folder / "frames"
            return log.stat().st_size if log.exists() else 0

        last = frames() + count
        run.wait_until(lambda: frames() >= last)

    def shoot(self, run):
        self.shots += 1
        self.send()
        file = self.folder / f"shot{self.shots}"
        run.wait_until(file.exists)
        return Shot(file)

    def pulses(self, side):
        """The amplitude and the seconds of each that the hand has been given."""
        log = self.folder / "haptics"
        lines = map(str.split, log.read_text().splitlines() if log.exists() else [])
        return [(float(a), float(s)) for hand, a, s in lines if hand == f"/user/hand/{side}"]
