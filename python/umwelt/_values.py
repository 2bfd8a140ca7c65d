"""Between Python's values and the compiled module's."""

import dataclasses
import json
import math
import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from umwelt._native import core
from umwelt.errors import InputError

Vector = NDArray[np.float64]


def read_only(array: Vector) -> Vector:
    """What is handed out more than once must not be changed by one of those who get it."""
    array.setflags(write=False)
    return array


def with_arrays(fields: dict[str, Any]) -> dict[str, Any]:
    """Turns each tuple into a read-only array, and `joints` into a place for each name."""
    made = {key: read_only(np.array(v)) if isinstance(v, tuple) else v for key, v in fields.items()}
    if "joints" in made:
        rows = np.frombuffer(made["joints"], np.float32).reshape(-1, 3).astype(np.float64)
        known = zip(core.JOINTS, read_only(rows), rows[:, 0].tolist(), strict=True)
        made["joints"] = {name: row for name, row, x in known if not math.isnan(x)}
    return made


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if dataclasses.is_dataclass(value):
        return {key: part for key, part in vars(value).items() if part is not None}
    raise TypeError(f"a {type(value).__name__} is no number, text, list or mapping")


def to_json(value: object, what: str, indent: int | None = None) -> str:
    """JSON is also YAML, and so serves for scenes."""
    try:
        return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=False, indent=indent)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{what}: {error}") from None
