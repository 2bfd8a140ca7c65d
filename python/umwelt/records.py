"""Run folders, as pandas tables."""

import io
import json
import os
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from umwelt.errors import InputError

if TYPE_CHECKING:
    from pandas import DataFrame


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


def _whole_lines(file: Path) -> str:
    """A run that is still going, or was killed, may have written half of its last."""
    try:
        data = file.read_bytes()
        return data[: data.rfind(b"\n") + 1].decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{file}: it is not UTF-8") from None


def _as_written(text: str) -> str:
    """The apostrophe only keeps a spreadsheet from taking text for a formula."""
    return re.sub(r"^'(?=[=+\-@\t\r])", "", text)


def _read_csv(file: Path, key: str, kinds: dict[str, Any]) -> "DataFrame":
    import pandas as pd

    text = _whole_lines(file)
    if not re.match(f'(.*,)?"?{key}"?,', text):
        raise InputError(f"{file}:1: it needs a header with commas, and a column `{key}`")
    try:
        # A thing may be called `NA`.
        table = pd.read_csv(
            io.StringIO(text), dtype=kinds, keep_default_na=False, na_values=[""], index_col=False
        )
    except ValueError as error:
        raise InputError(f"{file}: {str(error).strip()}") from None
    for column in table.columns:
        if not pd.api.types.is_numeric_dtype(table[column]):
            table[column] = table[column].map(
                lambda cell: _as_written(cell) if isinstance(cell, str) else cell
            )
    return table.rename(columns=_as_written)


def _read_series(file: Path) -> "DataFrame":
    return _read_csv(file, "t", defaultdict(lambda: float, name=str, actor=str, sense=str))


def _parse_json(text: str, file: Path, line: int) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{file}:{line + error.lineno - 1}: {error.msg}") from None
    if not isinstance(value, dict):
        raise InputError(f"{file}:{line}: it must be a JSON object")
    return value


def _read_jsonl(file: Path, first_columns: list[str]) -> "DataFrame":
    import pandas as pd

    lines = enumerate(_whole_lines(file).split("\n"), 1)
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
    return Run(
        path,
        summary,
        _read_series(path / "tracks.csv"),
        _read_series(path / "beliefs.csv"),
        _read_jsonl(path / "events.jsonl", ["t", "actor", "event", "what"]),
        _read_jsonl(path / "inputs.jsonl", ["t", "tick", "input"]),
        _read_series(path / "user.csv"),
    )


def load_results(folder: str | os.PathLike[str]) -> "DataFrame":
    """An experiment's trial_results.csv."""
    return _read_csv(Path(folder, "trial_results.csv"), "seed", {"hash": str})
