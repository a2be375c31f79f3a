import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlgpipe import Generator, TurnError


@pytest.mark.parametrize(
    ("name", "arguments", "text"),
    [
        ("delete_release", {"id": "RL50"}, "Shall I delete release RL50?"),
        ("delete_release", {}, "Shall I delete the release?"),
        (
            "order_food",
            {"restaurant": "Luigi's", "items": ["burger", "chicken wings"], "quantities": [5, 6]},
            "Shall I order 5 burgers and 6 chicken wings from Luigi's?",
        ),
        (
            "order_food",
            {"items": [{"name": "pizza", "quantity": 2, "size": "large"}]},
            "Shall I order 2 pizzas (size “large”)?",
        ),
        (
            "order_food",
            {"items": ["soup", "tea"], "quantities": [5]},
            "Shall I order “soup” and “tea” with the quantity 5?",
        ),
        (
            "transfer_funds",
            {"to_account": "B2", "amount": 500, "currency": "eur", "from_account": "A1", "memo": "rent"},
            "Shall I transfer 500 EUR from account A1 to account B2 with the memo “rent”?",
        ),
        ("refund_payment", {"payment_id": "P9", "amount": 12.5}, "Shall I refund payment P9 with an amount of $12.50?"),
        (
            "search_flats",
            {"city": "Lyon", "start_date": "2027-03-01", "end_date": "2027-04-01", "max_rent": 900, "limit": 1},
            "Shall I search for flats in Lyon from March 1, 2027 to April 1, 2027 with a maximum rent of €900 "
            "(up to 1 result)?",
        ),
        (
            "search_flats",
            {"start_date": "soon", "limit": "all"},
            "Shall I search for flats with the start date “soon” and the limit “all”?",
        ),
        (
            "export_report",
            {"id": "R1", "include_charts": True, "notify_owner": False, "dry_run": True, "timeout": 1},
            "Shall I export report R1 with a timeout of 1 second, as a dry run, including charts but "
            "without notifying the owner?",
        ),
        (
            "kennel.book",
            {"num_nights": 2, "intent": "holiday", "count": 3},
            "Shall I book a kennel for 2 nights with the intent “holiday” and a count of 3?",
        ),
        ("zorblax", {"frob": "x"}, "Shall I run the “zorblax” tool with “frob” set to “x”?"),
        ("stop_and_delete_vm", {"vm_id": "v1"}, "Shall I run the “stop_and_delete_vm” tool for VM v1?"),
        (
            "calendar",
            {"action": "delete", "title": "Gym"},
            "Shall I run the “delete” action on the calendar with the title “Gym”?",
        ),
        ("rename_branch", {"old_name": "a", "new_name": "b"}, "Shall I rename the branch “a” to “b”?"),
        ("move_file_to_trash", {"path": "/tmp/a"}, "Shall I move the file “/tmp/a” to the trash?"),
        ("post_comment", {"text": None, "tags": []}, "Shall I post a comment with no text and no tags?"),
        (
            "post_comment",
            {"text": "dontcare", "tags": ["x"]},
            "Shall I post the comment “dontcare” with the tag “x”?",
        ),
    ],
)
def test_a_confirmation_names_the_action_and_each_argument(call, name, arguments, text):
    assert call(name, arguments).text == text


@pytest.mark.parametrize(
    ("name", "arguments", "text"),
    [
        ("get_forecast", {"city": "Oslo", "units": "metric"}, "look up the forecast for Oslo, in metric units"),
        ("get_forecast", {"units": "cubits"}, "look up the forecast with the units “cubits”"),
        (
            "list_tags",
            {"per_page": 20, "page": 2, "sort_order": "desc"},
            "list the tags (page 2, 20 per page), in descending order",
        ),
        ("translate_text", {"text": "Hi", "target_language": "fr"}, "translate the text “Hi” into French (fr)"),
        ("fork_repository", {"owner": "acme", "repo": "shop"}, "fork the repository “acme/shop”"),
        (
            "create_issue",
            {"title": "Leak", "team": {"id": 4, "name": "web"}},
            "create an issue titled “Leak” with the team “web” (ID 4)",
        ),
        ("update_ticket_status", {"ticket_id": 9, "status": "closed"}, "update the status of ticket 9 to “closed”"),
        ("create_or_update_file", {"path": "a.md"}, "save the file “a.md”"),
        ("delete_folder", {"path": "a", "recursive": True}, "delete the folder “a”, recursively"),
        ("delete_user", {"username": "ann"}, "delete the user “ann”"),
        ("create_refund", {"amount": 5}, "create a refund of 5"),
        ("run_query", {"sql": "SELECT 1"}, "run the query “SELECT 1”"),
        ("scale_service", {"name": "web", "replicas": 3}, "scale the service “web” to 3 replicas"),
        ("update_address", {"order_id": "W1"}, "update the address for order W1"),
        ("list_orders", {"created_after": "2027-01-01"}, "list the orders created after January 1, 2027"),
        ("get_distance", {"city1": "Rome"}, "look up the distance with the first city “Rome”"),
        ("list_rows", {"from": 1, "to": 5}, "list the rows from 1 up to 5"),
        ("purge_cache", {"dry_run": False}, "purge the cache, not as a dry run"),
        ("post_note", {"tags": [], "color": "red"}, "post a note with the color “red” and no tags"),
        ("multiply_numbers", {"a": 2, "b": 3}, "multiply 2 and 3"),
        ("log_meal", {"portion_amount": 1, "portion_unit": "grams"}, "log the meal with a portion amount of 1 gram"),
    ],
)
def test_a_common_kind_of_argument_has_its_role(nlg, name, arguments, text):
    assert nlg.say({"call": {"name": name, "arguments": arguments}}).text == f"Shall I {text}?"


