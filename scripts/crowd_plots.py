"""Measures crowds with PedPy beside the Jülich runs, and runs the RiMEA tests.

It prints the rows for docs/measurements.md and draws docs/images/crowd_*.png. It needs
build/umwelt, `pip install pedpy`, and the runs in UMWELT_TEST_DATA/places/crowds.
"""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import crowd_scenes as scenes
import matplotlib.pyplot as plt
import numpy as np
import pedpy
import shapely

ROOT = Path(__file__).resolve().parent.parent
SEEDS = (1, 2, 3)
OURS, THEIRS = "#c8463c", "#3a64b0"
CREDIT = (
    "Real runs (blue): Forschungszentrum Jülich, Pedestrian Dynamics Data Archive,"
    " doi:10.34735/ped.da, CC BY 4.0"
)
Line = tuple[str, float]


@dataclass
class Figures:
    flow_per_s: float
    per_m2: float
    speed_mps: float


def row(figure: str, measured: str) -> None:
    print(f"| {figure} | {measured} |", flush=True)


def simulate(layout: scenes.Layout, seed: int = 1, seconds: int = 150) -> Any:
    """Fails if anyone's path crosses a wall."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "scene.yaml").write_text(layout.scene())
        command = [str(ROOT / "build/umwelt"), "run", str(folder / "scene.yaml")]
        command += ["--mode", "headless", "--threads", "1", "--out", str(folder / "run")]
        command += ["--seed", str(seed), "--seconds", str(seconds)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        run = pedpy.load_trajectory(trajectory_file=folder / "run/trajectories.txt")
    walls = shapely.MultiLineString(layout.walls)
    for person, path in run.data.groupby("id"):
        if len(path) > 1 and walls.intersects(shapely.LineString(path[["x", "y"]].to_numpy())):
            raise SystemExit(f"person {person} crossed a wall")
    return run


def crossings(run: Any, line: Line) -> Any:
    """The frames at which people first cross the line, in order."""
    axis, at = line
    ends = [(at, -50), (at, 50)] if axis == "x" else [(-50, at), (50, at)]
    _, frames = pedpy.compute_n_t(traj_data=run, measurement_line=pedpy.MeasurementLine(ends))
    return np.sort(frames.frame.to_numpy())


def density_and_speed(run: Any, area: Any, first: int, last: int) -> tuple[float, float]:
    x0, y0, x1, y1 = area
    box = pedpy.MeasurementArea([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])
    density = pedpy.compute_classic_density(traj_data=run, measurement_area=box)
    speeds = pedpy.compute_individual_speed(traj_data=run, frame_step=round(0.3 * run.frame_rate))
    steps = speeds.merge(run.data, on=["id", "frame"])
    inside = steps.frame.between(first, last) & steps.x.between(x0, x1) & steps.y.between(y0, y1)
    return density.density[density.frame.between(first, last)].mean(), steps.speed[inside].mean()


def steady_flow(run: Any, line: Line) -> tuple[float, int, int]:
    """From the 20 % crossing to the 80 % one, with their frames."""
    frames = crossings(run, line)
    first, last = len(frames) // 5, len(frames) * 4 // 5
    flow = (last - first) / (frames[last] - frames[first]) * run.frame_rate
    return flow, frames[first], frames[last]


def figures_of(run: Any, real: dict[str, Any]) -> Figures:
    flow, first, last = steady_flow(run, real["line"])
    return Figures(flow, *density_and_speed(run, real["area"], first, last))


def layout_of(real: dict[str, Any]) -> scenes.Layout:
    if real["kind"] == "one-way corridor":
        return scenes.corridor(real["entrance_width_m"], real["exit_width_m"], real["people"])
    layouts = {
        "bottleneck": scenes.bottleneck(),
        "two-way corridor": scenes.two_way(),
        "corner": scenes.corner(),
    }
    return layouts[real["kind"]]


def weidmann(per_m2: Any) -> Any:
    return np.maximum(0, 1.34 * (1 - np.exp(-1.913 * (1 / per_m2 - 1 / 5.4))))


def band(per_m2: Any, one_way: list[Figures]) -> tuple[Any, Any]:
    """Between Weidmann's curve and the one-way runs, as far as those go."""
    points = sorted((run.per_m2, run.speed_mps) for run in one_way)
    real = np.interp(per_m2, [x for x, _ in points], [y for _, y in points])
    real = np.where(per_m2 <= points[-1][0], real, weidmann(per_m2))
    return np.minimum(real, weidmann(per_m2)), np.maximum(real, weidmann(per_m2))


