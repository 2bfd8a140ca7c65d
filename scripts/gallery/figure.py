"""Pictures of the human figure: her looks, face, hands and gait."""

import json
import math
import struct
from pathlib import Path

from gallery.take import Take, away, bearing, between, from_test_data

AVATAR = "valid_Black_F_1_Casual.glb"
YCB_KG = {
    "dice": 0.0052,
    "large_marker": 0.0158,
    "strawberry": 0.018,
    "tennis_ball": 0.058,
    "mug": 0.118,
    "tomato_soup_can": 0.349,
    "banana": 0.066,
    "mustard_bottle": 0.603,
    "power_drill": 0.895,
    "cracker_box": 0.411,
    "pitcher_base": 0.178,
    "plate": 0.279,
}
EMOTIONS = [
    *("joy", "distress", "hope", "fear", "satisfaction"),
    *("disappointment", "anger", "reproach", "attraction"),
]
SEATED = 52
# Each with the degrees from the front at which it shows best.
POSTURES = [
    *(("open", 10), ("arms_crossed", 15), ("hands_on_hips", 10), ("hands_behind", 65)),
    *(("hands_clasped", 15), ("hands_together", 30), ("hand_to_chin", 25), ("hand_on_heart", 10)),
    *(("lean_in", 65), ("lean_back", 65), ("slump", 50), ("cower", 40), ("hug_self", 15)),
    *(("fists", 25), ("cheer", 25), ("facepalm", 35), ("legs_crossed", SEATED), ("slump", SEATED)),
]


def studio(folder: Path, seconds: float, *actors: dict[str, object]) -> Take:
    """Other actors, on the cast's stage."""
    return Take("cast", seconds, folder, "user=", f"actors={json.dumps(actors)}")


def speech(folder: Path) -> list[Path]:
    """Four strokes of one line."""
    text = "Hello! I left a huge parcel on the table. Would you like tea or coffee?"
    scene = {
        "things": [{"name": "table", "box": [1.2, 0.74, 0.7], "at": [3.5, 0.37, 2]}],
        "actors": [{"name": "ada", "facing": [0, 0, 2], "knows": "all", "do": [{"say": text}]}],
        "user": {"at": [-0.5, 0, 2.9], "facing": [0, 0, 0]},
    }
    (folder / "speech.yaml").write_text(json.dumps(scene))
    take = Take(str(folder / "speech.yaml"), 1, folder)
    camera, middle = (-0.3, 1.45, 2.2), (0.1, 1.3, 0)
    return [take.shot(time, camera, middle, 26, (400, 360)) for time in (0.72, 1.85, 2.85, 4.5)]


def cast(folder: Path) -> list[Path]:
    """Once they have settled onto one leg."""
    take = Take("cast", 4, folder, "user=")
    return [take.shot(4, (0, 1.25, 5), (0, 0.95, 0), 24.5, (1600, 680))]


def face(folder: Path) -> list[Path]:
    """Ada from 0.6 m, as she takes the mug."""
    take = Take("living_room", 20, folder)
    time = take.when("user", "released")
    eyes = between(take.where("ada/leftEye", time), take.where("ada/rightEye", time))
    camera = away(eyes, bearing(eyes, take.where("user/head", time)) - 12, 0.6, 0.03)
    return [take.shot(time, camera, away(eyes, 0, 0, -0.03), 36, (800, 800))]


def hand(folder: Path) -> list[Path]:
    take = Take("living_room", 20, folder)
    time = take.when("user", "released") + 1
    mug, wrist = take.where("mug", time), take.where("ada/rightHand", time)
    middle = between(mug, wrist, 0.3)
    return [
        take.shot(
            time, away(middle, bearing(wrist, mug) + turn, 0.45, 0.16), middle, 30, (600, 520)
        )
        for turn in (-75, -15)
    ]


def walk(folder: Path) -> list[Path]:
    """One stride, from the side."""
    walker = {"name": "ada", "at": [-5, 0], "facing": [0, 0], "knows": "all", "hair": "ponytail"}
    take = studio(folder, 5, {**walker, "do": [{"walk_to": [6, 0, 0]}]})
    shots = []
    for frame in range(8):
        time = 3 + frame * 0.135
        middle = away(take.where("ada", time), 0, 0, 0.86)
        shots.append(take.shot(time, away(middle, 12, 6, 0.3), middle, 19, (240, 380)))
    return shots


def posed(folder: Path, seconds: float, looks: dict[str, object], **pose: object) -> Take:
    """One actor, who is put in a pose."""
    task = {"pose": {"seconds": 30, **pose}}
    player = {"name": "ada", "at": [0, 0], "facing": [0, 4], "knows": "all", "do": [task]}
    things = [
        {"name": "floor", "box": [40, 0.1, 14], "at": [0, -0.05, 4], "colour": "#cfc8bf"},
        {"name": "wall", "box": [40, 4, 0.1], "at": [0, 2, -2.2], "colour": "#dfe9f0"},
    ]
    if "on" in pose:
        things.append({"name": "seat", "box": [0.5, 0.45, 0.45], "at": [0, 0.225, -0.6]})
    settings = [f"actors={json.dumps([{**player, **looks}])}", f"things={json.dumps(things)}"]
    return Take("cast", seconds, folder, "user=", *settings)


