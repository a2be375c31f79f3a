import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from nlgpipe import Generator, GrammarError
from nlgpipe.tools.phrasebank import compiler

ASK, PRICE = "request(depart-time)", "inform(price=$90)"
NAMED = [{"acts": "offer(hotel_name=Zoe)", "text": "How about Zoe?"}]
TURNS = [
    *(
        {"domain": "travel", "acts": acts}
        for acts in (
            *(f"inform(stops={stops})" for stops in (0, 1, 2)),
            *(f"inform(wifi={wifi})" for wifi in ("yes", "no", "dontcare")),
            *(f"confirm(depart-date={date})" for date in ("tomorrow", "May 5", "5th of May")),
            "inform(price=90)",
            PRICE,
            "offer(airline=Alaska)",
            'offer(airline=["{airline}", B, C])',
            "confirm(orig-city=Oslo, dest-city=Rome)",
            "offer(airline=A, price=$1) offer(airline=B, price=$2) req-more()",
            "implicit-confirm(dest-city=Oslo) explicit-confirm(dest-city=Oslo)",
            "implicit-confirm(dest-city=Oslo) explicit-confirm(dest-city=Rome)",
            "notify-success(depart-time=5 p.m.) offer-intent(intent=book-flight)",
            "notify-success()",
            "inform(price=$90) because inform(stops=2)",
            "inform(stops=2) because inform(price=$90)",
            "inform(price=$90) inform(stops=2)",
            "inform(price=$90) if {inform(stops=2) but inform(wifi=no)}",
            'notify-failure(reason="it is full")',
        )
    ),
    *(
        {"domain": "travel", "now": now, "acts": "inform(depart-date=2027-03-01)"}
        for now in ("2026-01-01", "2028-01-01")
    ),
    *(
        {
            "domain": "Hotels_1",
            "acts": f"offer(hotel_name=A, price_per_night=${a}) offer(hotel_name=B, price_per_night=$2) {more}",
        }
        for a in (1, 2, 3)
        for more in ("", "compare(price_per_night)")
    ),
    *(
        {
            "acts": [
                {
                    "act": "inform",
                    "thing": thing,
                    "record": [{"id": f"A{n}", "status": s} for n, s in enumerate(states)],
                }
            ]
        }
        for thing in ("order", "ticket")
        for states in (("open", "open", "late"), ("open", "late", "late"), ("open", "open", "open"))
    ),
    {"acts": [{"act": "inform", "thing": "tag", "record": ["red", "blue"]}]},
    {
        "acts": [
            {
                "act": "inform",
                "thing": "order",
                "record": {"id": "A1", "items": [{"name": "mug", "quantity": 2}], "notes": []},
            }
        ]
    },
    {"domain": "travel", "intent": "book-flight", "acts": "notify-success()"},
    {"domain": "travel", "acts": ASK, "style": ["short", "formal"]},
    {"domain": "travel", "acts": ASK, "style": ["negative"]},
    {"domain": "Hotels_1", "acts": "inform(price_per_night=$80)"},
    {"domain": "Hotels_1", "acts": "inform(price_per_night=$80)", "context": NAMED},
    {"acts": [{"act": "inform", "slot": "customer rating", "values": ["low"]}]},
    {"domain": "Hotels_1", "acts": [{"act": "request", "slot": "destination", "domain": d} for d in (None, "travel")]},
]


@pytest.fixture
def compiled(run, tmp_path):
    def compiled(turns, *options, realizer="syntax", status=0):
        result = run("compile", turns, "-o", "bank.xml", "--realizer", realizer, *options)
        assert result[0] == status, result
        return result[1] + result[2]

    return compiled


@pytest.fixture
def bank(tmp_path):
    return tmp_path / "bank.xml"


def served(bank):
    return Generator.load(domain="travel", realizer="template", templates=bank)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_every_compiled_wording_is_served_exactly(compiled, log, bank, nlg):
    compiled(log(*TURNS))
    templates = Generator.load(realizer="template", templates=bank)
    for turn in TURNS:
        expected, result = nlg.say(turn), templates.say(turn)
        assert result.to_json() == expected.to_json() | {"realizer": "template"}, turn


