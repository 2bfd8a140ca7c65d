"""A person put through an experiment, in a window and in a headset."""

import json
import time
from itertools import pairwise

import pytest

from tests.e2e.layer import GAZE, Layer
from tests.e2e.monado import assert_valid_exit, plus, rotated, turn
from tests.e2e.program import RunFolder, umwelt

REACTION = "actors.ada.reaction"


def write_study(folder, seconds=1, **participant):
    scene = {
        "format": 1,
        "things": [{"name": "=lamp", "box": [1, 3, 1], "at": [-3, 1.5, 0]}],
        "actors": [{"name": "ada", "at": [0, 0, -2], "facing": [0, 0, 0], "height": 1.75}],
        "user": {"at": [0, 0, 0], "facing": [0, 0, -2]},
    }
    (folder / "scene.json").write_text(json.dumps(scene))
    study = {"format": 1, "scene": "scene.json", "seconds": seconds, "seeds": 1}
    study |= {"factors": {REACTION: [0.1, 0.4]}, "participant": participant}
    (file := folder / "study.json").write_text(json.dumps(study, indent=1))
    return file


def expect(run, words, times=1):
    run.wait_until(lambda: run.output().count(words) >= times)


def test_a_participant_in_a_window_reads_rates_stops_and_resumes(display, tmp_path):
    question = {"name": "ease", "ask": "How easy was it?", "scale": 5}
    study = write_study(tmp_path, seconds=2, instructions="Watch her.", questions=[question])
    arguments = (study, "--participant", "=1+2", "--size", "640x400")
    out = tmp_path / "out"

    def answer(run, card, *keys):
        expect(run, card)
        display.send("key", *keys)

    began = time.time()
    with display.start(out, *arguments, verb="experiment") as run:
        answer(run, "Instructions: Watch her.", "Return")
        answer(run, "Trial 1 of 2:", "Return")
        answer(run, "About trial 1:", "Return", "9", "Return", "4", "Return")
        answer(run, "Trial 2 of 2:", "Return")
        run.wait_until(lambda: list(out.glob("*/trial_0002/user.csv")))
        run.process.terminate()
        assert run.exit_code() == 0, run.output()
        assert len(run.table("trial_results.csv")) == 1
    with display.start(out, *arguments, verb="experiment") as run:
        answer(run, "Instructions:", "Return")
        answer(run, "Trial 2 of 2:", "Return")
        expect(run, "About trial 2:")
        display.send("mousemove", 274, 215, "click", 1, "sleep", 0.5, "key", "Return")
        answer(run, "The end:", "Return")
        assert run.exit_code() == 0, run.output()

    assert "must not mix" in umwelt("experiment", study, "--out", out, code=2)
    rows = run.table("trial_results.csv")
    assert [row["attempt"] for row in rows] == ["1", "2"]
    assert list(out.glob("*/trial_0002_attempt_1/user.csv"))
    columns = ("ppid", "session_num", "block_num", "trial_num", REACTION, "rating_ease")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        ("'=1+2", "1", "1", "1", "0.4", "4"),
        ("'=1+2", "2", "2", "2", "0.1", "2"),
    ]
    for row in rows:
        assert began < float(row["start_unix_time"]) < time.time()
        assert float(row["end_time"]) > float(row["start_time"]) > 0
        assert (row["gaze"], row["looked_at_most"]) == ("head", "ada")
        trial = RunFolder(out / row["folder"])
        frames = trial.table("frames.csv")
        assert sum(int(frame["dropped"]) for frame in frames) == int(row["dropped_frames"])
        # The run keeps step with the wall clock, except in a stall, when it only ever loses time.
        steps = [
            (float(b["t"]) - float(a["t"]), float(b["unix_time"]) - float(a["unix_time"]))
            for a, b in pairwise(frames)
        ]
        assert all(run_s < wall_s + 0.001 for run_s, wall_s in steps)
        assert all(run_s > min(wall_s, 4 / 90) - 0.001 for run_s, wall_s in steps)
    assert "matches" in umwelt("replay", trial.path)


def test_a_participant_in_a_headset_touches_buttons_and_their_eyes_are_logged(monado, tmp_path):
    layer = Layer(monado, tmp_path, GAZE)
    layer.gaze = (monado.head.position, turn("y", 90))
    layer.send()
    study = write_study(tmp_path, 0.6, questions=[{"name": "ease", "ask": "Easy?", "scale": 3}])
    monado.right.has_controller = True

    def press(run, right_pt, up_pt):
        for out_m in (0.1, 0, 0.1):
            on_card = (right_pt * 0.000725, up_pt * 0.000725, out_m - 0.5)
            monado.right.position = plus(monado.head.position, rotated(turn("x", -10), on_card))
            monado.send()
            layer.let_frames_pass(run, 4)

    arguments = (study, "--participant", "P1", "--no-mirror")
    with monado.start(tmp_path / "out", *arguments, verb="experiment") as run:
        expect(run, "Trial 1 of 2:")
        press(run, 0, -170)
        expect(run, "About trial 1:")
        press(run, 62, -20)
        press(run, 0, -150)
        expect(run, "Trial 2 of 2:")
        run.process.terminate()
        assert_valid_exit(run)
    (row,) = run.table("trial_results.csv")
    assert (row["played_by"], row["rating_ease"]) == ("headset", "3")
    assert (row["gaze"], row["looked_at_most"]) == ("eyes", "'=lamp")
    frames = RunFolder(run.path / row["folder"]).table("frames.csv")
    assert float(frames[0]["distance"]) == pytest.approx(2.5, abs=0.01)
    assert float(frames[0]["unix_time"]) == pytest.approx(float(row["start_unix_time"]), abs=0.001)
    assert float(frames[0]["steady_time"]) == pytest.approx(time.monotonic(), abs=600)


def test_with_no_display_the_stand_in_rehearses(tmp_path):
    out = RunFolder(tmp_path / "out")
    for ppid in ("20261231001", "20261231002"):
        said = umwelt("experiment", write_study(tmp_path), "--participant", ppid, "--out", out.path)
        assert "this is a rehearsal" in said
    rows = out.table("trial_results.csv")
    assert [row[REACTION] for row in rows] == ["0.1", "0.4", "0.4", "0.1"]
    assert {row["played_by"] for row in rows} == {"stand_in"}

    wrong = write_study(tmp_path, blocks="actors.ada.reacton")
    said = umwelt("experiment", wrong, "--participant", "P3", "--out", tmp_path / "b", code=2)
    assert "study.json:13: no factor is named `actors.ada.reacton`; did you mean" in said
