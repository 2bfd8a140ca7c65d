"""PettingZoo's environment, for any scene."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from umwelt.envs import controls, episode
from umwelt.envs.observer import Observation, Observer, picture_of
from umwelt.errors import InputError
from umwelt.percepts import Percepts
from umwelt.simulation import Actor, Scene, Simulation

Action = NDArray[np.float32]
Reward = Callable[[Simulation], Mapping[str, float]]
Infos = dict[str, dict[str, Any]]


def _part_of(actor: Actor) -> tuple[str | None, str | None]:
    """Whether she first has to `find` or to `hide`, and whom or what that task names."""
    for task, names in actor.tasks:
        if task in ("find", "hide"):
            return task, names["what" if task == "find" else "from"]
        if task == "hide_and_seek":
            return "hide" if names.get("as") == "hider" else "find", names["with"]
    return None, None


def _sees(simulation: Simulation, who: str, what: str) -> bool:
    sight = simulation.actors[who].percepts.sight
    return bool(sight and sight.find(what))


def hide_and_seek_reward(simulation: Simulation) -> dict[str, float]:
    """A seeker gains 1 a second while she sees what she seeks, and else loses 1. A hider has the
    opposite, by the eyes of the actor that she hides from. Anyone else gets nothing."""
    rewards = {}
    for name, actor in simulation.actors.items():
        task, other = _part_of(actor)
        if task == "find" and other:
            rewards[name] = 1 if _sees(simulation, name, other) else -1
        elif task == "hide" and other and other in simulation.actors:
            rewards[name] = -1 if _sees(simulation, other, name) else 1
    return {name: sign / controls.ACTIONS_PER_SECOND for name, sign in rewards.items()}


class ParallelEnv(pettingzoo.ParallelEnv[str, Observation, Action], EzPickle):  # type: ignore[misc]
    """Every actor is an agent who walks and looks, for `seconds`.

    `scene` may be a function of the seed that always gives the same actors. `reward` is asked
    after each step, and an agent that it leaves out gets 0.
    """

    metadata = {  # noqa: RUF012
        "name": "umwelt_v0",
        "render_modes": ["rgb_array"],
        "render_fps": controls.ACTIONS_PER_SECOND,
    }

    def __init__(
        self,
        scene: Scene | Callable[[int], Scene],
        *,
        seconds: float = 30,
        reward: Reward = hide_and_seek_reward,
        overrides: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        EzPickle.__init__(
            self,
            scene,
            seconds=seconds,
            reward=reward,
            overrides=overrides,
            render_mode=render_mode,
        )
        self.render_mode = episode.check_render_mode(render_mode)
        self.max_cycles = round(seconds * controls.ACTIONS_PER_SECOND)
        self._scene = scene
        self._reward = reward
        self._overrides = overrides
        self._random = np.random.default_rng()
        self.simulation = Simulation(self._scene_for(0), overrides=overrides)
        """Of this episode, for the experimenter."""
        self.possible_agents = list(self.simulation.actors)
        if not self.possible_agents:
            raise InputError("the scene has no actors, so there would be no agents")
        self.agents: list[str] = []
        self._observers = self._new_observers()
        self.observation_spaces = {name: o.space() for name, o in self._observers.items()}
        self.action_spaces = {name: controls.space_of(controls.WALKING) for name in self._observers}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """`options={"out": folder}` records the episode."""
        if seed is None:
            seed = int(self._random.integers(episode.SEEDS))
        else:
            self._random = np.random.default_rng(seed)
        self.simulation.close()
        self.simulation = episode.begin(self._scene_for(seed), seed, None, self._overrides, options)
        self.agents = list(self.possible_agents)
        self._observers = self._new_observers()
        self._cycles = 0
        return self._observe(), {name: {} for name in self.agents}

    def step(
        self, actions: dict[str, Action]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is given no action goes on as it was."""
        if not (agents := self.agents):
            raise RuntimeError("no episode is under way: call reset")
        for name, action in actions.items():
            actor = self.simulation.actors[name]
            actor.act(controls.walking(action, self._percepts[name].body, actor.walk_speed))
        self.simulation.step(controls.TICKS_PER_ACTION)
        self._cycles += 1
        observations = self._observe()
        rewards = self._reward(self.simulation)
        if is_late := self._cycles >= self.max_cycles:
            self.agents = []
        return (
            observations,
            {name: float(rewards.get(name, 0)) for name in agents},
            dict.fromkeys(agents, False),
            dict.fromkeys(agents, is_late),
            {name: {} for name in agents},
        )

    def render(self) -> NDArray[np.uint8] | None:
        """What each sees, side by side."""
        if not self.render_mode:
            return None
        seen = (self._observers[name](percepts) for name, percepts in self._percepts.items())
        views = [picture_of(observation) for observation in seen if "labels" in observation]
        height = max(map(len, views), default=0)
        padded = [np.pad(view, [(0, height - len(view)), (0, 0), (0, 0)]) for view in views]
        return np.hstack(padded) if padded else None

    def close(self) -> None:
        self.simulation.close()

    def _scene_for(self, seed: int) -> Scene:
        return self._scene(seed) if callable(self._scene) else self._scene

    def _new_observers(self) -> dict[str, Observer]:
        return {
            name: Observer(actor.view_shape, actor.view_range, _part_of(actor)[1])
            for name, actor in self.simulation.actors.items()
        }

    def _observe(self) -> dict[str, Observation]:
        actors = self.simulation.actors
        self._percepts: dict[str, Percepts] = {name: actors[name].percepts for name in self.agents}
        return {name: self._observers[name](self._percepts[name]) for name in self.agents}
