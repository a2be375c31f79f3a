import io
import os
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from nlgpipe.acts.formats import BadTurn, read_placed, read_turns
from nlgpipe.acts.turn import Act, Turn

CLEAN = '{"acts": "offer(name=Café\u2028Zoë)"}\n{"acts": [{"act": "goodbye"}]}\n'
GOOD = b'{"acts": "greet"}\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n" + CLEAN.replace("\n", "\n \n"),
        "\ufeff" + CLEAN.replace("\n", "\n\ufeff"),
        *(CLEAN.encode(codec) for codec in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_ways_of_saving(shown, content):
    assert shown("jsonl", content) == ["offer(name=Café\u2028Zoë)", "goodbye()"]


@pytest.mark.parametrize(
    ("line", "id", "message"),
    [
        (b'{"id": 7, "acts": []}', 7, "the turn has no acts"),
        (b'{"acts": "a(", "id": {"n": 1}}', {"n": 1}, "act string, character 3"),
        (b'{"id": "a", "acts": "gre', "a", "not valid JSON at column 21: Unterminated string"),
        (b'{"id": 7, "acts": "offer(name=caf\xe9)"}', 7, "this line is not UTF-8"),
        (b'{"id": NaN, "acts": "greet"}', None, '"id" cannot be written as JSON'),
        (b'{"id": [1e999], "acts": "greet"}', None, '"id" cannot be written as JSON'),
        (b"{", None, "not valid JSON"),
        (b"greet()", None, "not valid JSON"),
        (b"null", None, "a turn must be an object"),
        pytest.param(b"[" * 100_000, None, "the JSON is nested too deeply", id="deep"),
    ],
)
def test_a_bad_line_keeps_its_id_and_stops_nothing(saved, line, id, message):
    bad, good = read_turns(saved(line + b"\n" + GOOD))
    assert bad.id == id
    assert bad.error.startswith(f"in:1: {message}")
    assert good == Turn((Act("greet"),))


def test_broken_utf16_is_refused_rather_than_replaced(shown):
    content = '{"acts": "offer(a=\ud800)"}\n{"acts": "greet"}'.encode("utf-16", "surrogatepass")
    assert shown("jsonl", content) == ["in:1: this line is not UTF-8 or UTF-16 text; save the file as UTF-8", "greet()"]


def test_places_count_blank_lines(saved):
    assert [place for place, _ in read_placed(saved(GOOD + b"\r\n\n" + GOOD))] == ["in:1", "in:4"]


def test_a_huge_line_is_refused_without_being_held(saved):
    size = 80 * 2**20
    path = saved(b'{"id": 7, "acts": "' + b"x" * size + b'"}\n' + GOOD)
    tracemalloc.start()
    try:
        bad, good = read_turns(path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert bad == BadTurn(7, "in:1: the line is over the limit of 16 MB")
    assert isinstance(good, Turn)
    assert peak < size


@pytest.mark.parametrize("path", [None, "-"])
def test_each_line_of_a_pipe_is_read_as_it_arrives(monkeypatch, path):
    out, into = os.pipe()
    with ThreadPoolExecutor(1) as pool, os.fdopen(out) as stdin, os.fdopen(into, "wb", buffering=0) as writer:
        monkeypatch.setattr("sys.stdin", stdin)
        placed = read_placed(path)
        for line, place, kind in [(b"greet()\n", "<stdin>:1", BadTurn), (GOOD, "<stdin>:2", Turn)]:
            writer.write(line)
            item = pool.submit(next, placed).result(timeout=10)
            assert (item[0], type(item[1])) == (place, kind)
        placed.close()
        assert not stdin.closed


def test_standard_input_that_holds_only_text(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(CLEAN))
    assert [turn.acts[0].act for turn in read_turns(None)] == ["offer", "goodbye"]
