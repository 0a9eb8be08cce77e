from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypeAlias, final

from ._arrays import CanonicalPoints, Positions
from ._paths import Path, Reach, Route, Walkable, Walker
from ._positions import CanonicalPoint, Chunk, P, Position, Tile, TileLocalPosition, Y, Yaw
from ._results import (
    DbWarning, Finding, Graveyard, Ground, Heights, Region, RuleNotRun, Sight, Sights, Spawn, Trigger,
    Unchecked, Warp, Whereabouts,
)

_Path: TypeAlias = str | PathLike[str]
_Place: TypeAlias = str | Position | CanonicalPoint

__version__: str

@final
class WorldMap:
    @property
    def id(self) -> int | None: ...
    @property
    def directory(self) -> str | None: ...
    @property
    def name(self) -> str | None: ...
    def tiles(self) -> tuple[Tile, ...]: ...
    def ground_at(self, place: Position | CanonicalPoint) -> Ground: ...
    def region_at(self, place: Position | CanonicalPoint) -> Region | None: ...
    def line_of_sight(self, start: Position, end: Position) -> Sight: ...
    def terrain_heights(self, places: Positions[Position] | CanonicalPoints) -> Heights: ...
    def floors_under(self, positions: Positions[Position]) -> Heights: ...
    def lines_of_sight(self, starts: Positions[Position], ends: Positions[Position]) -> Sights: ...

@final
class World:
    def __init__(self) -> None: ...
    def map(self, map: int | str) -> WorldMap: ...

@final
class NavMesh:
    @property
    def source(self) -> Literal["server", "built"]: ...
    def path(
        self,
        start: Position,
        end: Position,
        *,
        walker: Walker | None = None,
        end_reach: float = ...,
        max_length: float | None = None,
        max_tiles: float | None = None,
    ) -> Path: ...
    def reach(
        self,
        start: Position,
        end: Position,
        *,
        walker: Walker | None = None,
        end_reach: float = ...,
        max_length: float | None = None,
        max_tiles: float | None = None,
    ) -> Reach: ...
    def route(
        self,
        start: Position,
        end: Position,
        *,
        walker: Walker | None = None,
        end_reach: float = ...,
        max_length: float | None = None,
        max_tiles: float | None = None,
        compare_tiles: float = ...,
    ) -> Route: ...
    def nearest_walkable(
        self, position: Position, within: float = ..., *, walker: Walker | None = None
    ) -> Walkable: ...
    def random_walkable(
        self, centre: Position, radius: float, seed: int, *, walker: Walker | None = None
    ) -> Walkable: ...

@final
class WorldDb:
    @property
    def warnings(self) -> tuple[DbWarning, ...]: ...

@final
class AuditResult:
    @property
    def checked(self) -> int: ...
    @property
    def findings(self) -> tuple[Finding, ...]: ...
    @property
    def unchecked(self) -> tuple[Unchecked, ...]: ...
    @property
    def tables_not_read(self) -> tuple[str, ...]: ...
    @property
    def rules_not_run(self) -> tuple[RuleNotRun, ...]: ...
    @property
    def accepted(self) -> int: ...
    def to_baseline(self) -> str: ...
    def to_html(self) -> str: ...
    def to_json(self) -> str: ...
    def to_fix_sql(self) -> str: ...
    def to_sarif(self) -> str: ...

def open_client(path: _Path, /, *later: _Path, cache_bytes: int = ...) -> World: ...
def open_server_data(folder: _Path, *, cache_bytes: int = ...) -> World: ...
def open_db(*sources: _Path) -> WorldDb: ...
def write_demo(folder: _Path) -> None: ...
def spawn(
    world: World,
    race: int | str,
    character_class: int | str,
    *,
    db: WorldDb | None = None,
    map: int | str | None = None,
) -> Spawn | None: ...
def warp(
    world: World, name: str, *, db: WorldDb | None = None, map: int | str | None = None
) -> Warp | None: ...
def where(
    world: World,
    place: _Place,
    *,
    db: WorldDb | None = None,
    map: int | str | None = None,
    zone: int | str | None = None,
    objects: bool = False,
) -> Whereabouts: ...
def map_with_objects(world: World, map: int | str, db: WorldDb) -> WorldMap: ...
def nav_mesh(map: WorldMap, source: Literal["server", "built"] | None = None) -> NavMesh: ...
def triggers(
    world: World, place: str | Position, *, db: WorldDb | None = None, map: int | str | None = None
) -> tuple[Trigger, ...]: ...
def graveyard(
    world: World,
    place: _Place,
    team: int | str,
    *,
    db: WorldDb | None = None,
    map: int | str | None = None,
    zone: int | str | None = None,
    project: str | None = None,
    death_knight: bool = False,
) -> Graveyard | None: ...
def audit(
    world: World,
    db: WorldDb,
    *,
    maps: Iterable[int | str] = (),
    zones: Iterable[int | str] = (),
    rules: Iterable[str] = (),
    tolerance: float = ...,
    note_tolerance: float = ...,
    tables: Iterable[str] = (),
    only: Iterable[_Path] = (),
    errors_only: bool = False,
    baseline: _Path | None = None,
    mesh: str | None = None,
) -> AuditResult: ...
def position_from_json(text: str) -> Position: ...

# What Walker's presets call.
def preset_walker(name: Literal["player", "creature"]) -> Walker: ...

# What the methods of positions call.
def convert(position: Position, space: type[P]) -> P: ...
def convert_rows(positions: Positions[Position], space: type[P]) -> Positions[P]: ...
def convert_yaw(yaw: Yaw, space: type[Y]) -> Y: ...
def to_point(position: Position) -> CanonicalPoint: ...
def tiles_around(place: Position | CanonicalPoint, radius: float) -> tuple[Tile, ...]: ...
def to_chunk(position: Position) -> Chunk: ...
def to_tile_local(position: Position) -> TileLocalPosition: ...
def to_json(position: Position) -> str: ...
