"""Playing the user in a window."""

import math

import pytest

from tests.e2e.program import read_picture, umwelt


def leave(display, run):
    display.send("key", "Escape", "Escape")
    assert run.exit_code() == 0, run.output()
    assert run.summary()["ended"] == "quit"
    assert "matches" in umwelt("replay", run.path)


def test_mouse_and_keys_hand_the_scanned_mug_over(display, scanned_scene, table_top, tmp_path):
    with display.start(tmp_path / "run", scanned_scene) as run:
        run.let_pass(0.5)
        assert "Mode: desktop, because no OpenXR runtime" in run.output()
        display.aim(run, run.track("mug")[-1])
        display.send("click", 1)
        run.wait_for(actor="user", event="grasped", what="mug")
        display.aim(run, (0, 1.4, -1.6))
        display.send("key", "f")
        run.wait_for(actor="ada", event="done", what="receive", within_s=60)
        run.let_pass(0.5)
        leave(display, run)
    run.assert_mug_went_to_table(table_top)


@pytest.mark.parametrize(("how", "result"), [([], "matches"), (["--poses"], "Played back 1.00 s")])
def test_a_recorded_run_is_watched_in_a_window(display, scene, tmp_path, how, result):
    umwelt("run", scene, "--seconds", 1, "--out", tmp_path / "run")
    assert result in umwelt("replay", tmp_path / "run", "--mode", "desktop", *how, env=display.env)


def test_the_default_scene_is_played_by_clicks_alone(display, tmp_path):
    with display.start(tmp_path / "run") as run:
        run.let_pass(0.5)
        display.aim(run, run.track("mug")[-1])
        display.send("click", 1)
        run.wait_for(actor="user", event="grasped", what="mug")
        x, _, z = run.track("ada")[-1]
        display.aim(run, (x, 1.4, z))
        display.send("click", 3)
        run.wait_for(actor="ada", event="released", what="mug", within_s=60)
        leave(display, run)
    assert not run.events(event="dropped")


def test_a_scene_without_a_user_gets_one_who_walks_and_has_help(display, tmp_path):
    scene = tmp_path / "alone.yaml"
    scene.write_text("format: 1\nactors: [{name: ada, at: [0, 0, -3]}]\n")

    def lettered_pixels():
        corner = [row[:200] for row in read_picture("x:root", display.env)[-120:]]
        return sum(r > b + 60 for row in corner for r, _, b in row)

    with display.start(tmp_path / "run", scene, "--mode", "desktop") as run:
        run.let_pass(1)
        start = run.track("user")[-1]
        display.send("key", "--delay", 0, "s")
        run.wait_until(lambda: math.dist(run.track("user")[-1], start) > 0.002, within_s=3)
        display.send("keydown", "s")
        run.wait_until(lambda: math.dist(run.track("user")[-1], start) > 1, within_s=5)
        display.send("keyup", "s")

        assert lettered_pixels() > 100
        display.send("key", "--delay", 0, "h")
        run.wait_until(lambda: lettered_pixels() == 0)
        leave(display, run)


def test_a_live_run_sends_its_mix_to_the_sound_card(display, tmp_path):
    scene, settings, card = (tmp_path / name for name in ["a.yaml", "alsoft.conf", "card.wav"])
    scene.write_text("timeline: [{time: 0.1, sound: alarm, at: [1, 1.6, 0], db: 60}]")
    settings.write_text(f"channels = stereo\nsample-type = int16\n[wave]\nfile = {card}\n")
    env = display.env | {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)}
    umwelt("run", scene, "--mode", "desktop", "--size", "160x90", "--seconds", 1, env=env)

    content = card.read_bytes()
    samples = memoryview(content[content.index(b"data") + 8 :]).cast("h")
    left, right = (math.hypot(*samples[side::2]) for side in (0, 1))
    assert 2000 < max(samples) < 20000
    assert right > 1.5 * left


def test_keys_work_the_minds_eye(display, tmp_path):
    scene = tmp_path / "two.yaml"
    blind = "{name: ben, at: [1, 0, -3], senses: {vision: false}}"
    scene.write_text(f"format: 1\nactors: [{{name: ada, at: [-1, 0, -3]}}, {blind}]\n")

    def is_dark(x, y):
        return max(read_picture("x:root", display.env)[y][x]) < 70

    panel_top, panel_foot, sky = (626, 40), (626, 250), (20, 60)
    with display.start(tmp_path / "run", scene, "--mode", "desktop") as run:
        run.let_pass(0.5)
        assert not is_dark(*panel_foot)
        display.send("key", "m")
        run.wait_until(lambda: is_dark(*panel_foot))
        display.send("key", "Tab")  # He has no views to show, so his panel is short.
        run.wait_until(lambda: not is_dark(*panel_foot))
        assert is_dark(*panel_top)
        display.send("key", "i")
        run.wait_until(lambda: is_dark(*sky))
        display.send("key", "m")
        run.wait_until(lambda: not is_dark(*sky))
        leave(display, run)
