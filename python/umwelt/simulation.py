"""A scene, stepped from Python."""

import json
import math
import operator
import os
import re
import threading
import warnings
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import MappingProxyType, TracebackType
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from umwelt._native import core
from umwelt._values import Vector, to_json
from umwelt.belief import Belief
from umwelt.errors import InputError
from umwelt.intent import Intent, Mind
from umwelt.percepts import Percepts, Senses

Scene = str | os.PathLike[str] | Mapping[str, Any]
"""A shipped scene's name, a file, or what such a file would hold."""

TICKS_PER_SECOND: int = core.TICKS_PER_SECOND

_RECALL_S = 10
"""For how long after it came to her senses a belief holds a sound or a touch."""


def scenes() -> dict[str, str]:
    """The name and description of each shipped scene."""
    return core.shipped_scenes()


class Actor:
    """One actor of a simulation, as the experimenter sees her."""

    def __init__(self, session: core.Session, index: int, setup: dict[str, Any]):
        self.name: str = setup["name"]
        self.walk_speed: float = setup["walk_speed"]
        self.view_shape: tuple[int, int] = setup["view_shape"]
        """Rows and columns of `ids` and `depth`; none if she is blind."""
        self.view_range: float = setup["view_range"]
        self.tasks: list[tuple[str, dict[str, str]]] = setup["tasks"]
        """Her `do` list: each task, with the names that it speaks of."""
        self.belief = Belief(session.inside(index))
        self._senses = Senses(session.inside(index))
        self._session = session
        self._index = index
        self._given = "null"

    @property
    def ids(self) -> NDArray[np.uint32]:
        """Of her newest wide view, as in `View`. Before her first, what she would see now."""
        return np.ndarray(self.view_shape, np.uint32, self._session.ids(self._index))

    @property
    def depth(self) -> NDArray[np.float32]:
        """Likewise."""
        return np.ndarray(self.view_shape, np.float32, self._session.depth(self._index))

    @property
    def percepts(self) -> Percepts:
        """With the sounds and touches that she took in during the last `step` or `run`."""
        return self._senses.so_far()

    @property
    def reason(self) -> str:
        """What she is doing and why, in a few words."""
        return self._session.reason(self._index)

    @property
    def emotions(self) -> dict[str, float]:
        """How strongly she feels each of the nine, from 0 to 1."""
        return self._session.emotions(self._index)

    @property
    def likings(self) -> dict[str, float]:
        """How she likes each person whom she has met, from -1 to 1."""
        return self._session.likings(self._index)

    @property
    def intent(self) -> Intent:
        """The `velocity`, `face` and `gaze` that she last asked of her body, by whichever mind."""
        return Intent(**self._session.intent(self._index))

    def act(self, intent: Intent) -> None:
        """From the next tick she does this, and her own tasks wait."""
        if not isinstance(intent, Intent):
            raise TypeError(f"{self.name} needs an Intent, not a {type(intent).__name__}")
        self._give(to_json(intent, f"the intent for {self.name}"))

    def resume_tasks(self) -> None:
        """From the next tick she goes on with her own tasks."""
        self._give("null")

    def _give(self, intent: str) -> None:
        if intent != self._given:
            self._session.give(self.name, intent)
            self._given = intent


def _open(
    scene: Scene,
    seed: int | None,
    overrides: Mapping[str, Any],
    driven: list[str],
    out: str,
    threads: int,
) -> core.Session:
    if seed is not None and not 0 <= (seed := operator.index(seed)) < 2**64:
        raise InputError(f"seed: must be from 0 to 2**64 - 1, not {seed}")
    if not 0 <= threads <= 1024:
        raise InputError(f"threads: must be from 0 to 1024, not {threads}")
    changes = [f"{key}={'' if v is None else to_json(v, key)}" for key, v in overrides.items()]
    if not isinstance(scene, Mapping):
        return core.open_session(os.fspath(scene), False, seed, changes, driven, out, threads)
    text = to_json(scene, "the scene", indent=1)
    try:
        return core.open_session(text, True, seed, changes, driven, out, threads)
    except InputError as error:
        # The user has never seen that text, so its line numbers are of no use.
        raise InputError(re.sub(r"^scene\.yaml(:\d+)?", "the scene", str(error))) from None


