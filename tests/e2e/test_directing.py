"""Guiding a crowd: by the flow of a video, with the mouse, and with a hand in a headset."""

import json
import math

import numpy as np
import pytest
from PIL import Image

from tests.e2e.footage import arc, film_walkers, write_video
from tests.e2e.monado import Hand, finish, glide, plus
from tests.e2e.program import RunFolder, umwelt


def write_street(folder, **more):
    crowd = {"name": "east", "count": 6, "area": [[-9, -1], [-7, 1]], "goal": [[8, -1], [9, 1]]}
    file = folder / "street.yaml"
    file.write_text(json.dumps({"format": 1, "floor": [20, 14], "crowds": [crowd | more]}))
    return file


def strokes_of(run):
    return [line for line in map(json.loads, run.lines("inputs.jsonl")) if "points" in line]


CORNERS = ["0,0=-10,-7", "320,0=10,-7", "320,224=10,7", "0,224=-10,7"]


@pytest.mark.parametrize("ground", [["--width", 20], [f"--match={one}" for one in CORNERS]])
def test_a_crowd_goes_the_way_that_a_video_shows(tmp_path, ground):
    umwelt("flow", film_walkers(tmp_path / "arc.mp4"), *ground, "--out", tmp_path / "arc.txt")
    rows = np.loadtxt(tmp_path / "arc.txt")
    steps = np.diff(rows, axis=0)[np.diff(rows[:, 0]) == 0]
    assert np.median(steps[:, 2]) * 10 == pytest.approx(1.3, abs=0.2)
    assert np.median([abs(-y - arc(x)) for x, y in rows[:, 2:4]]) < 0.4

    def furthest_aside(name, **more):
        umwelt("run", write_street(tmp_path, **more), "--seconds", 12, "--out", tmp_path / name)
        return np.median(
            [min(z for *_, z in RunFolder(tmp_path / name).track(f"east.{i}")) for i in range(6)]
        )

    assert furthest_aside("plain") > -1.5
    assert furthest_aside("guided", guide=[{"trajectories": "arc.txt"}]) < -2.5


def test_a_flow_that_cannot_be_found_is_refused(tmp_path):
    still = write_video(tmp_path / "still.mp4", [Image.new("L", (64, 48), 90)] * 5, "10")
    command = ["flow", still, "--out", tmp_path / "out.txt"]
    assert "say where the ground is" in umwelt(*command, code=2)
    assert "nothing in it moves" in umwelt(*command, "--width", 10, code=2)
    assert "COLUMN,ROW=X,Z" in umwelt(*command, "--match", "1,2=nan,4", code=2)
    in_a_line = [f"--match={i},{i}={i},0" for i in range(4)]
    assert "no three on a line" in umwelt(*command, *in_a_line, code=2)
    for pixel in ("65,0", "0,49", "-1,0"):
        refusal = umwelt(*command, f"--match={pixel}=0,0", *in_a_line, code=2)
        assert f"'{pixel}=0,0' is outside the picture of 64 columns and 48 rows" in refusal
    assert not (tmp_path / "out.txt").exists()
    (tmp_path / "out.txt").write_text("mine")
    assert "never overwritten" in umwelt(*command, "--width", 10, code=2)


def test_routes_are_drawn_with_the_mouse(display, tmp_path):
    scene = write_street(tmp_path, walk_speed=0.3)
    with display.start(tmp_path / "run", scene, "--mode", "desktop") as run:
        run.wait_until(lambda: run.time() > 0.3, within_s=90)
        display.aim(run, (-3, 0, -3))
        display.send("keydown", "g")
        run.let_pass(0.3)
        display.aim(run, (3, 0, -3))
        display.send("keyup", "g")
        run.wait_until(lambda: strokes_of(run))
        points = strokes_of(run)[0]["points"]
        assert math.dist(points[0], (-3, -3)) < 0.5
        assert math.dist(points[-1], (3, -3)) < 1

        display.send("key", "x", "o")
        run.let_pass(0.3)
        display.send("mousemove", 200, 250, "mousedown", 1)
        run.let_pass(0.3)
        for x in (320, 440):
            display.send("mousemove", x, 250)
            run.let_pass(0.3)
        display.send("mouseup", 1)
        run.wait_until(lambda: len(strokes_of(run)) == 2)
        display.send("key", "o")
        run.let_pass(0.3)
        display.send("key", "Escape", "Escape")
        assert run.exit_code() == 0, run.output()
    assert any('"wipe"' in line for line in run.lines("inputs.jsonl"))
    assert "matches" in umwelt("replay", run.path)


def test_a_route_is_drawn_with_a_pinch_in_a_headset(monado, tmp_path):
    def move(to, seconds=0.5):
        start = monado.right.position
        way = plus(to, start, -1)
        glide(
            run, monado, seconds, lambda t: setattr(monado.right, "position", plus(start, way, t))
        )

    def pinch(is_closed):
        monado.right.pinches = is_closed
        monado.send()
        run.let_pass(0.4)

    with monado.start(tmp_path / "run", write_street(tmp_path, walk_speed=0.3)) as run:
        run.wait_until(lambda: run.time() > 0.3, within_s=90)
        # The left palm faces the head, and the right forefinger goes through "Draw a route".
        rest, fingers_up = monado.left, (0, -math.sqrt(0.5), math.sqrt(0.5), 0)
        monado.left = Hand((0, 1.45, -0.42), fingers_up, has_joints=True)
        monado.right = Hand((0.105, 1.66, -0.1), has_joints=True)
        monado.send()
        run.let_pass(0.5)
        move((0.105, 1.66, -0.21), 1)
        monado.left = rest
        move((-0.1, 1.25, -0.4))
        pinch(True)
        move((0.45, 1.25, -0.4), 1)
        pinch(False)
        run.wait_until(lambda: strokes_of(run))
        finish(run)
    (first_x, first_z), *_, (last_x, last_z) = strokes_of(run)[0]["points"]
    assert last_x - first_x > 2
    assert max(first_z, last_z) < -1.5
