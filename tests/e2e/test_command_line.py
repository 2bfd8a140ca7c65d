"""The commands, their exit codes and their records, with no device at all."""

import json
import math
import re
import subprocess

import pytest

from tests.e2e.program import ROOT, RunFolder, read_picture, umwelt, without_devices


def record(folder, *arguments):
    umwelt("run", *arguments, "--mode", "headless", "--out", folder)
    return RunFolder(folder)


def test_it_introduces_itself():
    assert re.fullmatch(r"umwelt \d+\.\d+\.\d+\n", umwelt("--version"))
    assert all(name in umwelt("--help") for name in ("run", "replay", "scenes", "check", "doctor"))
    for line in umwelt("scenes").splitlines():
        assert ": ok" in umwelt("check", line.split()[0])


def test_doctor_says_what_is_missing_and_how_to_mend_it():
    report = umwelt("doctor", env=without_devices(ALSOFT_DRIVERS="none", PATH="/nonexistent"))
    assert re.search(r"OpenXR runtime +missing: .*\n +Install one", report)
    assert re.search(
        r"OpenXR headers +(found|missing: this build lacks XR_.*\n +Run scripts/)", report
    )
    assert re.search(r"OpenGL window +missing: .*\n.*DISPLAY", report)
    assert re.search(r"OpenGL pictures +found: .*OpenGL", report)
    assert re.search(r"Sound +missing", report)
    assert re.search(r"Video +missing: .*\n +Install ffmpeg", report)


def test_the_default_run_needs_no_display_gl_or_sound(tmp_path):
    bare = without_devices(__EGL_VENDOR_LIBRARY_FILENAMES="/nonexistent", ALSOFT_DRIVERS="none")
    output = umwelt("run", "--out", tmp_path, env=bare)
    assert output.startswith("Mode: headless, because no OpenXR runtime is active, and there is no")
    run = RunFolder(tmp_path)
    assert run.events(actor="ada", event="released", what="mug")
    assert {task["outcome"] for task in run.summary()["tasks"]} == {"done"}
    assert {"ada", "user", "mug"} <= {row["name"] for row in run.table("tracks.csv")}
    assert "mug" in {row["name"] for row in run.table("beliefs.csv")}


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["run", "no_such_scene"], 2, "no_such_scene"),
        (["run", "--mode", "hologram"], 2, "--mode: 'hologram' is none of"),
        (["run", "--seconds", "nan"], 2, "--seconds: 'nan' is not a number"),
        (["run", "--seed=-1"], 2, "--seed: '-1' is not a whole number"),
        (["run", "--size", "0x0"], 2, "--size"),
        (["run", "--view", "bob"], 2, "nobody in the scene is named 'bob'"),
        (["run", "--set", "actors.ada.hieght=1.6"], 2, "height"),
        (["run", "--frobnicate"], 2, "--frobnicate"),
        (["replay", "/nonexistent"], 2, "not a run folder"),
        ([], 2, "Usage"),
        (["repaly"], 2, "repaly: there is no such command; did you mean `replay`?"),
        (["--mode", "headless"], 2, "--mode: name a command first"),
        (["check", ROOT / "docs/images/menu.jpg"], 2, "it is no text file"),
        (["run", "--mode", "desktop"], 1, "there is no display"),
        (["run", "--mode", "headset"], 1, "no OpenXR runtime is active. Install one"),
    ],
)
def test_faults_have_their_exit_codes(arguments, code, message):
    assert message in umwelt(*arguments, code=code)


def test_a_bad_scene_names_file_line_and_cause_and_leaves_no_folder(tmp_path):
    scene = tmp_path / "bad.yaml"
    scene.write_text("format: 1\nthigns: []\n")
    for command in (["check", scene], ["run", scene, "--out", tmp_path / "run"]):
        assert re.search(r"bad\.yaml:2: .*things", umwelt(*command, code=2))
    assert not (tmp_path / "run").exists()


