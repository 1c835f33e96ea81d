"""Look up names in folders of any size, without reading a folder again for each of its files."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_COMPARED = 100
_known: ContextVar[dict[object, Any] | None] = ContextVar("known", default=None)


@contextmanager
def unchanging() -> Iterator[None]:
    """For a run over many files that writes none: whatever is `remembered` is found once."""
    token = _known.set({})
    try:
        yield
    finally:
        _known.reset(token)


def remembered(find: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    @wraps(find)
    def found(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        known, key = _known.get(), (find, arguments, *keywords.items())
        if known is None:
            return find(*arguments, **keywords)
        if key not in known:
            known[key] = find(*arguments, **keywords)
        result: _Result = known[key]
        return result

    return found


def around(name: str, names: list[str]) -> list[str]:
    """Those of some sorted names that are worth comparing with one: all, unless they are many."""
    start = max(0, min(bisect(names, name) - _COMPARED // 2, len(names) - _COMPARED))
    return names[start : start + _COMPARED]
