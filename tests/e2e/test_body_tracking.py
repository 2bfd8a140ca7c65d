"""Body tracking and safety in the headset, through our API layer over Monado."""

import json
import math
import time

import pytest

from tests.e2e.layer import BODY, LEGS, TRACKERS, Layer
from tests.e2e.monado import Hand, finish, glide, plus, product, rotated, turn
from tests.e2e.program import point_of

USER_AT = (2, 0, 1)
UNTURNED = (0, 0, 0, 1)
# Someone of 1.9 m, by the extensions' numbers for the joints.
EYES = (0, 1.75, -0.07)
HIPS, CHEST, HEAD, RIGHT_ELBOW, RIGHT_KNEE, RIGHT_ANKLE = 1, 5, 7, 16, 78, 80
RIGHT_SHOULDER, RIGHT_THIGH = (0.19, 1.51, 0.02), (0.09, 0.99, 0)
T_POSE = {
    HIPS: (0, 1.02, 0.02),
    CHEST: (0, 1.41, 0),
    HEAD: (0, 1.69, 0.01),
    10: (-0.19, 1.51, 0.02),
    11: (-0.48, 1.51, 0.02),
    15: RIGHT_SHOULDER,
    RIGHT_ELBOW: (0.48, 1.51, 0.02),
    70: (-0.09, 0.99, 0),
    71: (-0.1, 0.54, 0),
    73: (-0.11, 0.09, 0.02),
    77: RIGHT_THIGH,
    RIGHT_KNEE: (0.1, 0.54, 0),
    RIGHT_ANKLE: (0.11, 0.09, 0.02),
}


@pytest.fixture
def empty_room(tmp_path):
    file = tmp_path / "room.yaml"
    file.write_text(json.dumps({"format": 1, "user": {"at": USER_AT}, "record": {"joints": True}}))
    return file


def any_axes(number):
    """No specification says how a joint's axes lie, or how a tracker is strapped on."""
    return product(turn("z", 90 + 37 * number), turn("x", 53 * number))


def swung(pose, pivot, rotation):
    place, axes = pose
    return plus(pivot, rotated(rotation, plus(place, pivot, -1))), product(rotation, axes)


def joint_of(run, name):
    return plus(run.track(f"user/{name}")[-1], USER_AT, -1)


def test_a_tracked_body_kicks_and_raises_an_elbow(monado, empty_room, tmp_path):
    layer = Layer(monado, tmp_path, BODY, LEGS)
    layer.t_pose = {joint: (place, any_axes(joint)) for joint, place in T_POSE.items()}
    layer.joints = dict(layer.t_pose)
    monado.head = Hand(EYES)
    monado.right = Hand((0.48, 1.51, -0.24), has_joints=True)

    def kick(fraction):
        for joint in (RIGHT_KNEE, RIGHT_ANKLE):
            layer.joints[joint] = swung(layer.t_pose[joint], RIGHT_THIGH, turn("x", 80 * fraction))
        layer.send()

    kick(0)
    monado.send()
    with monado.start(tmp_path / "run", empty_room, "--no-mirror") as run:
        run.let_pass(0.5)
        assert "the whole body is tracked" in run.output()
        glide(run, monado, 0.5, kick)
        for name, joint in [
            ("Foot", RIGHT_ANKLE),
            ("LowerLeg", RIGHT_KNEE),
            ("LowerArm", RIGHT_ELBOW),
        ]:
            assert math.dist(joint_of(run, f"right{name}"), layer.joints[joint][0]) < 0.05, name
        row = run.tracking()
        assert abs(row["right_foot_qx"]) == pytest.approx(turn("x", 80)[0], abs=0.01)
        assert abs(row["chest_qw"]) == pytest.approx(1, abs=1e-3)

        layer.joints = {}
        layer.send()
        run.wait_until(lambda: joint_of(run, "rightFoot")[1] < 0.15, within_s=2)
        assert not run.tracking()["hips_tracked"]
        finish(run)


def test_vive_trackers_are_calibrated_and_add_legs_to_an_upper_body(monado, empty_room, tmp_path):
    layer = Layer(monado, tmp_path, BODY, TRACKERS)
    layer.t_pose = {joint: (place, any_axes(joint)) for joint, place in T_POSE.items()}
    layer.joints = layer.t_pose
    # On the buckle of a belt, and on the laces.
    worn = {
        "waist": (0, 1.06, -0.13),
        "left_foot": (-0.11, 0.11, -0.08),
        "right_foot": (0.11, 0.11, -0.08),
    }
    standing = {role: (place, any_axes(n)) for n, (role, place) in enumerate(worn.items())}
    layer.trackers = dict(standing)
    monado.head = Hand(*swung((EYES, UNTURNED), T_POSE[HEAD], turn("x", -50)))

    def kick(fraction):
        lifted = turn("x", 80 * fraction)
        layer.trackers["right_foot"] = swung(standing["right_foot"], RIGHT_THIGH, lifted)
        layer.send()

    kick(0)
    monado.send()
    with monado.start(tmp_path / "run", empty_room, "--no-mirror") as run:
        run.let_pass(1.3)
        assert "the upper body is tracked, and the legs by any Vive trackers" in run.output()
        assert "To calibrate the trackers" in run.output()
        assert (run.tracking()["chest_tracked"], run.tracking()["right_foot_tracked"]) == (1, 0)
        monado.head = Hand(EYES)
        monado.send()
        run.wait_until(lambda: "The trackers are calibrated" in run.output(), within_s=3)

        glide(run, monado, 0.5, kick)
        ankle, _ = swung((T_POSE[RIGHT_ANKLE], UNTURNED), RIGHT_THIGH, turn("x", 80))
        assert math.dist(joint_of(run, "rightFoot"), ankle) < 0.04
        assert math.dist(joint_of(run, "leftFoot"), T_POSE[73]) < 0.04
        assert math.dist(point_of(run.tracking(), "hips_"), plus(USER_AT, (0, 1.04, 0))) < 0.03
        finish(run)


def test_bounds_are_recorded_and_all_pauses_without_a_head(monado, empty_room, tmp_path):
    layer = Layer(monado, tmp_path)
    layer.bounds = (3, 2.5)
    layer.send()

    def areas():
        inputs = map(json.loads, run.lines("inputs.jsonl"))
        return [(line["x"], line["z"]) for line in inputs if line["input"] == "play_area"]

    with monado.start(tmp_path / "run", empty_room, "--no-mirror") as run:
        run.let_pass(0.3)
        assert "the body is estimated from head and hands" in run.output()
        for pauses, loss in enumerate(["untracked", "invalid"], 1):
            layer.head, layer.bounds = loss, (2, 1.5)
            layer.send()
            run.wait_until(lambda n=pauses: run.output().count("has lost tracking") == n)
            paused_at = run.time()
            time.sleep(0.7)
            assert run.time() == paused_at
            layer.head = "tracked"
            layer.send()
            run.let_pass(0.3)
        run.wait_until(lambda: len(areas()) > 1)
        finish(run)
    assert areas() == [(3, 2.5), (2, 1.5)]
    assert len(run.recentrings()) == 3
    assert all(row["head_tracked"] == "1" for row in run.table("user.csv"))
