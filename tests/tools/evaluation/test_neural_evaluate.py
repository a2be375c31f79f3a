import csv
import json
import re
from pathlib import Path

import pytest

TURNS = [
    *({"domain": "travel", "acts": "inform(price=$90)", "text": "Your flight costs $90."},) * 3,
    {"domain": "travel", "acts": "implicit-confirm(dest-city=Oslo) request(depart-time)", "text": "Oslo. When?"},
]


def cells(out, title, *start):
    rows = (re.split(r" *\| *", line)[1:-1] for line in out.partition(f"### {title}")[2].splitlines())
    return next(row for row in rows if tuple(row[: len(start)]) == start)[len(start) :]


def test_the_papers_tables_stand_beside_ours(neural, log):
    status, out, _ = neural("evaluate", log(*TURNS), "--style", "short", "--style", "formal", "-o", "tables.md")
    assert (status, Path("tables.md").read_text()) == (0, out)
    assert "The paper's figures are on SGD's test split" in out
    assert cells(out, "Table 3", "short")[:2] == ["50.0% (0.0 to 100.0)", "96.4%"]
    assert cells(out, "Table 3", "none")[3:] == ["0.480", "0.000", "0.010", "0/0/0", "0.0%", "-", "2"]
    assert [cells(out, "Table 5", "formal", method)[:2] for method in ("ct", "pplm", "bswd")] == [
        ["100.0%", "70.0%"],
        ["0.0%", "17.5%"],
        ["0.0%", "42.5%"],
    ]
    assert cells(out, "Table 13", "short")[1:5] == ["55.4%", "formal", "0.0%", "2.0%"]
    assert cells(out, "Each style", "short", "ct")[1:5] == ["50.0%", "50.0%", "100.0%", "75.0%"]
    assert cells(out, "Semantic styles by", "formal", "ct")[:6] == ["2", "0.250", "0.750", "+0.500", "100%", "0%"]
    assert cells(out, "Samples", "formal", "ct")[0].startswith("Kindly. ")
    asked = [
        (options.method, options.beams, draft.styles, draft.text_plan.acts[0].type.name)
        for draft, options in neural.drafts
    ]
    assert len(asked) == len(set(asked)) == 2 * 7
    assert {(method, beams) for method, beams, styles, _ in asked if len(styles) == 2} == {("bswd", 2)}


def test_the_pure_system_a_sample_and_json(neural, log, judges):
    options = ("--table", "5", "--style", "positive", "--method", "wd", "--pure", "--json")
    report = json.loads(neural("evaluate", log(*TURNS), *options, "--outside", 1)[1])
    assert [(trial["method"], trial["styles"]) for trial in report["trials"]] == [("ct", []), ("wd", ["positive"])]
    assert {(options.input, options.constraints) for _, options in neural.drafts} == {("schema", False)}
    assert (report["options"]["fallback"], report["trials"][1]["outside"]["shapes"], len(judges)) == (False, 1, 2)
    report = json.loads(neural("evaluate", log(*TURNS), *options, "--outside", 0, "--sample", 1)[1])
    assert (report["trials"][1]["shapes"]["count"], report["trials"][1]["outside"], len(judges)) == (1, None, 2)


def test_methods_are_compared_on_the_shapes_that_both_decoded(neural, log):
    out = neural("evaluate", log(*TURNS), "--table", 5, "--style", "formal", "--pplm-sample", 1, "--outside", 0)[1]
    assert [cells(out, "Table 5", "formal", method)[-1] for method in ("ct", "pplm", "bswd")] == ["2", "1", "2"]
    for method, other, accuracy, shapes in [
        ("ct", "no style", "+100.0%", "2"),
        ("pplm", "ct", "-100.0%", "1"),
        ("bswd", "ct", "-100.0%", "2"),
        ("bswd", "pplm", "+0.0%", "1"),
    ]:
        assert cells(out, "Differences", "formal", method, other)[::3] == [accuracy, shapes]
    # "Kindly." is in no reference.
    assert cells(out, "Differences", "formal", "bswd", "ct")[1].startswith("+0.")
    assert cells(out, "Differences", "formal", "ct", "no style")[1].startswith("-0.")


