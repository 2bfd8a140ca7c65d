"""Gymnasium's environments. In each the agent is Ada. Only rewards and ends know the truth."""

import math
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from umwelt.envs import controls, episode, places
from umwelt.envs.observer import Observation, Observer, picture_of
from umwelt.intent import Intent
from umwelt.percepts import Percepts
from umwelt.simulation import Actor, Scene, Simulation

Action = NDArray[np.float32]
AGENT = "ada"


class Task(gymnasium.Env[Observation, Action], EzPickle):
    """A subclass gives a scene, a target, and a judgement of each step."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": controls.ACTIONS_PER_SECOND}  # noqa: RUF012
    target: str
    action_parts: tuple[str, ...] = controls.WALKING

    def __init__(
        self,
        render_mode: str | None = None,
        overrides: Mapping[str, Any] | None = None,
        **layout: Any,
    ) -> None:
        EzPickle.__init__(self, render_mode, overrides, **layout)
        self.render_mode = episode.check_render_mode(render_mode)
        self._overrides = overrides
        self._layout = layout
        self.simulation = Simulation(self.scene(0), overrides=overrides)
        """Of this episode, for the experimenter."""
        self._observer = self._new_observer()
        self.observation_space = self._observer.space()
        self.action_space = controls.space_of(self.action_parts)

    def scene(self, seed: int) -> Scene:
        raise NotImplementedError

    def judge(self) -> tuple[float, bool]:
        """The reward for the last step, and whether it ended the episode."""
        raise NotImplementedError

    def intent_of(self, action: Action) -> Intent:
        return controls.walking(action, self.percepts.body, self.actor.walk_speed)

    @property
    def actor(self) -> Actor:
        return self.simulation.actors[AGENT]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options={"out": folder}` records the episode."""
        super().reset(seed=seed)
        seed = int(self.np_random.integers(episode.SEEDS)) if seed is None else seed
        self.simulation.close()
        self.simulation = episode.begin(self.scene(seed), seed, [AGENT], self._overrides, options)
        self._observer = self._new_observer()
        return self._observe(), {}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self.actor.act(self.intent_of(action))
        self.simulation.step(controls.TICKS_PER_ACTION)
        observation = self._observe()
        reward, has_ended = self.judge()
        return observation, reward, has_ended, False, {}

    def render(self) -> Any:
        """What she sees."""
        return picture_of(self._observer(self.percepts)) if self.render_mode else None

    def close(self) -> None:
        self.simulation.close()

    def distance_to_target(self) -> float:
        apart = self.simulation.position(self.target) - self.simulation.position(AGENT)
        return math.hypot(apart[0], apart[2])

    def _new_observer(self) -> Observer:
        return Observer(self.actor.view_shape, self.actor.view_range, self.target)

    def _observe(self) -> Observation:
        self.percepts: Percepts = self.actor.percepts
        return self._observer(self.percepts)


class Find(Task):
    """1 for seeing the ball from within 1.5 m."""

    target = "ball"

    def scene(self, seed: int) -> Scene:
        return places.find(seed, **self._layout)

    def judge(self) -> tuple[float, bool]:
        sight = self.percepts.sight
        found = bool(sight and sight.find(self.target)) and self.distance_to_target() < 1.5
        return float(found), found


class Maze(Task):
    """1 for coming within 1 m of the post in the far corner."""

    target = "post"

    def scene(self, seed: int) -> Scene:
        return places.maze(**self._layout)

    def judge(self) -> tuple[float, bool]:
        arrived = self.distance_to_target() < 1
        return float(arrived), arrived


class Handover(Task):
    """1 for holding the tube alone, a second after the user lets go. -1 if it is dropped."""

    target = "tube"
    action_parts = controls.REACHING

    def scene(self, seed: int) -> Scene:
        return places.handover(seed, **self._layout)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self._holders: set[str] = set()
        self._handed_at = math.inf
        return super().reset(seed=seed, options=options)

    def intent_of(self, action: Action) -> Intent:
        return controls.reaching(action, self.percepts.body, self.actor.walk_speed)

    def judge(self) -> tuple[float, bool]:
        for event in self.simulation.events:
            if event["event"] == "grasped":
                self._holders.add(event["actor"])
                self._handed_at = math.inf
            elif event["event"] in ("dropped", "released"):
                self._holders.discard(event["actor"])
                if not self._holders:
                    return -1, True
                self._handed_at = event["t"] if self._holders == {AGENT} else math.inf
        kept = self.simulation.time > self._handed_at + 1
        return float(kept), kept


class Spar(Task):
    """1 for each hit that she lands on Ben, and -1 for each that she takes."""

    target = "ben"
    action_parts = controls.BOXING

    def scene(self, seed: int) -> Scene:
        return places.spar(seed, **self._layout)

    def intent_of(self, action: Action) -> Intent:
        opponent = self.actor.belief.tracks.get(self.target)
        return controls.boxing(action, self.percepts.body, opponent)

    def judge(self) -> tuple[float, bool]:
        events = self.simulation.events
        hits = sum(1 if e["actor"] == AGENT else -1 for e in events if e["event"] == "hit")
        he_gave_up = any(e["event"] in ("done", "failed") for e in events)
        return float(hits), he_gave_up
