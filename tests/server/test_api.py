import json
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Event, current_thread
from time import sleep

import pytest

from nlgpipe import Generator, TurnError

SYSTEM5 = "implicit-confirm(orig-city=Newark, dest-city=Dallas, month=9, day-number=1) request(depart-time)"
STOPS = {"domain": "travel", "acts": "inform(stops=1)"}


@pytest.mark.parametrize(
    "turn",
    [
        {"id": [7, {"a": None}], "domain": "travel", "acts": SYSTEM5},
        {"domain": "travel", "acts": SYSTEM5, "style": ["short"], "seed": 3, "variety": 1},
        {"domain": "travel", "acts": "request(dest-city)", "context": [{"text": "Where would you like to go?"}]},
        {"acts": [{"act": "inform", "slot": "nickname", "values": ["<b>{x}</b> 🙂"]}]},
    ],
)
def test_say_gives_what_the_library_gives_whether_cached_or_not(client, nlg, turn):
    assert [client.post("/v1/say", json=turn).json() for _ in range(2)] == [nlg.say(turn).to_json()] * 2


def test_a_request_names_its_realizer(client):
    answer = client.post("/v1/say", json={"domain": "travel", "acts": "request(depart-time)", "realizer": "template"})
    assert answer.json()["realizer"] == "template"


def test_a_bad_turn_does_not_stop_a_batch(client):
    turns = [STOPS, {"id": "b", "acts": "nonsense()"}, 3, STOPS | {"id": 4}]
    first, second, third, fourth = client.post("/v1/batch", json={"turns": turns}).json()["results"]
    assert (first["text"], fourth["id"], second["id"]) == ("Your flight has 1 stop.", 4, "b")
    assert "unknown act" in second["error"]
    assert "must be an object" in third["error"]


def test_plans_are_the_librarys_and_their_scores_add_up(client, travel):
    plans = client.post("/v1/plans", json={"domain": "travel", "acts": SYSTEM5, "n": 5, "explain": True}).json()[
        "plans"
    ]
    assert [plan["text"] for plan in plans] == [plan.text for plan in travel.plans(SYSTEM5, 5)]
    for plan in plans:
        assert sum(part["score"] for part in plan["priors"] + plan["rules"]) == pytest.approx(plan["score"], abs=1e-4)


def test_domains(client):
    assert {"travel", "Hotels_1"} <= set(client.get("/v1/domains").json()["domains"])
    slots = {slot["name"]: slot for slot in client.get("/v1/domains/travel").json()["slots"]}
    assert (slots["dest-city"]["type"], slots["dest-city"]["aliases"]) == ("place", ["destination"])


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("POST /v1/say", b"", 400, "is empty"),
        ("POST /v1/say", b'{"acts": ', 400, "request body"),
        ("POST /v1/say", b'{"acts": "\xff"}', 400, "not UTF-8"),
        ("POST /v1/say", b"[" * 100_000, 400, "nested"),
        ("POST /v1/say", [], 422, "must be a JSON object"),
        ("POST /v1/say", {}, 422, '"acts"'),
        ("POST /v1/say", STOPS | {"domain": "travle"}, 422, 'did you mean "travel"'),
        ("POST /v1/say", STOPS | {"style": ["shrot"]}, 422, 'did you mean "short"'),
        ("POST /v1/say", STOPS | {"realizer": "neural"}, 422, '"--realizer" would add'),
        ("POST /v1/say", STOPS | {"realizer": ["syntax"]}, 422, "no realizer"),
        ("POST /v1/say", {"acts": [{"act": "greet"}] * 101}, 422, "more than 100 acts"),
        ("POST /v1/say", {"acts": [{"act": "inform", "slot": "a", "values": [1] * 1001}]}, 422, "limit is 1,000"),
        ("POST /v1/say", b'{"acts": "greet", "id": ' + b"[" * 99 + b"]" * 99 + b"}", 422, "nested"),
        ("POST /v1/say", {"acts": [{"act": "inform", "slot": "a", "values": ["x" * 9999] * 101}]}, 422, "1,000,000"),
        ("POST /v1/batch", STOPS, 422, '"turns"'),
        ("POST /v1/batch", {"turns": [STOPS] * 1001}, 422, "limit is 1,000"),
        ("POST /v1/plans", STOPS | {"n": 0}, 422, "from 1 to 100"),
        ("POST /v1/plans", STOPS | {"n": []}, 422, "from 1 to 100"),
        ("POST /convlab/nlg", {"action": [["inform"]]}, 422, "expected [intent, domain, slot, value]"),
        ("POST /rasa/nlg", {"response": "utter_x", "tracker": []}, 422, '"tracker" must be an object'),
        ("GET /v1/domains/travle", b"", 404, 'did you mean "travel"'),
        ("GET /v1/say", b"", 405, "takes POST"),
        ("GET /page/..%2Fapp.py", b"", 404, "nothing at"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_refused_with_its_cause(client, route, body, status, cause):
    answer = client.request(*route.split(), content=body if isinstance(body, bytes) else json.dumps(body))
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text


@pytest.mark.parametrize(
    "rest",
    [b"Content-Length: 17000000\r\n\r\n{", b"Transfer-Encoding: chunked\r\n\r\n2000000\r\n" + b" " * (2**24 + 1)],
    ids=["declared", "chunked"],
)
def test_an_oversized_body_is_refused_before_it_has_all_been_sent(client, rest):
    with socket.create_connection((client.base_url.host, client.base_url.port), 30) as connection:
        connection.sendall(b"POST /v1/say HTTP/1.1\r\nHost: localhost\r\n" + rest)
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_answers_do_not_cross(client):
    def said(number):
        acts = [{"act": "inform", "slot": ("price", "airline", "seat")[number % 3], "values": [f"Q{number}Z"]}]
        result = client.post("/v1/say", json={"id": number, "domain": "travel", "acts": acts}).json()
        return result["id"], result["text"][result["spans"][0]["start"] : result["spans"][0]["end"]]

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(said, range(96))) == [(number, f"Q{number}Z") for number in range(96)]


