import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import plumb


@pytest.fixture
def python(tmp_path):
    def run(*words):
        environment = {**os.environ, "PYTHONPATH": str(Path(plumb.__file__).parents[1])}
        finished = subprocess.run([sys.executable, "-B", *words], cwd=tmp_path, env=environment, text=True,
                                  capture_output=True)
        assert finished.returncode == 0, finished.stdout + finished.stderr
        return finished.stdout

    return run


def test_the_example_runs(python, source):
    lines = python(source / "examples/python/survey.py").splitlines()
    assert lines[:2] == ["An Orc warrior starts in Kalimdor", "In Godot: 21318.34 38.72 17685.18"]
    assert lines[2].endswith("averages 38.72")
    assert lines[3].startswith("creature {'guid': 200}: 6.03 yards under")


def test_the_code_in_the_manual_runs_and_has_the_right_types(python, source, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (source / "docs/python.md").read_text(), re.DOTALL)
    assert len(blocks) > 2
    # mypy --strict reports an ignore that is not needed, so each of these must be an error.
    mistakes = """
def mistakes(godot: plumb.GodotPosition, azeroth: plumb.WorldMap) -> None:
    server: plumb.ServerPosition = godot  # type: ignore[assignment]
    server = godot.to(plumb.UnityPosition)  # type: ignore[assignment]
    azeroth.ground_at((1, 2, 3))  # type: ignore[arg-type]
    azeroth.floors_under(np.zeros((1, 3)))  # type: ignore[arg-type]
    azeroth.ground_at(server).ground_z + 1  # type: ignore[operator]
"""
    (tmp_path / "manual.py").write_text("\n".join(blocks) + mistakes)
    python("manual.py")
    python("-m", "mypy", "--strict", "manual.py")


def test_the_stubs_name_what_the_module_has_and_its_arguments():
    def stubbed(body, owner):
        for node in body:
            if isinstance(node, ast.ClassDef):
                members = {name for name in vars(getattr(owner, node.name)) if not name.startswith("_")}
                assert members == {member.name for member in node.body} - {"__init__"}
                yield from stubbed(node.body, getattr(owner, node.name))
            elif isinstance(node, ast.FunctionDef) and not node.decorator_list:
                yield node, getattr(owner, node.name)

    stubs = ast.parse(Path(plumb.__file__).with_name("_core.pyi").read_text()).body
    names = {node.name for node in stubs if isinstance(node, (ast.ClassDef, ast.FunctionDef))}
    assert names == {name for name in vars(plumb._core) if not name.startswith("_")}
    for node, function in stubbed(stubs, plumb._core):
        real = re.findall(r"[(\s](\w+): ", function.__doc__.splitlines()[0])
        if "arg0" not in real:
            assert real == [a.arg for a in node.args.posonlyargs + node.args.args + node.args.kwonlyargs]
