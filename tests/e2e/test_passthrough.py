"""Passthrough and real rooms, through our API layer over Monado."""

import json
import math
import re
import time

import pytest

from tests.e2e.layer import (
    ADDITIVE,
    ALPHA_BLEND,
    CAMERAS,
    CEILING,
    FLOOR,
    OPAQUE,
    PLANES,
    PLATFORM,
    WALL,
    Layer,
)
from tests.e2e.monado import Hand, assert_valid_exit, finish, plus, product, turn
from tests.e2e.program import umwelt

SRGB8_ALPHA8, RGBA16F = 0x8C43, 0x881A
BLENDS_BY_ALPHA = 2
CLEAR = (0, 0, 0, 0)
# A stage that lies elsewhere in the room.
MOVED = ((0.7, 0, -0.4), turn("y", 50))

MARKS = [(-2, 1.1, 0.5), (2, 1.3, -1)]
# She stands behind a low cupboard that hides her left leg, and her shadow falls to her right.
CHEST, BARE_SHIN, HIDDEN_SHIN = (0, 1.25, -2), (-0.1, 0.3, -2), (0.1, 0.3, -2)
SHADOW, SUNNY_FLOOR, WALL_BEHIND = (-0.9, 0, -2), (-0.9, 0, -1.2), (0.9, 1.5, -3)


@pytest.fixture
def visited(monado, tmp_path):
    monado.head = Hand((0, 1.6, 0), turn("x", -20))
    monado.send()
    room = {
        "size": [4, 6],
        "pieces": [{"label": "storage", "box": [0.8, 0.75, 0.3], "at": [0.4, -1.5]}],
        "marks": MARKS,
    }
    ada = {"name": "ada", "at": [0, 0, -2], "facing": [0, 0, 0], "attention": False}
    scene = {"format": 1, "room": room, "actors": [ada], "light": {"sun": {"from": [1, 1, 0]}}}
    file = tmp_path / "visited.yaml"
    file.write_text(json.dumps(scene))
    return file


def assert_she_is_in_the_room(shot):
    assert shot.at(CHEST)[3] == shot.at(BARE_SHIN)[3] == 255
    assert max(shot.at(CHEST)[:3]) > 40
    assert shot.at(HIDDEN_SHIN) == shot.at(SUNNY_FLOOR) == shot.at(WALL_BEHIND) == CLEAR
    assert shot.at(SHADOW)[:3] == (0, 0, 0)
    assert 40 < shot.at(SHADOW)[3] < 220


def light(stored):
    value = stored / 255
    return value / 12.92 if value < 0.04045 else ((value + 0.055) / 1.055) ** 2.4


class Toucher:
    """Works a survey with the right hand: a controller, or bare."""

    def __init__(self, monado, layer, run, bare):
        self.monado, self.layer, self.run, self.bare = monado, layer, run, bare
        self.hand = monado.right
        self.hand.has_joints, self.hand.has_controller = bare, not bare

    def expect(self, words):
        self.run.wait_until(lambda: words in self.run.output())

    def move(self, to):
        self.hand.position = to
        self.monado.send()
        self.layer.let_frames_pass(self.run, 2)
        time.sleep(0.17)  # A hand that has jumped is believed once it has stayed.
        self.layer.let_frames_pass(self.run, 2)

    def press(self, button, until):
        setattr(self.hand, button, True)
        self.monado.send()
        self.run.wait_until(until)
        setattr(self.hand, button, False)

    def go_on(self, expected):
        self.move(self.hand.position)
        self.press("a", lambda: expected in self.run.output())

    def press_on_palm(self, spacings_from_middle, expected):
        """The left palm faces the head, and the right forefinger goes through a button over it."""
        head, rest = self.monado.head, self.monado.left
        self.monado.head = Hand(head.position)
        fingers_up = (0, -math.sqrt(0.5), math.sqrt(0.5), 0)
        self.monado.left = Hand((0, 1.45, -0.42), fingers_up, has_joints=True)
        self.hand.has_joints, self.hand.has_controller = True, False
        for z in (-0.1, -0.21):
            self.move((0.02 + 0.085 * spacings_from_middle, 1.66, z))
        self.expect(expected)
        self.hand.has_joints, self.hand.has_controller = self.bare, not self.bare
        self.monado.head, self.monado.left = head, rest

    def touch(self, *points):
        for point in points:
            self.move(plus(point, PINCH_FROM_WRIST, -self.bare))
            ticks = len(self.layer.pulses("right"))
            button = "pinches" if self.bare else "trigger"
            self.press(button, lambda before=ticks: len(self.layer.pulses("right")) > before)


# Where Monado puts the right forefinger's tip in a pinch.
PINCH_FROM_WRIST = (-0.022, -0.038, -0.065)


