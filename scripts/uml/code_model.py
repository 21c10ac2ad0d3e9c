"""An application's classes, members and associations, as the source code has them."""

import ast
import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src" / "clubroom"
# Every public class and function in these rooms is drawn in full. The last is in `common`.
DETAILED_ROOMS = ("model", "controller", "imports")
# In place of a room, for a name such as `Move` that stands for any one of several classes.
UNION = "union"

_COLLECTION = re.compile(
    r"\b(list|set|frozenset|dict|deque|defaultdict|Counter|Sequence|Mapping|Iterable|Collection)\[|\.\.\.\]"
)
_UNION = re.compile(r"([A-Z][a-z]\w*) = \w+( \| \w+)+")
_MAPPING = re.compile(r"(?:dict|defaultdict|Mapping)\[(?P<key>\w+(?:\[.*?\])?), (?P<value>.*)\]")
_PROPERTY_DECORATORS = {"property", "cached_property"}
_STATIC_DECORATORS = {"classmethod", "staticmethod"}


class Association(NamedTuple):
    """An attribute by which one class holds objects of another.

    `detail` is what the arrow would otherwise lose: a mapping's key, or a generic class's type.
    """

    role: str
    target: str
    multiplicity: str
    detail: str


@dataclass
class Element:
    """A class, or a module as the holder of its public functions.

    A module's name is its dotted path within the application. `attributes` gives each type by name.
    """

    name: str
    room: str
    path: Path
    node: ast.ClassDef | ast.Module
    bases: list[str] = field(default_factory=list)

    @property
    def is_module(self) -> bool:
        return isinstance(self.node, ast.Module)

    @property
    def is_enum(self) -> bool:
        return any(base.endswith("Enum") for base in self.bases)

    @property
    def is_error(self) -> bool:
        return self.name.endswith("Error")

    @property
    def is_abstract(self) -> bool:
        return any("abstractmethod" in decorators_of(each) for each in self.functions)

    @property
    def is_value(self) -> bool:
        """Whether its objects can't be changed."""
        decorators = " ".join(map(ast.unparse, getattr(self.node, "decorator_list", [])))
        return bool({"NamedTuple", "tuple"} & set(self.bases)) or "frozen=True" in decorators

    @property
    def has_optional_keys(self) -> bool:
        return any(
            ast.unparse(each) == "total=False" for each in getattr(self.node, "keywords", [])
        )

    @property
    def functions(self) -> list[ast.FunctionDef]:
        return [each for each in self.node.body if isinstance(each, ast.FunctionDef)]

    @cached_property
    def names_used(self) -> set[str]:
        """Every name that its code mentions, in annotations too."""
        names = set()
        for node in ast.walk(self.node):
            if isinstance(node, ast.Name):
                names.add(node.id)
            for annotation in (getattr(node, "annotation", None), getattr(node, "returns", None)):
                if annotation:
                    names.update(re.findall(r"\w+", ast.unparse(annotation)))
        return names

    def docstrings(self, member: str | None = None) -> str:
        """Join its own docstring to that of one member, or else to all of theirs."""
        members = [each for each in self.functions if member in (None, each.name)]
        return " ".join(ast.get_docstring(each) or "" for each in (self.node, *members))

    @cached_property
    def attributes(self) -> dict[str, str]:
        """Find the attributes that it declares or sets. mypy gives the types that are unwritten."""
        if self.is_module or self.is_enum:
            return {}
        declared: dict[str, str | None] = {}
        for statement in self.node.body:
            if isinstance(statement, ast.AnnAssign):
                declared[statement.target.id] = type_text(statement.annotation)
            elif isinstance(statement, ast.Assign):
                declared[statement.targets[0].id] = None
        for node in ast.walk(self.node):
            if isinstance(node, ast.AnnAssign) and _is_on_self(node.target):
                declared[node.target.attr] = type_text(node.annotation)
            elif _is_on_self(node) and isinstance(node.ctx, ast.Store):
                declared.setdefault(node.attr, None)
        types = {name: text or self._inferred_type(name) for name, text in declared.items()}
        return {name: text for name, text in types.items() if text and not name.endswith("__")}

    def _inferred_type(self, attribute: str) -> str | None:
        """Ask mypy for an attribute's type. One that a base class declares has none here."""
        from mypy.messages import format_type_bare

        files, options = _type_checked_source()
        module = ".".join(self.path.relative_to(SOURCE.parent).with_suffix("").parts)
        symbol = files[module].names[self.name].node.names.get(attribute)
        return format_type_bare(symbol.node.type, options) if symbol else None


