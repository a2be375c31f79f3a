import re

import pytest

from nlgpipe.ranking.ratings import store

TURN = {"domain": "travel", "acts": "implicit-confirm(orig-city=Newark, dest-city=Dallas) request(depart-time)"}


@pytest.mark.parametrize("route", ["/workbench/ratings", "/workbench/ranker"])
def test_nothing_is_written_without_a_folder(client, route):
    answer = client.post(route, json=TURN)
    assert (answer.status_code, "--ratings FOLDER" in answer.json()["error"]) == (403, True)


def test_writes_come_only_from_the_servers_own_page(serve, tmp_path):
    client = serve(ratings=tmp_path)
    first = client.post("/workbench/alternatives", json=TURN).json()["alternatives"][0]
    rating = TURN | {"alternative": first["id"], "rating": 5}
    for headers, status in [
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ]:
        for route in ("/workbench/ratings", "/workbench/ranker"):
            assert client.post(route, json=rating, headers=headers).status_code == status, headers
    for change, status in [({"rating": 6}, 422), ({"rating": True}, 422), ({"alternative": "r0"}, 409)]:
        assert client.post("/workbench/ratings", json=rating | change).status_code == status, change
    assert "nothing to learn" in client.post("/workbench/ranker", json={}).json()["error"]
    assert list(tmp_path.iterdir()) == []

    assert client.post("/workbench/ratings", json=rating | {"judge": "../ann"}).status_code == 200
    assert [path.name for path in tmp_path.glob("[!.]*")] == ["workbench.ratings.jsonl"]
    for judge, given in (("../Ann", 5), ("bob", None)):
        assert client.post("/workbench/alternatives", json=TURN | {"judge": judge}).json()["alternatives"][0][
            "rating"
        ] == (given)


def test_a_broken_edit_leaves_the_last_good_grammar_serving(serve, boats):
    client, good = serve(options={"grammar": [boats]}), boats.read_text()

    def after(text):
        boats.write_text(text)
        fault = client.get("/workbench/status").json()["fault"]
        return fault, client.post("/v1/say", json={"domain": "boats", "acts": "inform(port=Oban)"}).json()["text"]

    assert after(good.replace("sail to", "head for")) == (None, "The ferry heads for Oban.")
    fault, text = after(good.replace("</predicate>", ""))
    assert (fault.startswith(f"{boats}:5:"), text) == (True, "The ferry heads for Oban.")
    assert after(good) == (None, "The ferry sails to Oban.")


@pytest.mark.parametrize("route", ["/workbench/alternatives", "/v1/plans"])
def test_a_turn_is_planned_once_to_be_shown_and_explained(client, planned, route):
    assert client.post(route, json=TURN | {"explain": True}).status_code == 200
    assert len(planned) == 1


def test_the_page_is_told_why_a_wording_is_generic(client):
    turn = {"domain": "travel", "acts": "inform(gate=B4)"}
    fallback = client.post("/workbench/alternatives", json=turn).json()["fallback"]
    assert fallback.startswith('generic wording: slot "gate"')
    assert fallback == client.post("/v1/say", json=turn).json()["fallback"]


def test_the_pages_files_and_examples_are_served(client):
    files = re.findall(r'(?:src|href)="/?(page/[^"]+)"', client.get("/").text)
    assert {client.get(f"/{file}").status_code for file in files} == {200}
    assert client.get("/workbench/setup").json()["examples"]


def test_a_rating_plans_nothing_and_outlives_an_edit_and_another_worker_can_take_it(serve, boats, tmp_path, planned):
    first, second = (serve(ratings=tmp_path / "ratings", options={"grammar": [boats]}) for _ in range(2))
    turns = [{"domain": "boats", "acts": f"inform(port={port})"} for port in ("Oban", "Mull")]
    ratings = [
        turn
        | {"alternative": first.post("/workbench/alternatives", json=turn).json()["alternatives"][0]["id"], "rating": 4}
        for turn in turns
    ]
    assert second.post("/workbench/ratings", json=ratings[0]).status_code == 200
    boats.write_text(boats.read_text().replace("sail to", "head for"))
    for client in (first, second):
        client.get("/workbench/status")
    planned.clear()
    assert [first.post("/workbench/ratings", json=rating).status_code for rating in ratings] == [200, 200]
    assert planned == []
    collection = store.load(tmp_path / "ratings/workbench.ratings.jsonl")
    texts = [collection.alternatives()[rating.alternative].text for rating in collection.ratings]
    assert texts == [f"The ferry sails to {port}." for port in ("Oban", "Oban", "Mull")]


def test_each_example_is_shown_as_it_is_said_and_can_be_rated(serve, tmp_path):
    client = serve(ratings=tmp_path)
    for example in client.get("/workbench/setup").json()["examples"][-4:]:
        turn = example | {"locale": "en-GB", "speech": "words"}
        best = client.post("/workbench/alternatives", json=turn).json()["alternatives"][0]
        compared = client.post("/workbench/comparison", json=turn).json()["results"][0]
        assert best["text"] == compared["text"] == " ".join(phrase["text"] for phrase in best["phrases"])
        rating = turn | {"alternative": best["id"], "rating": 3}
        assert client.post("/workbench/ratings", json=rating).status_code == 200
        assert (
            client.post("/workbench/alternatives", json=turn | {"speech": None}).json()["alternatives"][0]["rating"]
            == 3
        )
    assert len(store.load(tmp_path / "workbench.ratings.jsonl").items) == 4
    assert "hunter2" not in (tmp_path / "workbench.ratings.jsonl").read_text()


def test_values_are_traced_as_the_locale_writes_them(client):
    acts = '{"acts": [{"act": "inform", "slot": "depart-date", "value": {"date": "2027-03-01"}}], "locale": "en-GB"}'
    found = client.post("/workbench/alternatives", json={"domain": "travel", "acts": acts}).json()
    assert "1 March 2027" in " ".join(phrase["text"] for phrase in found["alternatives"][0]["phrases"])
    assert (found["controls"]["locale"], found["overruled"]) == ("en-GB", ["locale"])
