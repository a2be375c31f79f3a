import json
import socket
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import Literal

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field, SecretStr

from nlgpipe import Generator, GrammarError, TurnError
from nlgpipe.grammar.schemas import read_schema

PARAMETERS = {"type": "object", "properties": {"id": {"type": "string"}}}
NAMED = {"name": "delete_release", "description": "Delete a release."}
API = """\
openapi: 3.0.3
info: {title: Library, version: "1"}
paths:
  /books/{bookId}:
    parameters: [{$ref: "#/components/parameters/BookId"}]
    get:
      responses:
        200: {content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}}
    patch:
      operationId: updateBook
      requestBody:
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Book"}, {properties: {on: {enum: [no, 2027-13-01]}}}]
    delete:
      operationId: burnBook
      parameters: [{$ref: "#/components/parameters/Missing"}]
  /books/{bookId}/renew:
    post: {parameters: [{$ref: "#/components/parameters/BookId"}]}
components:
  parameters:
    BookId: {name: bookId, in: path, schema: {type: integer}}
  schemas:
    Book:
      properties:
        title: {type: string}
        sequel: {$ref: "#/components/schemas/Book"}
"""


def confirmation(schema, name="delete_release", arguments=None):
    return Generator.load(schema=schema).say({"call": {"name": name, "arguments": arguments or {"id": "RL50"}}})


@pytest.mark.parametrize(
    "schema",
    [
        [{"type": "function", "function": {**NAMED, "parameters": PARAMETERS}}],
        [{"type": "function", **NAMED, "parameters": PARAMETERS}, {"type": "web_search"}],
        [{**NAMED, "input_schema": PARAMETERS}],
        {"tools": [{**NAMED, "inputSchema": {"$ref": "#/$defs/a", "$defs": {"a": PARAMETERS}}}]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [{**NAMED, "inputSchema": PARAMETERS}]}},
        {**NAMED, "input_schema": PARAMETERS},
        {"title": "DeleteRelease", **PARAMETERS},
    ],
)
def test_each_form_of_tool_is_read_from_python_and_from_a_file(write, schema):
    assert read_schema(write("ci.json", json.dumps(schema)))[0].intents == read_schema(schema)[0].intents
    result = confirmation(schema)
    assert (result.text, result.fallback) == ("Shall I delete release RL50?", None)


@pytest.mark.parametrize(
    ("hints", "changes"), [({"readOnlyHint": True}, False), ({"destructiveHint": True}, True), ({}, None)]
)
def test_annotations_tell_a_search_from_a_task(hints, changes):
    assert read_schema([{"name": "a", "annotations": hints}])[0].intents[0].transactional is changes


def test_openapi(write, caplog):
    nlg = Generator.load(schema=write("library.yaml", API))

    def say(name, **arguments):
        return nlg.say({"domain": "library", "call": {"name": name, "arguments": arguments}}).text

    assert say("GET /books/{bookId}", bookId=7) == "Shall I look up book 7?"
    assert say("POST /books/{bookId}/renew", bookId=7) == "Shall I renew book 7?"
    flat = say("updateBook", bookId=7, title="Emma", sequel={"sequel": {"title": "Zed"}})
    assert flat == "Shall I update book 7 with the title “Emma” and the sequel title “Zed”?"
    assert say("updateBook", bookId=7, body={"title": "Emma"}) == "Shall I update book 7 with the title “Emma”?"
    assert nlg.grammar.services["library"].intents[1].slots[3].values == ("no", "2027-13-01")
    assert 'operation "burnBook": the $ref "#/components/parameters/Missing" leads nowhere' in caplog.text
    with pytest.raises(TurnError, match="leads nowhere"):
        say("burnBook")


def test_a_ref_reaches_a_local_file_but_never_the_network(write):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        remote = f"http://127.0.0.1:{listener.getsockname()[1]}/a.json"
        write("shared.yaml", "Id: {properties: {id: {type: string}}}")
        refs = {"local": "shared.yaml#/Id", "remote": remote, "itself": "#"}
        tools = [{"name": name, "parameters": {"$ref": ref}} for name, ref in refs.items()]
        (service,) = read_schema(write("tools.json", json.dumps(tools)))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert {tool.name: [slot.name for slot in tool.slots] for tool in service.intents} == {
        "local": ["id"],
        "itself": [],
    }
    assert "is never fetched" in service.unreadable["remote"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "swagger: '2.0'", "Swagger 2; convert it"),
        ("a.yaml", "openapi: 3.1.0\npaths: {a: [}", r"a.yaml:2: not valid YAML"),
        ("a.yaml", "openapi: 3.1.0\npaths: {}", "no tools or operations"),
        ("a.yaml", "[" * 50_000, "nested over the limit"),
        ("a.json", '{"colour": 1}', "or a list of tools"),
        ("a.json", '[{"name": "a", "parameters": 3}]', 'tool "a": its parameters must be'),
    ],
    ids=range(6),
)
def test_a_bad_schema_is_refused_with_its_cause(write, name, content, message):
    with pytest.raises(GrammarError, match=message):
        read_schema(write(name, content))


