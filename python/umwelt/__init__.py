"""Virtual humans who know only what they have seen, heard and touched."""

from umwelt._native import core as _core_module
from umwelt.belief import Belief, Occupancy, Track
from umwelt.envs import parallel_env
from umwelt.errors import InputError
from umwelt.experiments import run_experiment, studies
from umwelt.intent import Blow, Boxing, Hand, Intent, Mind
from umwelt.percepts import Body, Ending, FeltHand, Percepts, Sight, Sighting, Sound, Touch, View
from umwelt.records import Run, load_results, load_run
from umwelt.simulation import TICKS_PER_SECOND, Actor, Scene, Simulation, scenes

__version__: str = _core_module.VERSION

__all__ = [
    "TICKS_PER_SECOND",
    "Actor",
    "Belief",
    "Blow",
    "Body",
    "Boxing",
    "Ending",
    "FeltHand",
    "Hand",
    "InputError",
    "Intent",
    "Mind",
    "Occupancy",
    "Percepts",
    "Run",
    "Scene",
    "Sight",
    "Sighting",
    "Simulation",
    "Sound",
    "Touch",
    "Track",
    "View",
    "load_results",
    "load_run",
    "parallel_env",
    "run_experiment",
    "scenes",
    "studies",
]
