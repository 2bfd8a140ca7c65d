"""`umwelt recognise` and `umwelt teach`, on what the stand-in does in the shipped scene."""

import json

import pytest

from tests.e2e.program import RunFolder, umwelt

SIGNALS = ["wave", "bow", "beckon", "stop", "point"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gestures") / "run"
    umwelt("run", "gestures", "--mode", "headless", "--threads", 1, "--out", folder)
    return RunFolder(folder)


def recognise(*arguments):
    return [json.loads(line) for line in umwelt("recognise", *arguments).splitlines()]


def test_ada_and_the_command_read_the_same_signals(run):
    seen = [e["what"] for e in run.events(event="recognised", by="user") if "part" not in e]
    assert seen[:5] == SIGNALS
    assert run.events(actor="user", event="grasped", what="mug")
    for flags in [[], ["--rate", 15]]:
        lines = [line for line in recognise(run.path / "user.csv", *flags) if "part" not in line]
        assert [line["gesture"] for line in lines[:5]] == SIGNALS
        assert all(line["start"] <= line["t"] and 0.5 <= line["confidence"] <= 1 for line in lines)


def test_nothing_is_said_sooner_than_it_could_be(run, tmp_path):
    whole = recognise(run.path / "user.csv")
    until = whole[3]["t"]
    header, *rows = run.lines("user.csv")
    early = [row for row in rows if float(row.split(",")[0]) < until + 0.001]
    (tmp_path / "early.csv").write_text("\n".join([header, *early, ""]))
    assert recognise(tmp_path / "early.csv") == [line for line in whole if line["t"] <= until]


def test_a_gesture_is_taught_from_parts_of_a_run(tmp_path):
    scene = tmp_path / "scene.yaml"
    tasks = [{"gesture": "victory"}, {"wait": 2}] * 4
    scene.write_text(json.dumps({"format": 1, "user": {"do": tasks}}))
    umwelt("run", scene, "--mode", "headless", "--out", tmp_path / "run")
    motion, file = tmp_path / "run/user.csv", tmp_path / "mine.yaml"
    examples = [f"{motion}@{4 * i}-{4 * i + 4}" for i in range(3)]

    assert "built-in" in umwelt("teach", "wave", *examples, "--out", file, code=2)
    assert "no frame" in umwelt(
        "teach", "hi", *examples[:2], f"{motion}@90-99", "--out", file, code=2
    )
    assert not file.exists()
    for name, count in [("hi", "1 gesture."), ("hi", "1 gesture."), ("hello", "2 gestures.")]:
        assert count in umwelt("teach", name, *examples, "--out", file)
    found = [line for line in recognise(motion, "--gestures", file) if line["gesture"] == "hi"]
    assert [int(line["t"] // 4) for line in found] == [0, 1, 2, 3]
