"""The headset front end against real Monado."""

import math
import os
import signal

import pytest

from tests.e2e.monado import Hand, finish, glide, plus, turn
from tests.e2e.program import point_of, umwelt

USER_AT = (0, 0, 1)


def move_hand(run, monado, seconds, to):
    start = monado.right.position
    way = plus(to, start, -1)
    glide(run, monado, seconds, lambda t: setattr(monado.right, "position", plus(start, way, t)))


def skin_pixels(picture, left, right):
    """Between those fractions of the width, above the hands. All else there is grey or blue."""
    width = len(picture[0])
    rows = picture[: len(picture) * 55 // 100]
    pixels = (pixel for row in rows for pixel in row[int(left * width) : int(right * width)])
    return sum(r > g + 15 and g > b and r > b + 35 for r, g, b in pixels)


@pytest.mark.parametrize("device", ["hand", "controller"])
def test_the_scanned_mug_is_handed_over(monado, scanned_scene, table_top, tmp_path, device):
    # Each way the hand is upright, with its palm to the left and its fingers ahead.
    if device == "hand":
        monado.right = Hand((0.45, 1.05, -0.15), turn("z", -90), has_joints=True)
        closing, beside_mug = "curl", (0.075, 0.01, 0.08)
    else:
        monado.right = Hand((0.45, 1.05, -0.2), turn("x", 65), has_controller=True)
        closing, beside_mug = "squeeze", (0.04, 0.01, 0.005)
    monado.send()

    def close_hand(fraction):
        setattr(monado.right, closing, fraction)

    def look_down(fraction):
        monado.head.rotation = turn("x", -35 * fraction)

    with monado.start(tmp_path / "run", scanned_scene, "--no-mirror") as run:
        run.let_pass(0.5)
        assert "Mode: headset" in run.output()
        glide(run, monado, 0.5, look_down)
        assert point_of(run.tracking(), "head_") == pytest.approx((0, 1.6, 1), abs=1e-4)
        grasp = plus(plus(run.track("mug")[-1], USER_AT, -1), beside_mug)
        move_hand(run, monado, 1, plus(grasp, (0.08, 0, 0)))
        move_hand(run, monado, 1, grasp)
        glide(run, monado, 0.7, close_hand)
        run.wait_for(actor="user", event="grasped", what="mug", within_s=2)

        move_hand(run, monado, 0.8, plus(grasp, (0, 0.15, 0)))
        glide(run, monado, 0.5, lambda fraction: look_down(1 - fraction))
        move_hand(run, monado, 1, (0.15, 1.15, -0.5))
        run.wait_for(actor="ada", event="grasped", what="mug", within_s=30)
        picture = monado.compositor_picture()
        glide(run, monado, 0.3, lambda fraction: close_hand(1 - fraction))
        run.wait_for(actor="user", event="released", what="mug", within_s=2)
        move_hand(run, monado, 0.8, (0.3, 1.1, -0.1))
        run.wait_for(actor="ada", event="done", what="receive", within_s=60)
        monado.head.rotation = turn("y", 180)
        monado.send()
        run.let_pass(1)
        turned_away = monado.compositor_picture()
        finish(run)

    run.assert_mug_went_to_table(table_top)
    assert skin_pixels(picture, 0, 0.5) > 300, "the left eye does not see her face"
    assert skin_pixels(picture, 0.5, 1) > 300, "the right eye does not see her face"
    assert skin_pixels(turned_away, 0, 1) < 30


def test_the_runtimes_fingers_open_and_close_ours(monado, scene, tmp_path):
    def bends(side):
        row = run.tracking()
        return {
            finger: sum(row[f"{side}_{finger}_bend{link}"] for link in (1, 2, 3))
            for finger in ("thumb", "index", "middle", "ring", "little")
        }

    monado.left.has_joints = monado.right.has_joints = True
    with monado.start(tmp_path / "run", scene, "--no-mirror") as run:
        for closed, opened in [("left", "right"), ("right", "left")]:
            getattr(monado, closed).curl, getattr(monado, opened).curl = 1, 0
            monado.send()
            run.let_pass(0.8)
            assert all(-40 < bend < 20 for bend in bends(opened).values()), bends(opened)
            fist = bends(closed)
            assert fist.pop("thumb") > 60
            assert all(170 < bend < 280 for bend in fist.values()), fist
        finish(run)


def test_a_killed_runtime_leaves_a_readable_run_and_says_so(monado, scene, tmp_path):
    with monado.start(tmp_path / "run", scene, "--mode", "headset", "--quality", "full") as run:
        run.let_pass(1.5)
        os.kill(int(monado.env["MONADO_PID"]), signal.SIGKILL)
        assert run.exit_code() == 1
    assert "the OpenXR runtime was lost" in run.output()
    assert run.summary()["ended"] == "runtime_lost"
    assert run.summary()["seconds"] == pytest.approx(run.time(), abs=1e-3)
    assert "matches" in umwelt("replay", run.path)


def test_the_run_pauses_while_another_program_has_the_headset(monado, scene, tmp_path):
    with monado.start(tmp_path / "first", scene, "--no-mirror") as run:
        run.let_pass(0.5)
        with monado.start(tmp_path / "second", scene, "--no-mirror") as other:
            run.wait_until(lambda: "Paused" in run.output(), math.inf)
            paused_at = run.time()
            other.let_pass(1)
            assert run.time() == paused_at
            finish(other)
        run.let_pass(0.5)
        finish(run)


def test_recentring_leaves_the_room_where_it_is(monado, scene, tmp_path):
    monado.head = Hand((-0.5, 1.6, 0.3), turn("y", 70))
    monado.send()
    with monado.start(tmp_path / "run", scene, "--no-mirror") as run:
        run.let_pass(0.5)
        before = len(run.recentrings())
        monado.recentre()
        run.wait_until(lambda: len(run.recentrings()) > before)
        run.let_pass(0.5)
        finish(run)
    for row in run.table("user.csv"):
        assert point_of(row, "head_") == pytest.approx((-0.5, 1.6, 1.3), abs=1e-3)
        assert abs(float(row["head_qy"])) == pytest.approx(turn("y", 70)[1], abs=1e-3)


def test_buttons_and_bare_hands_work_the_minds_eye(monado, scene, tmp_path):
    def eyes_that(test, least_share):
        picture = monado.compositor_picture()
        half = len(picture[0]) // 2
        eyes = ([pixel for row in picture for pixel in row[x : x + half]] for x in (0, half))
        return sum(sum(test(*pixel) for pixel in eye) > least_share * len(eye) for eye in eyes)

    def eyes_with_bright_world():
        return eyes_that(lambda r, g, b: min(r, g, b) > 150, 0.25)

    def eyes_with_panel():
        return eyes_that(lambda r, g, b: 15 < r < b < 60, 0.04)

    def click(button):
        for down in (True, False):
            setattr(monado.right, button, down)
            monado.send()
            run.let_pass(0.4)

    monado.right.has_controller = True
    monado.send()
    with monado.start(tmp_path / "run", scene, "--no-mirror") as run:
        run.let_pass(0.5)
        assert (eyes_with_bright_world(), eyes_with_panel()) == (2, 0)
        click("a")
        run.wait_until(lambda: eyes_with_panel() == 2)
        click("b")
        run.wait_until(lambda: eyes_with_bright_world() == 0)

        # The left palm faces the head, and the right forefinger goes through "Step out".
        fingers_up = (0, -math.sqrt(0.5), math.sqrt(0.5), 0)
        monado.left = Hand((0, 1.45, -0.42), fingers_up, has_joints=True)
        monado.right = Hand((0.105, 1.66, -0.1), has_joints=True)
        monado.send()
        run.let_pass(0.5)
        move_hand(run, monado, 1, (0.105, 1.66, -0.21))
        run.wait_until(lambda: eyes_with_bright_world() == 2, within_s=2)
        finish(run)
