"""What the senses grant a mind. Places and directions are in the world's axes, in metres."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from umwelt._native import core
from umwelt._values import Vector, read_only, with_arrays

Kind = Literal["fixture", "movable", "person"]


@dataclass(frozen=True, eq=False)
class View:
    """A pinhole's picture, with row 0 at the top. The arrays are read-only, and never change."""

    ids: NDArray[np.uint32]
    """A sighting's `pixel_id` in the low 24 bits, a person's joint in the high 8; 0 for none."""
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
        """Its rows are the eye's right, up and forward, as with `Body.axes`."""
        x, y, z, w = self.rotation.tolist()
        cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
        right, up, back = (np.eye(3) + 2 * w * cross + 2 * cross @ cross).T
        return read_only(np.array([right, up, -back]))

    def points(self) -> Vector:
        """Where each pixel's surface is, as (height, width, 3). NaN where there is none."""
        height, width = self.depth.shape
        rays = np.ones((height, width, 3))
        rays[..., 0] = (np.arange(width) + 0.5 - width / 2) / self.focal
        rays[..., 1] = (height / 2 - 0.5 - np.arange(height))[:, None] / self.focal
        depth = np.where(np.isfinite(self.depth), self.depth, np.nan)
        return np.asarray(self.position + (rays * depth[..., None]) @ self.axes)


@dataclass(frozen=True, eq=False)
class Sighting:
    """A thing or person that has pixels in a glance."""

    id: int
    """Of the one that she takes it to be."""
    pixel_id: int
    """What its pixels carry. It is `id`, but that look-alikes have one between them."""
    name: str
    """It is granted even if the thing is not `recognised`. Of a look-alike, it is her guess."""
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
    words: str = ""
    """Of speech, as its end arrives, with "..." for each word that was not made out."""


@dataclass(frozen=True, eq=False)
class Touch:
    """The start of a touch on the body."""

    time: float
    what: str
    """The name is granted, though she may never have seen or recognised its bearer."""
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
        return read_only(np.array([[-z, 0, x], [0, 1, 0], [x, 0, z]]))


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
    """Set from when the task of `Intent.do` ends until an intent no longer asks for it."""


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
        self.begin(0)

    def begin(self, tick: int) -> None:
        """Starts the stretch of time that `so_far` tells of."""
        self._kept_to = tick
        self._sounds: list[Sound] = []
        self._touches: list[Touch] = []

    def keep(self) -> None:
        """Saves the sounds and touches of this stretch, before her belief drops them."""
        self._sounds += self._sounds_after(self._kept_to)
        self._touches += self._touches_after(self._kept_to)
        self._kept_to = self._inside.tick()

    def so_far(self) -> Percepts:
        """With every sound and touch that she has taken in since `begin`."""
        sounds, touches = self._sounds_after(self._kept_to), self._touches_after(self._kept_to)
        return self._with(self._sounds + sounds, self._touches + touches)

    def after(self, tick: int) -> Percepts:
        """With the sounds and touches that she has taken in after a recent tick."""
        return self._with(self._sounds_after(tick), self._touches_after(tick))

    def _sounds_after(self, tick: int) -> list[Sound]:
        return [Sound(**with_arrays(sound)) for sound in self._inside.sounds(tick)]

    def _touches_after(self, tick: int) -> list[Touch]:
        return [Touch(**with_arrays(touch)) for touch in self._inside.touches(tick)]

    def _with(self, sounds: list[Sound], touches: list[Touch]) -> Percepts:
        inside = self._inside
        body = with_arrays(inside.body())
        for hand in ("left_hand", "right_hand"):
            body[hand] = FeltHand(**with_arrays(body[hand]))
        ending = inside.ending()
        return Percepts(
            inside.tick() / core.TICKS_PER_SECOND,
            Body(**body),
            self._latest_sight(),
            tuple(sounds),
            tuple(touches),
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
