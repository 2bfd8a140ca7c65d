"""Pictures of what happens in scenes."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gallery.take import (
    OVERSAMPLING,
    PROGRAM,
    ROOT,
    Point,
    Take,
    away,
    bearing,
    between,
    from_test_data,
)


def handover(folder: Path) -> list[Path]:
    take = Take("living_room", 20, folder)
    time = (take.when("ada", "grasped") + take.when("user", "released")) / 2
    ada, user = take.where("ada/upperChest", time), take.where("user/upperChest", time)
    middle = between(ada, user)
    camera = away(middle, bearing(ada, user) - 58, 2.1, 0.2)
    return [take.shot(time, camera, middle, 33, (1400, 788))]


def false_belief(folder: Path) -> list[Path]:
    """On her way back to the wrong place."""
    take = Take("false_belief", 35, folder)
    watched = [e["t"] for e in take.events if (e["actor"], e["what"]) == ("ada", "watch")]
    return [take.mind(watched[-1] + 3.2, (1400, 788), "ada")]


def inside(folder: Path) -> list[Path]:
    """Before she has looked behind the screen."""
    return [Take("fetch", 1, folder).mind(4, (1400, 788), "ada", "--inside")]


def shell_game(folder: Path) -> list[Path]:
    return [Take("shell_game", 1, folder).mind(11.95, (1400, 788), "ada")]


def circle(folder: Path) -> list[Path]:
    """Before and after the user steps up to three who talk."""
    scene = folder / "circle.yaml"
    guests = [("ada", -1.5, 0, "ben", 0), ("ben", 1.5, 0, "ada", 8), ("mei", 0, -3, "ada", 12)]
    actors = [
        {
            "name": name,
            "at": [x, z],
            "facing": [0, 0],
            "do": [{"chat": {"with": other, "seconds": 90}}],
        }
        | ({"look": look} if look else {})
        for name, x, z, other, look in guests
    ]
    steps = [{"wait": 14}, {"walk_to": [0, 0, 1.1]}, {"watch": {"at": [0, 1.5, -1], "seconds": 30}}]
    scene.write_text(json.dumps({"actors": actors, "user": {"at": [0, 5], "do": steps}}))
    take = Take(str(scene), 1, folder)
    return [take.shot(time, (2.6, 2.9, 3.1), (0, 0.85, 0), 34, (640, 520)) for time in (13, 33)]


def cafe(folder: Path) -> list[Path]:
    """As the first coffee changes hands."""
    take = Take("cafe", 20, folder)
    time = take.when("sam", "released") - 0.3
    return [take.shot(time, (2.9, 1.9, 1.6), (-1, 1.1, -1.5), 42, (700, 450))]


def garden(folder: Path) -> list[Path]:
    return [Take("garden", 1, folder).shot(35, (7.5, 4.2, 9.2), (-0.5, 0.4, -0.5), 40, (700, 450))]


def maze(folder: Path) -> list[Path]:
    plan = folder / "plan.png"
    command = [PROGRAM, "run", "maze", "--mode", "headless", "--plan", str(plan)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return [plan]


def crowds(folder: Path) -> list[Path]:
    """The three shipped scenes."""
    views: list[tuple[str, float, Point, Point]] = [
        ("crossing", 24, (2, 3.6, 10), (-0.5, 1, -1)),
        ("museum", 16, (-3.4, 2.3, 2.5), (0.8, 1.1, -4.5)),
        ("evacuation", 14, (-4.6, 2.4, 2.4), (-9.5, 1.1, -4)),
    ]
    return [
        Take(scene, 1, folder).shot(time, at, facing, 50, (460, 340))
        for scene, time, at, facing in views
    ]


def among(folder: Path) -> list[Path]:
    """A crowd from within, and one of 25,000."""
    halves = [
        {"name": name, "count": 12500, "detail": "flow"}
        | {"area": [[side, -45], [70 * side, 45]], "goal": [[-95 * side, -45], [-99 * side, 45]]}
        for name, side in (("west", 1), ("east", -1))
    ]
    scene = {"floor": [200, 200], "crowds": halves, "record": {"rate": 1}}
    (folder / "throng.yaml").write_text(json.dumps(scene))
    throng = Take(str(folder / "throng.yaml"), 0.1, folder)
    return [
        Take("crossing", 0.1, folder).shot(12, (3, 1.6, 6.5), (0, 1.2, 0), 42, (690, 390)),
        throng.shot(2, (-20, 13, 58), (-4, 0, 26), 40, (690, 390)),
    ]


def birds(folder: Path) -> list[Path]:
    """Before and after someone walks into them."""
    scene = {
        "flocks": [{"name": "pigeons", "count": 30, "area": [[-2, -2], [2, 2]]}],
        "user": {"at": [-7, 0, 0], "facing": [0, 0, 0], "do": [{"walk_to": [0, 0, 0]}]},
    }
    (folder / "birds.yaml").write_text(json.dumps(scene))
    take = Take(str(folder / "birds.yaml"), 5, folder)
    flushed = min(float(event["t"]) for event in take.events if event["event"] == "took_off")
    return [
        take.shot(1.5, (1.6, 0.5, 2.4), (0.3, 0.15, 0.6), 36, (690, 390)),
        take.shot(flushed + 0.8, (0, 1.3, 7), (0, 1, 0), 36, (690, 390)),
    ]


def obstacles(folder: Path) -> list[Path]:
    """As she passes each, from the side."""
    take = Take("obstacle_course", 40, folder, "user=")
    hips = [row for row in take.tracks if row["name"] == "ada/hips"]
    shots = []
    for z in (-3.75, -6.85, -10.45, -13.15):
        time = next(float(row["t"]) for row in hips if float(row["z"]) < z)
        middle = (take.where("ada", time)[0], 0.85, z - 0.1)
        shots.append(take.shot(time, away(middle, 108, 6, 0.9), middle, 23, (300, 360)))
    return shots


def tennis(folder: Path) -> list[Path]:
    """Ada's third stroke."""
    take = Take("tennis", 30, folder, "user=")
    hit = [e["t"] for e in take.events if (e["actor"], e["event"]) == ("ada", "hit")][2]
    middle = away(take.where("ada", hit), 0, 0, 1.05)
    camera = away(middle, 160, 3.2, 0.5)
    return [take.shot(hit + after, camera, middle, 42, (400, 360)) for after in (-0.3, 0, 0.4)]