def test_a_stopped_run_leaves_its_finished_rows(neural, log, plug_in):
    def texts(draft):
        if "long" in draft.styles:
            raise KeyboardInterrupt
        return [str(draft.plans[0].wording)]

    plug_in("neural", texts)
    assert neural("evaluate", log(TURNS[0]), "--table", 3, "-o", "tables.md")[0] == 130
    written = Path("tables.md").read_text()
    assert (cells(written, "Table 3", "short")[0], "Rows still to be run: 5." in written) == ("100.0%", True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--table", "4"], "the choices are styles, 3, 5, 13"),
        (["--table", "3", "--style", "formal"], "table 3 has no row"),
        (["--pure", "--input", "draft"], "--pure reads the schema"),
    ],
)
def test_wrong_calls(neural, log, options, message):
    status, _, err = neural("evaluate", log(*TURNS), *options)
    assert (status, message in err, neural.drafts) == (2, True, [])


@pytest.fixture
def sheet(neural, log):
    """Writes a worksheet. Gives a function that saves a judge's copy, filled in by a function of each text."""
    turns = log('offer(airline="=Delta")', "inform(price=$90)")
    assert neural("sheet", turns, "-o", "sheet.csv", "--style", "formal", "--style", "positive")[0] == 0
    rows = list(csv.reader(Path("sheet.csv").read_text(encoding="utf-8-sig").splitlines(keepends=True)))

    def fill(name, answers, **dialect):
        with Path(name).open("w", newline="") as stream:
            csv.writer(stream, **dialect).writerows(
                [*row[:5], *answers(row[4])] if row[1:] and row[0] != "id" else row for row in rows
            )

    fill.rows = [row for row in rows if row[1:]][1:]
    return fill


def test_the_sheet_is_blind_and_a_shared_text_is_judged_once(neural, sheet):
    assert sorted(row[1] for row in sheet.rows) == ["formal"] * 4 + ["positive"] * 2
    assert ["inform price [$90]", "Great. Your flight costs [$90]."] in [row[3:5] for row in sheet.rows]
    assert not re.search(r"\b(ct|bswd)\b", Path("sheet.csv").read_text())
    assert "may hold ratings" in neural("sheet", "log.jsonl", "-o", "sheet.csv")[2]


def test_the_tally_unblinds_several_judges(neural, sheet):
    sheet("ann.csv", lambda text: [5, 4, "y", "", "", ""] if "Kindly" in text else [1, 4, "n", "n", "X", "no"])
    sheet("bo.csv", lambda text: ["4,0", 2] if "Kindly" in text else [], delimiter=";")
    status, out, _ = neural("tally", "ann.csv", "bo.csv", "--model-labelled")
    assert (status, "Table 7: model-labelled judgments" in out) == (0, True)
    assert cells(out, "Table 7", "formal", "ct") == ["2", "4", "4.50", "3.00", "50.0%", "0.0%", "0.0%", "0.0%"]
    assert cells(out, "Table 7", "formal", "bswd") == ["2", "2", "1.00", "4.00", "0.0%", "0.0%", "100.0%", "0.0%"]
    assert cells(out, "Table 7", "positive", "ct") == cells(out, "Table 7", "positive", "bswd")
    assert cells(out, "Table 7", "", "the paper's")[2:5] == ["3.95", "4.30", "19.00%"]


def test_the_tally_refuses_what_it_could_misread(neural, sheet):
    for answers, message in [
        ([], "no row is filled in"),
        ([6, 3], "row 8: style-rating needs a number from 1 to 5"),
        (["", "", "y"], "style-rating needs a number"),
        ([3, 3, 1], "in the paper a 1 means that all is well"),
    ]:
        sheet("ann.csv", lambda _, answers=answers: answers)
        status, _, err = neural("tally", "ann.csv")
        assert (status, message in err) == (2, True), err
    sheet("ann.csv", lambda _: [3, 3])
    assert "count double" in neural("tally", "ann.csv", "./ann.csv")[2]
    Path("bo.csv").write_text(Path("ann.csv").read_text().replace("Kindly", "Rudely"))
    assert "was it edited, or sorted apart" in neural("tally", "bo.csv")[2]
    Path("sheet.key.json").write_text('{"format": "nlgpipe-worksheet-key", "version": 1, "items": {"a": 1}}')
    assert "the key is damaged" in neural("tally", "ann.csv")[2]
    Path("sheet.key.json").unlink()
    assert "name one with --key" in neural("tally", "ann.csv")[2]
