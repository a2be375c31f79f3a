import json

GOOD = (
    '```xml\n<slot name="x" type="count" noun="daily walks" secret="true"><predicate>include X walks</predicate></slot>'
)
ANSWERS = {
    "zq_a": GOOD,
    "zq_b": '<slot type="count" noun="bowls"><predicate>frobnicate X bowls</predicate></slot>',
    "zq_c": '<slot type="colour" noun="collar"><predicate>be X</predicate></slot>',
    "zq_d": '<slot type="count" noun="beds"><predicate>have beds</predicate></slot>',
    "zq_e": '<slot type="boolean" noun="toys"><predicate>have toys</predicate></slot>',
    "zq_f": "<slot>&xxe;</slot>",
    "zq_g": (500, b"", {}),
}


def test_an_llm_drafts_the_unsure_slots_and_those_that_pass_the_check_are_kept(llm, run, write, monkeypatch):
    monkeypatch.setattr("nlgpipe.tools.authoring.unsure.is_unsure", lambda slot: slot["name"] in ANSWERS)
    slots = [{"name": name, "description": "Two\nlines"} for name in ANSWERS] + [{"name": "price"}]
    schema = write("schema.json", json.dumps([{"service_name": "kennel", "slots": slots, "intents": []}]))
    llm.answer = lambda request: next(answer for name, answer in ANSWERS.items() if name in request)
    status, text, warnings = run("grammar", "init", schema, *llm.flags, "--voice", "warm")
    assert (status, len(llm.requests)) == (0, len(ANSWERS))
    assert "Voice: warm\nThing: kennel\nSlot: zq_a\nDescription: Two lines" in llm.prompts
    assert sorted(line.split('"')[1] for line in warnings.splitlines()) == list(ANSWERS)[1:]
    assert (text.count("Drafted by an LLM."), "secret" in text) == (1, False)
    assert '"The kennel includes 2 walks."' in text
    assert run("grammar", "check", write("kennel.xml", text))[:2] == (0, "")


def test_a_voice_needs_an_llm(run):
    status, _, error = run("grammar", "init", "schema.json", "--voice", "warm")
    assert (status, "needs --llm-url" in error) == (2, True)
