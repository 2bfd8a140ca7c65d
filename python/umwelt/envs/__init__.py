"""Environments for reinforcement learning. Importing this registers Gymnasium's."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import gymnasium

from umwelt.envs import places
from umwelt.envs.controls import ACTIONS_PER_SECOND
from umwelt.simulation import Scene

if TYPE_CHECKING:
    from umwelt.envs.parallel import ParallelEnv

for _name, _seconds in {"Find": 60, "Maze": 120, "Handover": 30, "Spar": 30}.items():
    gymnasium.register(
        f"umwelt/{_name}-v0",
        f"umwelt.envs.single:{_name}",
        max_episode_steps=_seconds * ACTIONS_PER_SECOND,
    )


def parallel_env(
    scene: Scene | Callable[[int], Scene] = "hide_and_seek", **options: Any
) -> "ParallelEnv":
    """A PettingZoo environment whose agents are the scene's actors. See `ParallelEnv`.

    The name `hide_and_seek` gives the game of a seeker and a hider, in a room that the seed lays
    out. In the shipped scene of that name one of the two is the user, who can be no agent.
    """
    from umwelt.envs.parallel import ParallelEnv

    return ParallelEnv(places.hide_and_seek if scene == "hide_and_seek" else scene, **options)
