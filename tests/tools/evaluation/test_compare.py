import json
import re
from pathlib import Path

import pytest
import sacrebleu
from lxml import html

from nlgpipe.realizers import Unrealizable

pytestmark = pytest.mark.usefixtures("judges")

TURNS = [
    {"domain": "travel", "acts": "inform(price=$90)", "text": "Your flight costs $90."},
    {"domain": "travel", "acts": "inform(price=$5)", "text": "Your flight costs $5.", "style": "long"},
    {"domain": "travel", "acts": "request(depart-time)", "text": "What time would you like to leave?"},
]


@pytest.fixture
def compare(run):
    def compare(*arguments, status=0):
        found, out, err = run("compare", *arguments, "-o", "report.json")
        assert found == status, err
        return json.loads(Path("report.json").read_text()) if status < 2 else None, out + err

    return compare


def value(row, over, name, part="all"):
    found = row["parts"][part][over][name]
    return found and pytest.approx(found["value"])


def test_figures_are_over_turns_and_over_shapes(compare, log, plug_in):
    plug_in("vague", lambda _: ["Kindly ask."])
    systems = ("--realizer", "syntax", "--realizer", "vague", "--realizer", "vague fallback=off name=raw")
    report, out = compare(log(*TURNS), *systems, "--style", "formal+short", "--style", "cheer", "-o", "report.md")
    syntax, vague, raw, _, styled, _, *cheerful = report["rows"]
    assert [row["system"] for row in cheerful] == ["vague", "raw"]
    assert (value(syntax, "turns", "bleu"), value(syntax, "shapes", "bleu")) == (100, 100)
    assert (value(vague, "turns", "fallback"), value(vague, "shapes", "fallback")) == (2 / 3, 1 / 2)
    assert (value(vague, "turns", "slot_error_rate"), value(raw, "turns", "slot_error_rate")) == (0, 1)
    assert (value(styled, "shapes", "accuracy"), value(styled, "turns", "own_accuracy")) == (1 / 2, 1 / 3)
    assert raw["parts"]["all"]["bleu_gain"]["value"] + 100 == value(raw, "turns", "bleu")
    assert report["examples"][0]["outputs"][2]["slot_errors"] == {"deleted": 1}
    assert re.search(r"\| raw +\| 2 +\| 2 +\| 0 +\| 0 +\|", out)
    assert out.startswith(Path("report.md").read_text())


@pytest.mark.parametrize(
    "turn",
    [
        {"domain": "travel", "acts": "inform(price=$90, depart-date=2026-03-04)", "locale": "en-GB"},
        {
            "acts": [
                {
                    "act": "inform",
                    "thing": "order",
                    "record": {"id": "A1", "address": {"street": "1 Elm St", "city": "Reno"}},
                }
            ]
        },
        {"domain": "travel", "acts": "offer(airline=KLM, price=$9) offer(airline=SAS, price=$8) compare(price)"},
    ],
    ids=["localised", "of several fields", "named again"],
)
def test_a_value_that_is_not_said_just_as_given_is_no_slot_error(compare, log, turn):
    report, _ = compare(log(turn | {"text": "Hello."}), "--realizer", "syntax")
    slots = report["rows"][0]["parts"]["all"]["turns"]["slots"]
    assert slots["values"] >= 2
    assert (slots["deleted"], slots["repeated"], slots["hallucinated"]) == (0, 0, 0)


def test_another_systems_texts_are_scored_beside_ours(compare, log, write):
    texts = ["It's $90, yes, $90.", "{price} is the fare.", "What time would you like to leave?"]
    lines = f"{texts[0]}\r\n{texts[1]}\r\n{json.dumps({'text': texts[2]})}\r\n\r\n"
    report, out = compare(log(*TURNS), "--realizer", "syntax", "--outputs", f"theirs={write('theirs.txt', lines)}")
    ours, theirs = report["rows"]
    references = [[turn["text"] for turn in TURNS]]
    assert value(theirs, "turns", "bleu") == sacrebleu.corpus_bleu(texts, references).score
    assert value(theirs, "turns", "chrf") == sacrebleu.corpus_chrf(texts, references).score
    assert (value(ours, "turns", "chrf"), value(theirs, "turns", "fallback")) == (100, None)
    assert theirs["parts"]["all"]["turns"]["slots"] == {"values": 2, "deleted": 1, "repeated": 1, "hallucinated": 0}
    assert "Read from files: theirs." in out


def test_the_results_of_batch_score_as_their_realizer_does_though_a_turn_is_bad(compare, run, log, write):
    turns = log(TURNS[0], "reqest(time)", TURNS[2], "inform(airline=Delta) offer(stops=2)")
    results = write("results.jsonl", run("batch", turns)[1])
    report, _ = compare(turns, "--realizer", "syntax", "--outputs", f"batch={results}", status=1)
    for name in ("bleu", "chrf", "slot_error_rate", "faithful", "slots"):
        assert len({json.dumps(row["parts"]["all"]["turns"][name]) for row in report["rows"]}) == 1


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("A\n", "a line for each of the 2 turns of log.jsonl, but found 1"),
        ("A\nB\nC\n\n", "but found 3"),
        ('A\n{"txt": "B"}', 'theirs.txt:2: a line in JSON needs "text"'),
        ('A\n{"text": "B', "theirs.txt:2"),
        ('A\n{"id": 1, "text": "B"}', "keep the corpus's order"),
    ],
)
def test_outputs_that_do_not_fit_the_corpus_are_refused(compare, log, write, lines, message):
    turns = log(TURNS[0] | {"id": 1}, TURNS[2] | {"id": 2})
    given = f"theirs={write('theirs.txt', lines)}"
    assert message in compare(turns, "--realizer", "syntax", "--outputs", given, status=2)[1]


