"""Run folders, as pandas tables."""

import io
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from umwelt.errors import InputError

if TYPE_CHECKING:
    from pandas import DataFrame

_NUMBERS = ("t", "x", "y", "z", "qx", "qy", "qz", "qw", "sigma", "sensed_at")
_KINDS = dict.fromkeys(_NUMBERS, "float64") | dict.fromkeys(("name", "actor"), "str")
# Each may look like a number, and a participant `007` is not `7`.
_RESULT_TEXTS = (
    "ppid",
    "experiment",
    "looked_at_most",
    "hash",
    "focus_who",
    "focus_target",
    "focus_task",
    "outcome",
)


@dataclass(frozen=True, eq=False)
class Run:
    """Each table has the columns of the file of its name."""

    folder: Path
    summary: dict[str, Any]
    """Empty if there is none."""
    tracks: "DataFrame"
    beliefs: "DataFrame"
    events: "DataFrame"
    inputs: "DataFrame"
    user: "DataFrame"


def _text(file: Path, is_whole: bool) -> str:
    """A run that is still going, or was killed, may have written half of its last line."""
    try:
        data = re.sub(rb"\r\n?", b"\n", file.read_bytes())
        return (data if is_whole else data[: data.rfind(b"\n") + 1]).decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{file}: it is not UTF-8") from None


def _as_written(cell: Any) -> Any:
    """The apostrophe only keeps a spreadsheet from taking text for a formula."""
    return re.sub(r"^'(?=[=+\-@\t\r])", "", cell) if isinstance(cell, str) else cell


def _read_csv(file: Path, is_whole: bool, key: str, kinds: dict[str, Any]) -> "DataFrame":
    import pandas as pd

    text = _text(file, is_whole)
    if key not in [name.strip(' "') for name in text.partition("\n")[0].split(",")]:
        raise InputError(f"{file}:1: it needs a header with commas, and a column `{key}`")
    try:
        table = pd.read_csv(
            io.StringIO(text),
            dtype=kinds,
            usecols=lambda name: not str(name).startswith("Unnamed: "),
            index_col=False,
            skipinitialspace=True,
            # A thing may be called `NA`.
            keep_default_na=False,
            na_values=[""],
        ).dropna(how="all", ignore_index=True)
    except ValueError as error:
        raise InputError(f"{file}: {str(error).strip()}") from None
    for column in table.select_dtypes(exclude="number"):
        table[column] = table[column].map(_as_written).astype(table[column].dtype)
    return table.rename(columns=_as_written)


def _parse_json(text: str, file: Path, line: int) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{file}:{line + error.lineno - 1}: {error.msg}") from None
    if not isinstance(value, dict):
        raise InputError(f"{file}:{line}: it must be a JSON object")
    return value


def _read_jsonl(file: Path, is_whole: bool, first_columns: list[str]) -> "DataFrame":
    import pandas as pd

    lines = enumerate(_text(file, is_whole).split("\n"), 1)
    rows = [_parse_json(line, file, number) for number, line in lines if line.strip()]
    return pd.DataFrame(rows) if rows else pd.DataFrame(columns=first_columns)


def load_run(folder: str | os.PathLike[str]) -> Run:
    """Reads a run that has ended, was killed or is still going."""
    path = Path(folder)
    if not (path / "scene.yaml").is_file():
        raise InputError(f"{path}: not a run folder: it has no scene.yaml")
    file = path / "summary.json"
    summary = _parse_json(file.read_text("utf-8-sig", "replace"), file, 1) if file.exists() else {}
    if summary.get("format", 1) != 1:
        raise InputError(f"{file}: format {summary['format']}, but this package reads 1")
    is_whole = summary.get("ended", "unfinished") != "unfinished"
    return Run(
        path,
        summary,
        _read_csv(path / "tracks.csv", is_whole, "t", _KINDS),
        _read_csv(path / "beliefs.csv", is_whole, "t", _KINDS),
        _read_jsonl(path / "events.jsonl", is_whole, ["t", "actor", "event", "what"]),
        _read_jsonl(path / "inputs.jsonl", is_whole, ["t", "tick", "input"]),
        _read_csv(path / "user.csv", is_whole, "t", _KINDS),
    )


def load_results(folder: str | os.PathLike[str]) -> "DataFrame":
    """An experiment's trial_results.csv."""
    kinds = dict.fromkeys(_RESULT_TEXTS, "str")
    return _read_csv(Path(folder, "trial_results.csv"), True, "seed", kinds)
