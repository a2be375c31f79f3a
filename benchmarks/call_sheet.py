"""A sheet for reading calls blind: each turn and its text, parted by a tab, one a line.

python benchmarks/call_sheet.py SCHEMA... [--calls FILE.jsonl] > sheet.tsv

It says each turn of the file, and a call and a result for each operation of an OpenAPI schema, made from the schema's
own examples. Standard error gets what a program can check: refusals, lost arguments, spoken secrets and raw syntax.
Whether the right action is named is for the reader.
"""

import json
import re
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nlgpipe import Generator, Result, TurnError
from nlgpipe.grammar.schemas.documents import read_document
from nlgpipe.grammar.schemas.json_schema import Node

STAND_INS = {"integer": 7, "number": 7.5, "boolean": True}
FORMATS = {"date": "2027-03-01", "date-time": "2027-03-01T10:00:00Z", "email": "ann@example.com", "binary": "a.png"}
TEXTS = {"url": "https://example.com/1.png", "username": "ann", "name": "Rex", "status": "sold", "tag": "friendly"}
SECRET_NAME = re.compile(r"password|secret|api_?key|^token$", re.IGNORECASE)
RAW = re.compile(r"[{}_]|\b[a-z]+[A-Z]|\b(None|True|False|null)\b")


def example(schema: Node, name: str, depth: int = 0) -> Any:
    schema = schema.resolved()
    given = [schema.get("example"), *(schema.get("examples") or [])[:1], *(schema.get("enum") or [])[:1]]
    if SECRET_NAME.search(name):
        return "hunter2-9f3k"
    if (value := next((value for value in given if value is not None), None)) is not None:
        return value
    if schema.get("allOf"):
        return {k: v for part in schema.items("allOf") for k, v in example(part, name, depth).items()}
    if choices := schema.items("oneOf") or schema.items("anyOf"):
        return example(choices[0], name, depth)
    if schema.get("type") == "array":
        return [example(schema.at("items"), name, depth + 1)] if depth < 4 else []
    if schema.get("properties"):
        return {k: example(v, k, depth + 1) for k, v in schema.entries("properties")} if depth < 4 else {}
    if schema.get("type") == "object":
        return {"available": 7, "sold": 3}
    return STAND_INS.get(str(schema.get("type"))) or FORMATS.get(schema.text("format")) or stand_in(name)


def stand_in(name: str) -> str:
    return next((text for word, text in TEXTS.items() if word in name.lower()), "sample")


def content_example(owner: Node) -> Any:
    """Of a request body or a response: the example that it gives, or else one from its schema."""
    media = sorted(owner.resolved().entries("content"), key=lambda entry: "json" not in entry[0])
    if not media:
        return None
    given = [node.resolved().get("value") for _, node in media[0][1].entries("examples")]
    return given[0] if given else media[0][1].get("example") or example(media[0][1].at("schema"), "")


def operation_turns(path: Path) -> Iterator[dict[str, Any]]:
    for route, item in Node.root(read_document(path), path).entries("paths"):
        for method in (method for method in ("get", "post", "put", "patch", "delete") if item.get(method)):
            operation = item.at(method)
            parameters = [p.resolved() for owner in (item, operation) for p in owner.items("parameters")]
            arguments = {
                p.text("name"): p.get("example") or example(p.at("schema"), p.text("name")) for p in parameters
            }
            if (body := content_example(operation.at("requestBody"))) is not None:
                arguments = {**body, **arguments} if isinstance(body, dict) else {**arguments, "body": body}
            call = {"name": operation.text("operationId") or f"{method.upper()} {route}", "arguments": arguments}
            answers = [node for code, node in operation.entries("responses") if code.startswith("2")]
            yield {"domain": path.stem, "call": call}
            result = content_example(answers[0]) if answers else None
            yield {"domain": path.stem, "call": call, "result": echoing(result, arguments, route)}


def echoing(result: Any, arguments: dict[str, Any], route: str) -> Any:
    """An example of a response, with the call's own values in the fields that a server would repeat."""
    if not isinstance(result, dict):
        return result
    last = re.search(r"\{(\w+Id)\}$", route)
    given = {"id": arguments[last[1]], **arguments} if last else arguments
    return {name: given.get(name, value) for name, value in result.items()}


def leaves(data: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    entries = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else None
    for name, value in entries or ():
        yield from leaves(value, f"{path}.{name}".lstrip("."))
    yield from [(path, data)] if entries is None else []


def faults(nlg: Generator, turn: dict[str, Any], result: Result) -> Iterator[str]:
    arguments = turn["call"].get("arguments") or {}
    values = dict(leaves(json.loads(arguments) if isinstance(arguments, str) else arguments))
    placed = {span.slot for span in result.spans}
    for path, value in values.items():
        if isinstance(value, bool):
            # A yes or no has no span. It is said if the text changes with it.
            other = {**turn, "call": {**turn["call"], "arguments": {**arguments, path: not value}}}
            yield from [f"lost: {path}"] if path in arguments and nlg.say(other).text == result.text else []
        elif value is not None and path not in placed and path not in result.unsaid:
            yield f"lost: {path}"
    for path, value in (*values.items(), *leaves(turn.get("result"))):
        if SECRET_NAME.search(path.rpartition(".")[2]) and isinstance(value, str) and value in result.text:
            yield f"secret spoken: {path}"
    own = list(result.text)
    for span in result.spans:
        own[span.start : span.end] = " " * (span.end - span.start)
    if raw := RAW.search(re.sub("“[^”]*”", "", "".join(own))):
        yield f"raw syntax: {raw[0]}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("schemas", nargs="+", type=Path)
    parser.add_argument("--calls", type=Path)
    options = parser.parse_args()
    nlg, counts = Generator.load(schema=options.schemas), Counter[str]()
    turns = list(map(json.loads, options.calls.read_text().splitlines())) if options.calls else []
    for turn in (*turns, *(turn for path in options.schemas for turn in operation_turns(path))):
        try:
            result = nlg.say(turn)
            text, found = result.text, list(faults(nlg, turn, result))
        except TurnError as error:
            text, found = "", [f"refused: {error}"]
        print(json.dumps(turn, ensure_ascii=False), text, sep="\t")
        counts.update(["turns", *{fault.partition(":")[0] for fault in found}])
        for fault in found:
            print(f"{turn['call']['name']}: {fault}", file=sys.stderr)
    kinds = ("turns", "refused", "lost", "secret spoken", "raw syntax")
    print("; ".join(f"{kind}: {counts[kind]}" for kind in kinds), file=sys.stderr)


if __name__ == "__main__":
    main()
