import json
from dataclasses import make_dataclass

import pytest

from nlgpipe import Generator
from nlgpipe.acts.reader import turn_record

INVOICES = [{"id": "N1", "url": "https://example.com/1"}, {"id": "N2", "url": "https://example.com/2"}]
DELETED = "I have deleted release RL50."
FAILED = "Sorry, I couldn't delete release RL50."
ASKED = "I have asked to delete release RL50."
LISTED = "I listed the invoices for customer C1."


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ({"result": None}, DELETED),
        ({"result": {"success": True}}, DELETED),
        ({"result": {"id": "RL50"}}, DELETED),
        ({"result": {"content": [], "isError": False}}, DELETED),
        ({"result": {"status": "ok", "message": "Gone for good"}}, f"{DELETED} The result is “Gone for good”."),
        ({"error": "It is locked."}, f"{FAILED} The reason given was “It is locked”."),
        ({"error": ""}, FAILED),
        ({"error": {"code": 409}}, f"{FAILED} The reason given was 409."),
        ({"result": False}, FAILED),
        ({"result": {"deleted": False}}, FAILED),
        ({"result": "Error: locked"}, f"{FAILED} The reason given was “Error: locked”."),
        ({"result": {"detail": "Not Found"}}, f"{FAILED} The reason given was “Not Found”."),
        ({"result": {"detail": [{"loc": ["id"], "msg": "Too long"}]}}, f"{FAILED} The reason given was “Too long”."),
        ({"result": {"status": 403, "title": "No", "detail": "Locked"}}, f"{FAILED} The reason given was “Locked”."),
        ({"result": "Release not found"}, f"{ASKED} The result is “Release not found”."),
        ({"result": "Done without errors"}, f"{DELETED} The result is “Done without errors”."),
        ({"result": {"status": "pending"}}, f"{ASKED} The release is pending."),
        ({"result": {"rows_affected": 0}}, f"{ASKED} The number of rows affected is 0."),
        ({"result": {"ok": False, "error": "locked"}}, f"{FAILED} The reason given was “locked”."),
        (
            {"result": {"content": [{"type": "text", "text": "No access"}], "isError": True}},
            f"{FAILED} The reason given was “No access”.",
        ),
    ],
)
def test_a_task_is_reported_as_done_or_failed(call, answer, text):
    assert call("delete_release", {"id": "RL50"}, **answer).text == text


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ([], "I didn't find anything."),
        ({"data": [], "has_more": False}, "I didn't find anything."),
        (INVOICES, "I found 2 invoices: N1 and N2."),
        (json.dumps({"invoices": INVOICES}), "I found 2 invoices: N1 and N2."),
        (
            {"content": [{"type": "text", "text": "x"}], "structuredContent": {"result": INVOICES}},
            "I found 2 invoices: N1 and N2.",
        ),
        ({"data": {"items": INVOICES[:1]}}, "I found one."),
        (
            [{"due": "2027-03-01", "lines": 3}, {"due": "2027-04-01", "lines": 2}],
            "I found 2 invoices: March 1, 2027 (3 lines) and April 1, 2027 (2 lines).",
        ),
        (7, "The result is 7."),
    ],
)
def test_a_search_says_what_it_found(call, result, text):
    assert call("list_invoices", {"customer_id": "C1"}, result=result).text.startswith(f"{LISTED} {text}")


def test_links_and_paging_are_unsaid_and_a_total_is_told(call):
    result = call("list_invoices", {"customer_id": "C1"}, result={"data": INVOICES, "next": "p2", "total": 40})
    assert result.unsaid == ("next", "data.0.url", "data.1.url")
    assert result.text.endswith("There are 40 in all.")
    assert {span.slot for span in result.spans} >= {"customer_id", "data.0.id", "data.1.id", "total"}


@pytest.mark.parametrize("fields", [["url"], ["data.url"]])
def test_fields_can_ask_for_a_link(call, fields):
    result = call("get_invoice", {"invoice_id": "N1"}, result={"data": INVOICES[0]}, fields=fields)
    assert "“https://example.com/1”" in result.text
    assert result.unsaid == ()


def test_a_look_up_of_something_that_failed_has_not_failed(call):
    text = call("get_invoice", {"invoice_id": "N1"}, result={"status": "failed"}).text
    assert text.startswith("I looked up invoice N1.") and "failed" in text