def numbers(text):
    return [float(word) for word in re.findall(r"-?[\d.]+", text)]


def saved(file, key):
    """The lines of one of a saved room's lists."""
    return re.findall(rf"^  {key}:\n((?:    - .*\n)*)", file.read_text(), re.M)[0].splitlines()


def saved_points(file, key):
    return [number for line in saved(file, key) for number in numbers(line[6:])]


def flat(points):
    return [number for point in points for number in point]


def test_the_picture_is_clear_where_the_room_is_and_stays_on_it(monado, visited, tmp_path):
    layer = Layer(monado, tmp_path, CAMERAS)
    layer.blend_modes = [OPAQUE, ADDITIVE, ALPHA_BLEND]
    layer.send()
    with monado.start(tmp_path / "run", visited, "--ar") as run:
        run.let_pass(0.1)
        assert "Passthrough: by alpha blending" in run.output()
        shot = layer.shoot(run)
        assert (shot.blend_mode, shot.flags) == (ALPHA_BLEND, BLENDS_BY_ALPHA)
        assert (shot.format, shot.over_cameras) == (SRGB8_ALPHA8, False)
        assert_she_is_in_the_room(shot)
        assert 1000 < sum(r > b + 50 for r, _, b in monado.mirror_pixels()) < 10_000, "her jacket"

        for layer.stage, layer.measures_move in [(MOVED, True), (((0, 0, 1), turn("y", 9)), False)]:
            before = len(run.recentrings())
            layer.send()
            run.wait_until(lambda count=before: len(run.recentrings()) > count)
            assert_she_is_in_the_room(layer.shoot(run))

        # The back of a hand comes between the left eye and her chest.
        monado.right = Hand(
            (0.04, 1.53, -0.4), product(turn("z", 90), turn("x", 90)), has_joints=True
        )
        monado.send()
        run.let_pass(0.5)
        behind_hand = layer.shoot(run)
        assert behind_hand.at(CHEST) == CLEAR
        assert behind_hand.at(BARE_SHIN)[3] == 255
        finish(run)