def test_a_later_turn_of_a_shape_is_an_example_if_the_systems_differ_only_there(compare, log, write):
    given = write("theirs.txt", "Your flight costs $1.\nYour flight costs $2.\nIt is $3.\n")
    turns = log("inform(price=$1)", "inform(price=$2)", "inform(price=$3)")
    report, _ = compare(turns, "--realizer", "syntax", "--outputs", f"theirs={given}")
    assert [(example["turns"], example["outputs"][1]["text"]) for example in report["examples"]] == [
        (2, "Your flight costs $1."),
        (1, "It is $3."),
    ]


def test_each_shape_is_realized_once_for_each_method_and_style_though_it_is_timed(compare, log, plug_in):
    drafts = plug_in("neural", lambda draft: [str(draft.plans[0].wording)])
    methods = ("--method", "ct", "--method", "wd")
    report, _ = compare(log(*TURNS, *TURNS), "--realizer", "pure beams=3", *methods, "--style", "short")
    assert [row["system"] for row in report["rows"]] == ["pure beams=3 ct", "pure beams=3 wd"] * 2
    assert len(drafts) == 8
    assert {(o.method, o.input, o.constraints, o.beams) for _, o in drafts} == {
        (method, "schema", False, 3) for method in ("ct", "wd")
    }
    latency = report["rows"][0]["parts"]["all"]["latency"]
    assert latency["shapes"] == 1


def test_seen_services_are_those_of_the_train_folder_beside_the_corpus(compare, tmp_path):
    def turn(service, utterance):
        frame = {"service": service, "actions": [{"act": "GOODBYE", "slot": "", "values": []}]}
        return {"speaker": "SYSTEM", "utterance": utterance, "frames": [frame]}

    for split, services in (("train", ["Pets_1"]), ("dev", ["Pets_1", "Boats_1"])):
        (tmp_path / split).mkdir()
        (tmp_path / split / "schema.json").write_text(json.dumps([{"service_name": s, "slots": []} for s in services]))
    turns = [turn("Pets_1", "Have a great day."), turn("Boats_1", "So long"), turn("Boats_1", "Farewell")]
    (tmp_path / "dev/dialogues_001.json").write_text(json.dumps([{"dialogue_id": "1", "turns": turns}]))
    report, out = compare("dev", "--realizer", "syntax")
    assert [value(report["rows"][0], "turns", "bleu", part) for part in ("seen", "unseen")] == [100, 0]
    assert "training data has: 1. Of others: 2." in out
    report, out = compare("dev", "--realizer", "syntax", "--sample", 1)
    assert (list(report["rows"][0]["parts"]), "a sample (seed 0) of 1 of its 2 shapes" in out) == (["all"], True)


def test_the_page_stands_alone_and_a_value_stays_text(compare, log):
    odd = '</script><img src=x> $x^ & "🙂"'
    turn = {"domain": "travel", "acts": [{"act": "offer", "slot": "airline", "values": [odd]}], "text": odd}
    _, out = compare(log(turn), "--realizer", "syntax name='<b>$x^$|'", "-o", "report.html")
    page = html.parse("report.html").getroot()
    assert page.xpath("//tbody/tr/th")[0].text_content() == "<b>$x^$|"
    assert r"| \<b>$x^$\| |" in out
    assert {link[:19] for link in page.xpath("//@src | //@href") if link[0] != "#"} == {"data:image/svg+xml;"}
    assert json.loads(page.get_element_by_id("data").text)["examples"][0]["reference"] == odd


def test_failed_turns_count_as_empty_and_fail_the_command(compare, log, plug_in):
    def texts(draft):
        if draft.plans[0].wording.holes:
            raise Unrealizable("no words")
        return ["When?"]

    plug_in("mine", texts)
    turns = log("inform(price=$1)", "request(depart-time)", "reqest(time)", "inform()")
    report, out = compare(turns, "--realizer", "mine fallback=off", status=1)
    assert (report["corpus"]["turns"], value(report["rows"][0], "turns", "slot_error_rate")) == (3, 1)
    for said in (
        "count as empty",
        "in no figure: 1.",
        "there is no BLEU",
        "log.jsonl:3: unknown act",
        "3 of the turns failed",
    ):
        assert said in out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--realizer", "neural beam=2"], 'did you mean "beams"'),
        (["--realizer", "neural fallback=maybe"], "needs on or off"),
        (["--realizer", "neural name='x"], "quotes closed"),
        (["--realizer", "syntax", "--realizer", "sintax"], 'did you mean "syntax"'),
        (["--realizer", "syntax", "--realizer", "syntax"], "two systems are called"),
        (["--outputs", "theirs.txt"], "NAME=FILE"),
        (["--outputs", "theirs=theirs.txt"], "theirs.txt"),
        (["--outputs", "syntax=log.jsonl"], "two systems are called"),
        (["--sheet", "sheet.csv", "--realizer", "syntax"], "two or more systems"),
        (["--method", "ct"], "add --realizer neural"),
        (["--style", "short+long"], "contradict"),
        (["-o", "report.pdf"], "must end in .html or .json or .md"),
        (["-o", "nowhere/report.md"], "its folder does not exist"),
        (["-o", "schema.json"], "is not a report"),
    ],
)
def test_a_wrong_call_is_refused_before_any_work(compare, log, write, options, message):
    write("schema.json", "[]")
    assert message in compare(log(*TURNS), *options, status=2)[1]
    assert not Path("report.json").exists()
