"""What docs/library.md says of a behaviour, by the tasks of outside_tasks.cpp."""

import json

import pytest

from tests.e2e.program import ROOT, RunFolder, umwelt

OUTSIDE = ROOT / "build/umwelt-outside"


def run(folder, scene, seconds, code=0):
    (folder / "scene.yaml").write_text(json.dumps(scene))
    flags = ["--mode", "headless", "--seconds", seconds, "--out", folder / "run"]
    said = umwelt("run", folder / "scene.yaml", *flags, code=code, program=OUTSIDE)
    return RunFolder(folder / "run"), said


def test_she_walks_toward_a_sound_only_if_she_hears_it(tmp_path):
    actors = [
        {"name": "ada", "do": ["home_in"]},
        {"name": "deaf", "at": [0, 3], "senses": {"hearing": False}, "do": ["home_in"]},
    ]
    bell = {"time": 0.2, "sound": "bell", "at": [-8, 1, 0], "db": 80}
    kept, _ = run(tmp_path, {"actors": actors, "timeline": [bell]}, 4)
    assert kept.track("ada")[-1][0] < -1.5
    assert kept.track("deaf")[-1] == pytest.approx((0, 0, 3), abs=0.05)
    assert "matches" in umwelt("replay", kept.path, "--threads", 1, program=OUTSIDE)


def test_an_added_task_takes_the_place_of_ours_for_actors_and_the_stand_in(tmp_path):
    scene = {"actors": [{"name": "ada", "do": ["sip"]}], "user": {"at": [0, 2], "do": ["sip"]}}
    kept, _ = run(tmp_path, scene, 3)
    assert [task.get("reason") for task in kept.summary()["tasks"]] == ["turned instead"] * 2


@pytest.mark.parametrize(
    ("how", "told"), [("order", "`walk_to`"), ("number", "gaze"), ("exception", "blundered")]
)
def test_a_faulty_behaviour_ends_the_program_and_the_run_is_kept(tmp_path, how, told):
    actors = [{"name": "ada", "do": [{"blunder": how}]}, {"name": "bea", "at": [2, 0]}]
    kept, said = run(tmp_path, {"actors": actors}, 3, code=1)
    assert told in said
    assert kept.summary()["ended"] == "error" and kept.summary()["seconds"] > 1
    assert "Played back 1.4" in umwelt("replay", kept.path, "--poses")
