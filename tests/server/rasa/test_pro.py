"""What Rasa Pro adds: predicates, Jinja, translations and its own responses."""

import json
from pathlib import Path

import pytest

from nlgpipe.errors import FileError
from nlgpipe.server.loading import LoadedFiles
from nlgpipe.server.rasa import replies
from nlgpipe.server.rasa.domain import read_bot
from nlgpipe.server.rasa.project import built_in_file
from nlgpipe.server.rasa.replies import Callback
from nlgpipe.server.settings import Settings

SLOTS = {"open": True, "tier": "Gold", "sum": 12, "unset": None, "toys": ["ball", "rope"], "owner": {"town": "Leeds"}}
INSTALLED = "lib/python3.11/site-packages/rasa/dialogue_understanding/patterns/default_flows_for_patterns.yml"


@pytest.fixture
def ask(write):
    def ask(variations, slots=SLOTS, stack=(), **arguments):
        """The message, the turn that would reword it, and the problems."""
        bot = read_bot([write("domain.yml", json.dumps({"responses": {"utter_a": variations}}))])
        tracker = {"slots": slots, "stack": list(stack)}
        call = Callback.read({"response": "utter_a", "arguments": arguments, "tracker": tracker})
        variation = replies.pick(bot, call)
        return replies.own_wording(variation, call), replies.turn_for(bot, variation, call)[0], call.problems

    return ask


@pytest.mark.parametrize(
    ("predicate", "holds"),
    [
        ("slots.open", True),
        ("not slots.open", False),
        ("slots.tier == 'Gold' and slots.sum >= 12", True),
        ("slots.tier is 'gold'", False),
        ("slots.unset is null", True),
        ("slots.unset > 3", False),
        ("slots.toys contains 'rope'", True),
        ("{'Gold' 'Tin'} contains slots.tier", True),
        ("slots.owner.town matches '^Le'", True),
        ("slots.sum < {{ slots.sum + 1 }}", True),
        # In pypred, "and" and "or" both group to the right.
        ("false and true or true", False),
    ],
)
def test_predicates(ask, predicate, holds):
    assert ask([{"text": "yes", "condition": predicate}, {"text": "no"}]) == (
        {"text": "yes" if holds else "no"},
        None,
        [],
    )


@pytest.mark.parametrize("predicate", ["slots.tier > 3", "slots.open and", "slots.sum ~ 3", "{{ 1 / 0 }}"])
def test_a_predicate_that_fails_is_false_and_is_reported(ask, predicate):
    message, _, problems = ask([{"text": "yes", "condition": predicate}, {"text": "no"}])
    assert message == {"text": "no"}
    assert f'domain.yml:1: the condition "{predicate}" failed' in problems[0]


def test_no_suitable_variation_is_reported(ask):
    message, _, problems = ask([{"text": "yes", "condition": "not slots.open"}])
    assert (message, problems) == ({}, ['no variation of "utter_a" suits the slots and the channel'])


@pytest.mark.parametrize(
    ("template", "text", "problem"),
    [
        ("{{ tier }}, {tier}, {{ value }}", "Gold, {tier}, {{ 7 * 7 }} <&>", ""),
        ("{% if sum > 9 %}Many{% else %}Few{% endif %}{{ '!' if unset }}", "Many", ""),
        ("{{ toys }}; {{ toys | join('/') | upper }}; {{ owner.town }}", "ball and rope; BALL/ROPE; Leeds", ""),
        ("Changing {{ context.changed.keys() | join(', ') }}.", "Changing date, time.", ""),
        ("{% if context.info.limit %}{{ context.info.limit }}{% else %}Less{% endif %}", "Less", ""),
        ("<speak>{{ value }}</speak>", "<speak>{{ 7 * 7 }} &lt;&amp;&gt;</speak>", ""),
        ("Hi{{ unset }}.", "Hi.", "is not set"),
        ("Hi{{ teir }}.", "Hi.", '"teir" is not defined'),
    ],
)
def test_jinja(ask, template, text, problem):
    variation = {"text": template, "buttons": [{"title": "{{ sum }}"}], "metadata": {"template": "jinja"}}
    stack = [{"flow_id": "book"}, {"changed": {"date": 1, "time": 2}}]
    message, _, problems = ask([variation], stack=stack, value="{{ 7 * 7 }} <&>")
    assert (message["text"], message["buttons"]) == (text, [{"title": "12"}])
    assert [problem in reported for reported in problems] == [True] * bool(problem)


@pytest.mark.parametrize(("language", "text", "title"), [("de", "Hallo Al", "Ja"), ("en", "Hi Al", "Yes")])
def test_a_translation_is_said_in_place_of_the_text_and_its_acts(ask, language, text, title):
    button = {"title": "Yes", "payload": "/yes", "translation": {"de": {"title": "Ja"}}}
    variation = {"text": "Hi {name}", "translation": {"de": "Hallo {name}"}, "buttons": [button]}
    message, turn, _ = ask([variation | {"metadata": {"nlgpipe": "greet"}}], {"language": language, "name": "Al"})
    assert message == {"text": text, "buttons": [{"title": title, "payload": "/yes"}]}
    assert (turn is None) == (language == "de")


def test_variations_that_have_the_language_are_preferred(ask):
    variations = [{"text": "Hey"}] * 30 + [{"text": "Hi", "translation": {"de": "Hallo"}}]
    assert ask(variations, {"language": "de"})[0] == {"text": "Hallo"}


@pytest.fixture
def pro(tmp_path, monkeypatch):
    """A bot with flows, and a function that installs Rasa Pro's responses in a folder."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "flows.yml").write_text("flows: {}")
    (tmp_path / "domain.yml").write_text("responses: {utter_a: [{text: mine}]}")

    def install(environment):
        (file := tmp_path / environment / INSTALLED).parent.mkdir(parents=True)
        file.write_text("responses: {utter_a: [{text: theirs}], utter_b: [{text: '{argument}'}]}")
        return file

    return tmp_path / "domain.yml", install


def test_built_in_responses_are_found_and_the_bots_own_win(pro, tmp_path, monkeypatch):
    domain, install = pro
    file = install("elsewhere")
    for given in (file, tmp_path / "elsewhere", file.parents[2]):
        assert built_in_file([domain], given) == file
    monkeypatch.setenv("VIRTUAL_ENV", str(tmp_path / "elsewhere"))
    assert built_in_file([domain], None) == file
    assert install(".venv") == built_in_file([domain], None)
    for bot in (read_bot([domain], file), read_bot([file, domain])):
        assert [group[0].message["text"] for group in bot.responses.values()] == ["mine", "{argument}"]
        assert not bot.duplicates


def test_missing_built_in_responses_are_reported(pro, caplog):
    domain, install = pro
    with pytest.raises(FileError, match="Rasa Pro is not installed here"):
        built_in_file([domain], Path(domain).parent)
    LoadedFiles.load(Settings(rasa_domain=(domain,)))
    assert "give its installation with --rasa-pro" in caplog.text
    caplog.clear()
    assert "utter_b" in LoadedFiles.load(Settings(rasa_domain=(domain,), rasa_pro=install("env"))).bot.responses
    assert not caplog.text
