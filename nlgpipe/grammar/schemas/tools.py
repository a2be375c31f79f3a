"""Tool lists in OpenAI's, Anthropic's and MCP's forms, and a lone JSON Schema, which is read as one tool."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import MAX_NAME_LENGTH
from nlgpipe.errors import GrammarError, quoted
from nlgpipe.grammar.schemas.json_schema import Node, Unreadable, fields_of, slot_of
from nlgpipe.grammar.schemas.model import SchemaIntent, Service

# The domain of tools that come from no file.
_UNNAMED = "tools"
_INPUTS = ("parameters", "input_schema", "inputSchema")


def read_tools(content: Any, name: str, source: str, path: Path | None) -> Service:
    """`content` is one tool, a list, a request or MCP result that has `tools`, or the JSON-RPC answer around that."""
    if isinstance(content, Mapping) and isinstance(content.get("result"), Mapping):
        content = content["result"]
    if isinstance(content, Mapping):
        content = content.get("tools", content.get("functions", [content]))
    if not isinstance(content, list):
        raise GrammarError(f'{source}: "tools" must be a list')
    tools = [Node.root(tool, path) for tool in content]
    tools = [tool.at("function") if tool.get("function") else tool for tool in tools]
    # A provider's own tool, such as {"type": "web_search"}, has no name but its type.
    names = (tool.text("name") or (tool.text("type") if tool.text("type") != "function" else "") for tool in tools)
    readers = ((name, partial(_tool, name, tool, path)) for name, tool in zip(names, tools, strict=True))
    return service_of(name or _UNNAMED, "", source, readers, "tool")


def read_object(content: Any, name: str, source: str, path: Path | None) -> Service:
    """Its properties are the arguments of a tool, which its title names."""
    root = Node.root(content, path)
    title = root.text("title") or name or _UNNAMED

    def read() -> SchemaIntent:
        return SchemaIntent(title, slot_of(title, root).description, slots=fields_of(root))

    return service_of(name or title, "", source, [(title, read)], "schema")


def service_of(
    name: str, description: str, source: str, readers: Iterable[tuple[str, Callable[[], SchemaIntent]]], kind: str
) -> Service:
    """A service of the intents that can be read. `kind` is what a message calls one."""
    intents: dict[str, SchemaIntent] = {}
    unreadable: dict[str, str] = {}
    for number, (label, read) in enumerate(readers, 1):
        try:
            if not key(label) or len(label) > MAX_NAME_LENGTH:
                raise Unreadable(f'it needs a "name" of 1 to {MAX_NAME_LENGTH} characters')
            if label in intents:
                raise Unreadable("an earlier one has the same name")
            intents[label] = read()
        except Unreadable as error:
            unreadable[label or str(number)] = f"{source}: {kind} {quoted(label) if label else number}: {error}"
    return Service(name, description, (), tuple(intents.values()), source, tools=True, unreadable=unreadable)


def _tool(name: str, tool: Node, path: Path | None) -> SchemaIntent:
    """In a tool, `#` is the root of the schema that it stands in, and not of the file."""
    inputs = next((tool.get(label) for label in _INPUTS if label in tool.content), None)
    outputs, hints = tool.get("outputSchema") or tool.get("output_schema"), tool.at("annotations")
    only_reads = hints.get("readOnlyHint")
    return SchemaIntent(
        name,
        tool.text("description"),
        not only_reads if isinstance(only_reads, bool) else (hints.get("destructiveHint") is True or None),
        tool.text("title") or hints.text("title"),
        fields_of(Node.root(inputs, path)),
        slot_of("", Node.root(outputs, path)) if outputs else None,
    )
