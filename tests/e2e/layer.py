"""Our API layer, from tests/layer/, which adds to Monado what it lacks."""

import json
from pathlib import Path

from tests.e2e.program import UMWELT, skip

NAME = "XR_APILAYER_UMWELT_test"
BODY = "XR_FB_body_tracking"
LEGS = "XR_META_body_tracking_full_body"
TRACKERS = "XR_HTCX_vive_tracker_interaction"


class Layer:
    """A pose is a position and a rotation, in the stage's frame. `send` makes changes known."""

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
            "description": "Body tracking for tests",
            "instance_extensions": [
                {"name": name, "extension_version": "1"} for name in extensions
            ],
        }
        (self.folder / "layer.json").write_text(
            json.dumps({"file_format_version": "1.0.0", "api_layer": manifest})
        )
        # Validation checks our calls of the layer, except that it is too old to know of the legs.
        layers = [monado.env["XR_ENABLE_API_LAYERS"], NAME]
        monado.env["XR_ENABLE_API_LAYERS"] = ":".join(
            layers[::-1] if LEGS in extensions else layers
        )
        monado.env["XR_API_LAYER_PATH"] += f":{self.folder}"
        monado.env["UMWELT_LAYER_FOLDER"] = str(self.folder)

        self.head = "tracked"  # Or "untracked", with a valid pose; or "invalid".
        self.bounds = None
        self.t_pose = {}  # By the extension's number for the joint.
        self.joints = {}
        self.trackers = {}  # By role.
        self.send()

    def send(self):
        lines: list[tuple[object, ...]] = [("head", self.head)]
        if self.bounds:
            lines.append(("bounds", *self.bounds))
        lists = {"t_pose": self.t_pose, "joint": self.joints, "tracker": self.trackers}
        for word, poses in lists.items():
            lines += [(word, key, *place, *turn) for key, (place, turn) in poses.items()]
        draft = self.folder / "draft"
        draft.write_text("".join(" ".join(map(str, line)) + "\n" for line in lines))
        draft.replace(self.folder / "script")

    def pulses(self, side):
        """The amplitude and the seconds of each that the hand has been given."""
        log = self.folder / "haptics"
        lines = map(str.split, log.read_text().splitlines() if log.exists() else [])
        return [(float(a), float(s)) for hand, a, s in lines if hand == f"/user/hand/{side}"]
