"""Scripted policies for the shipped environments, which go by observations alone.

python examples/policies.py [EPISODES]    prints what each earns, beside random actions
"""

import heapq
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterable

import gymnasium
import numpy as np
from numpy.typing import NDArray

from umwelt.envs.controls import HAND_MIDDLE_M, HAND_REACH_M, MOST_GAZE, MOST_TURN
from umwelt.envs.observer import Label, Observation

Action = NDArray[np.float32]
Policy = Callable[[Observation], Action]

FOV = math.radians(110)


def action(*parts: float) -> Action:
    return np.array(parts, np.float32).clip(-1, 1)


def way(left: float | NDArray[np.float64]) -> NDArray[np.float64]:
    """Right and forward, for angles to her left."""
    return np.stack([-np.sin(left), np.cos(left)], axis=-1)


def walls(observation: Observation) -> NDArray[np.float64]:
    """Right and forward of where each column of her view meets something fixed, at eye level."""
    depth, (right, _, forward, yaw, pitch) = observation["depth"], observation["eye"]
    height, width = depth.shape
    focal = width / 2 / math.tan(FOV / 2)
    row = int(np.clip(height / 2 + focal * math.tan(pitch), 0, height - 1))
    slopes = (width / 2 - 0.5 - np.arange(width)) / focal
    distances = depth[row] * np.hypot(1, slopes)
    points = np.array([right, forward]) + way(yaw + np.arctan(slopes)) * distances[:, None]
    return np.asarray(points[observation["labels"][row] == Label.FIXTURE])


class Explorer:
    """Maps the walls that she sees, and walks round them to the target or else to new ground."""

    cell = 0.25
    steps = tuple((x, z) for x in (-1, 0, 1) for z in (-1, 0, 1) if x or z)

    def __init__(self) -> None:
        self.blocked: Counter[tuple[int, int]] = Counter()
        self.seen: set[tuple[int, int]] = set()
        self.target: tuple[int, int] | None = None

    def cells(self, points: NDArray[np.float64]) -> list[tuple[int, int]]:
        return [(x, z) for x, z in np.rint(points.reshape(-1, 2) / self.cell).astype(int).tolist()]

    def __call__(self, observation: Observation) -> Action:
        *here, yaw = observation["odometry"].astype(float)
        to_map = np.array([way(yaw - math.pi / 2), way(yaw)])
        points = walls(observation)
        near = points[np.linalg.norm(points, axis=1) < 5]
        for x, z in set(self.cells(here + near @ to_map)):
            self.blocked.update({(x + dx, z + dz): 1 for dx, dz in self.steps} | {(x, z): 1000})
        rays = points * np.minimum(1, 3.5 / np.linalg.norm(points, axis=1))[:, None]
        self.seen.update(self.cells(here + np.linspace(0, rays, 16) @ to_map))
        if observation["target"][0, 0]:
            (self.target,) = self.cells(here + observation["target"][0, [1, 3]] @ to_map)
        route = self.route(self.cells(np.array(here))[0])
        if len(route) < 2:
            self.seen.clear()
            self.target = None
            return action(0, 1, 0, -0.2)
        right, forward = to_map @ (np.array(route[min(3, len(route) - 1)]) * self.cell - here)
        turn = math.atan2(-right, forward)
        return action(1 if abs(turn) < 0.7 else 0, turn / MOST_TURN, 0, -0.3)

    def route(self, start: tuple[int, int]) -> list[tuple[int, int]]:
        """Dijkstra's way to the target, or to the nearest cell that she has not seen."""
        queue: list[tuple[float, tuple[int, int], tuple[int, int]]] = [(0, start, start)]
        came_from: dict[tuple[int, int], tuple[int, int]] = {}
        while queue and len(came_from) < 4000:
            cost, cell, before = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = before
            is_new = cell not in self.seen and cell not in self.blocked and cost > 4
            if cell == self.target or (is_new and not self.target):
                route = [cell]
                while route[-1] != start:
                    route.append(came_from[route[-1]])
                return route[::-1]
            for dx, dz in self.steps:
                beside = cell[0] + dx, cell[1] + dz
                if beside not in came_from and (self.blocked[beside] < 1000 or cost < 1):
                    toll = 20 if beside in self.blocked else 0
                    heapq.heappush(queue, (cost + math.hypot(dx, dz) + toll, beside, cell))
        return []