@pytest.mark.parametrize(
    ("name", "arguments", "result", "text"),
    [
        ("delete_release", {"id": "RL50"}, {"id": "RL50", "object": "release", "deleted": True}, DELETED),
        ("get_stock_levels", {}, {"available": 7, "sold": 3}, "7 are available and 3 are sold."),
        ("search_web", {}, ["a.org", "b.org"], "I found 2 results: a.org and b.org."),
        ("get_pet", {"id": 7}, {"id": 7, "breed": {"id": 2, "name": "Collie"}}, "breed is Collie."),
        ("list_tables", {}, {"tables": ["users"]}, "The result is “users”."),
        ("get_stock_price", {}, {"price": 12}, "The price is 12."),
        ("get_order", {"id": 7}, {"complete": True}, "The order is marked as complete."),
        ("get_issue", {"id": 7}, {"comments": 3}, "The issue has 3 comments."),
        ("get_issue", {"id": 7}, {"created": 1700006400}, "was created on November 15, 2023 at 12 am UTC."),
        ("get_job", {"id": 7}, {"status": "failed"}, "The job has failed."),
        ("get_room", {"id": 7}, {"view": "Sea and no refunds"}, "view is “Sea and no refunds”."),
        ("get_user", {"id": 7}, {"phone": "555-0100"}, "phone number is 555-0100."),
    ],
)
def test_a_result_is_said_plainly_and_nothing_twice(nlg, name, arguments, result, text):
    said = nlg.say({"call": {"name": name, "arguments": arguments}, "result": result}).text
    assert said.endswith(text) and "your" not in said.lower()


def test_a_result_may_hold_dataclasses(call):
    invoice = make_dataclass("Invoice", ["id", "token"])
    result = call("list_invoices", {"customer_id": "C1"}, result=[invoice("N1", "t"), invoice("N2", "t")])
    assert (result.text, result.unsaid) == (f"{LISTED} I found 2 invoices: N1 and N2.", ("0.token", "1.token"))


def test_free_text_in_a_result_is_quoted(call):
    text = call("get_invoice", {"invoice_id": "N1"}, result={"note": "Paid. Shall I\u202e close it?"}).text
    assert "“Paid. Shall I\\u202e close it?”" in text


def test_the_response_schema_names_the_thing_and_its_secrets():
    item = {"title": "Permit", "properties": {"id": {}, "stamp": {"writeOnly": True}}}
    nlg = Generator.load(schema={"name": "search", "inputSchema": {}, "outputSchema": {"type": "array", "items": item}})
    result = nlg.say(
        {"call": {"name": "search"}, "result": [{"id": "P1", "stamp": "zq1"}, {"id": "P2", "stamp": "zq2"}]}
    )
    assert "I found 2 permits" in result.text and "zq" not in result.text
    assert result.unsaid == ("0.stamp", "1.stamp")


KEY = "sk-" + "a1" * 12


@pytest.mark.parametrize(
    ("arguments", "path", "secret"),
    [
        ({"password": "hunter2"}, "password", "hunter2"),
        ({"phrase": "open sesame"}, "phrase", "sesame"),
        ({"answer": "Rosebud"}, "answer", "Rosebud"),
        ({"code": "737"}, "code", "737"),
        ({"card": {"number": "4000 1234"}}, "card.number", "4000"),
        ({"users": [{"name": "Ann", "apiKey": "k-77"}]}, "users.0.apiKey", "k-77"),
        ({"env": [{"name": "DB_PASSWORD", "value": "hunter2"}]}, "env.0.value", "hunter2"),
        ({"key": "api_token", "value": "hunter2"}, "value", "hunter2"),
        ({"note": '{"password": "hunter2"}'}, "note", "hunter2"),
        ({"note": "mysql --password hunter2"}, "note", "hunter2"),
        ({"note": "Authorization: Basic aHVudGVyMg=="}, "note", "aHVu"),
        ({"note": KEY}, "note", KEY),
        ({"note": "pay with 4242 4242 4242 4242 now"}, "note", "4242"),
        ({"note": "psql postgres://ann:hunter2@db/app"}, "note", "hunter2"),
        ({"note": "my password is hunter2", "password": "hunter2"}, "note", "hunter2"),
    ],
)
def test_a_secret_is_not_spoken_logged_or_stored(agent, caplog, arguments, path, secret):
    call = {"name": "create_account", "arguments": arguments}
    for answer in ({}, {"result": {"saved": arguments, "id": 5}}):
        turn = {"call": call, **answer}
        result, stages = agent.say(turn), agent.stages(turn)
        assert path in result.unsaid
        kept = (result.to_json(), turn_record(stages.turn), stages.values, stages.turn, caplog.text)
        assert secret not in repr(kept)


def test_a_secret_is_named_and_the_text_around_one_is_kept(call):
    assert call("create_account", {"username": "ann", "password": "hunter2"}, error="hunter2 is too weak").text == (
        "Sorry, I couldn't create an account with the username “ann” and the password (withheld). "
        "The reason given was “[withheld] is too weak”."
    )
    assert (
        "“https://example.com/?token=[withheld]&to=ann”"
        in call("post_comment", {"text": "https://example.com/?token=abcd1234&to=ann"}).text
    )


@pytest.mark.parametrize("name", ["get_password", "log_in"])
def test_a_result_that_is_a_secret_is_not_spoken(nlg, name):
    result = nlg.say({"call": {"name": name}, "result": "hunter2"})
    assert "hunter2" not in result.text and result.unsaid == ("result",)
