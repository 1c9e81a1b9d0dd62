"""Parse the English that Python says into sentences/english.json. A test fails if that is stale."""

import json
from pathlib import Path

from fluent.syntax import ast, parse

PACKAGE = Path(__file__).parent.parent / "src" / "boomtable"
TARGET = PACKAGE / "sentences" / "english.json"


def parts(pattern: ast.Pattern) -> list[object]:
    return [part(each) for each in pattern.elements]


def key_of(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def part(node: ast.SyntaxNode) -> object:
    match node:
        case ast.TextElement():
            return node.value
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.Placeable():
            return part(node.expression)
        case ast.VariableReference():
            return ["argument", node.id.name]
        case ast.MessageReference():
            return ["message", node.id.name]
        case ast.SelectExpression():
            variants = {key_of(each): parts(each.value) for each in node.variants}
            default = next(key_of(each) for each in node.variants if each.default)
            return ["select", part(node.selector), variants, default]
        case ast.FunctionReference(
            arguments=ast.CallArguments(positional=[ast.VariableReference() as given], named=named)
        ):
            return [node.id.name, given.id.name, named[0].value.value if named else "name"]
    raise ValueError(f"Python's English cannot use a {type(node).__name__}.")


def parsed() -> str:
    """The files in ``page/`` are left out, since only the page says those."""
    lines = []
    for file in sorted((PACKAGE / "locales" / "en").glob("*.ftl")):
        for entry in parse(file.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Junk):
                raise ValueError(f"{file.name} cannot be read at:\n{entry.content}")
            if isinstance(entry, ast.Message) and entry.value:
                lines.append(f'"{entry.id.name}": {json.dumps(parts(entry.value))}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    TARGET.write_text(parsed(), encoding="utf-8")
