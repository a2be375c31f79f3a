import json

import pytest

from nlgpipe.acts.formats import read_placed


@pytest.mark.parametrize(
    ("row", "acts"),
    [
        ("inform(name='old mill';area=north end)", "inform(name=old mill) inform(area=north end)"),
        ("inform(name=salt & co, ltd (east))", "inform(name=salt & co, ltd (east))"),
        ("inform(name='kim's; place';wifi=true)", "inform(name=kim's; place) inform(wifi=true)"),
        ("inform(area='a or b')", "inform(area=a or b)"),
        ("inform(name=x;wifi;food='none')", "inform(name=x) mention(wifi) inform-no-info(food)"),
        ("inform(name=x;name=y;area=z)", "inform(name=x) inform(name=y) inform(area=z)"),
        ("inform(name=x;area=z;name=y)", "inform#1(name=x) inform#1(area=z) inform#2(name=y)"),
        ("inform(count=3)", "inform-count(count=3)"),
        ("inform_count(count='9';area=dont_care)", "inform-count(count=9) inform-count(area=dontcare)"),
        ("inform_no_match(area=x)", "inform-no-match(area=x)"),
        ("inform_no_match()", "inform-no-match()"),
        ("inform_no_match(area=none)", "inform-no-match() inform-no-info(area)"),
        ("inform_only_match(name=x;a=no)", "inform-only-match(name=x) inform-only-match(a=no)"),
        ("inform_all(size=big)", "inform-all(size=big)"),
        ("inform_no_info(name=x;size=none;ports)", "inform(name=x) inform-no-info(size) inform-no-info(ports)"),
        ("recommend(name=x)", "recommend(name=x)"),
        ("suggest(size=a;size=b)", "select(size=a) select(size=b)"),
        ("?select(area='a or b')", "select(area=a|b)"),
        ("?select(area)", "request(area)"),
        ("?request(area)", "request(area)"),
        ("?confirm(area=dontcare)", "explicit-confirm(area=dontcare)"),
        ("?compare(name=x;kg=1;name=y;kg=1)", "inform#1(name=x) inform#1(kg=1) inform#2(name=y) inform#2(kg=1)"),
        ("?reqmore()", "req-more()"),
        ("bye()", "goodbye()"),
        ("?haggle(price=9)", "haggle(price=9)"),
    ],
)
def test_acts(shown, row, acts):
    assert shown("rnnlg", row) == [acts]
    assert shown("rnnlg", "#\n" * 5 + json.dumps([[row, "a reference", "another"]])) == [acts]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("inform(a=b", 'expected act(slot=value;slot), not "inform(a=b"'),
        ("inform(a='b)", "expected slot=value or slot='value' at \"a='b\""),
        ("inform(a='b;c='d')", "expected one act, with closed quotes"),
        ("inform(a=b, c=d)", "expected one act, with closed quotes"),
        ("inform(a='b', c='d')", "expected one act, with closed quotes"),
        ("inform(a=b)&request(c)", "expected one act, with closed quotes"),
        (f"inform({'a=b;' * 101})", "the turn has more than 100 acts"),
    ],
)
def test_a_bad_row_stops_nothing(shown, row, message):
    bad, good = shown("rnnlg", f"{row}\nbye()")
    assert bad.startswith(f"in:1: {message}")
    assert good == "goodbye()"


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_rows_of_json_have_numbers_and_lines(saved, codec):
    text = '# Title\r\n\r\n[\r\n  [\r\n"bye()"],\r\n  [7],\r\n  ["bye()", "# 1"]\r\n]'
    placed = list(read_placed(saved(text.encode(codec)), "rnnlg"))
    assert [(place, item.id) for place, item in placed] == [("in:4", 1), ("in:6", 2), ("in:7", 3)]
    assert placed[1][1].error == "in:6: a row must be a list that starts with an act string"
