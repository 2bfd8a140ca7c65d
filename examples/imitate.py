"""Teaches a small network to search as an actor's own mind does, and then lets it drive her.

python examples/imitate.py [LESSONS] [TESTS]

As in Dinerstein's work on learned behaviour, a costly mind is watched, and a cheap function of
percepts is fitted to its choices. Here the choice is which of 16 ways to walk.
"""

import math
import sys
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

import umwelt
from umwelt.envs import places

Array = NDArray[np.float64]
Chooser = Callable[[Array], int]

WAYS = 16
ANGLES = np.arange(WAYS) * math.tau / WAYS
STEPS_M = np.arange(0.3, 4, 0.15)
CELL_M, CELLS = 0.2, 128
TICKS_PER_CHOICE = 18
PATIENCE_S = 40
FIRST_TEST_SEED = 1000


def ways_round(body: umwelt.Body) -> Array:
    """From straight ahead round by her left."""
    return np.asarray(np.stack([-np.sin(ANGLES), 0 * ANGLES, np.cos(ANGLES)], axis=1) @ body.axes)


def cells(points: Array) -> tuple[NDArray[np.intp], ...]:
    return tuple(np.rint(points[..., axis] / CELL_M).astype(int) % CELLS for axis in (0, 2))


class Impressions:
    """The network's inputs: what her percepts so far say of each way. It has no use of belief."""

    def __init__(self) -> None:
        self.walls = np.zeros((CELLS, CELLS), bool)
        self.seen = np.zeros((CELLS, CELLS), bool)
        self.ball: Array | None = None

    def __call__(self, percepts: umwelt.Percepts) -> Array:
        body = percepts.body
        if sight := percepts.sight:
            self.take_in(sight)
        ways = ways_round(body)
        ahead = body.position + ways[:, None] * STEPS_M[:, None]
        aside = np.roll(ways, WAYS // 4, axis=0)[:, None]
        walled = np.any([self.walls[cells(ahead + aside * by)] for by in (-0.15, 0, 0.15)], axis=0)
        is_open = ~np.logical_or.accumulate(walled, axis=1)
        unseen = ~self.seen[cells(ahead)]
        to_ball = np.zeros(3) if self.ball is None else (self.ball - body.position) * [1, 0, 1]
        own = [
            *is_open[:, [1, 4, 8, 16]].T,
            (unseen & is_open).mean(axis=1),
            (unseen & ~is_open).mean(axis=1),
            ways @ to_ball / max(math.hypot(*to_ball), 0.1),
        ]
        each = np.stack(own, axis=1)
        beside = [np.roll(each, by, axis=0) for by in (-2, -1, 0, 1, 2)]
        return np.column_stack([*beside, np.cos(ANGLES), np.full(WAYS, self.ball is not None)])

    def take_in(self, sight: umwelt.Sight) -> None:
        points = sight.wide.points().reshape(-1, 3)
        rays = points - sight.wide.position
        lengths = np.hypot(rays[:, 0], rays[:, 2])
        level = (points[:, 1] > 0.6) & (points[:, 1] < 1.9) & (lengths > 0.45)
        self.walls[cells(points[level & (lengths < 6)])] = True
        self.seen[cells(sight.wide.position + np.linspace(0, rays[level], 40))] = True
        if ball := sight.find("ball"):
            self.ball = ball.position


class Network:
    """One hidden layer scores each way, with the same weights for all, and the best is taken."""

    def __init__(self, inputs: int, hidden: int = 24) -> None:
        self.random = np.random.default_rng(0)
        self.weights = [
            self.random.normal(0, inputs**-0.5, (inputs, hidden)),
            np.zeros(hidden),
            self.random.normal(0, hidden**-0.5, hidden),
        ]

    def scores(self, inputs: Array) -> tuple[Array, Array]:
        hidden = np.tanh(inputs @ self.weights[0] + self.weights[1])
        return hidden @ self.weights[2], hidden

    def __call__(self, inputs: Array) -> int:
        return int(self.scores(inputs)[0].argmax())

    def fit(self, inputs: Array, chosen: NDArray[np.intp], batches: int = 2000) -> None:
        """Descends on the cross-entropy, with momentum."""
        speeds = [np.zeros_like(weight) for weight in self.weights]
        for left in range(batches, 0, -1):
            batch = self.random.integers(len(inputs), size=64)
            scores, hidden = self.scores(inputs[batch])
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            error = (odds / odds.sum(axis=1, keepdims=True) - np.eye(WAYS)[chosen[batch]]) / 64
            inner = error[..., None] * self.weights[2] * (1 - hidden**2)
            slopes = [
                np.tensordot(inputs[batch], inner, axes=([0, 1], [0, 1])),
                inner.sum(axis=(0, 1)),
                np.tensordot(error, hidden),
            ]
            for weight, speed, slope in zip(self.weights, speeds, slopes, strict=True):
                speed += slope + 1e-3 * weight - 0.1 * speed
                weight -= 0.05 * left / batches * speed


class Walker:
    """A mind that walks whichever way is chosen for it, five times a second."""

    def __init__(self, choose: Chooser) -> None:
        self.choose = choose
        self.impressions = Impressions()

    def __call__(self, percepts: umwelt.Percepts, _: umwelt.Belief) -> umwelt.Intent | None:
        if round(percepts.time * umwelt.TICKS_PER_SECOND) % TICKS_PER_CHOICE:
            return None
        way = ways_round(percepts.body)[self.choose(self.impressions(percepts))]
        return umwelt.Intent(velocity=1.3 * way, gaze=percepts.body.joints["hips"] + 3 * way)


def at_random(seed: int) -> Chooser:
    """Goes straight on, and about every two seconds picks any way."""
    random = np.random.default_rng(seed)
    turns: list[int] = []

    def choose(_: Array) -> int:
        if not turns and random.random() < 0.1:
            # She turns about one way's worth between choices.
            left = int(random.integers(-WAYS // 2, WAYS // 2))
            turns.extend(range(0, left, 1 if left > 0 else -1))
        return turns.pop() % WAYS if turns else 0

    return choose


def search(simulation: umwelt.Simulation) -> Iterator[None]:
    """Yields before each choice, until she has found the ball or time is up."""
    while simulation.time < PATIENCE_S and not has_found(simulation):
        yield
        simulation.step(TICKS_PER_CHOICE)


def has_found(simulation: umwelt.Simulation) -> bool:
    """As `umwelt/Find-v0` judges it."""
    sight = simulation.actors["ada"].percepts.sight
    x, _, z = simulation.position("ball") - simulation.position("ada")
    return bool(sight and sight.find("ball")) and math.hypot(x, z) < 1.5


def watch_teacher(seeds: range) -> tuple[Array, NDArray[np.intp]]:
    inputs, chosen = [], []
    for seed in seeds:
        simulation = umwelt.Simulation(places.find(seed), seed)
        ada, impressions = simulation.actors["ada"], Impressions()
        for _ in search(simulation):
            percepts, velocity = ada.percepts, ada.intent.velocity
            impression = impressions(percepts)
            if velocity is not None:
                inputs.append(impression)
                chosen.append((ways_round(percepts.body) @ np.asarray(velocity)).argmax())
    return np.array(inputs), np.array(chosen)


def train(lessons: int) -> Network:
    inputs, chosen = watch_teacher(range(lessons))
    network = Network(inputs.shape[-1])
    network.fit(inputs, chosen)
    return network


def times_to_find(chooser: Callable[[int], Chooser] | None, tests: int) -> list[float]:
    """Of the searches that succeed, in rooms that no lesson had. With no chooser, the teacher's."""
    times = []
    for seed in range(FIRST_TEST_SEED, FIRST_TEST_SEED + tests):
        minds = {"ada": Walker(chooser(seed))} if chooser else {}
        simulation = umwelt.Simulation(places.find(seed), seed, minds=minds)
        for _ in search(simulation):
            pass
        if has_found(simulation):
            times.append(simulation.time)
    return times


def main(lessons: int = 60, tests: int = 50) -> None:
    network = train(min(lessons, FIRST_TEST_SEED))
    print(f"The network has {sum(weight.size for weight in network.weights)} weights.")
    for name, chooser in {
        "teacher": None,
        "network": lambda _: network,
        "random": at_random,
    }.items():
        times = times_to_find(chooser, tests)
        median = f", in a median {np.median(times):.1f} s" if times else ""
        print(f"{name:8} found it in {len(times)} of {tests} rooms{median}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