def test_threads_and_replay_give_the_same_hash(scene, tmp_path):
    description = json.loads(scene.read_text())
    description["actors"].append({"name": "bea", "at": [2, 0, -2], "do": [{"walk_to": [2, 0, 2]}]})
    description["user"]["tracking"] = {"noise": 0.005, "delay": 0.03, "dropouts": 0.5}
    scene.write_text(json.dumps(description))

    def hash_of(name, *arguments):
        return record(tmp_path / name, scene, "--seconds", 5, *arguments).summary()["hash"]

    first = hash_of("one", "--seed", 7, "--threads", 1)
    assert hash_of("two", "--seed", 7, "--threads", 2) == first
    assert hash_of("other", "--seed", 8) != first
    scene.unlink()
    assert "matches" in umwelt("replay", tmp_path / "one", "--out", tmp_path / "again")
    assert RunFolder(tmp_path / "again").summary()["hash"] == first
    assert "differs" in umwelt("replay", tmp_path / "one", "--set", "actors.bea.walk_speed=0.5")


def test_a_recorded_user_plays_again_as_a_motion_file(scene, tmp_path):
    first = record(tmp_path / "first", scene, "--seconds", 5)
    description = json.loads(scene.read_text())
    del description["user"]["do"]
    description["user"]["motion"] = "first/user.csv"
    scene.write_text(json.dumps(description))
    second = record(tmp_path / "second", scene, "--seconds", 5)
    assert second.events(actor="user", event="grasped", what="mug")
    assert math.dist(first.track("user")[-1], second.track("user")[-1]) < 0.02


def test_a_run_is_never_overwritten(scene, tmp_path):
    run = record(tmp_path / "run", scene, "--seconds", 0.5)
    before = {file: file.read_bytes() for file in run.path.iterdir()}
    assert "never overwritten" in umwelt("run", scene, "--out", run.path, code=2)
    assert "never overwritten" in umwelt("replay", run.path, "--out", run.path, code=2)
    assert {file: file.read_bytes() for file in run.path.iterdir()} == before


@pytest.mark.parametrize("flag", ["--shot", "--plan", "--sound"])
def test_a_picture_or_sound_never_replaces_a_file_of_another_kind(scene, flag):
    before = scene.read_bytes()
    assert f"{flag}: name a file that ends in" in umwelt("run", scene, flag, scene, code=2)
    assert scene.read_bytes() == before


def test_pictures_are_drawn_without_a_display(scene, tmp_path):
    video = tmp_path / "-a; b$(c).mp4"
    common = ["run", scene, "--seconds", 0.3, "--size", "161x90"]
    umwelt(*common, "--shot", tmp_path / "new/shot.png", "--video", video)
    umwelt(*common, "--shot", tmp_path / "hers.png", "--view", "ada")

    shot = read_picture(tmp_path / "new/shot.png")
    assert (len(shot[0]), len(shot)) == (161, 90)
    assert len({pixel for row in shot for pixel in row}) > 200
    assert shot != read_picture(tmp_path / "hers.png")
    probe = ["ffprobe", "-v", "error", "-show_entries", "stream=nb_frames", "-of", "csv=p=0"]
    assert int(subprocess.check_output([*probe, "-select_streams", "v", video])) == 9


def test_a_plan_needs_no_gl_and_shows_more_as_she_explores(tmp_path):
    bare = without_devices(__EGL_VENDOR_LIBRARY_FILENAMES="/nonexistent")

    def known_floor_and_path(seconds):
        plan = tmp_path / f"{seconds}.png"
        umwelt("run", "maze", "--seconds", seconds, "--plan", plan, env=bare)
        pixels = [pixel for row in read_picture(plan) for pixel in row]
        return pixels.count((0xCF, 0xE6, 0xEE)), pixels.count((0xD8, 0x24, 0x6C))

    early, late = known_floor_and_path("2"), known_floor_and_path("12")
    assert late[0] > 1.2 * early[0] > 0
    assert late[1] > 2 * early[1] > 0
