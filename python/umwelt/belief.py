"""What an actor takes to be true, rightly or not."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from umwelt._native import core
from umwelt._values import Vector, with_arrays
from umwelt.percepts import Kind


class Occupancy(IntEnum):
    UNKNOWN = 0
    FREE = 1
    OCCUPIED = 2


@dataclass(frozen=True, eq=False)
class Track:
    """What is believed of one thing or person."""

    name: str
    kind: Kind
    position: Vector
    """A thing's centre, or the ground under a person, give or take `sigma`."""
    velocity: Vector
    sigma: float
    sensed_at: float
    sense: Literal["prior", "vision", "touch", "hearsay", "omniscient"]
    joints: Mapping[str, Vector] = field(default_factory=dict)
    """Of a person, each as it was last seen."""


class Belief:
    """It answers as of the simulation's present, and what it has answered stays as it was."""

    def __init__(self, inside: core.Inside) -> None:
        self._inside = inside
        self._tracks: dict[str, Track] = {}
        self._tracks_tick = -1

    @property
    def tracks(self) -> Mapping[str, Track]:
        """By name. There is none for what she has no idea of."""
        if (tick := self._inside.tick()) != self._tracks_tick:
            self._tracks_tick = tick
            self._tracks = {t["name"]: Track(**with_arrays(t)) for t in self._inside.tracks()}
        return self._tracks

    def occupancy(self, points: ArrayLike) -> NDArray[np.uint8]:
        """An `Occupancy` for each of (..., 3) points. People and movable things occupy nothing."""
        array = np.asarray(points, np.float32)
        if array.shape[-1:] != (3,):
            raise ValueError(f"points must have the shape (..., 3), not {array.shape}")
        cells = np.frombuffer(self._inside.occupancy(array.tobytes()), np.uint8)
        return cells.reshape(array.shape[:-1])