class CodeModel:
    """The public classes of one application and `common`, and its modules with functions.

    `common` may itself be named as the application. Its layers then count as rooms.
    """

    def __init__(self, application: str) -> None:
        self.elements = _elements_in(SOURCE / "common", is_common=True)
        self.elements |= _elements_in(SOURCE / application, is_common=False)

    def to_detail(self) -> list[Element]:
        """List what the class diagrams must show in full. An error has nothing to show."""
        return [
            each
            for each in self.elements.values()
            if each.room in DETAILED_ROOMS and not each.is_error
        ]

    def members_of(self, element: Element) -> list[str]:
        """Write in UML the attributes that are not associations, and then the public operations."""
        if element.is_enum:
            values = [each for each in element.node.body if isinstance(each, ast.Assign)]
            members = [each.targets[0].id for each in values]
        else:
            roles = {each.role for each in self.associations_of(element)}
            optional = " [0..1]" if element.has_optional_keys else ""
            members = [
                f"{_visibility(name)}{name}: {type_name}{optional}"
                for name, type_name in element.attributes.items()
                if name not in roles
            ]
        public = [
            each for each in element.functions if each.name == "__init__" or each.name[0] != "_"
        ]
        for function in public:
            if decorators_of(function) & _PROPERTY_DECORATORS:
                members.append(f"+{function.name}: {type_text(function.returns)}")
        for function in public:
            decorators = decorators_of(function)
            if not decorators & _PROPERTY_DECORATORS and not decorators & {"setter", "overload"}:
                members.append(_operation(element, function))
        return members

    def associations_of(self, element: Element) -> list[Association]:
        """List the attributes that hold the application's own objects, enumerations aside."""
        associations = []
        for role, type_name in (element.attributes | self._bound_attributes(element)).items():
            held, detail = _held_part(type_name)
            multiplicity = _multiplicity(type_name)
            if multiplicity == "1" and element.has_optional_keys:
                multiplicity = "0..1"
            for name in dict.fromkeys(re.findall(r"\w+", held)):
                target = self.elements.get(name)
                is_own = target is not None and target.room in (*DETAILED_ROOMS, UNION)
                if is_own and not (target.is_enum or target.is_error):
                    associations.append(Association(role, name, multiplicity, detail))
        return associations

    def _bound_attributes(self, element: Element) -> dict[str, str]:
        """Find what a class holds by naming a generic parent's type, as in `Record[Entry]`."""
        bound = {}
        for base in getattr(element.node, "bases", []):
            parent = isinstance(base, ast.Subscript) and self.elements.get(ast.unparse(base.value))
            if parent:
                variables = re.findall(r"Generic\[(\w+)\]", ast.unparse(parent.node))
                for role, type_name in parent.attributes.items():
                    if type_name in variables:
                        bound[role] = type_text(base.slice)
        return bound

    def parents_of(self, element: Element) -> list[str]:
        return [base for base in element.bases if base in self.elements]

    def operations_of(self, element: Element) -> set[str]:
        """Name all that an object of a class has, with what it inherits."""
        names = {function.name for function in element.functions} | element.attributes.keys()
        for parent in self.parents_of(element):
            names |= self.operations_of(self.elements[parent])
        return names

    def controllers_used_by(self, view: Element) -> list[str]:
        """List the controllers that a view names, or reaches through a facade's attribute."""
        used = view.names_used & self._controllers.keys()
        for node in ast.walk(view.node):
            if isinstance(node, ast.Attribute):
                holder = getattr(node.value, "attr", None) or getattr(node.value, "id", "")
                if part := self._parts_of_facades.get((holder.lstrip("_"), node.attr)):
                    used.add(part)
        return sorted(used)

    def views_with_controllers(self) -> list[Element]:
        return [
            each
            for each in self.elements.values()
            if each.room == "views" and not each.is_module and self.controllers_used_by(each)
        ]

    @cached_property
    def _controllers(self) -> dict[str, Element]:
        """The controller's classes that do things, as against its values, ports and errors."""
        return {
            name: each
            for name, each in self.elements.items()
            if each.room == "controller"
            and not (each.is_module or each.is_value or each.is_enum or each.is_error)
            and "Protocol" not in each.bases
        }

    @cached_property
    def _parts_of_facades(self) -> dict[tuple[str, str], str]:
        """Say which controller each `desk.roster` is. A `RaceDesk` is taken to be called `desk`."""
        parts = {}
        for name, facade in self._controllers.items():
            usual_name = re.findall(r"[A-Z][a-z]*", name)[-1].lower()
            properties = {
                each.name: type_text(each.returns)
                for each in facade.functions
                if decorators_of(each) & _PROPERTY_DECORATORS
            }
            for attribute, type_name in (facade.attributes | properties).items():
                if type_name in self._controllers and attribute[0] != "_":
                    parts[usual_name, attribute] = type_name
            for function in facade.functions:
                parts.setdefault((usual_name, function.name), name)
        return parts