def expressions(folder: Path) -> list[Path]:
    """A column for each emotion: moderate, in full, on an avatar, and with the body."""
    if not (avatar := from_test_data("valid_Asian_M_1_Casual.glb")):
        return []
    time = 1.7
    camera = (0, 1.57, 1.5)
    rows: list[tuple[dict[str, object], float]] = [
        ({}, 0.5),
        ({"figure": "man", "skin": 0.35}, 1),
        ({"avatar": str(avatar), "height": 1.7}, 0.9),
    ]
    shots = []
    for looks, intensity in rows:
        for emotion in EMOTIONS:
            # Or the hands would come up before the face.
            hands = {"posture": "hands_behind"} if intensity > 0.5 else {}
            take = posed(
                folder, time, looks, emotion=emotion, intensity=intensity, at=camera, **hands
            )
            eyes = between(take.where("ada/leftEye", time), take.where("ada/rightEye", time))
            shots.append(take.shot(time, camera, away(eyes, 0, 0, -0.02), 10.5, (200, 240)))
    for emotion in EMOTIONS:
        intensity = 0.9 if emotion == "joy" else 0.7
        target = {} if emotion in ("distress", "disappointment") else {"at": (0, 1.57, 3)}
        take = posed(folder, time, {}, emotion=emotion, intensity=intensity, **target)
        shots.append(take.shot(time, (0.9, 1.55, 3), (0, 1.3, 0), 20.5, (200, 240)))
    return shots


def morph_peaks(poses: Path) -> list[float]:
    """For each morph, when it is strongest in a run of one person and nothing that moves."""
    data = poses.read_bytes()
    person_bytes = 20 + 54 * 14
    peaks = [(0, 0.0)] * 32
    at = 16 + struct.unpack_from("<I", data, 12)[0]
    while at < len(data):
        size, tick, things = struct.unpack_from("<III", data, at)
        face = at + 12 + 25 * things + person_bytes
        (at_work,) = struct.unpack_from("<I", data, face)
        morphs = [morph for morph in range(32) if at_work >> morph & 1]
        for morph, weight in zip(morphs, data[face + 4 : face + 4 + len(morphs)], strict=True):
            peaks[morph] = max(peaks[morph], (weight, tick / 90))
        at += 4 + size
    return [time for _, time in peaks]


def visemes(folder: Path) -> list[Path]:
    """Each at its height in a sentence."""
    words = "Father moved the red shoes. Both of them? No, keep calm, Dad, and then go to sleep."
    take = posed(folder, 8, {"do": [{"say": words}]})
    take.command.append("--no-subtitles")
    shots = []
    for time in morph_peaks(take.folder / "run/poses.bin")[-14:]:
        eyes = between(take.where("ada/leftEye", time), take.where("ada/rightEye", time))
        mouth = away(eyes, 0, 0.02, -0.058)
        shots.append(take.shot(time, away(mouth, 10, 0.8), mouth, 6.5, (180, 150)))
    return shots


def postures(folder: Path) -> list[Path]:
    """With no emotion."""
    shots = []
    for posture, turn in POSTURES:
        seated = {"on": "seat"} if turn == SEATED else {}
        time = 11 if seated else 2.6
        take = posed(folder, time, {"hair": "ponytail"}, posture=posture, **seated)
        middle = (0, 0.95, -0.3 if seated else 0)
        shots.append(take.shot(time, away(middle, turn, 5, 0.4), middle, 23.5, (220, 400)))
    return shots


def grip(folder: Path, model: Path, mass: float) -> Path:
    """Just after she has lifted it from a table."""
    table = {"name": "table", "prop": "table"}
    thing = {"name": "it", "model": str(model), "mass": mass, "rests_on": "table", "at": [0, 0.2]}
    ada = {"name": "ada", "at": [0, 1.6], "facing": [0, 0], "do": [{"fetch": "it"}]}
    scene = folder / f"{model.stem}.yaml"
    scene.write_text(json.dumps({"format": 1, "things": [table, thing], "actors": [ada]}))
    take = Take(str(scene), 10, folder)
    time = take.when("ada", "grasped") + 0.5
    held, wrist = take.where("it", time), take.where("ada/rightHand", time)
    if math.dist(held, take.where("ada/leftHand", time)) < 1.3 * math.dist(held, wrist):
        return take.shot(time, away(held, 200, 0.8, 0.3), held, 28, (400, 340))
    middle = between(held, wrist, 0.3)
    return take.shot(time, away(middle, 235, 0.5, 0.14), middle, 28, (400, 340))


def grips(folder: Path) -> list[Path]:
    """On twelve objects of the YCB set."""
    shots = []
    for name, mass in YCB_KG.items():
        if not (model := from_test_data(f"{name}.glb")):
            return []
        shots.append(grip(folder, model, mass))
    return shots


def beside(folder: Path) -> list[Path]:
    """The built-in human and an avatar of the VALID library."""
    if not (avatar := from_test_data(AVATAR)):
        return []
    both: dict[str, object] = {"height": 1.7, "facing": [0, 4], "do": [{"wait": 2}]}
    ada = {"name": "ada", "at": [-0.3, 0], **both}
    take = studio(folder, 2, ada, {"name": "valid", "at": [0.3, 0], "avatar": str(avatar), **both})
    return [
        take.shot(1.5, (0, 1.3, 5), (0, 0.88, 0), 22, (560, 720)),
        take.shot(1.5, (0, 1.5, 2.6), (0, 1.32, 0), 20, (940, 720)),
    ]


def soft(folder: Path) -> list[Path]:
    """Held lightly, and at the height of a squeeze."""
    take = Take("soft_ball", 12, folder)
    end = take.when("ada", "done")
    shots = []
    for time in (end - 1.45, end - 0.65):
        ball, wrist = take.where("ball", time), take.where("ada/rightHand", time)
        camera = away(ball, bearing(wrist, ball) + 30, 0.3, 0.16)
        shots.append(take.shot(time, camera, between(ball, wrist, 0.15), 28, (600, 520)))
    return shots
