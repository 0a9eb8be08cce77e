"""Many positions as one NumPy array that knows its space."""

import operator
from collections.abc import Iterator
from typing import Any, Generic, SupportsIndex, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._positions import P, Position, require_space

Space = TypeVar("Space", bound=Position, covariant=True)
_Selection: TypeAlias = "slice | list[int] | NDArray[np.bool_ | np.integer[Any]]"


def _frozen_rows(rows: ArrayLike, columns: int) -> NDArray[np.float64]:
    """A copy that no thread can change while a query reads it."""
    given = np.asanyarray(rows)
    if isinstance(given, np.ma.MaskedArray) and np.any(given.mask):
        raise ValueError("some values are masked: leave their rows out")
    if given.dtype.kind not in "fiu":
        raise TypeError(f"expected rows of real numbers, not of {given.dtype}")
    if given.shape == (0,):
        given = given.reshape(0, columns)
    if given.ndim != 2 or given.shape[1] != columns:
        raise ValueError(f"expected the shape (n, {columns}), not {given.shape}")
    copy = np.array(given, dtype=np.float64, order="C")
    if not np.isfinite(copy).all():
        row = np.argwhere(~np.isfinite(copy))[0, 0]
        raise ValueError(f"row {row} is {copy[row].tolist()}, and must be finite")
    copy.flags.writeable = False
    return copy


class Positions(Generic[Space]):
    """Rows of x, y, z in one space: Positions(ServerPosition, table[:, 2:5])."""

    def __init__(self, space: type[Space], xyz: ArrayLike) -> None:
        require_space(space, Position)
        self._space = space
        self._xyz = _frozen_rows(xyz, 3)

    @property
    def space(self) -> type[Space]:
        return self._space

    @property
    def xyz(self) -> NDArray[np.float64]:
        """Read-only, with the shape (n, 3)."""
        return self._xyz

    def to(self, space: type[P]) -> "Positions[P]":
        require_space(space, Position)
        return _core.convert_rows(self, space)

    def __len__(self) -> int:
        return len(self._xyz)

    # An array has __index__, which only one of no dimensions answers.
    @overload
    def __getitem__(self, rows: _Selection) -> "Positions[Space]": ...  # type: ignore[misc]

    @overload
    def __getitem__(self, rows: SupportsIndex) -> Space: ...

    def __getitem__(self, rows: "_Selection | SupportsIndex") -> "Positions[Space] | Space":
        """One position, or the rows that a slice, a mask or an array of indices selects."""
        if isinstance(rows, (slice, list, np.ndarray)):
            return Positions(self._space, self._xyz[rows, :])
        return self._space(*self._xyz[operator.index(rows)])

    def __iter__(self) -> Iterator[Space]:
        return (self._space(*row) for row in self._xyz)

    def __reduce__(self) -> tuple[object, ...]:
        return Positions, (self._space, self._xyz)

    def __repr__(self) -> str:
        return f"Positions({self._space.__name__}, {self._xyz!r})"


class CanonicalPoints:
    """Rows of canonical x, y, for queries that need no height."""

    def __init__(self, xy: ArrayLike) -> None:
        self._xy = _frozen_rows(xy, 2)

    @property
    def xy(self) -> NDArray[np.float64]:
        """Read-only, with the shape (n, 2)."""
        return self._xy

    def __len__(self) -> int:
        return len(self._xy)

    def __reduce__(self) -> tuple[object, ...]:
        return CanonicalPoints, (self._xy,)

    def __repr__(self) -> str:
        return f"CanonicalPoints({self._xy!r})"