@cache
def code_model(application: str) -> CodeModel:
    return CodeModel(application)


def decorators_of(function: ast.FunctionDef) -> set[str]:
    return {
        re.findall(r"\w+", ast.unparse(each).partition("(")[0])[-1]
        for each in function.decorator_list
    }


def type_text(annotation: ast.expr | None) -> str:
    """Write an annotation, without the quotes of a forward reference."""
    return ast.unparse(annotation).replace("'", "") if annotation else "None"


def _held_part(type_name: str) -> tuple[str, str]:
    """Split a type into the part that an arrow points to, and any detail to write beside it."""
    if "Callable[" in type_name:
        return "", ""
    if mapping := _MAPPING.fullmatch(type_name.removesuffix(" | None")):
        return mapping["value"], f" by {mapping['key']}"
    generic = re.fullmatch(r"(\w+)\[(.*)\]", type_name)
    if generic and generic[1] != "tuple" and not _COLLECTION.match(type_name):
        return generic[1], f" of {generic[2]}"
    return type_name, ""


def _multiplicity(type_name: str) -> str:
    if _COLLECTION.search(type_name):
        return "*"
    if re.fullmatch(r"tuple\[(\w+), \1\]", type_name):
        return "2"
    return "0..1" if "|" in type_name else "1"


def _operation(element: Element, function: ast.FunctionDef) -> str:
    arguments = function.args
    parameters = [(each.arg, each) for each in (*arguments.posonlyargs, *arguments.args)]
    if arguments.vararg:
        parameters.append((f"*{arguments.vararg.arg}", arguments.vararg))
    parameters += [(each.arg, each) for each in arguments.kwonlyargs]
    if arguments.kwarg:
        parameters.append((f"**{arguments.kwarg.arg}", arguments.kwarg))
    listed = ", ".join(
        f"{name}: {type_text(each.annotation)}" for name, each in parameters if each.annotation
    )
    if function.name == "__init__":
        return f"+{element.name}({listed})"
    returned = type_text(function.returns)
    signature = f"+{function.name}({listed})" + ("" if returned == "None" else f": {returned}")
    if element.is_module or decorators_of(function) & _STATIC_DECORATORS:
        return f"{{static}} {signature}"
    if "abstractmethod" in decorators_of(function):
        return f"{{abstract}} {signature}"
    return signature


def _visibility(name: str) -> str:
    return "-" if name.startswith("_") else "+"


def _is_on_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "self"


def _elements_in(folder: Path, is_common: bool) -> dict[str, Element]:
    elements: dict[str, Element] = {}
    # The model and the controller come last, so that their classes win if a view has the same name.
    paths = sorted(
        folder.rglob("*.py"), key=lambda path: (_room_of(path, folder) in DETAILED_ROOMS, path)
    )
    for path in paths:
        room = "common" if is_common else _room_of(path, folder)
        module = ast.parse(path.read_text("utf-8"))
        for node in module.body:
            if isinstance(node, ast.ClassDef) and node.name[0] != "_":
                bases = [re.findall(r"\w+", ast.unparse(base))[0] for base in node.bases]
                known = elements.get(node.name)
                assert not (known and known.room in DETAILED_ROOMS), f"Two are called {node.name}."
                elements[node.name] = Element(node.name, room, path, node, bases)
            elif room in DETAILED_ROOMS and (union := _UNION.fullmatch(ast.unparse(node))):
                elements[union[1]] = Element(union[1], UNION, path, ast.Module([node], []))
        name = ".".join(path.relative_to(folder).with_suffix("").parts)
        holder = Element(name, room, path, module)
        if not is_common and any(function.name[0] != "_" for function in holder.functions):
            elements[name] = holder
    return elements


def _room_of(path: Path, application_folder: Path) -> str:
    return path.relative_to(application_folder).with_suffix("").parts[0]


@cache
def _type_checked_source():
    """Run mypy as `./check` does, sharing its cache, and return its modules and its options."""
    from mypy import build, main

    sources, options = main.process_options(
        ["--config-file", str(ROOT / "pyproject.toml"), str(SOURCE)]
    )
    options.cache_dir = str(ROOT / ".cache" / "mypy")
    # mypy loads a module from its cache only if something that it has yet to check imports it.
    imports = "".join(f"import {source.module}\n" for source in sources)
    result = build.build([*sources, build.BuildSource(None, "every_module", imports)], options)
    return result.files, options