def test_metrics_count_latency_cache_hits_and_fallbacks(client, metric):
    series = [
        'request_duration_seconds_count{route="/v1/say",status="200"}',
        'cache_misses_total{realizer="syntax"}',
        'cache_hits_total{realizer="syntax"}',
        'fallbacks_total{cause="wording"}',
    ]
    before = [metric(client, name) for name in series]
    for value in ("red", "green", "blue"):
        client.post("/v1/say", json={"domain": "travel", "acts": f"inform(tail-colour={value})"})
    client.get("/tail-colour")
    assert [metric(client, name) - count for name, count in zip(series, before, strict=True)] == [3, 1, 2, 3]
    assert "tail-colour" not in client.get("/metrics").text


def test_convlab_route_rewords_a_repeated_question(client):
    action = [["Request", "Hotel", "Area", "?"]]
    first = client.post("/convlab/nlg", json={"action": action}).json()["text"]
    again = client.post("/convlab/nlg", json={"action": action, "context": [{"action": action, "text": first}]})
    assert first != again.json()["text"]
    assert first[-1] == again.json()["text"][-1] == "?"


def test_a_call_is_confirmed_and_its_secret_is_not_echoed(client):
    call = {"name": "delete_release", "arguments": {"id": "RL50", "token": "hunter2"}}
    answer = client.post("/v1/say", json={"call": call}).json()
    assert (answer["text"], answer["unsaid"]) == ("Shall I delete release RL50 with the token (withheld)?", ["token"])
    refusal = client.post("/v1/say", json={"call": {**call, "arguments": '{"token": "hunter2'}})
    assert refusal.status_code == 422 and "hunter2" not in refusal.text


def test_a_long_context_is_read_only_as_far_as_a_wording_needs(client, travel):
    asked = {"text": travel.say("request(depart-time)").text}
    turn = {"domain": "travel", "acts": "request(depart-time)", "variety": 1}
    context = [{"acts": "((("}] * 50_000 + [asked] * 20
    answer = client.post("/v1/say", json=turn | {"context": context}).json()
    assert answer["text"] == travel.say(turn | {"context": [asked] * len(context)}).text != asked["text"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("/v1/say", {"acts": "inform(never-seen-slot=1)"}),
        ("/v1/say", {"acts": [{"act": "inform", "record": {"size": 1}}]}),
        ("/v1/say", {"call": {"name": "add", "arguments": {"size": 1}}}),
        ("/v1/say", STOPS | {"context": [{"text": "Hello. " * 1000}]}),
        ("/v1/batch", {"turns": [STOPS | {"context": [{"text": "Hello. " * 1000}]}]}),
        ("/convlab/nlg", {"action": [["inform", "hotel", "area", "north " * 1000]]}),
        ("/rasa/nlg", {"response": "utter_x", "arguments": {"acts": f"inform(a={'north ' * 1000})"}}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_work_of_unknown_length_stays_off_the_event_loop(client, monkeypatch, route, body):
    client.post("/v1/say", json=STOPS)
    threads, say_cached = [], Generator.say_cached
    monkeypatch.setattr(Generator, "say_cached", lambda *a: threads.append(current_thread().name) or say_cached(*a))
    assert client.post(route, json=body).status_code == 200
    client.post("/v1/say", json=STOPS)
    assert [name == "event loop" for name in threads] == [False, True]


def test_a_batch_stops_when_its_client_leaves(client, monkeypatch, metric):
    entered, released, said = Event(), Event(), []

    def say(_, turn):
        said.append(turn)
        entered.set()
        assert released.wait(60)
        raise TurnError("held")

    monkeypatch.setattr(Generator, "say", say)
    body = json.dumps({"turns": [STOPS | {"seed": 7000 + seed} for seed in range(50)]})
    with socket.create_connection((client.base_url.host, client.base_url.port), 30) as connection:
        connection.sendall(f"POST /v1/batch HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        assert entered.wait(60)
    series = 'request_duration_seconds_count{route="/v1/batch",status="499"}'
    ended = any(metric(client, series) or sleep(0.05) for _ in range(200))
    released.set()
    assert (ended, len(said)) == (True, 1)