def test_a_wording_serves_new_values_in_any_order_but_no_other_shape(compiled, log, bank, plug_in):
    plug_in("mine", lambda _: ["A {2} flight, {0} to {1}?"])
    compiled(log("offer(orig-city=Oslo, dest-city=Rome, airline=Delta)"), realizer="mine")
    nlg = served(bank)
    assert nlg.say("offer(airline=Iberia, dest-city={0}, orig-city=Bern)").text == "An Iberia flight, Bern to {0}?"
    for other in (
        "offer(orig-city=A, dest-city=B, airline=C) goodbye()",
        "offer(orig-city=here, dest-city=B, airline=C)",
    ):
        assert nlg.say(other).realizer == "syntax"
    assert not re.search("Oslo|Delta", bank.read_text())


def test_the_realizer_runs_once_for_each_shape_and_style_the_most_frequent_first(compiled, log, bank, plug_in):
    drafts = plug_in("mine", lambda draft: [f"So. {draft.plans[0].wording}"])
    turns = log(ASK, PRICE, "inform(price=$5)", "goodbye()", "goodbye()", "goodbye()")
    compiled(turns, "--style", "formal", "--style", "short+positive", realizer="mine")
    assert len(drafts) == 9
    assert re.findall(r'count="(\d)".*acts="(\w+)', bank.read_text()) == [
        ("3", "goodbye"),
        ("2", "inform"),
        ("1", "request"),
    ]
    written = bank.read_text()
    compiled(turns, "--style", "formal", realizer="mine")
    assert (len(drafts), bank.read_text()) == (9, written)
    assert served(bank).say(ASK, style="empathy").text == served(bank).say(ASK).text


def test_compiling_again_keeps_what_a_person_did(compiled, log, bank, plug_in):
    plug_in("old", lambda draft: [f"Old. {draft.plans[0].wording}"])
    plug_in(
        "new",
        lambda draft: [f"{word}. {draft.plans[0].wording}" for word in ("Old", "New")][
            :: 1 if "greet" in str(draft.text_plan.acts[0]) else -1
        ],
    )
    compiled(log(ASK, PRICE, "greet()", "goodbye()", "thank()"), realizer="old")
    edit(bank, 'status="new"', 'status="approved"')
    bank.write_text(re.sub(r">Old[^<]*\{price\}[^<]*", ">Just {price}!", bank.read_text()))
    bank.write_text(re.sub(r'(greet\(\)">\s*<say status=)"new"', r'\1"rejected"', bank.read_text()))
    edit(bank, '<turn count="1" domain="travel" acts="goodbye', '<!-- Ask Kim. --><turn domain="travel" acts="goodbye')
    edit(bank, "</templates>", '<template acts="req-more"><say>More?</say></template></templates>')
    compiled(log(PRICE, "greet()", ASK, "goodbye()", "goodbye()"), "--refresh", realizer="new")
    nlg = served(bank)
    said = [nlg.say(acts).text.split()[0] for acts in (ASK, PRICE, "greet()", "goodbye()", "thank()", "req-more()")]
    assert said == ["Old.", "Just", "New.", "New.", "Old.", "More?"]
    assert re.search(
        r'</template>\s*<!-- Ask Kim. -->\s*<turn count="2" domain="travel" acts="goodbye', bank.read_text()
    )
    edit(bank, 'serve="all">', 'serve="approved">')
    assert [served(bank).say(acts).realizer for acts in (ASK, "goodbye()")] == ["template", "syntax"]


def test_a_stopped_run_keeps_its_work_and_an_edit_made_meanwhile(compiled, log, bank, plug_in, monkeypatch):
    def texts(_):
        if len(drafts) == 2:
            edit(bank, ">Well.<", ">Edited.<")
        if len(drafts) == 3:
            raise KeyboardInterrupt
        return ["Well."]

    monkeypatch.setattr(compiler, "_CHUNK", 1)
    drafts, turns = plug_in("mine", texts), log("greet()", "thank()", "goodbye()")
    compiled(turns, realizer="mine", status=130)
    compiled(turns, realizer="mine")
    assert (len(drafts), re.findall(r">(\w+)\.<", bank.read_text())) == (4, ["Edited", "Well", "Well"])


def test_a_refused_wording_is_the_grammars_and_says_so_until_approved(compiled, log, bank, plug_in):
    plug_in("mine", lambda _: ["It is cheap."])
    assert "as a fallback: 1" in compiled(log(PRICE), realizer="mine")
    result = served(bank).say(PRICE)
    assert ("$90" in result.text, "leaves out the value" in result.fallback) == (True, True)
    edit(bank, 'status="new"', 'status="approved"')
    assert served(bank).say(PRICE).fallback is None


