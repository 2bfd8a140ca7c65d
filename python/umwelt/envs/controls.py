"""Actions as intents. Each part of an action goes from -1 to 1, and is in her own terms."""

import math
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike

from umwelt._values import Vector
from umwelt.belief import Track
from umwelt.intent import Blow, Boxing, Hand, Intent
from umwelt.percepts import Body
from umwelt.simulation import TICKS_PER_SECOND

ACTIONS_PER_SECOND = 15
TICKS_PER_ACTION = TICKS_PER_SECOND // ACTIONS_PER_SECOND

WALKING = ("forward", "turn", "gaze_left", "gaze_up")
REACHING = (*WALKING, "hand_right", "hand_up", "hand_forward", "curl")
BOXING = ("forward", "right", "slip", "duck", "left_punch", "right_punch")

MOST_TURN = math.radians(45)
MOST_GAZE = math.radians(60)
HAND_MIDDLE_M = np.array([0.2, 1.1, 0.3])
HAND_REACH_M = 0.5


def space_of(parts: tuple[str, ...]) -> spaces.Space[Any]:
    return spaces.Box(-1, 1, (len(parts),), np.float32)


def _checked(action: ArrayLike, parts: tuple[str, ...]) -> list[float]:
    numbers = np.asarray(action, float)
    if numbers.shape != (len(parts),) or np.isnan(numbers).any():
        raise ValueError(f"an action is {len(parts)} numbers ({', '.join(parts)}), not {action!r}")
    return list(numbers.clip(-1, 1).tolist())


def _way(body: Body, left: float, up: float = 0) -> Vector:
    level = math.cos(up)
    return np.asarray([-math.sin(left) * level, math.sin(up), math.cos(left) * level] @ body.axes)


def walking(action: ArrayLike, body: Body, speed: float, hand: Hand | None = None) -> Intent:
    forward, turn, gaze_left, gaze_up = _checked(action, WALKING)
    way = _way(body, turn * MOST_TURN)
    return Intent(
        velocity=way * speed * (forward if forward > 0 else forward / 2),
        face=None if forward * speed > 0.05 else body.position + 5 * way,
        gaze=body.joints["rightEye"] + 5 * _way(body, gaze_left * MOST_GAZE, gaze_up * MOST_GAZE),
        right_hand=hand,
    )


def reaching(action: ArrayLike, body: Body, speed: float) -> Intent:
    numbers = _checked(action, REACHING)
    at = body.position + (HAND_MIDDLE_M + HAND_REACH_M * np.array(numbers[4:7])) @ body.axes
    return walking(numbers[:4], body, speed, Hand(at, curl=max(numbers[7], 0)))


def boxing(action: ArrayLike, body: Body, opponent: Track | None) -> Intent:
    """She squares up to where she believes him to be, and aims at where she last saw his head."""
    forward, right, slip, duck, left_punch, right_punch = _checked(action, BOXING)
    ground = opponent.position if opponent else body.position + 1.5 * body.forward
    head = ground + np.array([0, 1.5, 0])
    if opponent:
        head = opponent.joints.get("head", head)
    blow = None
    if max(left_punch, right_punch) > 0.5:
        blow = Blow(head, side="left" if left_punch > right_punch else "right")
    return Intent(
        velocity=np.array([right, 0, forward]) @ body.axes,
        gaze=head - np.array([0, 0.2, 0]),
        boxing=Boxing(ground, head_shift=[0.2 * slip, -0.25 * max(duck, 0), 0], blow=blow),
    )
