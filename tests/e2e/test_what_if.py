"""A recorded run, changed, scrubbed through, and exported as a data set."""

import json

import numpy as np
import pytest
from PIL import Image

from tests.e2e.program import RunFolder, point_of, umwelt


@pytest.fixture
def recorded(tmp_path):
    """A ball is half behind a screen and another wholly. A bell rings behind her at 1 s."""
    scene = {
        "format": 1,
        "things": [
            {"name": "screen", "box": [1, 2, 0.05], "at": [-0.5, 1, -1.5], "colour": "#0000ff"},
            {"name": "ball", "sphere": 0.3, "at": [0, 1.5, -3], "colour": "#ff0000"},
            {"name": "=hidden", "sphere": 0.1, "at": [-1, 0.1, -3], "mass": 1},
        ],
        "actors": [{"name": "ada", "at": [0, 0, 0], "facing": [0, 0, -3], "do": [{"wait": 3}]}],
        "timeline": [{"time": 1, "sound": "bell", "at": [3, 1, 1.64], "db": 85}],
    }
    (file := tmp_path / "scene.json").write_text(json.dumps(scene))
    umwelt("run", file, "--mode", "headless", "--out", tmp_path / "run")
    return RunFolder(tmp_path / "run")


def test_a_deaf_replay_parts_from_the_recording_once_she_would_have_heard(recorded, tmp_path):
    out = RunFolder(tmp_path / "deaf")
    change = ["--set", "actors.ada.senses.hearing=false"]
    said = umwelt("replay", recorded.path, *change, "--out", out.path)
    parting = json.loads((out.path / "parting.json").read_text())
    belief, action = parting["belief"], parting["action"]
    heard = recorded.events(event="heard", what="bell")[0]["t"]
    assert belief["t"] == pytest.approx(heard + 0.2, abs=0.012)
    assert belief["how"] == "has not heard bell, and had"
    assert belief["t"] <= action["t"] < belief["t"] + 0.1
    assert f"In action the runs part at tick {action['tick']}" in said

    idle = umwelt("replay", recorded.path, "--set", "light.sky=#102030")
    assert idle.count("never part") == 4


def test_scrubbing_back_and_forth_leaves_the_replay_as_it_was(recorded, display, tmp_path):
    arguments = (recorded.path, "--mode", "desktop", "--size", "640x400", "--mind", "ada")
    with display.start(tmp_path / "again", *arguments, verb="replay") as run:
        run.wait_until(lambda: len(run.lines("tracks.csv")) > 8)
        display.send("key", "space", "mousemove", 620, 385, "click", 1)
        run.wait_until(lambda: run.events(event="heard"))
        display.send("mousemove", 100, 385, "click", 1, "sleep", 0.5, "key", "comma", "End")
        run.wait_until(lambda: run.summary()["seconds"] >= 3)
        assert run.process.poll() is None, "it waits at the end"
        display.send("key", "Escape")
        assert run.exit_code() == 0, run.output()
        assert (
            run.lines("tracks.csv") == recorded.lines("tracks.csv")[: len(run.lines("tracks.csv"))]
        )


def test_a_data_set_has_matching_layers_and_belief_beside_truth(recorded, tmp_path):
    out = RunFolder(tmp_path / "set")
    flags = ["--actor", "ada", "--seconds", "1", "--rate", "2", "--width", "256", "--out", out.path]
    assert "frames of ada's view" in umwelt("dataset", recorded.path, *flags)
    rows = {row["name"]: row for row in out.table("things.csv") if row["frame"] == "1"}
    ball, hidden = rows["ball"], rows["'=hidden"]
    assert float(ball["visible_fraction"]) == pytest.approx(0.5, abs=0.1)
    assert float(ball["error"]) < 0.1
    assert (hidden["pixels"], hidden["believed_x"]) == ("0", "")
    assert int(hidden["unhidden_pixels"]) > 0

    ids, depth = (np.load(out.path / part / "00001.npy") for part in ("ids", "depth"))
    camera = json.loads((out.path / "camera/00001.json").read_text())
    colour = np.array(Image.open(out.path / "colour/00001.png"), float)
    v, u = np.nonzero(ids == int(ball["id"]))
    assert len(u) == int(ball["pixels"])
    assert (colour[v, u, 0] > colour[v, u, 2]).mean() > 0.9
    x, y = (u + 0.5 - camera["cx"]) / camera["fx"], (camera["cy"] - v - 0.5) / camera["fy"]
    z = depth[v, u]
    points = (np.array(camera["world_from_eye"])[:3] @ [x * z, y * z, -z, np.ones_like(z)]).T
    assert np.linalg.norm(points - point_of(ball), axis=1) == pytest.approx(0.3, abs=0.01)

    assert "never overwritten" in umwelt("dataset", recorded.path, *flags, code=2)
