import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlgpipe.acts.names import key
from nlgpipe.acts.strings import format_acts, parse_acts
from nlgpipe.acts.turn import Act
from nlgpipe.errors import TurnError


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("goodbye", [Act("goodbye")]),
        ("goodbye()", [Act("goodbye")]),
        ("request(time, date)", [Act("request", "time"), Act("request", "date")]),
        ("request(depart-time:whatever)", [Act("request", "depart-time", ("whatever",))]),
        ("implicit confirm (dest city = Oslo)", [Act("implicit confirm", "dest city", ("Oslo",))]),
        ("offer(a=1; b=2)", [Act("offer", "a", ("1",)), Act("offer", "b", ("2",))]),
        ("inform(time=)", [Act("inform", "time")]),
        ("", []),
    ],
)
def test_acts(text, acts):
    assert list(parse_acts(text)) == acts


@pytest.mark.parametrize("between", [" ", ",", ", ", "&", " & ", "\n", "\r\n"])
def test_what_separates_acts(between):
    assert parse_acts(f"greet(){between}request(time)") == (Act("greet"), Act("request", "time"))


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("11:30 am", ["11:30 am"]),
        ("$1,200", ["$1,200"]),
        ("AT&T", ["AT&T"]),
        ("O'Hare", ["O'Hare"]),
        ("'O'Hare'", ["O'Hare"]),
        ("'90s Night", ["'90s Night"]),
        ("Odeon (east)", ["Odeon (east)"]),
        ('"Paris, Texas"', ["Paris, Texas"]),
        ("“Paris, Texas”", ["Paris, Texas"]),
        ("‘Paris, Texas’", ["Paris, Texas"]),
        (r'"The \"Mill\" \\ {x} $slot1"', ['The "Mill" \\ {x} $slot1']),
        ('[a, "b, c"]', ["a", "b, c"]),
        ("[100,200]", ["100", "200"]),
        ("[$1,200, $5]", ["$1,200", "$5"]),
    ],
)
def test_values(written, values):
    assert parse_acts(f"inform(x={written})") == (Act("inform", "x", tuple(values)),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("request(time", 'character 13, at the end: expected "," or the ")" that closes "request("'),
        ("request(time))", 'character 14, at ")": expected the name of an act'),
        ('offer(name="Mill)', "this quote is never closed"),
        ("offer(a=1 b=2)", 'put a comma between slots, or quotes around a value that holds "="'),
        ("offer(a:1 b:2)", 'put a comma between slots, or quotes around a value that holds ":"'),
        ("offer(a=[1, 2)", 'expected the "]" that closes the list'),
        ("offer(a=caf\udce9)", "is not valid Unicode"),
    ],
)
def test_errors(text, message):
    with pytest.raises(TurnError) as error:
        parse_acts(text)
    assert message in str(error.value)


@pytest.mark.parametrize("name", ["dest-city", "Dest_City", "destCity", "DEST CITY", "dest\xa0city"])
def test_spellings_of_a_name(name):
    assert key(name) == "destcity"


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text().filter(str.strip), max_size=3))
def test_any_values_read_back(values):
    acts = (Act("offer", "name", tuple(values)), Act("goodbye"))
    assert parse_acts(format_acts(acts)) == acts
