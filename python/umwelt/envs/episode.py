"""What Gymnasium's and PettingZoo's environments share."""

from collections.abc import Iterable, Mapping
from typing import Any

from umwelt.intent import Intent
from umwelt.simulation import TICKS_PER_SECOND, Scene, Simulation

SEEDS = 2**31


def begin(
    scene: Scene,
    seed: int,
    agents: Iterable[str] | None,
    overrides: Mapping[str, Any] | None,
    options: Mapping[str, Any] | None,
) -> Simulation:
    """The agents, or all actors, stand until they have taken in a glance, for a second at most."""
    simulation = Simulation(scene, seed, overrides=overrides, out=(options or {}).get("out"))
    actors = [simulation.actors[name] for name in agents or simulation.actors]
    for actor in actors:
        actor.act(Intent())
    sighted = [actor for actor in actors if actor.view_shape[0]]
    simulation.step()
    while simulation.tick < TICKS_PER_SECOND and not all(a.percepts.sight for a in sighted):
        simulation.step(4)
    return simulation


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        raise ValueError(f"render_mode must be None or 'rgb_array', not {mode!r}")
    return mode
