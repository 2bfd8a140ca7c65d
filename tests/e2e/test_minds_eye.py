"""The mind's eye in headless pictures. Its keys and buttons are tested with their front ends."""

import json
import re

import pytest

from tests.e2e.program import read_picture, umwelt

WIDTH, HEIGHT = 480, 270


@pytest.fixture
def moved_ball(tmp_path):
    """Ada knows of a ball behind her. At 0.2 s it is moved to the middle of the picture."""
    scene = {
        "format": 1,
        "things": [
            {"name": "ball", "sphere": 0.2, "mass": 1, "at": [-2, 0.2, 0], "colour": "#e00000"}
        ],
        "actors": [
            {
                "name": "ada",
                "at": [-1, 0, -2],
                "facing": [-1, 0, -9],
                "knows": ["ball"],
                "senses": {"hearing": False},
                "do": [{"watch": {"at": [-1, 1.5, -9], "seconds": 9}}],
            }
        ],
        "timeline": [{"time": 0.2, "move": "ball", "to": [0.3, 0.2, 0]}],
        "camera": {"at": [0, 1.5, 5], "facing": [0, 0.6, 0], "fov": 40},
    }
    file = tmp_path / "scene.yaml"
    file.write_text(json.dumps(scene))
    return file


def shoot(scene, seconds, *flags):
    file = scene.with_suffix(".png")
    size = ["--size", f"{WIDTH}x{HEIGHT}", "--quality", "draft"]
    umwelt("run", scene, "--seconds", seconds, "--shot", file, *size, *flags)
    return [row[: WIDTH * 6 // 10] for row in read_picture(file)]  # Clear of the panel.


def count(picture, test):
    return sum(test(*pixel) for row in picture for pixel in row)


def is_pink(r, g, b):
    return r > g + 70 and b > g + 30


def is_red(r, g, b):
    return r > g + 80 and abs(b - g) < 20


def is_blue(r, g, b):
    return b > r + 90 and g > r + 60


def test_a_belief_turns_pink_once_it_is_false(moved_ball):
    true = shoot(moved_ball, 0.1, "--mind", "ada")
    assert count(true, is_pink) == 0
    assert count(true, is_blue) > 100
    assert count(shoot(moved_ball, 1, "--mind", "ada"), is_pink) > 1000


def test_inside_her_memory_the_truth_is_not_drawn(moved_ball):
    assert count(shoot(moved_ball, 1), is_red) > 200
    inside = shoot(moved_ball, 1, "--mind", "ada", "--inside")
    assert count(inside, is_red) < 20, "no more than her shoes"
    assert count(inside, is_pink) == 0
    assert count([row[: WIDTH // 4] for row in inside], is_blue) > 200, "the ball as she left it"


def test_filming_it_changes_nothing(moved_ball, tmp_path):
    command = ["run", moved_ball, "--mode", "headless", "--seconds", 0.5]
    film = ["--mind", "ada", "--video", tmp_path / "mind.mp4", "--size", "160x90"]
    plain, filmed = (re.findall(r"hash \w+", umwelt(*command, *more)) for more in ([], film))
    assert plain
    assert filmed == plain


def test_bad_flags_are_refused(moved_ball, tmp_path):
    command = ["run", moved_ball, "--mode", "headless", "--seconds", 0.1]
    assert "no actor is named 'eve'" in umwelt(*command, "--mind", "eve", code=2)
    assert "--mind NAME" in umwelt(*command, "--inside", code=2)
    umwelt(*command, "--out", tmp_path / "run")
    assert "no mind" in umwelt("replay", tmp_path / "run", "--poses", "--mind", "ada", code=2)
