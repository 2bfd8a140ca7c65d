"""The menu, travel, the tour, settings and reloading: under Monado, and in a window."""

import json
import math
import signal

import pytest

from tests.e2e.layer import ALPHA_BLEND, Layer
from tests.e2e.menu import Wearer
from tests.e2e.monado import Hand, assert_valid_exit, finish, turn
from tests.e2e.program import RunFolder, point_of, umwelt

BOUT = """format: 1
floor: [12, 12]
actors: [{name: ada, at: [0, 0, -30], do: [wait: 100, spar: user]}]
user: {}
"""
EMPTY = "format: 1\nfloor: [12, 12]\nuser: {}\n"


def write(tmp_path, text):
    file = tmp_path / "mine.yaml"
    file.write_text(text)
    return file


def head_of(run):
    row = run.tracking()
    return (*point_of(row, "head_"), math.degrees(2 * math.atan2(row["head_qy"], row["head_qw"])))


def next_run(run, number=2):
    later = RunFolder(run.path / f"run_{number:03}")
    run.wait_until(lambda: later.time() > 0.3, math.inf)
    return later


def hold_controllers(monado):
    monado.left = Hand((-0.2, 1.2, -0.25), has_controller=True)
    monado.right = Hand((0.2, 1.2, -0.25), has_controller=True)
    monado.send()


def test_controllers_travel_and_change_settings_and_each_run_replays(monado, settings, tmp_path):
    layer = Layer(monado, tmp_path)
    hold_controllers(monado)
    with monado.start(tmp_path / "run", write(tmp_path, BOUT), "--no-mirror") as run:
        wearer = Wearer(monado, layer, run)
        run.let_pass(0.3)
        wearer.click(monado.right, "push", (0, 1))
        run.let_pass(0.6)
        assert head_of(run) == pytest.approx((0.2, 1.6, -3.85, 0), abs=0.1)
        wearer.click(monado.left, "push", (1, 0))
        run.let_pass(0.3)
        assert head_of(run) == pytest.approx((0.2, 1.6, -3.85, -30), abs=0.1)

        wearer.open_by_stick(monado.left)
        paused_at = run.time()
        wearer.pull_trigger_at(monado.right, "Settings", "Easy", "Measure", "Left")
        assert run.time() == paused_at
        wearer.pull_trigger_at(monado.left, "Resume")
        later = next_run(run)
        assert head_of(later) == pytest.approx((0, 1.6, 0, 0), abs=1e-3)

        wearer.open_by_stick(monado.right)
        wearer.pull_trigger_at(monado.left, "Quit")
        monado.left.trigger = 1
        monado.send()
        assert_valid_exit(run)

    assert "Your settings: easy, 1.74 m tall, left-handed." in run.output()
    assert "left_handed: true" in settings.read_text()
    assert (run.summary()["ended"], later.summary()["ended"]) == ("replaced", "quit")
    assert "wind_up" not in (run.path / "scene.yaml").read_text()
    assert "wind_up: 0.5" in (later.path / "scene.yaml").read_text()
    for folder in (run, later):
        assert "matches" in umwelt("replay", folder.path)


def test_bare_hands_travel_and_sit_and_a_save_reloads(monado, tmp_path):
    layer = Layer(monado, tmp_path)
    monado.head.position = (0, 1.2, 0)
    monado.right = Hand((0.14, 0.85, -0.3), turn("z", 180), has_joints=True, points=True)
    monado.send()
    scene = write(tmp_path, EMPTY)
    with monado.start(tmp_path / "run", scene, "--no-mirror") as run:
        wearer = Wearer(monado, layer, run)
        run.let_pass(0.8)
        wearer.click(monado.right, "pinches")
        run.let_pass(0.6)
        assert head_of(run)[2] < -2
        wearer.change(monado.right, position=(-0.3, 0.85, -0.1))
        wearer.click(monado.right, "pinches")
        run.let_pass(0.3)
        assert head_of(run)[3] == pytest.approx(30, abs=0.1)

        wearer.change(monado.right, rotation=turn("z", 0), points=False)
        wearer.open_on_palm()
        wearer.touch("Settings", "Seated", "Resume")
        run.let_pass(0.3)
        standing = head_of(run)[1]
        assert 1.6 < standing < 1.68

        scene.write_text(EMPTY + "colour: red\n")
        wearer.expect("mine.yaml:4: ")
        run.let_pass(0.3)
        scene.write_text(EMPTY.replace("user: {}", "user: {at: [2, 0, 1]}"))
        assert head_of(next_run(run)) == pytest.approx((2, standing, 1, 0), abs=1e-3)
        finish(run)


