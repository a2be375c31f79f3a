"""The speed of calls: one of a known shape beside a flat turn with as many values, and loading a large OpenAPI file.

python benchmarks/calls.py

Times are CPU time, and the two sides take turns, so that a busy machine slows both alike.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from ruamel.yaml import YAML

from nlgpipe import Generator

ROUNDS, TURNS, OPERATIONS, TARGET = 20, 200, 1000, 3

ARGUMENTS: list[dict[str, Any]] = [
    {"id": "RL50"},
    {"id": "RL50", "branch": "main", "retries": 3},
    {"id": "RL50", "title": "Spring release", "notes": "Fixes the export of long reports.", "draft": True, "size": 2.5},
    {"id": "RL50", "labels": ["stable", "signed", "lts"], "owner": {"name": "Ann Lee", "email": "ann@example.com"}},
]


def flattened(arguments: dict[str, Any]) -> list[dict[str, Any]]:
    """The acts that confirm the same values."""
    acts = []
    for name, value in arguments.items():
        fields = value.items() if isinstance(value, dict) else [(name, value)]
        acts += [{"act": "confirm", "slot": slot, "values": v if isinstance(v, list) else [v]} for slot, v in fields]
    return acts


def spent(nlg: Generator, turn: dict[str, Any]) -> float:
    start = process_time()
    for _ in range(TURNS):
        nlg.say(turn)
    return process_time() - start


def known_shapes() -> None:
    types = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}
    for arguments in ARGUMENTS:
        properties = {name: {"type": types[type(value)]} for name, value in arguments.items()}
        acts = flattened(arguments)
        service = {"service_name": "flat", "slots": [{"name": act["slot"]} for act in acts]}
        sides: list[tuple[Generator, dict[str, Any]]] = [
            (
                Generator.load(schema={"name": "publish_release", "parameters": {"properties": properties}}),
                {"call": {"name": "publish_release", "arguments": arguments}},
            ),
            (Generator.load(schema=service, domain="flat"), {"acts": acts}),
        ]
        for nlg, turn in sides:
            nlg.say(turn)
        rounds = [[spent(nlg, turn) for nlg, turn in sides] for _ in range(ROUNDS)]
        call, flat = (sum(times) / ROUNDS / TURNS for times in zip(*rounds, strict=True))
        values = sum(len(act["values"]) for act in acts)
        print(
            f"{values} values: call {call * 1e3:.3f} ms; flat {flat * 1e3:.3f} ms; "
            f"ratio {call / flat:.2f} (target {TARGET})"
        )


def large_api() -> dict[str, Any]:
    """Each operation has its own type, which refers to the next."""
    paths, schemas = {}, {}
    for number in range(OPERATIONS):
        fields = {f"field{n}": {"type": "string", "description": f"Field {n} of the thing."} for n in range(8)}
        following = {"$ref": f"#/components/schemas/Thing{(number + 1) % OPERATIONS}"}
        schemas[f"Thing{number}"] = {"type": "object", "properties": {**fields, "next": following}}
        paths[f"/things{number}/{{id}}"] = {
            "put": {
                "operationId": f"updateThing{number}",
                "parameters": [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}],
                "requestBody": {"content": {"application/json": {"schema": dict(following)}}},
                "responses": {"200": {"content": {"application/json": {"schema": dict(following)}}}},
            }
        }
    return {"openapi": "3.1.0", "info": {"title": "Things"}, "paths": paths, "components": {"schemas": schemas}}


def loading() -> None:
    with TemporaryDirectory() as folder:
        api, as_json, as_yaml = large_api(), Path(folder, "api.json"), Path(folder, "api.yaml")
        as_json.write_text(json.dumps(api))
        YAML(typ="safe").dump(api, as_yaml)
        for path in (as_json, as_yaml):
            start = process_time()
            nlg = Generator.load(schema=path)
            loaded = process_time()
            nlg.say({"call": {"name": "updateThing500", "arguments": {"id": "T1", "field1": "x"}}})
            size, first = path.stat().st_size / 2**20, process_time() - loaded
            print(
                f"{OPERATIONS:,} operations, {size:.1f} MB of {path.suffix}: "
                f"load {loaded - start:.1f} s; first call {first:.2f} s"
            )


if __name__ == "__main__":
    known_shapes()
    loading()
