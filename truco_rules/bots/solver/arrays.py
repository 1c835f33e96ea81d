"""The kinds of array that the solver passes around, and how its loops are compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

NEVER: Final = 1e-9  # the weight of what cannot be; not 0, so that no range is ever empty

_Function = TypeVar("_Function", bound=Callable[..., Any])
# A kernel allocates nothing, so it can do without Numba's counting of references.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False}


def kernel(function: _Function) -> _Function:
    """Compile on first use, and keep the machine code if there is anywhere to write it."""
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:
        return unkept_kernel(function)


def unkept_kernel(function: _Function) -> _Function:
    """Compile without keeping the machine code, for a kernel that calls another file's.

    Numba's cache notices changes only to the kernel's own file.
    """
    return cast(_Function, numba.njit(nogil=True, **_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """Compile a function into the kernels that call it. Python cannot call it."""
    options: dict[str, Any] = {
        "forceinline": True,
        "no_cpython_wrapper": True,
        "no_cfunc_wrapper": True,
    }
    return cast(_Function, numba.njit(**options, **_OPTIONS)(function))
