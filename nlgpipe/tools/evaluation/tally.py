"""Judges' worksheets, added up as Table 7 of Tsai et al."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import frozen

from nlgpipe.acts.names import key as name_key
from nlgpipe.errors import FileError, OptionError, quoted
from nlgpipe.ranking.ratings.collection import BEST, WORST
from nlgpipe.ranking.ratings.sheet import check_text, letters
from nlgpipe.ranking.ratings.tables import Row, read_number, read_table
from nlgpipe.tools.evaluation.bootstrap import Estimate, Sums, estimate
from nlgpipe.tools.evaluation.markdown import Section, document, figure, percent
from nlgpipe.tools.evaluation.sheet_files import key_path
from nlgpipe.tools.evaluation.tsai_figures import TABLE_7
from nlgpipe.tools.evaluation.worksheet import FAULTS, RATINGS, Key

_ANSWERS = dict.fromkeys(("y", "yes", "x", "true"), True) | dict.fromkeys(("n", "no", "false", "-", ""), False)

Judgment = dict[str, float]


@frozen
class MethodJudgments:
    """A row of Table 7. `means` has each rating's mean and each fault's share, with intervals over the texts."""

    style: str
    method: str
    texts: int
    judgments: int
    means: dict[str, Estimate | None]


def key_for(sheets: Sequence[Path], given: Path | None) -> Path:
    """A judge's copy may have any name, so the only key in the first one's folder will do."""
    if len({path.resolve() for path in sheets}) < len(sheets):
        raise OptionError("a worksheet is named twice, and its judge would count double")
    named = [path for path in map(key_path, sheets) if path.is_file()][:1]
    found = [given] if given else named or sorted(sheets[0].parent.glob("*.key.json"))
    if len(found) != 1:
        raise FileError(f"{sheets[0]}: {'several keys are' if found else 'no key is'} beside it; name one with --key")
    return found[0]


def judgments_in(
    sheet: Path, texts: Mapping[str, str], ratings: Sequence[str], faults: Sequence[str] = ()
) -> dict[str, Judgment]:
    """One judge's judgments, by the rows' ids, as the key's `texts` are. Rows with nothing filled in are left out."""
    columns = ("id", "text", *ratings, *faults)
    if (rows := read_table(sheet, list(map(name_key, columns)))) is None:
        raise FileError(f"{sheet}: this is not a worksheet: no header row has the columns {', '.join(columns)}")
    judgments: dict[str, Judgment] = {}
    all_letters = set(map(letters, texts.values()))
    for row in rows:
        if not any(row.cells[name_key(column)] for column in (*ratings, *faults)):
            continue
        if (name := row.cells["id"].lower()) not in texts:
            raise FileError(f"{row.place}: the key has no id {quoted(name)}; is it another worksheet's?")
        check_text(row, name, texts[name], all_letters)
        judgment = {c: _rating(row, c) for c in ratings} | {c: _fault(row, c) for c in faults}
        if judgments.setdefault(name, judgment) != judgment:
            raise FileError(f"{row.place}: an earlier row judges the same text otherwise; give each judge a file")
    if not judgments:
        raise FileError(f"{sheet}: no row is filled in")
    return judgments


def _rating(row: Row, column: str) -> float:
    cell = row.cells[name_key(column)]
    if (value := read_number(cell)) is None or not WORST <= value <= BEST:
        raise FileError(f"{row.place}: {column} needs a number from {WORST} to {BEST}, not {quoted(cell)}")
    return value


def _fault(row: Row, column: str) -> float:
    if (cell := row.cells[name_key(column)]).lower() not in _ANSWERS:
        why = ", since in the paper a 1 means that all is well" if read_number(cell) in (0, 1) else ""
        raise FileError(f"{row.place}: {column} needs y or n, not {quoted(cell)}{why}")
    return _ANSWERS[cell.lower()]


def tally(key: Key, judges: Sequence[dict[str, Judgment]]) -> list[MethodJudgments]:
    units: dict[tuple[str, str], list[dict[str, float]]] = {}
    for name, item in key.items.items():
        if judgments := [judge[name] for judge in judges if name in judge]:
            unit = {column: sum(each[column] for each in judgments) for column in (*RATINGS, *FAULTS)}
            for method in item.methods:
                units.setdefault((item.style, method), []).append(unit | {"n": len(judgments)})
    lines = []
    for (style, method), own in sorted(units.items()):
        sums = Sums(own, 0)
        means = {column: estimate(sums.ratio(column, "n")) for column in (*RATINGS, *FAULTS)}
        lines.append(MethodJudgments(style, method, len(own), int(sums["n"][0]), means))
    return lines


def report(key: Key, lines: Sequence[MethodJudgments], sheets: int, *, model_labelled: bool) -> str:
    rows: list[tuple[object, ...]] = []
    for line in lines:
        ratings = (figure(line.means[column], ".2f") for column in RATINGS)
        faults = (figure(line.means[column], interval=False) for column in FAULTS)
        rows.append((line.style, line.method, line.texts, line.judgments, *ratings, *faults))
        if published := TABLE_7.get((line.style, line.method)):
            figures = (*(f"{mean:.2f}" for mean in published[:2]), *(percent(share, 2) for share in published[2:]))
            rows.append(("", "the paper's", "", "", *figures))
    note = (
        f"Worksheets: {sheets}. Brackets hold 95% intervals over the texts. The paper's rows are three people's "
        "judgments of 40 samples a style, from SGD's test split."
    )
    header = ("Style", "Method", "Texts", "Judgments", *(c.replace("-", " ").capitalize() for c in (*RATINGS, *FAULTS)))
    title = f"Table 7: {'model-labelled ' * model_labelled}judgments"
    return document([key.about], [Section(title, note, header, rows)])