@pytest.mark.parametrize(
    ("name", "description", "text"),
    [
        ("stock.refill_check", "Checks the stock levels.", "check the stock levels"),
        ("acme_web_search", "Performs a web search with Acme.", "search the web"),
        ("smtp_request", "Sends an SMTP request.", "send an SMTP request"),
        ("play_zorp_song", "Searches for a song on Zorp.", "play the Zorp song"),
        ("jukebox", "Finds a song and plays it.", "run the “jukebox” tool"),
        ("lock_doors", "Locks or unlocks the doors.", "run the “lock_doors” tool"),
        ("text_to_speech", "Converts text.", "convert text to speech"),
        ("trade_cards", "Trade cards with a friend.", "trade the cards"),
    ],
)
def test_a_description_tells_which_word_of_a_name_is_the_verb(name, description, text):
    nlg = Generator.load(schema=[{"name": name, "description": description}])
    assert nlg.say({"call": {"name": name}}).text == f"Shall I {text}?"


def test_every_plan_of_a_confirm_names_the_action(travel):
    assert all("book" in plan.text for plan in travel.plans("confirm(dest-city=Dallas)", intent="book-flight"))


def test_a_span_has_the_path_and_leaves_out_the_quotation_marks(call):
    result = call("post_comment", {"text": "Nice work", "tags": ["a", "b"]})
    assert [(span.slot, result.text[span.start : span.end]) for span in result.spans] == [
        ("text", "Nice work"),
        ("tags.0", "a"),
        ("tags.1", "b"),
    ]


@pytest.mark.parametrize(
    "written",
    [
        {"name": "delete_release", "arguments": '{"id": "RL50"}'},
        {"id": "call_1", "type": "function", "function": {"name": "delete_release", "arguments": '{"id": "RL50"}'}},
        {"type": "tool_use", "id": "toolu_1", "name": "delete_release", "input": {"id": "RL50"}},
    ],
)
def test_a_call_is_read_as_each_api_writes_it(agent, written):
    assert agent.say({"call": written}).text == "Shall I delete release RL50?"


def test_an_unknown_argument_is_said_with_a_warning(call):
    result = call("delete_release", {"id": "RL50", "scope": {"region": "EU"}})
    assert result.text == "Shall I delete release RL50 with the scope region EU?"
    assert result.fallback == 'generic wording: the tool "delete_release" has no argument "scope"; the choices are id'


def test_a_call_needs_no_schema(nlg):
    result = nlg.say({"call": {"name": "cancelSubscription", "arguments": {"subscriptionId": "S1"}}})
    assert (result.text, result.fallback) == ("Shall I cancel subscription S1?", None)


def test_two_arguments_never_sound_alike(nlg):
    text = nlg.say({"call": {"name": "merge_users", "arguments": {"userId": 1, "user_id": 2}}}).text
    assert text == "Shall I merge the users with “userId” set to 1 and “user_id” set to 2?"


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("ok”? And nothing else “", "“ok\\u201d? And nothing else \\u201c”"),
        ("a\u202eb\x1b[2K\u200b", "“a\\u202eb\\x1b[2K\\u200b”"),
        ("one\ntwo", "“one↵two”"),
        ("https://example.com/1", "“https://example.com/1”"),
        ("she said “hi”", "“she said ‘hi’”"),
    ],
)
def test_an_argument_cannot_pass_for_our_words(call, value, said):
    assert call("post_comment", {"text": value}).text == f"Shall I post the comment {said}?"