def test_cameras_are_laid_under_premultiplied_edges(monado, visited, tmp_path):
    layer = Layer(monado, tmp_path, CAMERAS)
    with monado.start(tmp_path / "run", visited, "--ar", "--no-mirror", "--quality", "full") as run:
        shot = layer.shoot(run)
        finish(run)
    assert (shot.blend_mode, shot.flags, shot.over_cameras) == (OPAQUE, BLENDS_BY_ALPHA, True)
    assert_she_is_in_the_room(shot)
    below_panel = shot.pixels()[: shot.width * shot.height * 3 // 4]
    edges = [pixel for pixel in below_panel if 0 < pixel[3] < 255 and any(pixel[:3])]
    assert len(edges) > 100
    assert all(light(max(pixel[:3])) <= pixel[3] / 255 + 0.01 for pixel in edges)
    # It is the light that is multiplied, so a bright edge stores more than its alpha.
    assert any(max(pixel[:3]) > pixel[3] + 20 for pixel in edges)


def test_an_additive_display_gets_black_but_for_her(monado, visited, tmp_path):
    layer = Layer(monado, tmp_path)
    layer.blend_modes, layer.only_format = [ADDITIVE], RGBA16F
    layer.send()
    with monado.start(tmp_path / "run", visited, "--ar", "--no-mirror") as run:
        shot = layer.shoot(run)
        finish(run)
    assert "additive blending, which can show no shadows" in run.output()
    assert (shot.blend_mode, shot.flags, shot.format) == (ADDITIVE, 0, RGBA16F)
    assert max(shot.at(CHEST)[:3]) > 40
    assert {shot.at(point)[:3] for point in (HIDDEN_SHIN, SHADOW, WALL_BEHIND)} == {(0, 0, 0)}


def test_without_passthrough_stand_ins_are_drawn(monado, visited, tmp_path):
    layer = Layer(monado, tmp_path)
    with monado.start(tmp_path / "run", visited, "--ar", "--no-mirror") as run:
        shot = layer.shoot(run)
        finish(run)
    assert "No passthrough could be started (blend modes: opaque;" in run.output()
    assert (shot.blend_mode, shot.flags) == (OPAQUE, 0)
    for *colour, alpha in map(shot.at, (HIDDEN_SHIN, SUNNY_FLOOR, WALL_BEHIND)):
        assert max(colour) > 60
        assert alpha == 255


def test_two_touches_find_the_room_on_another_day(monado, visited, tmp_path):
    layer = Layer(monado, tmp_path)
    layer.blend_modes, layer.stage = [ALPHA_BLEND], MOVED
    layer.send()
    with monado.start(tmp_path / "run", visited, "--ar", "--realign", "--no-mirror") as run:
        hand = Toucher(monado, layer, run, bare=False)
        hand.touch(*MARKS)
        hand.expect("Check the room")
        hand.go_on("turned by 50.0 degrees")
        assert_she_is_in_the_room(layer.shoot(run))
        hand.press_on_palm(1.5, "focus and is tracked.\nFind the room")
        finish(run)


def test_a_room_is_traced_by_pinching(monado, tmp_path):
    layer = Layer(monado, tmp_path)
    layer.blend_modes = [ALPHA_BLEND]
    layer.send()
    file = tmp_path / "traced.yaml"
    corners = [(-2, -3), (2, -3), (2, 1), (-2, 1)]
    with monado.start(file, "--trace", "--no-mirror", verb="room") as run:
        hand = Toucher(monado, layer, run, bare=True)
        hand.touch((0, 0, 0), *[(x, 1.2, z) for x, z in [*corners, corners[0]]])
        hand.touch((-1, 0.45, -2.1), (1, 0.45, -2.1), (0, 0.85, -3))
        hand.expect("Piece 2")
        shot = layer.shoot(run)
        assert shot.at((0, 0.2, -2.1)) == CLEAR
        assert any(shot.at((0.5, y / 200, -2.1))[3] > 200 for y in range(-3, 4)), "no couch"

        hand.press_on_palm(-1, "Mark 1")
        hand.touch(*MARKS)
        hand.expect("Check the room")
        run.process.terminate()
        assert_valid_exit(run)
    assert saved_points(file, "outline") == pytest.approx(flat(corners), abs=0.005)
    assert saved_points(file, "marks") == pytest.approx(flat(MARKS), abs=0.005)
    (couch,) = saved(file, "pieces")
    assert "label: couch" in couch
    assert numbers(couch[6:])[:6] == pytest.approx([2, 0.85, 0.9, 0, 0.425, -2.55], abs=0.005)


def test_a_room_is_made_of_the_runtimes_planes(monado, tmp_path):
    layer = Layer(monado, tmp_path, PLANES)
    layer.blend_modes = [ALPHA_BLEND]
    facing_up = turn("x", -90)
    layer.planes = [
        (FLOOR, (3, 3), (0, 0, -1), facing_up),
        (CEILING, (2, 2), (0, 2.8, -1), turn("x", 90)),
        (PLATFORM, (1.2, 0.7), (0.5, 0.74, -2), facing_up),
        (WALL, (3.4, 2), (0, 1.4, -3), turn("y", 0)),
        (WALL, (3.4, 2), (0, 1.4, 1), turn("y", 180)),
        (WALL, (3.4, 2), (-2, 1.4, -1), turn("y", 90)),
        (WALL, (3.4, 2), (2, 1.4, -1), turn("y", -90)),
    ]
    layer.send()
    file = tmp_path / "detected.yaml"
    with monado.start(file, "--detect", "--no-mirror", verb="room") as run:
        hand = Toucher(monado, layer, run, bare=False)
        hand.expect("Walls so far: 4. Pieces: 1.")
        hand.go_on("Piece 2")
        # The room is saved as it lies on the stage at the end.
        layer.stage = ((1, 0, 0), turn("y", 0))
        layer.send()
        hand.go_on("Mark 1")
        hand.touch(*MARKS)
        hand.go_on("Saved")
        assert_valid_exit(run)
    points = saved_points(file, "outline")
    assert set(zip(points[::2], points[1::2], strict=True)) == {(-3, -3), (1, -3), (1, 1), (-3, 1)}
    assert saved(file, "pieces") == [
        "    - {label: table, box: [1.2, 0.74, 0.7], at: [-0.5, 0.37, -2], yaw: 0}"
    ]
    assert "height: 2.8" in file.read_text()
    assert "ok" in umwelt("check", file)


def test_a_room_file_is_saved_once_and_takes_a_scenes_place(tmp_path):
    typed, file = tmp_path / 'it\'s "mine".yaml', tmp_path / "new/saved.yaml"
    typed.write_text("room: {size: [4, 5], pieces: [{label: desk, box: [1, 0.7, 1], at: [1, 1]}]}")
    assert "within 4.0 by 5.0 m, with 1 desk" in umwelt("room", typed, "--out", file)
    assert "never overwritten" in umwelt("room", "--trace", "--out", file, code=2)
    assert umwelt("check", "visit", "--room", typed)[5:] == umwelt("check", file)[len(str(file)) :]

    other = tmp_path / "other.yaml"
    assert "a FILE, --detect or --trace" in umwelt("room", "--out", other, code=2)
    assert "needs a headset" in umwelt("room", "--trace", "--out", other, code=1)
    assert "--ar needs a headset" in umwelt("run", file, "--ar", code=1)
    assert "has no room" in umwelt("run", "--realign", code=2)