def catch(folder: Path) -> list[Path]:
    """A throw, and its catch."""
    take = Take("catch", 12, folder)
    shots = []
    for who, event, times in (("ada", "released", (-0.2, 0.08)), ("ben", "grasped", (-0.1, 0.5))):
        time = take.when(who, event)
        middle = away(take.where(who, time), 90, 0.25 if who == "ada" else -0.25, 0.92)
        shots += [
            take.shot(time + t, away(middle, 8, 3, 0.3), middle, 36, (300, 360)) for t in times
        ]
    return shots


def sparring(folder: Path) -> list[Path]:
    """A column each for the first block, dodge, hit on the head and kick."""
    take = Take("sparring_actors", 50, folder, "user=")
    blows = [e for e in take.events if e["event"] in ("hit", "blocked", "dodged")]
    wanted: list[Callable[[dict[str, Any]], bool]] = [
        lambda e: e["event"] == "blocked" and e["speed"] > 4,
        lambda e: e["event"] == "dodged",
        lambda e: e["event"] == "hit" and e["part"] == "head" and e["speed"] > 4,
        lambda e: e.get("with") == "rightFoot",
    ]
    rows: list[list[Path]] = []
    for is_wanted in wanted:
        time = next(e["t"] for e in blows if is_wanted(e))
        ada, ben = take.where("ada", time), take.where("ben", time)
        middle = away(between(ada, ben), 0, 0, 0.92)
        camera = away(middle, bearing(ada, ben) - 80, 2.2, 0.35)
        rows.append(
            [take.shot(time + t, camera, middle, 52, (340, 340)) for t in (-0.14, -0.06, 0.02)]
        )
    return [shot for moment in zip(*rows, strict=True) for shot in moment]


def fall(folder: Path) -> list[Path]:
    ada = {"name": "ada", "at": [-0.7, 0], "facing": [-5, 0], "do": [{"wait": 8}]}
    push = [{"time": 1, "push": "ada", "part": "upperChest", "impulse": [125, 0, 0]}]
    take = Take(
        "sparring_actors",
        8,
        folder,
        "user=",
        f"actors={json.dumps([ada])}",
        f"timeline={json.dumps(push)}",
    )
    rose = take.when("ada", "rose")
    times = (1.12, 1.3, rose, rose + 1, rose + 2)
    return [take.shot(time, (0, 1.3, 2.5), (0, 0.75, 0), 50, (300, 300)) for time in times]


