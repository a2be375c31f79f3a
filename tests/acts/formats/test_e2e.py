import pytest

from nlgpipe.acts.formats import read_placed

A = "name[Café, Bar], star rating[5 of 5], price[£9-12]"
B = "food[Thai], food[Lao]"
ACTS = ["inform(name=Café, Bar) inform(star rating=5 of 5) inform(price=£9-12)", "inform(food=Thai) inform(food=Lao)"]
CLEAN = f'mr,ref\n"{A}","Good, cheap."\n"{B}",Spicy.\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n,\n\n"),
        *(CLEAN.encode(codec) for codec in ("utf-8-sig", "utf-16", "cp1252")),
        CLEAN.encode().replace(b"Spicy", "Épicé".encode("cp1252")),
        CLEAN.encode("utf-8-sig").replace(b"Spicy", "Épicé".encode("cp1252")),
        *(f"mr{mark}ref\n{A}{mark}Good, cheap.\n{B}{mark}Spicy.\n" for mark in ";\t|,"),
        *(f'"{A}"{mark}"Good, cheap."\n"{B}"{mark}Spicy.\n' for mark in ";\t|,"),
        *(f"{A}{mark}Good.\n{B}{mark}Spicy.\n" for mark in ";\t|,"),
        f"Export [v2], March\n\n{CLEAN}",
        f"sep=,\n{CLEAN}",
        f'"MR"\n"{A}"\n"{B}"',
        f"MR\n{A}\n{B}",
        f"{A}\n{B}",
        f'My rows\n"{A}"\n"{B}"',
        f'id,ref,mr\n1,Good.,"{A}"\n2,Spicy.,"{B}"',
        f'mr,orig_mr\n"{A}","a[b]"\n"{B}",a[b]',
        f'mr,ref\n"{A}","Two\nlines"\nmr,ref\n"{B}","A "quote"."\n',
        f"mr,ref\n{A}\n{B}",
    ],
)
def test_ways_of_saving(shown, content):
    assert shown("e2e", content) == ACTS


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",No meaning.", "the row's mr is empty"),
        ('"name[A], food Thai",x', 'expected slot[value] at "food Thai"'),
        ('"name[A, food[Thai]",x', 'expected slot[value] at "name[A, food[Thai]"'),
        ('"name[A],x', 'expected slot[value] at "x"'),
        ("name[],x", '"name" has no value'),
        (f'"{"a[b], " * 101}",x', "the turn has more than 100 acts, which is the limit"),
    ],
)
def test_a_bad_row_stops_nothing(shown, row, message):
    assert shown("e2e", CLEAN.replace("\n", f"\n{row}\n", 1)) == [f"in:2: {message}", *ACTS]


def test_a_bad_first_row_is_not_taken_for_a_title(shown):
    assert shown("e2e", f"name[A\n{B}") == ['in:1: expected slot[value] at "name[A"', ACTS[1]]


def test_rows_have_numbers_and_lines(saved):
    placed = read_placed(saved('Title\nmr,ref\na[b],"Two\nlines"\n\na[c],x\n'), "e2e")
    assert [(place, turn.id) for place, turn in placed] == [("in:3", 1), ("in:6", 2)]
