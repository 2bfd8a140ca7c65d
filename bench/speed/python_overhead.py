"""Python's side of `python_overhead`. Usage: python_overhead.py SCENE TICKS OVERRIDE..."""

import json
import sys
import time

import umwelt

scene, ticks, *assignments = sys.argv[1:]
overrides = {key: json.loads(value) for key, value in (a.split("=") for a in assignments)}
simulation = umwelt.Simulation(scene, overrides=overrides)
actor = next(iter(simulation.actors.values()))
middles = 0
start = time.thread_time()
for _ in range(int(ticks)):
    simulation.step()
    middles += int(actor.ids[64, 64]) + int(actor.depth[64, 64] < 3)
print(1000 * (time.thread_time() - start), middles, simulation.hash)