def test_a_name_with_a_function_word_is_quoted(call):
    assert call("order_food", {"restaurant": "Luigi For Free"}).text == "Shall I order food from “Luigi For Free”?"


def test_a_list_is_whole_unless_the_turn_has_a_limit(call):
    tags = [f"t{n}" for n in range(8)]
    assert "t6 and t7?" in call("post_comment", {"tags": tags}).text
    cut = call("post_comment", {"tags": tags}, limit=6)
    assert cut.text.endswith("t5 and 2 more?")
    assert cut.unsaid == ("tags.6", "tags.7")


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({f"a{n}": 1 for n in range(101)}, "more than 100 arguments"),
        ({"tags": ["x"] * 1001}, "more than 1,000 values"),
        ({"tags": ["x" * 10_000] * 11}, "more than 100,000 characters"),
        ({"text": "x" * 10_001}, "the limit is 10,000"),
        (nested(20), "more than 16 levels deep"),
        ('{"password": "hunter2"', "arguments:1: not valid JSON"),
        ("[1]", "must be an object"),
    ],
)
def test_a_call_past_a_limit_is_refused_whole(call, arguments, message):
    with pytest.raises(TurnError, match=message) as refusal:
        call("post_comment", arguments)
    assert "hunter2" not in str(refusal.value)


def test_an_argument_that_is_given_twice_is_refused(call):
    with pytest.raises(TurnError, match='"id" more than once'):
        call("delete_release", '{"id": "RL1", "id": "RL2"}')


def test_arguments_under_another_key_are_not_passed_over(agent):
    with pytest.raises(TurnError, match='unknown key "parameters"'):
        agent.say({"call": {"name": "delete_release", "parameters": {"id": "RL50"}}})


def test_a_turn_with_acts_ignores_its_call(agent):
    assert agent.say({"acts": "thank", "call": 3, "result": 4}).text == "Thank you."


def test_a_name_in_two_schemas_needs_its_domain(write):
    nlg = Generator.load(schema=[write(f"{name}.json", json.dumps([{"name": "delete_file"}])) for name in "ab"])
    with pytest.raises(TurnError, match='in a and "delete_file" in b'):
        nlg.say({"call": {"name": "delete_file"}})
    assert nlg.say({"domain": "b", "call": {"name": "delete_file"}}).text == "Shall I delete the file?"


def test_every_plan_and_style_says_the_whole_call(agent):
    turn = {"call": {"name": "transfer_funds", "arguments": {"amount": 5, "from_account": "A1", "to_account": "B2"}}}
    texts = [plan.text for style in ("short", "long", "formal", "empathy") for plan in agent.plans(turn, style=style)]
    assert all("I transfer 5 from account A1 to account B2?" in text for text in texts)


def test_acts_under_a_tool_use_its_slots_and_name_its_action(agent):
    assert "delete release RL50" in agent.say("confirm(id=RL50)", intent="delete_release").text
    assert "export report R1" in agent.say("confirm(id=R1)", intent="export_report").text
    assert agent.say("inform(intent=holiday)", intent="kennel.book").text == "The intent is holiday."


def test_an_intent_of_a_bundled_domain_can_be_called(travel):
    turn = {"call": {"name": "book-flight", "arguments": {"dest-city": "Dallas", "tickets": 2}}}
    assert travel.say(turn).text == "Shall I book 2 tickets to Dallas?"


names = st.sampled_from(["id", "name", "from", "to", "amount", "currency", "items", "include_x", "limit"]) | st.text(
    max_size=6
)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=5,
)


def leaves(data, path):
    if not isinstance(data, dict | list):
        return [] if data is None or isinstance(data, bool) else [path]
    entries = data.items() if isinstance(data, dict) else enumerate(data)
    return [leaf for name, value in entries for leaf in leaves(value, f"{path}.{name}")]


@settings(max_examples=80, derandomize=True, deadline=None)
@given(
    st.sampled_from(["transfer_funds", "order_food", "get_thing", 'x\u202ey"X']),
    st.dictionaries(names, values, max_size=4),
)
def test_no_argument_is_lost_and_no_character_is_unseen(agent, name, arguments):
    result = agent.say({"call": {"name": name, "arguments": arguments}})
    paths = [leaf for field, value in arguments.items() for leaf in leaves(value, field)]
    assert {span.slot for span in result.spans} | set(result.unsaid) == set(paths)
    assert result.text.startswith("Shall I ") and result.text.endswith("?")
    assert not [c for c in result.text if unicodedata.category(c) in ("Cc", "Cf", "Zl", "Zp")]
    assert result.text.count("“") == result.text.count("”")
