import json
from pathlib import Path

import pytest

from nlgpipe import Generator, GrammarError
from nlgpipe.acts.formats import read_turns

GRAMMAR = '{}\n<grammar version="1"><domain name="d"><slot name="s" noun="{}"/></domain></grammar>'


def names(path):
    return [turn.acts[0].values[0] for turn in read_turns(path, "e2e")]


def test_each_row_of_a_table_is_read_in_its_own_encoding(write):
    rows = [("Café Rouge", "utf-8"), ("Crêpe £5", "cp1252"), ("“Łódź”", "utf-8"), ("東京", "utf-8")]
    path = write("in.csv", b"mr\n" + b"".join(f"name[{name}]\n".encode(encoding) for name, encoding in rows))
    assert names(path) == [name for name, _ in rows]


def test_windows_1252_that_happens_to_be_valid_utf8_stays_as_it_is(write):
    rows = ["Crêpe", "CAFÉ’S", "café\xa0»", "Gruß“"]
    assert names(write("in.csv", "".join(f"name[{name}]\n" for name in rows).encode("cp1252"))) == rows


@pytest.mark.parametrize(
    ("file_format", "content", "encoding", "name"),
    [
        ("e2e", "mr\nname[{}]\n", "cp1250", "Łódź"),
        ("jsonl", '{{"acts": "inform(name={})"}}\n', "shift-jis", "東京"),
        ("rnnlg", '[["inform(name={})", "", ""]]', "latin-1", "Café"),
    ],
)
def test_the_option_settles_any_other_encoding(run, file_format, content, encoding, name):
    Path("in").write_bytes(content.format(name).encode(encoding))
    status, output, _ = run("batch", "in", "--format", file_format, "--encoding", encoding)
    assert (status, name in json.loads(output)["text"]) == (0, True)


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("utf-8", "in:3: this is not utf-8 text"), ("klingon", "unknown encoding"), ("hex", "unknown encoding")],
)
def test_a_wrong_encoding_is_named(run, encoding, message):
    Path("in").write_bytes("mr\nname[a]\nname[Crêpe]\n".encode("cp1252"))
    status, _, errors = run("batch", "in", "--format", "e2e", "--encoding", encoding)
    assert (status, message in errors) == (2, True)


@pytest.mark.parametrize(
    ("declared", "saved"), [("ISO-8859-1", "latin-1"), ("windows-1252", "cp1252"), ("ISO-8859-1", "utf-8")]
)
def test_xml_may_declare_its_encoding(write, declared, saved):
    path = write("g.xml", GRAMMAR.format(f"<?xml version='1.0' encoding='{declared}'?>", "café").encode(saved))
    assert "café" in Generator.load(grammar=path, domain="d").say("request(s)").text


@pytest.mark.parametrize(
    ("declaration", "noun", "message"),
    [
        ("", "café", "g.xml:2: this is not UTF-8 or UTF-16 text"),
        ('<?xml version="1.0" encoding="klingon"?>', "café", 'g.xml:1: unknown encoding "klingon"'),
        ("", "bed & board", 'g.xml:2: not well-formed XML: a bare "&"; write it as "&amp;"'),
        ("", "B&B", 'write it as "&amp;"'),
        ("", "a&nbsp;b", "type the character itself"),
        ("", "a < b", 'write it as "&lt;"'),
    ],
)
def test_wrong_characters_in_xml_say_what_to_write(write, declaration, noun, message):
    with pytest.raises(GrammarError) as error:
        Generator.load(grammar=write("g.xml", GRAMMAR.format(declaration, noun).encode("latin-1")))
    assert message in str(error.value)
