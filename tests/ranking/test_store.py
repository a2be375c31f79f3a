import io
import subprocess
import sys

import pytest

from nlgpipe.errors import FileError
from nlgpipe.ranking.ratings import store, terminal
from nlgpipe.ranking.ratings.collection import Rating


@pytest.fixture
def path(tmp_path, item):
    store.append(tmp_path / "ratings.jsonl", [item("Zürich", prior=0.5)])
    return tmp_path / "ratings.jsonl"


def test_a_file_keeps_turn_context_text_trees_and_prior(path, item):
    assert store.load(path).items == (item("Zürich", prior=0.5),)


def test_the_latest_rating_counts_and_a_model_mark_sticks(path):
    name = min(store.load(path).alternatives())
    store.append(path, [Rating(name, "bot", 2, True), Rating(name, "ann", 1), Rating(name, "Bot ", 4.5)])
    assert store.load(path).by_judge() == {"bot": {name: 4.5}, "ann": {name: 1}}
    assert store.load(path).model_judges() == {"bot"}


def test_a_write_cut_short_at_any_byte_loses_no_other_rating(path):
    first, second, third = store.load(path).alternatives()
    store.append(path, [Rating(first, "Zoë", 1)])
    saved = path.read_bytes()
    store.append(path, [Rating(second, "Zoë", 2)])
    line = path.read_bytes()[len(saved) :]
    for cut in range(len(line)):
        path.write_bytes(saved + line[:cut])
        survivors = {first: 1} | ({second: 2} if cut == len(line) - 1 else {})
        assert store.load(path).by_judge() == {"zoë": survivors}
        store.append(path, [Rating(third, "Zoë", 3)])
        assert store.load(path).by_judge() == {"zoë": survivors | {third: 3}}


def test_judges_in_several_processes_lose_nothing(path):
    path.write_bytes(path.read_bytes() + b'{"alternative":"r')
    script = (
        "import sys; from nlgpipe.ranking.ratings import store; from nlgpipe.ranking.ratings.collection import Rating\n"
        "for n in range(30): store.append(sys.argv[1], [Rating(sys.argv[2], f'{sys.argv[3]} {n}', 3)])"
    )
    name = min(store.load(path).alternatives())
    judges = [subprocess.Popen([sys.executable, "-c", script, path, name, judge]) for judge in "abc"]
    assert [judge.wait() for judge in judges] == [0, 0, 0]
    assert len(store.load(path).by_judge()) == 90


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_file_saved_again_by_an_editor_loads_and_grows(path, encoding, end):
    before = store.load(path)
    path.write_bytes(path.read_text().replace("\n", end).encode(encoding))
    store.append(path, [rating := Rating(min(before.alternatives()), "ann", 4)])
    assert (store.load(path).items, store.load(path).ratings) == (before.items, (rating,))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{oops", "not valid JSON"),
        ("[]", "expected a turn"),
        ('{"format": "nlgpipe-ratings", "version": 2}', 'format version "2"'),
        ('{"alternative": "r1", "judge": "ann", "rating": 3}', 'no turn in this file has the alternative "r1"'),
        ('{"alternative": "r1", "judge": "ann", "rating": NaN}', '"rating" must be a number from 1 to 5, not "NaN"'),
        ('{"id": "t", "turn": {}, "labels": [], "alternatives": []}', 'a turn needs "acts"'),
        (
            '{"id": "t", "turn": {"acts": "bye"}, "labels": [], '
            '"alternatives": [{"id": "r", "text": "Bye.", "prior": 0, "dsynts": [0]}]}',
            "a tree must be a position",
        ),
    ],
)
def test_a_bad_line_is_named(path, line, message):
    path.write_text(path.read_text() + line + "\n")
    with pytest.raises(FileError, match=f"ratings.jsonl:3: {message}"):
        store.load(path)


def test_nothing_is_added_to_another_kind_of_file(tmp_path, item):
    (tmp_path / "turns.jsonl").write_text("mine")
    with pytest.raises(FileError, match="not a ratings file"):
        store.append(tmp_path / "turns.jsonl", [item("Oslo")])
    assert (tmp_path / "turns.jsonl").read_text() == "mine"


@pytest.mark.parametrize(
    ("sittings", "expected"),
    [
        (["1\n2\n3\n"], [1, 2, 3]),
        (["1\nq\n5\n", "2\n"], [1, 2, None]),
        (["\n4,5\n", "1\n2\n"], [1, 4.5, 2]),
        (["6\nnan\ngood\n1\nb\nb\n2\n"], [2, None, None]),
    ],
)
def test_rating_in_the_terminal(path, sittings, expected):
    screen = io.StringIO()
    for keys in sittings:
        terminal.rate(path, "ann", io.StringIO(keys), screen)
    collection = store.load(path)
    assert [collection.by_judge()["ann"].get(name) for name in collection.items[0].shuffled("ann")] == expected
    assert "Earlier: Where to?\nTo say:  inform(city=Zürich)" in screen.getvalue()


def test_an_index_reads_only_what_was_added_and_notices_any_other_change(path, item, monkeypatch):
    index, (first, second, _) = store.RatingsIndex(path), store.load(path).alternatives()
    (third, *_) = (added := item("Oslo")).alternatives
    with monkeypatch.context() as patched:
        patched.setattr(store, "read_bytes", None)
        patched.setattr(type(path), "read_bytes", None)
        store.append(path, [Rating(first, "ann", 1), Rating(second, "bob", 2)])
        assert (third in index, index.ratings("ann", [first, second])) == (False, {first: 1})
        store.append(path, [added, Rating(third, "ann", 3), Rating(first, "ann", 5)])
        assert (third in index, index.ratings("ann", [first, third])) == (True, {first: 5, third: 3})

    text = path.read_text()
    path.write_text(text.replace('"rating":5', '"rating":4.5'))
    assert index.ratings("ann", [first]) == {first: 4.5}
    path.write_text(text, encoding="utf-16")
    assert index.ratings("ann", [first]) == {first: 5}
    store.append(path, [Rating(first, "ann", 2)])
    assert index.ratings("ann", [first]) == {first: 2}
    path.write_text(path.read_text() + "{oops\n")
    with pytest.raises(FileError, match=r"ratings\.jsonl:9: not valid JSON"):
        index.ratings("ann", [first])
    path.unlink()
    assert first not in index
