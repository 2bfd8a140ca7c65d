"""Percepts as arrays of a fixed size. All is in her own terms: right, up and forward."""

import math
from collections.abc import Iterable
from enum import IntEnum
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from umwelt._values import Vector
from umwelt.percepts import Body, Percepts, Sight, Sighting

Observation = dict[str, NDArray[Any]]

_FARTHEST_M = 1000
_LOUDEST_DB = 160
_SECTORS = 8
_TARGET_JOINTS = ("head", "leftHand", "rightHand")


class Label(IntEnum):
    NOTHING = 0
    UNNOTICED = 1
    """Her own body, too."""
    FIXTURE = 2
    MOVABLE = 3
    PERSON = 4
    TARGET = 5


def _round_her(body: Body, strengths: Iterable[tuple[Vector, float]]) -> list[float]:
    """The strongest in each sector, from straight ahead round by her left."""
    sectors = [0.0] * _SECTORS
    for direction, strength in strengths:
        right, _, forward = body.axes @ direction
        sector = round(math.atan2(-right, forward) / math.tau * _SECTORS) % _SECTORS
        sectors[sector] = max(sectors[sector], strength)
    return sectors


def _place(body: Body, point: Vector) -> list[float]:
    return list((body.axes @ (point - body.position)).tolist())


def _pixels_of(seen: Sighting, sight: Sight) -> NDArray[np.bool_]:
    """Look-alikes have one id in the pixels, so each pixel goes to the nearest of them."""
    mask: NDArray[np.bool_] = (sight.wide.ids & 0xFFFFFF) == seen.pixel_id
    alike = [other for other in sight.sightings if other.pixel_id == seen.pixel_id]
    if len(alike) > 1:
        apart = sight.wide.points()[mask][:, None] - np.array([one.position for one in alike])
        mask[mask.nonzero()] = np.linalg.norm(apart, axis=-1).argmin(axis=1) == alike.index(seen)
    return mask


class Observer:
    """For one actor and episode. It is given percepts, and nothing else."""

    def __init__(self, view_shape: tuple[int, int], view_range: float, target: str | None) -> None:
        self._view_shape = view_shape
        self._range = view_range
        self._target = target
        self._start: Body | None = None

    def space(self) -> spaces.Space[Any]:
        def places(*shape: int) -> spaces.Box:
            return spaces.Box(-_FARTHEST_M, _FARTHEST_M, shape, np.float32)

        parts: dict[str, spaces.Space[Any]] = {
            "odometry": places(3),
            "hands": places(2, 4),
            "sounds": spaces.Box(0, _LOUDEST_DB, (_SECTORS,), np.float32),
            "touches": spaces.Box(0, 1, (_SECTORS,), np.float32),
        }
        if self._view_shape[0]:
            parts["depth"] = spaces.Box(0, self._range, self._view_shape, np.float32)
            parts["labels"] = spaces.Box(0, int(max(Label)), self._view_shape, np.uint8)
            parts["eye"] = places(5)
            parts["target"] = places(1 + len(_TARGET_JOINTS), 4)
        return spaces.Dict(parts)

    def __call__(self, percepts: Percepts) -> Observation:
        body = percepts.body
        self._start = start = self._start or body
        right, _, forward = _place(start, body.position)
        heading = start.axes @ body.forward
        heard = ((s.direction, min(s.db, _LOUDEST_DB)) for s in percepts.sounds)
        numbers: dict[str, Any] = {
            "odometry": [right, forward, math.atan2(-heading[0], heading[2])],
            "hands": [
                [body.left_hand.holding, *_place(body, body.joints["leftHand"])],
                [body.right_hand.holding, *_place(body, body.joints["rightHand"])],
            ],
            "sounds": _round_her(body, heard),
            "touches": _round_her(body, ((-touch.inward, 1) for touch in percepts.touches)),
        }
        pictures: Observation = {}
        if self._view_shape[0]:
            numbers |= self._eye_and_target(body, percepts.sight)
            pictures = self._pictures(percepts.sight)
        return pictures | {
            key: np.array(rows, np.float32).clip(-_FARTHEST_M, _FARTHEST_M)
            for key, rows in numbers.items()
        }

    def _eye_and_target(self, body: Body, sight: Sight | None) -> dict[str, Any]:
        eye = [0.0] * 5
        points: list[Vector | None] = [None] * (1 + len(_TARGET_JOINTS))
        if sight:
            right, up, forward = body.axes @ sight.wide.axes[2]
            angles = math.atan2(-right, forward), math.atan2(up, math.hypot(right, forward))
            eye = [*_place(body, sight.wide.position), *angles]
            if self._target and (seen := sight.find(self._target)):
                points = [seen.position, *map(seen.joints.get, _TARGET_JOINTS)]
        target = [[0.0] * 4 if point is None else [1, *_place(body, point)] for point in points]
        return {"eye": eye, "target": target}

    def _pictures(self, sight: Sight | None) -> Observation:
        if sight is None:
            depth = np.full(self._view_shape, self._range, np.float32)
            return {"depth": depth, "labels": np.zeros(self._view_shape, np.uint8)}
        entities = sight.wide.ids & 0xFFFFFF
        most = max([int(entities.max()), *(seen.pixel_id for seen in sight.sightings)])
        kinds = np.full(most + 1, Label.UNNOTICED, np.uint8)
        kinds[0] = Label.NOTHING
        for seen in sight.sightings:
            kinds[seen.pixel_id] = Label[seen.kind.upper()]
        labels = kinds[entities]
        if self._target and (target := sight.find(self._target)):
            labels[_pixels_of(target, sight)] = Label.TARGET
        return {"depth": sight.wide.depth.clip(0, self._range), "labels": labels}


_COLOURS = np.array(
    [
        (207, 230, 245),
        (150, 150, 150),
        (230, 210, 180),
        (90, 150, 220),
        (90, 190, 130),
        (240, 70, 50),
    ]
)


def picture_of(observation: Observation) -> NDArray[np.uint8]:
    """For people: each label has a colour, which darkens with depth."""
    labels = observation["labels"]
    shade = np.where(labels == Label.NOTHING, 1, 4 / (4 + observation["depth"]))
    return np.asarray(_COLOURS[labels] * shade[..., None], np.uint8)
