"""Lists the public API from the generated source, without importing it."""

import ast
from collections.abc import Iterator
from pathlib import Path

from generator.surface.types import Type, parse, text

Keys = dict[str, tuple[bool, Type]]  # whether each is required, and its type


def listing(package_dir: Path) -> str:
    """One fact a line, sorted."""
    facts = list(_params(_statements(package_dir / "params.py")))
    for path in package_dir.glob("models/[!_]*.py"):
        facts += _models(_statements(path))
    for path in package_dir.glob("endpoints/[!_]*.py"):
        facts += _functions(f"endpoints.{path.stem}", _statements(path))
    return "".join(f"{fact}\n" for fact in sorted(facts))


def _statements(path: Path) -> list[ast.stmt]:
    return ast.parse(path.read_bytes()).body


def _models(statements: list[ast.stmt]) -> Iterator[str]:
    yield from _aliases("models", statements)
    for class_ in statements:
        if isinstance(class_, ast.ClassDef) and not class_.name.startswith("_"):
            owner = f"models.{class_.name}"
            yield f"{owner}: class({', '.join(text(parse(base)) for base in class_.bases)})"
            for name, annotation in _annotations(class_.body):
                if not name.startswith("_"):
                    yield f"{owner}.{name}: {text(parse(annotation))}"
            yield from _functions(owner, class_.body)


def _params(statements: list[ast.stmt]) -> Iterator[str]:
    yield from _aliases("params", statements)
    typed_dicts: dict[str, Keys] = {}
    for statement in statements:
        match statement:
            case ast.ClassDef(name, bases, options, body):
                inherited = [typed_dicts.get(ast.unparse(base), {}) for base in bases]
                typed_dicts[name] = {key: fact for keys in inherited for key, fact in keys.items()}
                typed_dicts[name] |= _keys(list(_annotations(body)), options)
            case ast.Assign(
                [ast.Name(name)], ast.Call(ast.Name("TypedDict"), [_, ast.Dict() as keys], options)
            ):
                names = [ast.literal_eval(key) for key in keys.keys if key]
                typed_dicts[name] = _keys(list(zip(names, keys.values, strict=True)), options)
    for name, facts in typed_dicts.items():
        if not name.startswith("_"):
            yield f"params.{name}: TypedDict"
            for key, (required, type_) in facts.items():
                step = f".{key}" if key.isascii() and key.isidentifier() else f"[{key!a}]"
                yield f"params.{name}{step}{'' if required else '?'}: {text(type_)}"


def _keys(annotations: list[tuple[str, ast.expr]], options: list[ast.keyword]) -> Keys:
    total = all(ast.literal_eval(option.value) for option in options if option.arg == "total")
    keys = {}
    for key, annotation in annotations:
        type_ = parse(annotation)
        is_marked = type_[0].name in ("Required", "NotRequired")
        keys[key] = (type_[0].name == "Required", type_[0].arguments[0]) if is_marked else (total, type_)
    return keys


def _aliases(module: str, statements: list[ast.stmt]) -> Iterator[str]:
    for statement in statements:
        match statement:
            case ast.AnnAssign(ast.Name(name), ast.Name("TypeAlias"), ast.expr() as value) if name[0] != "_":
                yield from (f"{module}.{name} = {member}" for member in parse(value))


def _annotations(statements: list[ast.stmt]) -> Iterator[tuple[str, ast.expr]]:
    return ((ast.unparse(s.target), s.annotation) for s in statements if isinstance(s, ast.AnnAssign))


def _functions(owner: str, statements: list[ast.stmt]) -> Iterator[str]:
    for function in statements:
        if not isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        if function.name.startswith("_") or function.name == "from_dict":  # which every class has
            continue
        name, arguments = f"{owner}.{function.name}", function.args
        is_property = "property" in map(ast.unparse, function.decorator_list)
        yield f"{name}{'' if is_property else '()'}: {text(parse(function.returns or 'Any'))}"
        defaults = [None] * (len(arguments.args) - len(arguments.defaults)) + arguments.defaults
        parameters = zip(arguments.args + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True)
        for parameter, default in parameters:
            if parameter.annotation:
                yield f"{name}({parameter.arg}){'?' if default else ''}: {text(parse(parameter.annotation))}"
        if arguments.kwarg and arguments.kwarg.annotation:
            yield f"{name}(**)?: {text(parse(arguments.kwarg.annotation))}"
