"""`umwelt look`, read as a researcher would: with NumPy, and with OctoMap's own tools."""

import json
import re
import subprocess

import numpy as np
import pytest

from tests.e2e.program import read_picture, umwelt

ADA = {"name": "ada", "at": [0, 0, 0], "facing": [0, 0, -1]}
WALL = {"name": "wall", "box": [30, 20, 0.2], "at": [0, 5, -3.1]}


def write_scene(folder, **keys):
    file = folder / "scene.yaml"
    file.write_text(json.dumps({"format": 1, "actors": [ADA]} | keys, ensure_ascii=False))
    return file


class Look:
    def __init__(self, scene, folder, *flags):
        umwelt("look", scene, "--actor", "ada", "--out", folder, *flags)
        self.folder = folder
        self.ids = np.load(folder / "ids.npy")
        self.depth = np.load(folder / "depth.npy")
        self.camera = json.loads((folder / "camera.json").read_text())
        self.names = {int(key): name for key, name in self.camera["names"].items()}
        assert set(self.names) == set(np.unique(self.ids)) - {0}

    def pixels(self, name):
        return np.isin(self.ids, [key for key, named in self.names.items() if named == name])

    def points(self, name):
        camera = self.camera
        rows, columns = np.nonzero(self.pixels(name))
        x = (columns + 0.5 - camera["cx"]) / camera["fx"]
        y = (camera["cy"] - rows - 0.5) / camera["fy"]
        in_eye = np.stack([x, y, -np.ones_like(x)]) * self.depth[rows, columns]
        world_from_eye = np.array(camera["world_from_eye"])
        return (world_from_eye[:3, :3] @ in_eye).T + world_from_eye[:3, 3]

    def occupied(self):
        """The centres of the cubes that OctoMap finds in the memory."""
        subprocess.run(["bt2vrml", self.folder / "memory.bt"], check=True, capture_output=True)
        text = (self.folder / "memory.bt.wrl").read_text()
        return np.array(re.findall(r"translation (\S+) (\S+) (\S+)", text), dtype=float)


@pytest.mark.parametrize(("size", "at"), [([128, 96], 0), ([75, 131], 1)])
def test_a_wall_unprojects_flat_and_is_remembered(tmp_path, size, at):
    vision = f"actors.ada.senses.vision.size={size}"
    aside = "actors.ada.facing=[0.4, 0, -1]"
    scene = write_scene(tmp_path, things=[WALL])
    look = Look(scene, tmp_path / "look", "--at", at, "--set", vision, "--set", aside)

    assert (look.ids.dtype, look.depth.dtype) == (np.uint32, np.float32)
    assert look.ids.shape == look.depth.shape == (size[1], size[0])
    assert look.camera["t"] == pytest.approx(at, abs=0.07)
    wall = look.points("wall")
    assert len(wall) > 3000
    assert np.abs(wall[:, 2] + 3).max() < 0.001
    assert np.abs(look.points("floor")[:, 1]).max() < 0.001

    cubes = look.occupied()
    above_floor = cubes[cubes[:, 1] > 0]
    assert len(above_floor) > 500
    assert np.abs(above_floor[:, 2] + 3.05).max() < 0.01
    assert len({pixel for row in read_picture(look.folder / "view.png") for pixel in row}) > 20


def test_no_third_id_appears_between_two_things(tmp_path):
    things = [
        {"name": "left", "box": [2, 2, 0.1], "at": [-1, 1.5, -2]},
        {"name": "unseen", "sphere": 0.2, "at": [0, 1.5, 4]},
        {"name": 'r"ï\\ght', "box": [2, 2, 0.1], "at": [1, 1.5, -2]},
    ]
    look = Look(write_scene(tmp_path, floor=False, things=things), tmp_path / "look")
    assert sorted(look.names.values()) == ["left", 'r"ï\\ght']
    assert np.array_equal(np.isinf(look.depth), look.ids == 0)
    row = look.ids[len(look.ids) // 2]
    assert np.count_nonzero(np.diff(row)) == 3, "nothing, left, right, nothing"


def test_body_parts_are_named_and_her_own_too(tmp_path):
    ada = ADA | {"do": [{"watch": {"at": [0, 0.2, -0.6], "seconds": 5}}]}
    ben = {"name": "ben", "at": [0, 0, -1.1], "facing": [0, 0, 0]}
    look = Look(write_scene(tmp_path, actors=[ada, ben]), tmp_path / "look", "--at", 2)
    assert {"ben/leftHand", "ben/hips"} <= set(look.names.values())
    assert any(name.startswith("ada/") for name in look.names.values())
    assert look.points("ben/leftHand")[:, 0].min() > 0, "he faces her"


def test_lookalikes_share_an_id_and_the_name_of_their_look(tmp_path):
    twins = [
        {"name": name, "box": [0.5, 2, 0.5], "at": [x, 1, -3], "mass": 9, "looks_like": "post"}
        for name, x in [("west", -1), ("east", 1)]
    ]
    look = Look(write_scene(tmp_path, things=twins), tmp_path / "look")
    assert sorted(look.names.values()) == ["floor", "post"]
    assert np.ptp(look.points("post")[:, 0]) > 2


def test_it_shows_the_moment_asked_for_and_nothing_later(tmp_path):
    crate = {"name": "crate", "box": [1, 1, 1], "at": [0, 1.5, -2.5]}
    scene = write_scene(tmp_path, things=[crate], timeline=[{"time": 1.05, "remove": "crate"}])
    before = Look(scene, tmp_path / "before", "--at", 1)
    after = Look(scene, tmp_path / "after", "--at", 3)
    assert before.pixels("crate").sum() > 100
    assert (before.occupied()[:, 1] > 0.5).sum() > 50
    assert "crate" not in after.names.values()
    assert (after.occupied()[:, 1] > 0.5).sum() == 0


def test_bad_requests_are_refused_and_nothing_is_overwritten(tmp_path):
    out = tmp_path / "look"
    command = ["look", write_scene(tmp_path), "--out", out]
    assert "the scene has ada" in umwelt(*command, "--actor", "eve", code=2)
    blind = ["--set", "actors.ada.senses.vision=false"]
    assert "no vision" in umwelt(*command, "--actor", "ada", *blind, code=2)
    assert "--at" in umwelt(*command, "--actor", "ada", "--at", "nan", code=2)
    assert "--actor" in umwelt(*command, code=2)
    assert not out.exists()

    umwelt(*command, "--actor", "ada")
    first = {file: file.read_bytes() for file in out.iterdir()}
    assert "never overwritten" in umwelt(*command, "--actor", "ada", "--at", 1, code=2)
    assert {file: file.read_bytes() for file in out.iterdir()} == first
