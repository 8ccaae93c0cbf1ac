"""No circle of imports in the Python package or the JavaScript one, counting imports that serve only types."""

import ast
import graphlib
import re
from importlib.util import resolve_name

import pytest
from support import ROOT


def python_imports(package):
    """For each module, those of the package that it imports anywhere in its text."""
    paths = {path.relative_to(package.parent).with_suffix("").parts: path for path in package.rglob("*.py")}
    modules = {".".join(parts).removesuffix(".__init__"): (".".join(parts[:-1]), path) for parts, path in paths.items()}
    graph = {}
    for module, (parent, path) in modules.items():
        named = set()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                named |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), parent)
                # `from . import _move` takes a module, and `from . import Move` a name of __init__.py.
                named |= {inner if (inner := f"{source}.{alias.name}") in modules else source for alias in node.names}
        graph[module] = named & modules.keys()
    return graph


def js_imports(folder):
    """For each file, those that it imports. TypeScript takes types from a .d.ts file where there is one."""
    graph = {}
    for path in [*folder.glob("*.js"), *folder.glob("*.ts")]:
        text = path.read_text(encoding="utf-8")
        graph[path.name] = set()
        comments = [comment.span() for comment in re.finditer(r"/\*.*?\*/", text, re.DOTALL)]
        for found in re.finditer(r"""\b(?:from |import |import\()["']\./(.+?)\.js["']""", text):
            for_types = path.suffix == ".ts" or any(start < found.start() < end for start, end in comments)
            declarations = folder / f"{found[1]}.d.ts"
            graph[path.name].add(declarations.name if for_types and declarations.exists() else f"{found[1]}.js")
    return graph


def check_no_circle(graph):
    assert any(graph.values())
    graphlib.TopologicalSorter(graph).prepare()


def test_the_python_package_has_no_circle():
    check_no_circle(python_imports(ROOT / "bindings/python/pioche"))


def test_the_javascript_package_has_no_circle():
    check_no_circle(js_imports(ROOT / "bindings/js"))


@pytest.mark.parametrize(
    "back",
    ["from . import a", "import pack.a", "from . import A", "if TYPE_CHECKING:\n from .a import A", "import pack"],
)
def test_a_circle_in_python_is_found(tmp_path, back):
    (package := tmp_path / "pack").mkdir()
    for name, text in {"__init__": "from .a import A", "a": "from .b import B", "b": back}.items():
        (package / f"{name}.py").write_text(text)
    with pytest.raises(graphlib.CycleError):
        check_no_circle(python_imports(package))


@pytest.mark.parametrize(
    "back", ['export { a } from "./a.js";', '/** @import { A } from "./a.js" */', '/** @type {import("./a.js").A} */']
)
def test_a_circle_in_javascript_is_found(tmp_path, back):
    (tmp_path / "a.js").write_text('import { b } from "./b.js";')
    (tmp_path / "b.js").write_text(back)
    with pytest.raises(graphlib.CycleError):
        check_no_circle(js_imports(tmp_path))
