import csv
import json
from pathlib import Path

import pytest

from nlgpipe.tools.evaluation.blind_tally import holm, krippendorff_alpha

pytestmark = pytest.mark.usefixtures("judges")

SLOTS = ("price", "airline", "gate", "dest-city", "orig-city", "depart-time")


def rows_of(path):
    return list(csv.reader(Path(path).read_text(encoding="utf-8-sig").splitlines()))[3:]


@pytest.fixture
def judge(run, log, write):
    """Writes a sheet for two equal systems and a terse one. Gives a function that saves a judge's copy."""
    turns = log(*(f"inform({slot}=X{n})" for n, slot in enumerate(SLOTS)), "goodbye")
    terse = write("terse.txt", "".join(f"=X{n}\n" for n in range(len(SLOTS))) + "\n")
    systems = ("--realizer", "syntax", "--realizer", "syntax name=twin", "--outputs", f"terse={terse}")
    assert run("compare", turns, *systems, "--timed", 0, "-o", "report.json", "--sheet", "sheet.csv")[0] == 0

    def judge(name, ratings):
        header, *rows = rows_of("sheet.csv")
        with Path(name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header, *([*row[:-2], *ratings(row[-3])] for row in reversed(rows))])
        return name

    return judge


def test_a_blind_sheet_is_tallied_with_means_significance_and_agreement(run, judge):
    _, *rows = rows_of("sheet.csv")
    assert [row[1] for row in rows] == [str(turn) for turn in range(1, 7) for _ in range(2)]
    assert {row[5].startswith("'=X") for row in rows[::2]} == {True, False}
    assert not any(name in str(rows) for name in ("syntax", "twin", "terse"))

    ann = judge("ann.csv", lambda text: (1, 5) if "=" in text else (5, 5))
    bo = judge("bo.csv", lambda text: (2, 5) if "=" in text else (5, 5))
    natural, faithful = json.loads(run("tally", ann, bo, "--json")[1])["ratings"]
    assert {mean["system"]: mean["mean"]["value"] for mean in natural["means"]} == {
        "syntax": 5,
        "terse": 1.5,
        "twin": 5,
    }
    assert [(pair["wins"], pair["ties"], pair["losses"], pair["p"]) for pair in natural["pairs"]] == [
        (6, 0, 0, pytest.approx(3 * 2 / 2**6)),
        (0, 6, 0, 1),
        (0, 0, 6, pytest.approx(3 * 2 / 2**6)),
    ]
    assert (natural["alpha"], faithful["alpha"]) == (pytest.approx(1 - 0.25 / (76.5 / 23)), None)
    out = run("tally", ann, "--model-labelled")[1]
    assert all(said in out for said in ("Differences, model-labelled", "+4.00", "had no text for them: 1."))

    # No judge rates both texts of a turn.
    ann = judge("ann.csv", lambda text: (1, 1) if "=" in text else ("", ""))
    bo = judge("bo.csv", lambda text: ("", "") if "=" in text else (5, 5))
    pair = json.loads(run("tally", ann, bo, "--json")[1])["ratings"][0]["pairs"][0]
    assert (pair["difference"], pair["wins"], pair["p"]) == (None, 0, 1)


def test_wrong_sheets_and_keys_are_refused(run, judge):
    def refusal(*arguments):
        status, _, err = run(*arguments)
        assert status == 2
        return err

    ann = judge("ann.csv", lambda _: (6, 1))
    assert "naturalness needs a number from 1 to 5" in refusal("tally", ann)
    assert "named twice" in refusal("tally", ann, ann)
    assert "no row is filled in" in refusal("tally", "sheet.csv")
    assert "may hold ratings" in refusal("compare", "log.jsonl", "--sheet", ann)
    assert "not a key that" in refusal("tally", ann, "--key", "report.json")
    key = Path("sheet.key.json")
    key.write_text(key.read_text().replace('"turn": 1', '"turn": []'))
    assert "the key is damaged" in refusal("tally", ann)


def test_alpha_is_that_of_krippendorffs_worked_example():
    units = ("111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11")
    assert krippendorff_alpha([list(map(float, unit)) for unit in units]) == pytest.approx(0.849, abs=0.0005)


def test_holms_correction_keeps_the_order_of_the_p_values():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
