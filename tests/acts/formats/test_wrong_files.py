import json
from itertools import permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nlgpipe.acts.formats import FORMATS, BadTurn, read_turns
from nlgpipe.errors import FileError, OptionError

FRAME = {"service": "s", "actions": [{"act": "GOODBYE", "slot": "", "values": []}]}
SAMPLES = {
    "jsonl": '{"acts": "offer(a=b)"}\n',
    "sgd": json.dumps([{"turns": [{"speaker": "SYSTEM", "frames": [FRAME]}]}], indent=1),
    "rnnlg": '#\n[\n ["inform(a=b;c=d)", "text"]\n]',
    "tgen": "inform(a=b)&request(c)\n",
    "e2e": 'mr,ref\n"a[b], c[d]",text\n',
    "convlab": '[["inform", "d", "a", "b"]]\n',
}


@pytest.mark.parametrize(("actual", "asked"), list(permutations(FORMATS, 2)))
def test_the_right_format_is_suggested(shown, actual, asked):
    with pytest.raises(FileError, match=f"^in.*try --format {actual}$"):
        shown(asked, SAMPLES[actual])


@pytest.mark.parametrize(
    ("format", "content", "message"),
    [
        ("jsonl", '[\n  {"acts": "greet"},\n  {"acts": "greet"}\n]', "put each turn on a line of its own"),
        ("jsonl", '{\n  "acts": "greet"\n}', "put each turn on a line of its own"),
        ("jsonl", '[{"acts": "greet"}]', "put each turn on a line of its own"),
        ("sgd", '[{"service_name": "s", "slots": []}]', "looks like a schema, which goes with --schema"),
        ("sgd", "", "expected a list of dialogues"),
        ("sgd", '[\n{"turns": []}\n{"turns": []}]', "in:3: not valid JSON at column 1"),
        ("rnnlg", '#\n[["bye()"],\n["bye', "in:3: not valid JSON at column 2"),
        ("rnnlg", b'[["bye()"],\n["caf\xe9"]]', "in:2: this is not UTF-8"),
        ("e2e", "name,food\nMill,Thai\n", "found no column headed mr"),
        ("e2e", b"PK\x03\x04", "a zip archive or a spreadsheet"),
    ],
)
def test_a_file_that_is_wrong_as_a_whole(shown, format, content, message):
    with pytest.raises(FileError, match=message):
        shown(format, content)


@pytest.mark.parametrize("format", FORMATS)
def test_a_missing_file(tmp_path, format):
    with pytest.raises(FileError, match="absent: No such file"):
        list(read_turns(tmp_path / "absent", format))


def test_an_unknown_format_is_refused_before_reading():
    with pytest.raises(OptionError, match='unknown format "json"; did you mean "jsonl"'):
        read_turns(None, "json")


@pytest.mark.parametrize("format", FORMATS)
@settings(derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(at=st.integers(0, 200), cut=st.integers(0, 9), noise=st.text("\"'[]{}(),;&=:#\n\0\\ a1", max_size=3))
def test_a_damaged_file_gives_only_errors_that_name_it(saved, format, at, cut, noise):
    at %= len(SAMPLES[format])
    try:
        items = list(read_turns(saved(SAMPLES[format][:at] + noise + SAMPLES[format][at + cut :]), format))
    except FileError as error:
        items = [BadTurn(None, str(error))]
    assert all(item.error.startswith("in:") for item in items if isinstance(item, BadTurn))