def test_nothing_moves_someone_who_sees_the_real_room(monado, settings, tmp_path):
    settings.write_text("tour: false\nseated: true\n")
    layer = Layer(monado, tmp_path)
    layer.blend_modes = [ALPHA_BLEND]
    layer.send()
    monado.head.position = (0, 1.2, 0)
    hold_controllers(monado)
    with monado.start(tmp_path / "run", write(tmp_path, EMPTY), "--ar", "--no-mirror") as run:
        run.let_pass(0.3)
        for push in [(0, 1), (1, 0)]:
            Wearer(monado, layer, run).click(monado.right, "push", push)
        run.let_pass(0.5)
        assert head_of(run) == pytest.approx((0, 1.2, 0, 0), abs=1e-3)
        finish(run)


def test_a_participant_has_no_menu_no_teleport_and_no_settings(monado, settings, tmp_path):
    settings.write_text("seated: true\nheight: 1.9\n")
    layer = Layer(monado, tmp_path)
    monado.head.position = (0, 1.2, 0)
    hold_controllers(monado)
    study = tmp_path / "study.yaml"
    study.write_text(json.dumps({"format": 1, "scene": str(write(tmp_path, EMPTY)), "seconds": 60}))
    arguments = (study, "--participant", "P1", "--no-mirror")
    with monado.start(tmp_path / "out", *arguments, verb="experiment") as run:
        trial = RunFolder(run.path / "participant_P1/trial_0001")
        wearer = Wearer(monado, layer, run)
        while trial.time() == 0:
            for z in (-0.3, -0.48):  # Through the card's "Continue".
                wearer.change(monado.right, position=(0, 0.99, z))
        wearer.click(monado.right, "push", (0, 1))
        wearer.open_by_stick(monado.left)
        then = trial.time()
        run.wait_until(lambda: trial.time() > then + 0.3)
        assert head_of(trial) == pytest.approx((0, 1.2, 0, 0), abs=1e-3)
        run.process.send_signal(signal.SIGINT)
        run.exit_code()
    assert "menu" not in run.output().replace(str(tmp_path), "")
    assert "height" not in (trial.path / "scene.yaml").read_text()


def test_settings_do_not_reach_a_headless_run(settings, tmp_path):
    scene = write(tmp_path, BOUT)
    usual = umwelt("run", scene, "--seconds", 0.2, "--mode", "headless")
    settings.write_text("difficulty: hard\nheight: 1.5\nleft_handed: perhaps\n")
    assert umwelt("run", scene, "--seconds", 0.2, "--mode", "headless") == usual


def test_a_newcomer_at_a_window_has_the_tour_and_then_chooses_a_scene(display, settings, tmp_path):
    settings.unlink()
    with display.start(tmp_path / "run", write(tmp_path, EMPTY), "--mode", "desktop") as run:
        run.let_pass(0.6)
        display.send("keydown", "w", "keydown", "Left")
        run.wait_until(lambda: abs(head_of(run)[3]) > 40)
        display.send("keyup", "Left")
        run.wait_until(lambda: math.hypot(*head_of(run)[0:3:2]) > 1.2)
        display.send("keyup", "w")
        assert not settings.exists()
        display.send("key", "p")
        run.wait_until(settings.exists)
        assert "tour: false" in settings.read_text()

        display.send("mousemove", 438, 59, "click", 1)  # Restart.
        second = next_run(run)
        display.send("key", "p", "Down", "Down", "Return")  # The first scene, which is the file.
        third = next_run(run, 3)
        display.send("key", "Escape", "Escape")
        assert run.exit_code() == 0, run.output()
    assert [one.summary()["ended"] for one in (second, third)] == ["replaced", "quit"]
    assert "matches" in umwelt("replay", run.path)


def test_a_left_hander_at_a_window_picks_up_with_the_left(display, scene, settings, tmp_path):
    settings.write_text("tour: false\nleft_handed: true\nheight: tall\n")
    with display.start(tmp_path / "run", scene) as run:
        run.let_pass(0.5)
        assert "settings.yaml:3: `height`" in run.output()
        display.aim(run, run.track("mug")[-1])
        display.send("click", 1)
        grasp = run.wait_for(actor="user", event="grasped", what="mug")
        assert all(sensor.startswith("left") for sensor in grasp["contacts"])
