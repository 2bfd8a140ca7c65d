"""`python -m umwelt experiment`: the program's command, with Ray to choose."""

import argparse
import signal
import sys
from pathlib import Path

import umwelt


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m umwelt", description=umwelt.__doc__)
    parser.add_argument("--version", action="version", version=f"umwelt {umwelt.__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    add = commands.add_parser("experiment", help="run a scene over factors and seeds").add_argument
    add("file", metavar="FILE", help="an experiment file, or a shipped study's name")
    add("--out", metavar="DIR", required=True, help="the same command resumes in it")
    add("--jobs", metavar="N", type=int, default=0, help="trials at once; 0 for one on each core")
    add("--ray", action="store_true", help="run on a private Ray, on this machine")
    add("--address", help="run on the Ray cluster at this address")
    return parser


def _show(saved: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = "#" * (30 * saved // total)
        print(f"\rTrials [{bar:.<30}] {saved} of {total}", end="", file=sys.stderr, flush=True)
        if saved == total:
            print(file=sys.stderr)
    else:
        print(f"{saved} of {total} trials are saved.", flush=True)


def main() -> int:
    asked = _parser().parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    ray = asked.ray if asked.address is None else asked.address
    try:
        table = umwelt.run_experiment(
            asked.file, asked.out, jobs=asked.jobs, ray=ray, progress=_show
        )
    except KeyboardInterrupt:
        print("\nStopped. The same command runs the rest.")
        return 0
    except (umwelt.InputError, RuntimeError, OSError) as error:
        print(f"umwelt: {error}", file=sys.stderr)
        return 2 if isinstance(error, umwelt.InputError) else 1
    if controls := table["omniscient"].sum():
        print(f"Someone is omniscient, as a control, in {controls} of them.")
    print(f"The results are in {Path(asked.out, 'trial_results.csv')}")
    print(f"The report is {Path(asked.out, 'report.html')}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
