import json

import pytest

TEMPLATES = """<templates version="1" domain="ferries">
  <template acts="request(port)"><say>From which harbour?</say></template>
  <template acts="inform(cabins=one)"><say>It offers {cabins} cabin.</say></template>
  <template acts="inform(cafe=no)"><say>It doesn't have a galley.</say></template>
  <turn acts="inform(port=X)"><say status="rejected">It starts from {port}.</say></turn>
</templates>"""

BOT = """
slots:
  size: {type: text}
  total: {type: text}
responses:
  utter_ask_size:
    - text: Lovely. How hungry are you?
  utter_total:
    - text: Thanks! Your bill comes to {total}.
    - text: Free for you!
      condition: [{type: slot, name: size, value: small}]
  utter_joke:
    - text: Knock knock.
"""


def test_templates_are_a_source(run, write):
    status, out, _ = run("learn", write("ferries.xml", TEMPLATES).name, "-o", "out.xml")
    assert (status, out.splitlines()) == (
        0,
        [
            "ferries.xml:5: it was rejected",
            "Examples: 4. Learned from: 3. Added nothing: 0. Unusable: 1.",
            "wrote out.xml, for --domain ferries",
        ],
    )
    said = run("say", "--grammar", "out.xml", "--domain", "ferries", "inform(cabins=12, cafe=yes) request(port)")[1]
    assert [words for words in ("offers 12 cabins", "has a galley", "From which harbour?") if words not in said] == []


def test_a_rasa_domain_is_a_source(run, write):
    status, out, _ = run("learn", write("domain.yml", BOT).name, "-o", "out.xml")
    assert (status, out.splitlines()[:2]) == (
        0,
        [
            "domain.yml:10: it has a condition, so its words may not suit other values",
            'domain.yml:13: utter_joke neither asks for a slot nor shows one; give it acts in "metadata"',
        ],
    )
    said = run("say", "--grammar", "out.xml", "--domain", "bot", "inform(total=$9) request(size)")[1]
    assert said == "Your bill comes to $9. How hungry are you?\n"


def test_a_learned_grammar_passes_the_grammar_check(run, write, schema):
    turns = [{"acts": "inform(wt=3)", "text": "It weighs 3 kilos. -- <b>\x07"}, {"acts": "inform(wt=3)", "text": 7}]
    write("replies.jsonl", "\n".join([*map(json.dumps, turns), "{broken"]))
    status, out, _ = run("learn", "replies.jsonl", "--schema", schema, "-o", "out.xml")
    assert (status, [line.split(": ")[0] for line in out.splitlines()[:2]]) == (
        0,
        ["replies.jsonl:2", "replies.jsonl:3"],
    )
    assert run("grammar", "check", "out.xml")[0] == 0


@pytest.mark.parametrize(
    ("content", "options", "status", "message"),
    [
        ("", [], 2, "there are no examples here"),
        ('{"acts": "inform(a=b)", "text": "It is b."}', [], 1, "it names no domain; give it one, or use --domain"),
        ('{"acts": "inform(a=b)"}', ["--domain", "d"], 1, "no example could be used, so out.xml was not written"),
        ("", ["--format", "rassa"], 2, 'did you mean "rasa"?'),
    ],
)
def test_nothing_is_written_without_a_usable_example(run, write, tmp_path, content, options, status, message):
    ending, out, err = run("learn", write("replies.jsonl", content), "-o", "out.xml", *options)
    assert (ending, message in out + err, (tmp_path / "out.xml").exists()) == (status, True, False)