def lane_order(run: Any) -> float:
    """1 if every strip 0.4 m wide holds one direction alone. It skips strips of one person."""
    steps = run.data.assign(way=np.sign(run.data.groupby("id").x.diff(10)))
    steps = steps[steps.x.between(-5, 5) & (steps.way != 0)].dropna()
    strips = steps.groupby(["frame", steps.y // 0.4]).way.agg(["mean", "size"])
    return float((strips["mean"][strips["size"] > 1] ** 2).mean())


def draw_paths(axes: Any, run: Any, real: dict[str, Any], colour: str) -> None:
    for _, path in run.data.groupby("id"):
        is_back = real["kind"] == "two-way corridor" and path.x.iloc[-1] < path.x.iloc[0]
        axes.plot(path.x, path.y, color="#999" if is_back else colour, lw=0.3, alpha=0.7)
    for wall in real["walls"]:
        axes.plot(*zip(*wall, strict=True), "k", lw=1.2)
    x, y = np.mean([real["area"][:2], real["area"][2:]], axis=0)
    axes.set(xlim=(x - 4, x + 4), ylim=(y - 4, y + 4), aspect=1, xticks=[], yticks=[])


def save(figure: Any, name: str) -> None:
    figure.supxlabel(CREDIT, fontsize=8)
    path = ROOT / "docs/images" / name
    figure.savefig(path, dpi=90)
    subprocess.run(["mogrify", "+dither", "-colors", "32", "-strip", str(path)], check=True)


def against_real_runs(folder: Path) -> list[tuple[dict[str, Any], Figures, list[Figures]]]:
    figure, panels = plt.subplots(2, 4, figsize=(10, 5.5), layout="constrained")
    drawn = ["040_c_56_h-.txt", "uo-180-180-095.txt", "bi_corr_400_b_03.txt", "corner_300.txt"]
    results = []
    for real in json.loads((folder / "runs.json").read_text()):
        in_cm = real["metres_per_unit"] < 1
        theirs = pedpy.load_trajectory(
            trajectory_file=folder / real["file"],
            default_frame_rate=real["fps"],
            default_unit=pedpy.TrajectoryUnit.CENTIMETER if in_cm else pedpy.TrajectoryUnit.METER,
        )
        runs = [simulate(layout_of(real), seed) for seed in SEEDS]
        wanted, found = figures_of(theirs, real), [figures_of(run, real) for run in runs]
        results.append((real, wanted, found))
        flows = [one.flow_per_s for one in found]
        row(
            f"Flow: {real['kind']} `{real['file'].removesuffix('.txt')}`",
            f"{min(flows):.2f} to {max(flows):.2f} a second; real {wanted.flow_per_s:.2f}"
            f" ({100 * (np.mean(flows) / wanted.flow_per_s - 1):+.0f} %)",
        )
        if real["kind"] == "two-way corridor":
            orders = sorted(lane_order(run) for run in runs)
            row("Lane order", f"{orders[0]:.2f} to {orders[-1]:.2f}; real {lane_order(theirs):.2f}")
        if real["file"] in drawn:
            top, bottom = panels[:, drawn.index(real["file"])]
            top.set_title(real["kind"].capitalize(), fontsize=10)
            draw_paths(top, theirs, real, THEIRS)
            draw_paths(bottom, runs[0], real, OURS)
    panels[0, 0].set_ylabel("Real")
    panels[1, 0].set_ylabel("Umwelt")
    save(figure, "crowd_paths.png")
    return results


def plot_speeds(axes: Any, results: list[tuple[dict[str, Any], Figures, list[Figures]]]) -> None:
    real = [wanted for run, wanted, _ in results if run["kind"] == "one-way corridor"]
    ours = [one for run, _, found in results if run["kind"] == "one-way corridor" for one in found]
    filled = [
        Figures(0, *density_and_speed(simulate(scenes.rimea_4(n), 1, 70), (-4, 0, 4, 4), 100, 695))
        for n in (0.5, 1, 1.5, 2, 3, 4, 5, 6)
    ]
    row("RiMEA 4", "; ".join(f"{one.speed_mps:.2f} m/s at {one.per_m2:.1f}" for one in filled))
    off = []
    for one in ours + filled:
        low, high = band(np.float64(one.per_m2), real)
        off.append(max(0, low - one.speed_mps, one.speed_mps - high))
    row(f"Speed off the band, in those {len(off)} one-way runs", f"{max(off):.2f} m/s at most")

    densities = np.linspace(0.3, 6, 200)
    low, high = band(densities, real)
    axes.fill_between(densities, low - 0.15, high + 0.15, color="#e4e9f2", label="Band ± 0.15 m/s")
    axes.plot(densities, weidmann(densities), color="#777", label="Weidmann")
    for points, style, colour, label in (
        (real, "o", THEIRS, "Real corridors"),
        (ours, "+", OURS, "Umwelt, the same corridors"),
        (filled, "s", OURS, "Umwelt, RiMEA 4"),
    ):
        xs, ys = [one.per_m2 for one in points], [one.speed_mps for one in points]
        axes.plot(xs, ys, style, color=colour, label=label)
    axes.set(xlabel="People per m²", ylabel="Speed, m/s", ylim=(0, 1.55))
    axes.legend(frameon=False)


def plot_flows(axes: Any, results: list[tuple[dict[str, Any], Figures, list[Figures]]]) -> None:
    widths = (0.5, 0.7, 0.95, 1.2, 1.6, 2, 3, 5)
    flows = [steady_flow(simulate(scenes.opening(width)), ("y", 0))[0] for width in widths]
    row(
        "Flow out of a room, by the passage's width",
        "; ".join(f"{width} m: {flow:.2f}" for width, flow in zip(widths, flows, strict=True)),
    )
    axes.plot(widths[:-1], flows[:-1], "s-", color=OURS, label="Umwelt, out of a room")
    real, ours = [], []
    for run, wanted, found in results:
        if run["kind"] == "bottleneck" or run.get("entrance_width_m") == run["width_m"]:
            width = run.get("exit_width_m", run["width_m"])
            real.append((width, wanted.flow_per_s))
            ours += [(width, one.flow_per_s) for one in found]
    xs, ys = np.transpose(real)
    axes.errorbar(xs, ys, 0.2 * ys, fmt="o", color=THEIRS, capsize=3, label="Real ± 20 %")
    axes.plot(*np.transpose(ours), "+", color=OURS, zorder=3, label="Umwelt, the same set-ups")
    axes.set(xlabel="Width of the opening, m", ylabel="People a second", xlim=0, ylim=0)
    axes.legend(frameon=False)


def rimea() -> None:
    run = simulate(scenes.rimea_1())
    seconds = (crossings(run, ("x", 40))[0] - crossings(run, ("x", 0))[0]) / run.frame_rate
    row("RiMEA 1", f"40 m in {seconds:.1f} s")
    run = simulate(scenes.rimea_6())
    row("RiMEA 6", f"{len(crossings(run, ('y', 10)))} of 20 get round")
    four, two = (simulate(scenes.rimea_9(n), 1, 400).data.frame.max() / 10 for n in (2, 1))
    row("RiMEA 9", f"{four:.0f} s by four exits, {two:.0f} s by two: {two / four:.2f} times")
    run = simulate(scenes.rimea_12())
    _, first, last = steady_flow(run, ("y", -5))
    before, after = (density_and_speed(run, (-1, y, 1, y + 2), first, last)[0] for y in (0, -15))
    row("RiMEA 12", f"{before:.1f} per m² before the corridor, {after:.1f} before the exit")


def main() -> None:
    results = against_real_runs(Path(os.environ["UMWELT_TEST_DATA"]) / "places/crowds")
    figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
    plot_speeds(left, results)
    plot_flows(right, results)
    save(figure, "crowd_figures.png")
    rimea()


if __name__ == "__main__":
    main()
