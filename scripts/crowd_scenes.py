"""The set-ups of the Jülich runs and the RiMEA tests, as scenes.

Points are (x, y) as in a trajectory file, so a scene's z is -y.
"""

import json
import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]
WALL_M = 0.1


def corners(rectangle: Rectangle) -> list[list[float]]:
    x0, y0, x1, y1 = rectangle
    return [[x0, -y0], [x1, -y1]]


@dataclass
class Layout:
    """Each wall is a line of points, and stands on the right of the way along them."""

    walls: list[list[Point]]
    crowds: list[dict[str, Any]] = field(default_factory=list)

    def add(self, count: int, area: Rectangle, *goals: Rectangle, **more: object) -> "Layout":
        crowd = {"name": f"crowd{len(self.crowds)}", "count": count, "area": corners(area)}
        self.crowds.append(crowd | {"goal": [corners(goal) for goal in goals]} | more)
        return self

    def scene(self) -> str:
        things: list[dict[str, Any]] = []
        for wall in self.walls:
            for (x0, y0), (x1, y1) in pairwise(wall):
                length = math.hypot(x1 - x0, y1 - y0)
                aside = WALL_M / 2 / length
                x, y = (x0 + x1) / 2 + (y1 - y0) * aside, (y0 + y1) / 2 - (x1 - x0) * aside
                things.append(
                    {
                        "name": f"wall{len(things)}",
                        "box": [length, 2, WALL_M],
                        "at": [x, 1, -y],
                        "yaw": math.degrees(math.atan2(y1 - y0, x1 - x0)),
                    }
                )
        scene = {"format": 1, "floor": False, "things": things, "crowds": self.crowds}
        return json.dumps(scene | {"record": {"rate": 1}})


def mirrored(left: list[Point], about_x: float = 0) -> list[list[Point]]:
    """A wall that runs toward -y on the left of a passage, and its twin on the right."""
    return [left, [(2 * about_x - x, y) for x, y in reversed(left)]]


def corridor(entrance_m: float, exit_m: float, people: int) -> Layout:
    """From a waiting room, through an entrance at y = 8, and down a corridor 1.8 m wide."""
    gate, door = 0.9 - entrance_m / 2, 0.9 - exit_m / 2
    room = [(0.9, 20.0), (-2, 20), (-2, 8.1), (gate, 8.1)]
    passage = [(-0.5, 8.0), (-0.5, 4.5), (0, 4), (0, -4)] + [(door, -4.0)] * (door > 0)
    layout = Layout(mirrored(room, 0.9) + mirrored(passage, 0.9))
    return layout.add(people, (-2, 8.3, 3.8, 8.3 + people / 3.5 / 5.8), (-2, -8, 3.8, -7))


def bottleneck() -> Layout:
    left = [(-2.8, 6.7), (-2.8, 0), (-0.4, 0), (-0.25, -0.15), (-0.25, -1.1)]
    return Layout(mirrored(left)).add(75, (-2.8, 0.3, 2.8, 5), (-2, -4, 2, -3))


def opening(width_m: float) -> Layout:
    """A room 10 m wide that empties through a passage 1 m long."""
    people = round(60 + 60 * width_m)
    left = [(0, 14.0), (-5, 14), (-5, 0), (-width_m / 2, 0), (-width_m / 2, -1)]
    return Layout(mirrored(left)).add(people, (-5, 0.5, 5, 0.5 + people / 30), (-5, -5, 5, -4))


def two_way(per_s: float = 2.0) -> Layout:
    """Two streams, with as many people a second as in the run."""
    length = 120.0
    layout = Layout([[(-length, 0), (length, 0)], [(length, 4), (-length, 4)]])
    people = round((length - 7) / 1.3 * per_s)
    layout.add(people, (-length, 0, -7, 4), (9, 0, 10, 4))
    return layout.add(people, (7, 0, length, 4), (-10, 0, -9, 4))


def corner(people: int = 137) -> Layout:
    inner: list[Point] = [(45, 0), (0, 0), (0, 7)]
    outer: list[Point] = [(-3, 7), (-3, -3), (45, -3)]
    return Layout([inner, outer]).add(people, (5, -3, 45, 0), (-3, 6, 0, 7))


def rimea_1() -> Layout:
    walls: list[list[Point]] = [[(-2, 0), (43, 0)], [(43, 2), (-2, 2)]]
    return Layout(walls).add(1, (-1.5, 0.9, -1.3, 1.1), (42, 0, 43, 2))


def rimea_4(per_m2: float) -> Layout:
    """Long enough that neither end of the crowd reaches x = 0 in 70 s."""
    behind, ahead = 10 + min(110, 130 / per_m2**1.5), 45
    walls: list[list[Point]] = [
        [(-behind, 4), (-behind, 0), (ahead + 2, 0)],
        [(ahead + 2, 4), (-behind, 4)],
    ]
    people = round(per_m2 * 4 * (behind + ahead))
    return Layout(walls).add(people, (-behind, 0, ahead, 4), (ahead + 1, 0, ahead + 2, 4))


def rimea_6() -> Layout:
    inner: list[Point] = [(10, 12), (10, 2), (0, 2)]
    outer: list[Point] = [(0, 2), (0, 0), (12, 0), (12, 12)]
    return Layout([inner, outer]).add(20, (0, 0, 6, 2), (10, 11, 12, 12))


def rimea_9(open_walls: int) -> Layout:
    south: list[list[Point]] = [[(0, 20), (0, 0), (7, 0)], [(8, 0), (22, 0)], [(23, 0), (30, 0)]]
    north = [[(30 - x, 20 - y) for x, y in wall] for wall in south]
    if open_walls == 1:
        north = [[(30, 0), (30, 20), (0, 20)]]
    goals: list[Rectangle] = [(0, -3, 30, -2), (0, 22, 30, 23)]
    return Layout(south + north).add(1000, (2, 2, 28, 18), *goals[:open_walls])


def rimea_12() -> Layout:
    left: list[Point] = [(0, 10), (-5, 10), (-5, 0), (-0.5, 0), (-0.5, -5)]
    second: list[Point] = [(-0.5, -5), (-5, -5), (-5, -15), (-0.5, -15)]
    return Layout(mirrored(left) + mirrored(second)).add(150, (-5, 5, 5, 10), (-5, -18, 5, -17))