def sitting(folder: Path) -> list[Path]:
    """Down into an armchair, and up again."""
    ada = {"name": "ada", "at": [1, 2], "facing": [0, 0], "do": [{"sit": {"seconds": 3}}]}
    things = [
        {"name": "floor", "box": [16, 0.1, 14], "at": [0, -0.05, 4], "colour": "#cfc8bf"},
        {"name": "armchair", "prop": "armchair"},
    ]
    take = Take(
        "cast", 20, folder, "user=", f"actors={json.dumps([ada])}", f"things={json.dumps(things)}"
    )
    hips = [row for row in take.tracks if row["name"] == "ada/hips"]
    low = [float(row["t"]) for row in hips if float(row["y"]) < 0.8]
    times = (low[0] - 0.45, low[0], low[0] + 0.45, low[0] + 3, low[-1] - 0.45, low[-1] + 0.1)
    middle = (0, 0.85, 0.17)
    return [take.shot(time, away(middle, 62, 4, 0.4), middle, 29, (270, 340)) for time in times]


def rooms(folder: Path) -> list[Path]:
    """A visit to a living room that a Quest captured."""
    if not (room := from_test_data("living_room.json")):
        return []
    take = Take("visit", 120, folder, f"room={room}")
    done = {e["what"]: e["t"] for e in take.events if (e["actor"], e["event"]) == ("ada", "done")}
    shots = []
    for time, turn in (
        (take.when("ada", "released"), 75),
        (done["walk_to"] + 1.4, 70),
        (done["sit"] - 5, 35),
    ):
        middle = away(take.where("ada", time), 0, 0, 0.85)
        ahead = bearing(take.where("ada/leftFoot", time), take.where("ada/leftToes", time))
        shots.append(take.shot(time, away(middle, ahead + turn, 1.9, 0.6), middle, 55, (520, 480)))
    return shots


def cabinet(folder: Path) -> list[Path]:
    """Small enough to fit the picture of a camera that looks down."""
    if not (frames := from_test_data("frames.txt")):
        return []
    legs = [{"wait": 1}, {"walk_to": [-3.6, 0, -2]}, {"walk_to": [-2.2, 0, -0.6]}]
    ada = {"name": "ada", "at": [-2.3, 0, -0.4], "facing": [-6, 0, -2], "do": legs}
    scene = folder / "scene.json"
    scene.write_text(json.dumps({"actors": [ada], "light": {"sun": {"size": 7, "brightness": 1}}}))
    flags = ["--footage", str(Path(frames).parent), "--up", "z", "--scale", "0.4", "--seconds", "9"]
    subprocess.run([PROGRAM, "composite", scene, *flags, "--out", folder / "out"], check=True)
    shots = [folder / f"{frame:04}.png" for frame in (1, 2, 5)]
    for shot in shots:  # Real pictures have no more pixels to give, and `join` halves them.
        doubling = ["-vf", f"scale=iw*{OVERSAMPLING}:-1:flags=lanczos"]
        source = folder / "out/frames" / shot.name
        subprocess.run(["ffmpeg", "-v", "error", "-i", source, *doubling, shot], check=True)
    return shots


def search(folder: Path) -> list[Path]:
    """A film: she finds a mug behind a screen and hands it over, beside her mind's eye."""
    ada = {"name": "ada", "at": [1.2, 0, 0.4], "facing": [-1, 0, 0]}
    user = {"at": [-0.1, 0, 0.7], "facing": [0.8, 0, -1], "do": [{"wait": 9}, {"receive": "ada"}]}
    settings = {
        "actors": [{**ada, "do": [{"fetch": {"what": "mug", "to": "user"}}]}],
        "user": user,
        "camera": {"at": [-2.62, 2, 0.2], "facing": [0.8, 0.78, 0.05], "fov": 55},
    }
    take = Take("fetch", 25, folder, *(f"{k}={json.dumps(v)}" for k, v in settings.items()))
    film = folder / "film.y4m"
    seconds = take.when("ada", "released") + 0.8
    take.run("--seconds", str(seconds), "--size", "800x450", "--mind", "ada", "--video", str(film))
    return [film]


def menu(folder: Path) -> list[Path]:
    """In a headset."""
    if "UMWELT" not in os.environ:
        subprocess.run([PROGRAM, "--version"], check=True, stdout=subprocess.DEVNULL)
    program = {"UMWELT_PROGRAM": os.environ.get("UMWELT", str(ROOT / "build" / "umwelt"))}
    command = ["/usr/bin/python3", "-m", "tests.e2e.headset_shots", str(folder)]
    subprocess.run(command, cwd=ROOT, env=os.environ | program, check=True)
    return sorted(folder.glob("*.png"))
