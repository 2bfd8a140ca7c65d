"""The scenes of the shipped environments. A seed lays each out."""

import math
from typing import Any

import numpy as np

from umwelt._values import Vector
from umwelt.errors import InputError

Keys = dict[str, Any]

_SCREEN_M = 2.2
_GAP_M = 1.1
"""Between any two screens, and a screen and a wall, so that there is always a way round."""
_MOST_TRIES = 2000
_MOST_SCREENS = 100
_TRIES_A_SCREEN = 20
_MOST_SCREEN_TRIES = 30_000
"""Over all attempts at one room, so that a refusal is quick."""


def _actor(name: str, at: Vector, toward: Vector, *tasks: Keys) -> Keys:
    """Her tasks say what the game is, and show it being played if nobody drives her."""
    return {
        "name": name,
        "at": at,
        "facing": toward,
        "attention": False,
        "senses": {"vision": {"size": [64, 48]}},
        "do": list(tasks),
    }


def _direction(angle: float) -> Vector:
    return np.array([math.cos(angle), -math.sin(angle)])


def _nearest(some: Vector, others: Vector) -> float:
    apart = some.reshape(-1, 1, 2) - others.reshape(1, -1, 2)
    return float(np.linalg.norm(apart, axis=-1).min(initial=math.inf))


class _Room:
    """A square with screens that stand free. Points are x and z."""

    def __init__(self, seed: int, size: float, screens: int) -> None:
        self.random = np.random.default_rng(seed)
        self.size = size
        self.things: list[Keys] = []
        for index, (x, z) in enumerate([(1, 0), (-1, 0), (0, 1), (0, -1)]):
            box = [0.2, 2.4, size] if x else [size + 0.4, 2.4, 0.2]
            at = [x * (size / 2 + 0.1), 1.2, z * (size / 2 + 0.1)]
            self.things.append({"name": f"wall_{index}", "box": box, "at": at})
        if not isinstance(screens, int | np.integer) or not 0 <= screens <= _MOST_SCREENS:
            raise InputError(
                f"screens: must be a whole number from 0 to {_MOST_SCREENS}, not {screens!r}"
            )
        for _ in range(_MOST_SCREEN_TRIES // max(1, _TRIES_A_SCREEN * screens)):
            if self._lay_out(screens):
                return
        raise InputError(
            f"screens: found no way to stand {screens} in a room {size} m across, "
            f"with {_GAP_M} m round each; ask for fewer, or a greater `size`"
        )

    def _lay_out(self, screens: int) -> bool:
        del self.things[4:]
        self.taken = np.empty((0, 2))
        for _ in range(_TRIES_A_SCREEN * screens):
            if len(self.things) == 4 + screens:
                break
            (x, z), angle = self._anywhere(), self.random.uniform(0, math.pi)
            line = np.array([x, z]) + np.outer(
                np.linspace(-0.5, 0.5, 12), _SCREEN_M * _direction(angle)
            )
            if abs(line).max() < self.size / 2 - _GAP_M and _nearest(line, self.taken) > _GAP_M:
                self.taken = np.vstack([self.taken, line])
                screen = {"box": [_SCREEN_M, 2, 0.1], "at": [x, 1, z], "yaw": math.degrees(angle)}
                self.things.append({"name": f"screen_{len(self.things) - 4}"} | screen)
        return len(self.things) == 4 + screens

    def _anywhere(self) -> Vector:
        return self.random.uniform(0.7 - self.size / 2, self.size / 2 - 0.7, 2)

    def two_spots(self) -> tuple[Vector, Vector]:
        """Clear, far apart, and with a screen between them if there is any."""
        for _ in range(_MOST_TRIES):
            ends = np.array([self._anywhere(), self._anywhere()])
            if math.dist(*ends) < self.size / 2 or _nearest(ends, self.taken) < 0.6:
                continue
            middles = self.taken.reshape(-1, 12, 2)[:, 3:9]
            if not middles.size or _nearest(np.linspace(ends[0], ends[1], 100), middles) < 0.1:
                return ends[0], ends[1]
        raise InputError(f"a room {self.size} m across has no two spots that are out of sight")

    def any_way(self, spot: Vector) -> Vector:
        return spot + _direction(self.random.uniform(0, math.tau))

    def scene(self, actors: list[Keys]) -> Keys:
        floor = [self.size + 0.4] * 2
        return {"format": 1, "floor": floor, "things": self.things, "actors": actors}


def find(seed: int, size: float = 8, screens: int = 3) -> Keys:
    room = _Room(seed, size, screens)
    start, hidden = room.two_spots()
    room.things.append(
        {"name": "ball", "sphere": 0.15, "mass": 0.4, "rests_on": "floor", "at": hidden}
    )
    return room.scene([_actor("ada", start, room.any_way(start), {"walk_to": "ball"})])


def hide_and_seek(seed: int, size: float = 10, screens: int = 5) -> Keys:
    room = _Room(seed, size, screens)
    here, there = room.two_spots()
    return room.scene(
        [
            _actor("seeker", here, room.any_way(here), {"find": "hider"}),
            _actor("hider", there, here, {"hide": {"from": "seeker"}}),
        ]
    )


def maze(rooms: int = 3) -> Keys:
    """The scene's own seed makes the maze. Rooms are 2 m wide, and walls 1 m thick."""
    far = 3 * rooms - 2
    start = np.array([1.0, 1.0])
    return {
        "format": 1,
        "grid": {"maze": [rooms, rooms]},
        "things": [{"name": "post", "cylinder": [0.12, 1.8], "at": [far, 0.9, far]}],
        "actors": [_actor("ada", start, start + 1, {"walk_to": [far - 0.5, 0, far - 0.5]})],
    }


def handover(seed: int) -> Keys:
    random = np.random.default_rng(seed)
    start = random.uniform(1.8, 3) * _direction(random.uniform(0.3, 0.7) * math.pi)
    toward = random.uniform(-0.5, 0.5, 2)
    return {
        "format": 1,
        "floor": [10, 10],
        "things": [
            {"name": "stand", "box": [0.25, 0.95, 0.25], "at": [0.45, 0.475, 0.1]},
            {"name": "tube", "cylinder": [0.025, 0.26], "mass": 0.2, "rests_on": "stand"},
        ],
        "actors": [_actor("ada", start, toward, {"receive": {"from": "user"}})],
        "user": {
            "at": [0.2, 0, 0.6],
            "facing": [0.2, 0, -1],
            "height": random.uniform(1.6, 1.9),
            "do": [{"pick_up": "tube"}, {"offer": "ada"}],
        },
    }


def spar(seed: int, aggression: float = 0.5) -> Keys:
    corner = 0.8 * _direction(np.random.default_rng(seed).uniform(0, math.tau))
    bout = {"rounds": 1, "seconds": 3600}
    ada = _actor("ada", corner, -corner, {"spar": {"with": "ben"} | bout})
    ben = _actor("ben", -corner, corner, {"spar": {"with": "ada", "aggression": aggression} | bout})
    return {"format": 1, "floor": [100, 100], "actors": [ada, ben | {"figure": "man"}]}