class Receiver:
    """Waits for the offer, steps up, closes her hand on the tube's free end and draws it in."""

    def __init__(self) -> None:
        self.tube = np.array([0.0, 1.1, 2.0])
        self.steps = 0
        self.steps_beside = 0
        self.hand = np.zeros(3)

    def __call__(self, observation: Observation) -> Action:
        self.steps += 1
        if observation["target"][0, 0]:
            self.tube = observation["target"][0, 1:]
        right, up, forward = self.tube
        gaze = math.atan2(-right, forward) / MOST_GAZE, math.atan2(up - 1.58, forward) / MOST_GAZE
        if observation["hands"][1, 0]:
            self.hand[2] = max(self.hand[2] - 0.01 / HAND_REACH_M, 0)
            return action(0, 0, *gaze, *self.hand, 1)
        if forward > 0.55 and not self.steps_beside:
            turn = math.atan2(0.1 - right, forward) / MOST_TURN
            pace = 0.6 * forward - 0.15 if self.steps > 45 else 0
            return action(pace, turn, *gaze, 0, 0, -0.4, 0)
        # The open hand comes from her right and from behind, closes, and if it misses tries again.
        self.steps_beside += 1
        seconds = self.steps_beside % 60 / 15
        short_by = np.array([0.07, 0, -0.09]) * np.clip(2 - seconds, 0, 1)
        self.hand = (self.tube + np.array([0, -0.05, 0]) + short_by - HAND_MIDDLE_M) / HAND_REACH_M
        return action(0, 0, *gaze, *self.hand, np.clip(2 * (seconds - 2.4), 0, 1))


class Boxer:
    """Presses in to arm's length, and throws left and right by turns."""

    def __init__(self) -> None:
        self.steps = 0

    def __call__(self, observation: Observation) -> Action:
        self.steps += 1
        seen, right, _, forward = observation["target"][0]
        apart = math.hypot(right, forward) if seen else 1.5
        is_left = self.steps // 8 % 2 == 0
        punches = (is_left, not is_left) if apart < 1.2 else (0, 0)
        return action(4 * (apart - 0.85), 0, 0, 0, *punches)


POLICIES: dict[str, Callable[[], Policy]] = {
    "umwelt/Find-v0": Explorer,
    "umwelt/Maze-v0": Explorer,
    "umwelt/Handover-v0": Receiver,
    "umwelt/Spar-v0": Boxer,
}


def returns(
    name: str, new_policy: Callable[[], Policy] | None, seeds: Iterable[int]
) -> list[float]:
    """Of an episode for each seed. With no policy, of random actions."""
    totals = []
    with gymnasium.make(name) as env:
        for seed in seeds:
            observation, _ = env.reset(seed=seed)
            env.action_space.seed(seed)
            policy = new_policy() if new_policy else lambda _: env.action_space.sample()
            total, is_over = 0.0, False
            while not is_over:
                observation, reward, terminated, truncated, _ = env.step(policy(observation))
                total += float(reward)
                is_over = terminated or truncated
            totals.append(total)
    return totals


if __name__ == "__main__":
    episodes = range(int(sys.argv[1]) if sys.argv[1:] else 20)
    for name, new_policy in POLICIES.items():
        scripted, random = (np.mean(returns(name, each, episodes)) for each in (new_policy, None))
        print(f"{name:20} scripted {scripted:6.2f}   random {random:6.2f}")
