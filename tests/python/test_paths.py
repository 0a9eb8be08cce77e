import dataclasses
import gc
import math
import pickle

import pytest

import plumb

GOLDSHIRE = plumb.ServerPosition(-9464, 24, 62)
UPSTAIRS = plumb.ServerPosition(-9462, -8, 67.25)


@pytest.fixture(scope="module")
def mesh(world):
    return plumb.nav_mesh(world.map(0))


def test_a_path_leads_upstairs_from_a_position_in_any_space(mesh):
    path = mesh.path(GOLDSHIRE.to(plumb.GodotPosition), UPSTAIRS)
    assert path and (path.outcome, path.reason, path.nearest, mesh.source) == ("found", None, None, "built")
    assert path.points[-1].z == pytest.approx(67.25, abs=0.002)
    rows = [(point.x, point.y, point.z) for point in path.points]
    assert path.length == pytest.approx(sum(map(math.dist, rows, rows[1:])))
    assert pickle.loads(pickle.dumps(path)) == path


def test_an_answer_without_a_path_is_false_and_says_why(mesh):
    short = mesh.path(GOLDSHIRE, UPSTAIRS, max_length=20)
    assert not short and (short.outcome, short.length, short.points) == ("cut-off", None, ())
    aloft = plumb.ServerPosition(-9464, 24, 70)
    reach = mesh.reach(GOLDSHIRE, aloft)
    assert not reach and reach.outcome == "end-off-mesh" and "above" in reach.reason
    assert mesh.reach(GOLDSHIRE, aloft, end_reach=10)


def test_a_closed_door_blocks_and_a_mesh_keeps_its_map_alive(demo):
    world = plumb.open_client(demo)
    bare = plumb.nav_mesh(world.map(34))
    shut = plumb.nav_mesh(plumb.map_with_objects(world, 34, plumb.open_db(demo / "sql")))
    del world
    gc.collect()
    ends = plumb.ServerPosition(54, 0, -18), plumb.ServerPosition(80, 0, -18)
    assert bare.path(*ends).length == pytest.approx(26, abs=0.1)
    assert shut.path(*ends).outcome == "no-path" and 67 < shut.path(*ends).nearest.x < 69.5


def test_the_nearest_walkable_position_depends_on_the_walker(mesh):
    lake = plumb.ServerPosition(-8940, -60, 83)
    found = mesh.nearest_walkable(lake, 1)
    assert found and found.surface == "water" and found.position.z == pytest.approx(82.75, abs=0.002)
    dry = dataclasses.replace(plumb.Walker.creature(), swims=False)
    assert not mesh.nearest_walkable(lake, 1, walker=dry)
    assert plumb.Walker.player().may_drop and not plumb.Walker.creature().may_drop


def test_a_random_position_is_in_its_circle_and_follows_its_seed(mesh):
    first, again, second = (mesh.random_walkable(GOLDSHIRE, 10, seed).position for seed in (1, 1, 2))
    assert first == again != second
    assert math.hypot(first.x + 9464, first.y - 24) <= 10


def test_bad_arguments_are_refused(world, mesh):
    with pytest.raises(ValueError, match="source is 'fine'"):
        plumb.nav_mesh(world.map(0), "fine")
    with pytest.raises(plumb.Error, match=r"mmaps/000\.mmap"):
        plumb.nav_mesh(world.map(0), "server")
    with pytest.raises(TypeError):
        mesh.path((1, 2, 3), UPSTAIRS)
    with pytest.raises(TypeError, match="expected a Walker"):
        mesh.path(GOLDSHIRE, UPSTAIRS, walker="creature")
    with pytest.raises(plumb.Error, match="radius"):
        mesh.path(GOLDSHIRE, UPSTAIRS, walker=dataclasses.replace(plumb.Walker.player(), radius=40))
    with pytest.raises(plumb.Error, match="second search"):
        mesh.route(GOLDSHIRE, UPSTAIRS, compare_tiles=-1)
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(mesh)
