"""Loads the compiled module so that it computes exactly as the program does."""

import ctypes
import os
import re
import warnings
from importlib.resources import files
from pathlib import Path

# It brings in the C++ library by the usual rules, before anything is bound deeply.
import numpy  # noqa: F401

_PACKAGE = files("umwelt")


def _explained(error: Exception) -> ImportError:
    """Names the system package of the library that the loader missed."""
    missing = re.match(r"(lib\S+): cannot open shared object file", str(error))
    for row in (_PACKAGE / "system_packages.txt").read_text().splitlines():
        package, _, *libraries = row.split()
        if missing and package != "#" and missing[1].startswith(tuple(libraries)):
            return ImportError(
                f"Umwelt needs the system library {missing[1]}. On Debian or Ubuntu:\n"
                f"  sudo apt-get install {package}\n"
                "If that is installed, this copy was built for another system: build it here."
            )
    return ImportError(f"Umwelt's compiled module cannot be loaded: {error}")


def _load_portable_math() -> None:
    """Bullet and Assimp must round as core/portable_math.cpp does, and not as the C library.

    In Python the C library is there first, and would win. So they are loaded as the dependencies
    of a library that has those functions, and with RTLD_DEEPBIND they look there first.
    """
    loaded = Path("/proc/self/maps").read_text(errors="replace")
    early = re.search(r"/(libBullet(Dynamics|Collision)|libassimp)\.so", loaded)
    if early and "/libportable_math.so" not in loaded:
        warnings.warn(
            f"{early[1]} was loaded before umwelt, so runs may differ from the program's in their "
            "last bits and may not replay. Import umwelt first.",
            stacklevel=2,
        )
    ctypes.CDLL(str(_PACKAGE / "libportable_math.so"), os.RTLD_DEEPBIND)


try:
    _load_portable_math()
    from umwelt import _core as core
except (OSError, ImportError) as error:
    raise _explained(error) from None

__all__ = ["core"]
