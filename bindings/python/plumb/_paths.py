"""Who walks, and what the queries of a NavMesh answer. Lengths are in yards."""

from dataclasses import dataclass
from typing import Literal

from . import _core
from ._positions import CanonicalPosition


@dataclass(frozen=True)
class Walker:
    """The body and the abilities of whatever walks. slope is in degrees.

    Change a preset with dataclasses.replace(Walker.creature(), swims=False). A server's mesh was generated
    for one body, so on that mesh radius, height and step have no effect.
    """

    radius: float
    height: float
    step: float
    slope: float
    swims: bool
    may_drop: bool

    @staticmethod
    def player() -> "Walker":
        """A player's character, who walks wherever no walker is given."""
        return _core.preset_walker("player")

    @staticmethod
    def creature() -> "Walker":
        """A server's creature."""
        return _core.preset_walker("creature")


@dataclass(frozen=True)
class Reach:
    """Whether one place can be reached from another. The fields mean what the keys of `plumb path` do."""

    found: bool
    outcome: Literal["found", "no-path", "cut-off", "start-off-mesh", "end-off-mesh"]
    reason: str | None
    incomplete: bool
    problems: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.found


@dataclass(frozen=True)
class Path(Reach):
    """With no path, points is empty, and nearest is the closest that the search came to the end."""

    length: float | None
    points: tuple[CanonicalPosition, ...]
    jumps: tuple[int, ...]
    polygons: int | None
    nearest: CanonicalPosition | None


@dataclass(frozen=True)
class MeshGap:
    """A stretch of a built path that a server's mesh does not join up. offmesh is a line for offmesh.txt."""

    start: CanonicalPosition
    end: CanonicalPosition
    mmtiles: tuple[str, ...]
    offmesh: str | None
    note: str | None


@dataclass(frozen=True)
class Route:
    """The whole answer of `plumb path`. built is the second search, where a server's mesh has no path."""

    path: Path
    too_long_for_server: bool
    built: Path | None
    gaps: tuple[MeshGap, ...]
    notes: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.path.found


@dataclass(frozen=True)
class Walkable:
    """A place on the mesh. position and surface are None if there is no such place."""

    position: CanonicalPosition | None
    surface: Literal["ground", "steep", "water", "magma"] | None
    incomplete: bool
    problems: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.position is not None
