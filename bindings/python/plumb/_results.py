"""What queries answer. Heights are canonical, and None means that there is none or it is not known."""

import enum
import weakref
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ._arrays import Positions
from ._core import WorldMap
from ._positions import CanonicalPoint, CanonicalPosition, Chunk, ServerPosition, ServerYaw

# For each WorldDb, the index of its spawns that `where` made.
_spawn_indexes: "weakref.WeakKeyDictionary[object, object]" = weakref.WeakKeyDictionary()


class Error(Exception):
    """Bad input. The problem names the file, the place in it and the cause; the advice says what to do.

    file and line are None where the error has none, and cause is the problem without them.
    """

    def __init__(
        self, problem: str, advice: str, *, file: str | None = None, line: int | None = None,
        cause: str | None = None,
    ) -> None:
        super().__init__(problem, advice)
        self.problem = problem
        self.advice = advice
        self.file = file
        self.line = line
        self.cause = problem if cause is None else cause

    def __str__(self) -> str:
        return f"{self.problem}\n{self.advice}".strip()


class DataWarning(UserWarning):
    """A part of the game data or of the tables is missing or damaged, and an answer was made without it."""


class NoGround(enum.IntEnum):
    """Why there is no ground."""

    OFF_GRID = 1
    NO_TILE = 2
    HOLE = 3
    NOTHING_BELOW = 4


@dataclass(frozen=True)
class Liquid:
    z: float
    kind: Literal["water", "ocean", "magma", "slime"]
    depth: float | None


@dataclass(frozen=True)
class Ground:
    """What lies on a vertical line. The fields mean what the keys of `plumb where` do."""

    terrain_z: float | None
    floors: tuple[float, ...]
    ground_z: float | None
    no_ground: NoGround | None
    incomplete: bool
    missing_models: tuple[str, ...]
    liquid: Liquid | None
    indoors: bool | None
    liquid_unknown: bool = False


@dataclass(frozen=True)
class Area:
    id: int
    name: str


@dataclass(frozen=True)
class ZonePercent:
    """Percent of a zone map's width from its left edge, and of its height from its top."""

    x: float
    y: float


@dataclass(frozen=True)
class Region:
    area: Area
    zone: Area | None
    percent: ZonePercent | None


@dataclass(frozen=True)
class Sight:
    clear: bool
    hit: CanonicalPosition | None
    incomplete: bool


@dataclass(frozen=True, eq=False)
class Heights:
    """A value for each row. Where there is no ground z is NaN, and no_ground is a NoGround in place of 0."""

    z: NDArray[np.float64]
    no_ground: NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Sights:
    """clear and incomplete have a value for each line; hits has a row for each that is not clear."""

    clear: NDArray[np.bool_]
    hits: Positions[CanonicalPosition]
    incomplete: NDArray[np.bool_]


@dataclass(frozen=True)
class Landing:
    """Where a character ends up: on a floor near the stored height, or with none at that height."""

    map: WorldMap
    position: ServerPosition
    facing: ServerYaw
    stored_z: float
    on_floor: bool
    ground: Ground


@dataclass(frozen=True)
class Spawn(Landing):
    source: Literal["playercreateinfo", "fallback", "areatrigger", "safeloc"]
    warning: str | None


@dataclass(frozen=True)
class Warp(Landing):
    source: Literal["game_tele", "safeloc", "areatrigger"]
    id: int
    name: str


@dataclass(frozen=True)
class Graveyard(Warp):
    """fallback is true for the team's default graveyard, which a server takes if none serves the zone."""

    fallback: bool


@dataclass(frozen=True)
class NearbyPlace:
    """A named place. The distance is horizontal, in yards."""

    source: Literal["game_tele", "safeloc", "areatrigger"]
    id: int
    name: str
    distance: float


@dataclass(frozen=True)
class NearbySpawn:
    """A creature or a game object. The distance is in yards, and horizontal for a place with no height."""

    table: str
    key: dict[str, int] = field(hash=False)
    entry: int | None
    name: str | None
    distance: float


@dataclass(frozen=True)
class FloorAbove:
    """The lowest floor over a position that has no floor to stand on. depth is in yards."""

    floor: Literal["terrain", "model"]
    z: float
    depth: float


@dataclass(frozen=True)
class TransportOffset:
    """Where a passenger stands on a ship or a zeppelin, in the transport's own axes."""

    x: float
    y: float
    z: float
    facing: float


@dataclass(frozen=True)
class Whereabouts:
    """All that is known of a place. ground is None without game data or a map.

    files names the tile's "adt", "map", "vmtile" and "mmtile". grid has the tile as each server project
    numbers it. spawns is None without a map, or without tables that hold spawns.
    """

    map: WorldMap | None
    point: CanonicalPoint
    z: float | None
    chunk: Chunk
    ground: Ground | None
    region: Region | None
    nearest: tuple[NearbyPlace, ...]
    files: dict[str, str] = field(hash=False)
    grid: dict[str, tuple[int, int]] = field(hash=False)
    under: FloorAbove | None = None
    transport_offset: TransportOffset | None = None
    spawns: tuple[NearbySpawn, ...] | None = None


@dataclass(frozen=True)
class Location:
    """A position as a table stores it, on the map with this id."""

    map: int
    position: ServerPosition
    facing: ServerYaw


@dataclass(frozen=True)
class Trigger:
    """An area trigger. name and target are None unless the tables say that it teleports."""

    id: int
    name: str | None
    target: Location | None


@dataclass(frozen=True)
class DbWarning:
    """A statement or a row that could not be used. The line is 0 where the source has none."""

    file: str
    line: int
    message: str


@dataclass(frozen=True)
class Finding:
    """key has a value for each key column. fixed_z is set where one floor is clearly meant."""

    rule: str
    severity: Literal["note", "error"]
    table: str
    key: dict[str, int] = field(hash=False)
    file: str
    line: int
    name: str | None
    message: str
    map: int | None
    position: ServerPosition | None
    ground_z: float | None
    fixed_z: float | None
    entry: int | None = None
    zone: Area | None = None
    area: Area | None = None
    related: tuple[ServerPosition, ...] = ()
    why_no_fix: str | None = None


@dataclass(frozen=True)
class RuleNotRun:
    """A rule that did not run, or ran only in part, for lack of a whole table or file."""

    rule: str
    reason: str


@dataclass(frozen=True)
class Unchecked:
    """A row, or with no row an UPDATE, that a rule could not judge."""

    reason: str
    table: str
    row: str | None
    file: str
    line: int
    rules: tuple[str, ...] = ()