def test_a_style_that_the_model_adds_is_served_by_its_name(compiled, log, bank, plug_in):
    plug_in("mine", lambda draft: ["Yay! When?" if draft.styles else "When?"])
    compiled(log(ASK), "--style", "cheer", realizer="mine")
    nlg = served(bank)
    assert [nlg.say(ASK, style=style).text for style in ("cheer", None)] == ["Yay! When?", "When?"]


def test_variants_serve_a_reprompt(compiled, log, bank, plug_in):
    plug_in("mine", lambda _: ["When?", "When?", "At what hour?", "How early?"])
    compiled(log(ASK), "-n", 2, realizer="mine")
    assert re.findall(r">(.*)</say>", bank.read_text()) == ["When?", "At what hour?"]
    assert served(bank).say(ASK, context=[{"acts": ASK, "text": "When?"}]).text == "At what hour?"


def test_a_larger_sample_adds_to_a_smaller(compiled, log):
    turns = log(ASK, PRICE, "goodbye()", "greet()", "thank()")
    assert "bank.xml: 2\nWritten now: 2." in compiled(turns, "--sample", 2)
    assert "bank.xml: 3\nWritten now: 1." in compiled(turns, "--sample", 3)


def test_coverage(compiled, log):
    turns = log(ASK, ASK, ASK, PRICE, PRICE, "goodbye()", "greet()", "thank()")
    assert re.search(r"All +\| 2 +\| 62.5% +\| 37.5%", compiled(turns, "--min-count", 2))
    assert re.search(r"All +\| 5 +\| 100.0% +\| 62.5%", compiled(turns))
    later = log("inform(price=$1)", "inform(price=1)", "req-more()", "apologize()", name="later.jsonl")
    assert re.search(r"All +\| 5 +\| 100.0% +\| 25.0%", compiled(turns, "--held-back", later))


def test_bad_turns_are_named_and_the_rest_is_compiled(compiled, log, bank, plug_in):
    plug_in("mine", lambda draft: ["Bell\a." if not draft.text_plan.acts[0].slot else "When?"])
    odd = {"acts": [{"act": "request", "slot": "a=b"}]}
    said = compiled(log("reqest(time)", odd, "greet()", ASK), realizer="mine", status=1)
    assert re.search(r"(?s)log.jsonl:1: unknown act.*:2: .*cannot name.*:3: .*cannot hold.*3 of the turns failed", said)
    assert served(bank).say(ASK).text == "When?"


@pytest.mark.parametrize(
    "content", ["<templates version='1'><turn", "<grammar version='1'/>", "<templates version='2'/>"]
)
def test_a_file_that_cannot_be_read_is_left_alone(compiled, log, bank, content):
    bank.write_text(content)
    assert "bank.xml:1: " in compiled(log(ASK), status=2)
    assert bank.read_text() == content


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ('"inform(price=unit)"><say>It is cheap.</say>', 'leaves out {price}; put it in or.* worded="price"'),
        ('"inform(price=unit)"><say>{prize}</say>', 'not a value of the turn.s acts; did you mean "price"'),
        ('"inform(price=unit)"><say>{price} {price}</say>', "stands more often"),
        ('"greet()"><say status="ok">Hi.</say>', "status"),
        ('"greet()"><say style="formel">Hi.</say>', 'did you mean "formal"'),
        ('"gret()">', 'did you mean "greet"'),
        ('"greet()"/><turn acts="hello">', "for the same turn"),
    ],
)
def test_a_wrong_edit_names_its_line(write, turn, message):
    with pytest.raises(GrammarError, match=f"bad.xml:2: .*{message}"):
        served(write("bad.xml", f'<templates version="1">\n<turn acts={turn}</turn></templates>'))


def test_a_bank_is_served_without_torch(compiled, log, bank):
    compiled(log(ASK))
    code = (
        "import sys, nlgpipe; nlg = nlgpipe.Generator.load(domain='travel', realizer='template', templates='bank.xml');"
        f"print(nlg.say({json.dumps(ASK)}).realizer, 'torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=Path(bank).parent, text=True) == "template False\n"