class Speed(Enum):
    FAST = "fast"


@dataclass
class ShipParcel:
    """Ship a parcel."""

    weight: float = field(metadata={"description": "The weight, in kilograms."})
    speed: Speed
    pickup_date: date | None = None
    contents: "list[ShipParcel]" = field(default_factory=list)


class ResetRouter(BaseModel):
    router_id: int
    mode: Literal["soft", "hard"] = Field(title="Reset kind")
    word: SecretStr


def test_classes():
    nlg = Generator.load(schema=[ShipParcel, ResetRouter])
    shipping = {"weight": 2, "speed": Speed.FAST, "pickup_date": date(2027, 3, 1)}
    assert nlg.say({"call": {"name": "ship_parcel", "arguments": shipping}}).text == (
        "Shall I ship the parcel with a weight of 2 kilograms, the speed “fast” and the pickup date March 1, 2027?"
    )
    assert nlg.say(
        {"call": {"name": "ResetRouter", "arguments": {"router_id": 4, "mode": "hard", "word": "x"}}}
    ).text == ("Shall I reset router 4 with the reset kind “hard” and the word (withheld)?")
    assert "2 kilograms" in nlg.say("inform(weight=2)", domain="ShipParcel").text
    with pytest.raises(GrammarError, match="neither a Pydantic model nor a dataclass"):
        Generator.load(schema=Speed)


def test_the_schema_of_a_real_fastapi_app():
    class Plant(BaseModel):
        name: str
        height: int = Field(description="Its height in centimeters.")

    app = FastAPI()

    @app.post("/plants")
    def create_plant(plant: Plant) -> Plant:
        return plant

    @app.get("/plants/{plant_id}")
    def read_plant(plant_id: int) -> Plant:
        return Plant(name="Fern", height=40)

    client = TestClient(app)
    nlg = Generator.load(schema=client.get("/openapi.json").json())
    creating = {"name": "create_plant_plants_post", "arguments": {"name": "Fern", "height": 40}}
    assert nlg.say({"call": creating}).text == "Shall I create a plant named Fern with a height of 40 centimeters?"
    reading = {"name": "GET /plants/{plant_id}", "arguments": {"plant_id": 3}}
    text = nlg.say({"call": reading, "result": client.get("/plants/3").json()}).text
    assert text.startswith("I looked up plant 3.") and "Fern" in text and "40 centimeters" in text


def test_a_file_of_tools_owes_nothing_to_a_bundled_domain_of_its_name(write):
    nlg = Generator.load(schema=write("travel.json", json.dumps([{**NAMED, "parameters": PARAMETERS}] * 2)))
    assert not nlg.grammar.domain("travel").slots


def test_written_entries_win(write):
    schema = write(
        "ci.json", json.dumps([{**NAMED, "parameters": PARAMETERS}, {"name": "sign_build", "parameters": PARAMETERS}])
    )
    grammar = write(
        "ci.xml",
        """<grammar version="1"><domain name="ci">
        <intent name="delete_release" transactional="true">
          <goal>withdraw the release</goal><slot name="id"><object>version X</object></slot>
        </intent>
        <slot name="id" noun="serial number"/></domain></grammar>""",
    )
    nlg = Generator.load(schema=schema, grammar=grammar)
    texts = [
        nlg.say({"call": {"name": name, "arguments": {"id": "R5"}}}).text for name in ("delete_release", "sign_build")
    ]
    assert texts == ["Shall I withdraw version R5?", "Shall I sign the build with the serial number R5?"]


def test_grammar_init_writes_what_is_said(run, write):
    schema = write("library.yaml", API)
    status, written, _ = run("grammar", "init", "--schema", schema)
    assert status == 0 and "<object>book X</object>" in written
    grammar = write("library.xml", written)
    assert run("grammar", "check", grammar, "--schema", schema)[0] == 0
    turn = {"call": {"name": "updateBook", "arguments": {"bookId": 7, "title": "Emma", "on": "no"}}}
    assert Generator.load(schema=schema, grammar=grammar).say(turn) == Generator.load(schema=schema).say(turn)
    misspelt = write("library.xml", written.replace('name="title"', 'name="titel"'))
    assert 'has no argument "titel"; did you mean "title"?' in run("grammar", "check", misspelt, "--schema", schema)[1]
