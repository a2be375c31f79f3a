from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("case", "failure"),
    [
        ('acts="inform(gears=1)"><says>The bike has 1 gear.</says>', None),
        ('acts="inform(gears=1)"><says>It has 1 gear.</says>', "got:    The bike has 1 gear."),
        ('acts="inform(gears=3, lock=no)"><can>The bike has 3 gears. It doesn\'t have a lock.</can>', None),
        ('acts="inform(gears=3)"><can>The bike has 4 gears.</can>', "nearest: The bike has 3 gears."),
        ('acts="inform(frame=caf\u00e9)"><can>The frame is cafe\u0301.</can>', None),
        ('acts="inform(gears=3)"><never>3 gear</never>', None),
        ('acts="inform(gears=3, lock=no)"><never>DOESN\'T have</never>', 'an alternative has "DOESN\'T have"'),
        ('acts="inform(lock=no)" style="formal"><never>doesn\'t</never>', None),
        ('acts="inform(stops=1)" domain="travel"><says>Your flight has 1 stop.</says>', None),
        ("""acts='[{"act": "inform", "slot": "gears", "values": [1]}]'><can>The bike has 1 gear.</can>""", None),
        ('acts="inform(geers=1)"><never>x</never>', 'did you mean "gears"?'),
        ('acts="inform(gears=1"><never>x</never>', "act string, character"),
    ],
)
def test_case(nlgpipe, case, failure):
    Path("bikes.testbed.xml").write_text(
        f'<testbed version="1" domain="bikes">\n<case {case}</case></testbed>', "utf-8"
    )
    result = nlgpipe("grammar", "test", "bikes.xml")
    if failure:
        assert result.out.startswith("bikes.testbed.xml:2: ") and failure in result.out
    assert (result.status, result.err) == ((1, "0 passed, 1 failed\n") if failure else (0, "1 passed, 0 failed\n"))


@pytest.mark.parametrize("path", ["bikes.xml", "bikes.testbed.xml", "."])
def test_recording_starts_a_testbed_that_passes(nlgpipe, path):
    assert nlgpipe("grammar", "test", "bikes.xml", "--record", 'inform(frame="<A & B>")').status == 0
    assert "<says>The frame is &lt;A &amp; B&gt;.</says>" in Path("bikes.testbed.xml").read_text()
    assert nlgpipe("grammar", "test", path).err == "1 passed, 0 failed\n"


def test_recording_keeps_a_declared_encoding(nlgpipe):
    start = '<?xml version="1.0" encoding="ISO-8859-1"?>\n<!-- vélo -->\n'.encode("latin-1")
    Path("bikes.testbed.xml").write_bytes(start + b'<testbed version="1" domain="bikes"/>')
    nlgpipe("grammar", "test", "bikes.xml", "--record", "inform(frame=Łódź)")
    assert Path("bikes.testbed.xml").read_bytes().startswith(start)
    assert nlgpipe("grammar", "test", "bikes.testbed.xml", "bikes.xml").err == "1 passed, 0 failed\n"


CASE = '<case acts="inform(gears=1)" style="formal">\n{0}{0}<says>The bike has 1 gear.</says>\n{0}</case>'
START = '<testbed version="1" domain="bikes"'
OLD = '\t<case  acts="bye"><never>hello</never></case>  <!-- mine -->'


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"{START}/>\n", f"{START}>\n  {CASE.format('  ')}\n</testbed>\n"),
        (
            f"{START}>\n{OLD}\n</testbed>\n<!-- </testbed> -->",
            f"{START}>\n{OLD}\n\t{CASE.format(chr(9))}\n</testbed>\n<!-- </testbed> -->",
        ),
    ],
    ids=["empty", "commented"],
)
def test_recording_keeps_the_rest_of_the_file(nlgpipe, before, after, encoding, newline):
    Path("bikes.testbed.xml").write_text(before, encoding=encoding, newline=newline)
    said = nlgpipe("grammar", "test", "bikes.xml", "--record", "inform(gears=1)", "--style", "formal").out.strip()
    after = after.replace("The bike has 1 gear.", said)
    assert Path("bikes.testbed.xml").read_bytes() == after.replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["bikes.xml"], 2, "there is no example and no testbed"),
        (["--record", "bye"], 2, "--record needs the grammar file"),
        (["nowhere.xml", "--record", "bye"], 2, "No such file"),
        (["bikes.xml", "--domain", "bikes"], 2, "describe the case to --record"),
        (["bikes.xml", "--record", "inform(geers=1)"], 1, 'did you mean "gears"?'),
        (["bikes.xml", "--record", "inform(frame=a\x01)"], 1, "control character"),
    ],
)
def test_a_wrong_call_writes_nothing(nlgpipe, arguments, status, message):
    result = nlgpipe("grammar", "test", *arguments)
    assert result.status == status and message in result.err
    assert not list(Path().glob("*testbed*"))


def test_a_case_is_recorded_once(nlgpipe):
    nlgpipe("grammar", "test", "bikes.xml", "--record", "bye")
    assert "has this case already" in nlgpipe("grammar", "test", "bikes.xml", "--record", "bye").err
