import pytest


@pytest.mark.parametrize(
    ("line", "acts"),
    [
        ('inform(name="X-name")&inform(food=Thai)', "inform(name=X-name) inform(food=Thai)"),
        ("inform(name='A&B (east)') & request(area)", "inform(name=A&B (east)) request(area)"),
        ("inform(name='Kim's')&inform(a=\"5\" x\\\")", "inform(name=Kim's) inform(a=5\" x\\)"),
        ("inform(near=Salt & Co, Ltd)", "inform(near=Salt & Co, Ltd)"),
        ("inform(a=b, c=d)", "inform(a=b) inform(c=d)"),
        ("inform(area=dont_care)", "inform(area=dontcare)"),
        ("hello()&ack()&apology()&thankyou()&bye()", "greet() acknowledge() apologize() thank() goodbye()"),
        ("confirm(a=b)&expl-conf(c=d)", "explicit-confirm(a=b) explicit-confirm(c=d)"),
        ("impl-conf(a=b)&iconfirm(c=d)", "implicit-confirm(a=b) implicit-confirm(c=d)"),
        ("select(a=b)&select(a=c)", "select(a=b) select(a=c)"),
        ("inform_no_match(a=b)&reqmore()", "inform-no-match(a=b) req-more()"),
        ("?compare(name=x)&?compare(name=y)", "inform#1(name=x) inform#2(name=y)"),
        ("haggle(price=9)", "haggle(price=9)"),
    ],
)
def test_acts(shown, line, acts):
    assert shown("tgen", line) == [acts]


@pytest.mark.parametrize(
    "line",
    [
        "inform(a=b",
        'inform(a="b)',
        'inform(a="b)&inform(c="d")',
        "inform(a=b) request(c)",
        "inform(a=b;c=d)",
        "inform(a='b';c='d')",
        "inform(a!=b)",
        "hello",
    ],
)
def test_a_bad_line_stops_nothing(shown, line):
    bad, good = shown("tgen", f"{line}\nhello()")
    assert bad.startswith("in:1: expected act(slot=value)")
    assert good == "greet()"