class Simulation:
    """A headless run, in which a stand-in or a motion file plays any user.

    `seed=None` keeps the scene's own. `overrides` are those of `--set`. `minds` drive the actors
    that they are named for. `out` is a run folder to record. `threads=0` uses every core.
    """

    def __init__(
        self,
        scene: Scene,
        seed: int | None = 0,
        *,
        overrides: Mapping[str, Any] | None = None,
        minds: Mapping[str, Mind] | None = None,
        out: str | os.PathLike[str] | None = None,
        threads: int = 1,
    ) -> None:
        folder = "" if out is None else os.path.abspath(out)
        minds = minds or {}
        if not isinstance(minds, Mapping) or not all(
            isinstance(name, str) and callable(mind) for name, mind in minds.items()
        ):
            raise TypeError("minds must map actors' names to functions of percepts and belief")
        self._session = _open(scene, seed, overrides or {}, list(minds), folder, threads)
        self._stepping = threading.Lock()
        self._event_lines: list[str] = []
        self._closing = weakref.finalize(self, self._session.end, "finished")
        self._is_closed = False
        for warning in self._session.warnings():
            warnings.warn(warning, stacklevel=2)
        setups = self._session.setups()
        self.actors: Mapping[str, Actor] = MappingProxyType(
            {
                setup["name"]: Actor(self._session, index, setup)
                for index, setup in enumerate(setups)
            }
        )
        self._minds = [(self.actors[name], mind) for name, mind in minds.items()]
        # Only between strides does Python heed Ctrl-C, ask minds, and keep sounds and touches.
        spare_s = min([1, *(_RECALL_S - setup["reaction"] for setup in setups)])
        self._keep_every = max(1, int(spare_s * TICKS_PER_SECOND))
        self._stride = 1 if minds else self._keep_every

    @property
    def tick(self) -> int:
        return self._session.tick()

    @property
    def time(self) -> float:
        """Simulated seconds."""
        return self._session.tick() / TICKS_PER_SECOND

    @property
    def hash(self) -> str:
        """Of every pose in the world, as in summary.json."""
        return self._session.hash()

    @property
    def is_over(self) -> bool:
        """Whether `umwelt run` would have stopped by itself. It can still be stepped."""
        return self._session.is_over()

    @property
    def events(self) -> list[dict[str, Any]]:
        """Of the last `step` or `run`, as in events.jsonl."""
        return [json.loads(line) for line in self._event_lines]

    @property
    def summary(self) -> dict[str, Any]:
        """As in summary.json."""
        return dict(json.loads(self._session.summary()))

    def position(self, name: str) -> Vector:
        """Where a thing's centre or a person's ground point truly is."""
        if (place := self._session.place(name)) is None:
            raise KeyError(f"nothing named {name!r} is in the world now")
        return np.array(place)

    def step(self, ticks: int = 1) -> None:
        """A tick is a ninetieth of a second. Other threads run meanwhile."""
        try:
            ticks = operator.index(ticks)
        except TypeError:
            raise TypeError(
                f"step takes a whole number of ticks, not {ticks!r}; for a time, use run(seconds)"
            ) from None
        if ticks < 0:
            raise ValueError(f"time does not go back: ticks is {ticks}")
        self._advance(ticks, False)

    def say(self, text: str) -> None:
        """The scene's user, who must be there, starts on these words in the next tick."""
        if len(text.encode()) > 400:
            raise ValueError("at most 400 bytes are said at once")
        self.position("user")
        self._session.say(text)

    def run(self, seconds: float | None = None) -> dict[str, Any]:
        """Steps for so long, or else until it is over. Returns the summary."""
        if seconds is None:
            self._advance(2**62, True)
        elif 0 <= seconds < math.inf:
            self.step(math.floor(seconds * TICKS_PER_SECOND + 0.5))
        else:
            raise ValueError(f"seconds must be finite and at least 0, not {seconds}")
        return self.summary

    def close(self) -> None:
        """Finishes the run folder. All can still be read."""
        self._end("finished")

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, _: BaseException | None, __: TracebackType | None
    ) -> None:
        if kind is not None:
            self._end("interrupted" if kind is KeyboardInterrupt else "error")
        self.close()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if not self._stepping.acquire(blocking=False):
            raise RuntimeError("another thread is stepping this simulation, or a mind called it")
        try:
            yield
        finally:
            self._stepping.release()

    def _end(self, how: str) -> None:
        with self._alone():
            self._session.end(how)
            self._closing.detach()
            self._is_closed = True

    def _advance(self, ticks: int, stops_when_over: bool) -> None:
        with self._alone():
            if self._is_closed:
                raise RuntimeError("the simulation is closed")
            session = self._session
            self._event_lines = []
            for actor in self.actors.values():
                actor._senses.begin(session.tick())
            for done in range(0, ticks, self._stride):
                if stops_when_over and session.is_over():
                    break
                if done > 0 and done % self._keep_every == 0:
                    for actor in self.actors.values():
                        actor._senses.keep()
                if self._minds:
                    self._ask_minds()
                self._event_lines += session.step(min(ticks - done, self._stride), stops_when_over)

    def _ask_minds(self) -> None:
        tick = self._session.tick()
        for actor, mind in self._minds:
            # Nothing has reached her mind before the first tick.
            intent = mind(actor._senses.after(tick - 1), actor.belief) if tick > 0 else Intent()
            if intent is not None:
                actor.act(intent)
