"""What the senses grant a mind. Places and directions are in the world's axes, in metres."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from umwelt._native import core
from umwelt._values import Vector, with_arrays

Kind = Literal["fixture", "movable", "person"]


@dataclass(frozen=True, eq=False)
class View:
    """A pinhole's picture, with row 0 at the top. The arrays are read-only, and never change."""

    ids: NDArray[np.uint32]
    """A sighting's id in the low 24 bits and a person's joint in the high 8; 0 for nothing."""
    depth: NDArray[np.float32]
    """Along the view axis; infinite where there is nothing within `range`."""
    focal: float
    """In pixels."""
    range: float
    position: Vector
    rotation: Vector
    """x, y, z, w. The eye looks along its -Z."""

    @cached_property
    def axes(self) -> Vector:
        """`rotation` as a matrix, whose columns are the eye's right, up and back."""
        x, y, z, w = self.rotation.tolist()
        cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
        return np.asarray(np.eye(3) + 2 * w * cross + 2 * cross @ cross)

    def points(self) -> Vector:
        """Where each pixel's surface is, as (height, width, 3). NaN where there is none."""
        height, width = self.depth.shape
        rays = np.full((height, width, 3), -1.0)
        rays[..., 0] = (np.arange(width) + 0.5 - width / 2) / self.focal
        rays[..., 1] = (height / 2 - 0.5 - np.arange(height))[:, None] / self.focal
        depth = np.where(np.isfinite(self.depth), self.depth, np.nan)
        return np.asarray(self.position + (rays * depth[..., None]) @ self.axes.T)


@dataclass(frozen=True, eq=False)
class Sighting:
    """A thing or person that has pixels in a glance."""

    id: int
    name: str
    kind: Kind
    pixels: int
    position: Vector
    """A thing's centre, or the ground under a person, give or take `sigma`."""
    sigma: float
    recognised: bool
    """Whether the look was good enough to tell its shape, or a person's joints."""
    joints: Mapping[str, Vector] = field(default_factory=dict)
    """Those of a recognised person that show."""


@dataclass(frozen=True, eq=False)
class Sight:
    """One glance."""

    time: float
    wide: View
    fovea: View | None
    sightings: tuple[Sighting, ...]

    def find(self, name: str) -> Sighting | None:
        return next((seen for seen in self.sightings if seen.name == name), None)


@dataclass(frozen=True, eq=False)
class Sound:
    time: float
    what: str
    direction: Vector
    """A unit vector toward where it seems to come from."""
    db: float


@dataclass(frozen=True, eq=False)
class Touch:
    """The start of a touch on the body."""

    time: float
    what: str
    part: str
    position: Vector
    inward: Vector
    speed: float
    blow: Literal["given", "taken"] | None = None


@dataclass(frozen=True, eq=False)
class FeltHand:
    curl: float
    """About 0 when open, and 1 as a fist."""
    contacts: int
    holding: bool
    held: str | None
    """What she takes it to be."""
    load: Vector
    """In newtons."""


@dataclass(frozen=True, eq=False)
class Body:
    """Her own, which she feels with no delay."""

    position: Vector
    """On the ground."""
    forward: Vector
    joints: Mapping[str, Vector]
    balance: Literal["steady", "staggering", "down", "rising"]
    left_hand: FeltHand
    right_hand: FeltHand

    @cached_property
    def axes(self) -> Vector:
        """Its rows are her right, up and forward, so `axes @ direction` is in her own terms."""
        x, _, z = self.forward.tolist()
        return np.array([[-z, 0, x], [0, 1, 0], [x, 0, z]])


@dataclass(frozen=True)
class Ending:
    """How the task that an intent asked for came out."""

    time: float
    task: str
    done: bool
    reason: str


@dataclass(frozen=True, eq=False)
class Percepts:
    """All but `body` is as old as her `reaction`."""

    time: float
    body: Body
    sight: Sight | None
    """Her latest glance; none before the first, or if she is blind."""
    sounds: tuple[Sound, ...]
    touches: tuple[Touch, ...]
    ended: Ending | None
    """Set from when the task of `Intent.do` ends until she is given another intent."""


def _view(fields: dict[str, Any]) -> View:
    shape = fields.pop("height"), fields.pop("width")
    fields["ids"] = np.frombuffer(fields["ids"], np.uint32).reshape(shape)
    fields["depth"] = np.frombuffer(fields["depth"], np.float32).reshape(shape)
    return View(**with_arrays(fields))


class Senses:
    """Reads one actor's percepts."""

    def __init__(self, inside: core.Inside) -> None:
        self._inside = inside
        self._sight: Sight | None = None
        self._sight_tick = -1

    def since(self, tick: int) -> Percepts:
        """With the sounds and touches that she has taken in after that tick."""
        inside = self._inside
        body = with_arrays(inside.body())
        for hand in ("left_hand", "right_hand"):
            body[hand] = FeltHand(**with_arrays(body[hand]))
        ending = inside.ending()
        return Percepts(
            inside.tick() / core.TICKS_PER_SECOND,
            Body(**body),
            self._latest_sight(),
            tuple(Sound(**with_arrays(sound)) for sound in inside.sounds(tick)),
            tuple(Touch(**with_arrays(touch)) for touch in inside.touches(tick)),
            Ending(**ending) if ending else None,
        )

    def _latest_sight(self) -> Sight | None:
        tick = self._inside.sight_tick()
        if tick != self._sight_tick and (sight := self._inside.sight()):
            self._sight_tick = tick
            self._sight = Sight(
                sight["time"],
                _view(sight["wide"]),
                _view(sight["fovea"]) if sight["fovea"] else None,
                tuple(Sighting(**with_arrays(seen)) for seen in sight["sightings"]),
            )
        return self._sight
