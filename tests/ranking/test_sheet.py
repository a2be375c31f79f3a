import csv
import io

import pytest

from nlgpipe.acts.reader import read_turn
from nlgpipe.errors import FileError
from nlgpipe.ranking.outline import Example, Outline
from nlgpipe.ranking.ratings import store
from nlgpipe.ranking.ratings.collection import Item
from nlgpipe.ranking.ratings.sheet import write_sheet
from nlgpipe.ranking.ratings.sources import read_feedback

RATINGS = {"=SUM(A1) is it.": 1, "+1 for that.": 2, "-5 degrees; cold.": 3, '@home, "Café" Łódź': 4.5, "'Tis\nso.": 5}


@pytest.fixture
def sheet(tmp_path):
    turn = read_turn({"acts": "inform(x=1)", "context": [{"text": "=Hello."}, {"acts": "request(x)"}]})
    item = Item.of(turn, [Example(text, Outline(("SECRET",)), prior=0.123) for text in RATINGS])
    store.append(tmp_path / "s.ratings.jsonl", [item])
    write_sheet(tmp_path / "s.csv", (item,), seed=0)
    return tmp_path / "s.csv"


def filled(sheet):
    header, *rows = csv.reader(io.StringIO(sheet.read_text("utf-8-sig")))
    return [header, *([*row[:-1], str(RATINGS.get(row[4]) or RATINGS[row[4][1:]])] for row in rows)]


def save(path, rows, delimiter=",", encoding="utf-8"):
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter).writerows(rows)
    path.write_bytes(content.getvalue().encode(encoding, "replace"))


def read(path):
    (judgment,) = read_feedback([path]).judgments
    return {e.text: rating for e, rating in zip(judgment.group.examples, judgment.group.ratings, strict=True)}


def test_a_sheet_shows_context_but_no_formula_tree_or_score(sheet):
    header, *rows = filled(sheet)
    assert header == ["id", "turn", "context", "acts", "text", "rating"]
    assert {tuple(row[1:4]) for row in rows} == {("1", "'=Hello.\nrequest(x)", "inform(x=1)")}
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    assert [float(row[-1]) for row in rows] != list(RATINGS.values())
    assert b"SECRET" not in sheet.read_bytes() and b"0.123" not in sheet.read_bytes()


def commas(rows):
    return [[*row[:-1], row[-1].replace(".", ",")] for row in rows]


@pytest.mark.parametrize(
    ("change", "delimiter", "encoding"),
    [
        (list, ",", "utf-8"),
        (commas, ",", "utf-8-sig"),
        (commas, ";", "cp1252"),
        (commas, "\t", "utf-16"),
        (lambda rows: [["sep=;"], ["My ratings"], [], rows[0], [""] * 6, *rows[:0:-1], []], ";", "utf-8"),
        (lambda rows: [[*row[::-1], "a note"] for row in rows], ",", "utf-8"),
        (lambda rows: [[f" {name.title()} " for name in rows[0]], *rows[1:]], ",", "utf-8"),
        (lambda rows: [[cell.removeprefix("'") for cell in row] for row in rows], ",", "utf-8"),
    ],
)
def test_a_judges_copy_reads_back_as_a_spreadsheet_saves_it(sheet, change, delimiter, encoding):
    save(sheet.with_name("ann.csv"), change(filled(sheet)), delimiter, encoding)
    assert read(sheet.with_name("ann.csv")) == RATINGS


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [
        (5, "6", 'the rating "6" is not a number from 1 to 5'),
        (5, "good", 'the rating "good" is not'),
        (5, "04-May", 'the rating "04-May" is not'),
        (5, "nan", 'the rating "nan" is not'),
        (0, "r0", 'the ratings file has no alternative with the id "r0"'),
        (4, "Tis so", "the text of r.* was it edited, or sorted apart"),
    ],
)
def test_a_bad_row_is_named_as_the_spreadsheet_numbers_it(sheet, column, cell, message):
    header, *rows = filled(sheet)
    rows.sort(key=lambda row: row[-1])
    rows[1][column] = cell
    save(sheet, [header, [], *rows])
    with pytest.raises(FileError, match=f"s.csv: row 4: {message}"):
        read(sheet)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04", 'save it as "CSV UTF-8"'),
        (b"", "expected a ratings file, a sheet"),
        (b"id,text,rating,rating\n", 'two columns are named "rating"'),
        (b"id,text,rating\nr1,Hi,4,5\n", "row 2: more cells than the header"),
        (b'id,text,rating\nr1,"Hi,4\nr2,Ho,5\n', "row 2: .* is a quote left open"),
        (b"group,judgment,text,rating\n1,1,Hi,lots\n", 'row 2: the rating "lots" is not a number'),
        (b'group,judgment,text,rating\n1,1,Hi,"1,000"\n', "row 2: .* decimal mark or a thousands mark"),
        (b"group;judgment;text;rating\n1;1;Hi;1.200\n", "row 2: .* decimal mark or a thousands mark"),
        (b"group,judgment,text,rating\n1,,Hi,3\n", "row 2: the judgment is empty"),
    ],
)
def test_a_bad_table_is_refused(sheet, content, message):
    sheet.write_bytes(content)
    with pytest.raises(FileError, match=message):
        read(sheet)


def test_a_sheet_is_never_written_over(sheet):
    with pytest.raises(FileError, match="may hold ratings"):
        write_sheet(sheet, (), seed=0)
