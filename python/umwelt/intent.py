"""What a mind asks of its body. Places and directions are in the world's axes, in metres."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from umwelt.belief import Belief
from umwelt.percepts import Percepts

Numbers = Sequence[float] | NDArray[np.floating[Any]]


@dataclass(frozen=True, eq=False)
class Hand:
    at: Numbers
    """Where to bring the hollow that thumb and fingers close round."""
    curl: float = 0
    """From 0, open, to 1, a fist. Closing on a thing grips it."""
    rotation: Numbers | None = None
    """The wrist's x, y, z, w, with -Z toward the knuckles and +Y out of the back of the hand.
    By default it is held as for shaking hands."""


@dataclass(frozen=True, eq=False)
class Blow:
    """It winds up, is thrown and runs to its end; and again for as long as it is asked for."""

    target: Numbers
    kind: Literal["straight", "hook", "uppercut", "kick"] = "straight"
    side: Literal["left", "right"] = "right"


@dataclass(frozen=True, eq=False)
class Boxing:
    opponent: Numbers
    """Her stance is toward this point."""
    guard: float = 1
    """At 0 her fists are at her ribs, and at 1 at her cheeks."""
    head_shift: Numbers | None = None
    """To her right, up and back, by up to 0.3 m."""
    blow: Blow | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Intent:
    """It stands until the next. What it leaves out, rests."""

    velocity: Numbers | None = None
    """She turns that way and walks, at up to 5 m/s, into whatever is there."""
    face: Numbers | None = None
    """A point to turn to. With a velocity she steps sideways or back, at up to 1.3 m/s."""
    gaze: Numbers | None = None
    left_hand: Hand | None = None
    right_hand: Hand | None = None
    boxing: Boxing | None = None
    do: Mapping[str, Any] | None = None
    """One task, written as in a scene's `do`, in the place of all the above."""
    reason: str | None = None


Mind = Callable[[Percepts, Belief], Intent | None]
"""Is asked before each tick. With `None`, the last intent stands."""
