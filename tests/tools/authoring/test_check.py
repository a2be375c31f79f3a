from pathlib import Path

import pytest

# A line of a file each, and what must be said about it. All are in one file, since one run must find them all.
LINES = [
    ('<grammar version="1">', None),
    ('<domain name="bikes" thing="bike" extends="vehicles">', 'there is no domain "vehicles" to extend'),
    ('<slott name="x"/>', 'did you mean "slot"?'),
    ('<slot name="size" typ="count" noun="size"/>', 'did you mean "type"?'),
    ('<slot name="Size" noun="frame size"/>', '"Size" is already a name of the slot on line 4'),
    ('<slot name="speeds" type="cuont" noun="speeds">', '"cuont" is not a slot type; did you mean "count"?'),
    ('<predicate when="zero">be simple</predicate>', None),
    ("</slot>", None),
    ('<slot name="price" type="money" noun="price">', None),
    ('<predicate weight="lots">cost X</predicate>', "'lots' is not a valid value"),
    ("<predicate>costs X</predicate>", 'write the verb "costs" in its plain form, "cost"'),
    ("<modifier>for X per nihgt</modifier>", 'unknown word "nihgt"; did you mean "night"?'),
    ("<modifier>for a song</modifier>", "has no X; write a capital X for the value"),
    ('<modifier when="zeor">for nothing</modifier>', 'no value or class of price; did you mean "zero"?'),
    ('<modifier when="yes">for nothing</modifier>', 'when="yes" needs a slot of type="boolean"'),
    ('<modifier acts="ofer">for X</modifier>', '"ofer" is no act or class of acts; did you mean "offer"?'),
    ('<modifier acts="goodbye">for X</modifier>', "can never be used"),
    ('<modifier intents="rent">for X</modifier>', '"rent" is no intent of bikes'),
    ('<modifier style="short" avoid="short">for X</modifier>', "both for and against the style short"),
    ('<modifier weight="0">for a song</modifier>', None),
    ("<clause>the bikes is X</clause>", 'would be said as "the bikes are X"'),
    ("</slot>", None),
    ('<slot name="empty"/>', 'slot "empty" has no wording'),
    ('<slot name="bell">', None),
    ("<clause>bell</clause>", 'cannot read the phrase "bell"'),
    ("</slot>", None),
    ('<slot name="lock" type="boolean" noun="lock">', None),
    ("<predicate>should be locked</predicate>", 'denied differently; add a <predicate when="no">'),
    ("</slot>", None),
    ('<slot name="day" noun="day" follows="prize"/>', 'which is no slot; did you mean "price"?'),
    ("</domain>", None),
    ('<operation name="broken">', None),
    ("<rule><first>?x.v[negated, affirmative]</first><result>?x</result></rule>", "features that exclude each other"),
    ("<rule><first>?x</first><when>wh(?x)</when><unless>wh(?x)</unless><result>?x</result></rule>", "and forbidden"),
    ("<rule><first>?x</first><when>whh(?x)</when><result>?x</result></rule>", '"whh" is not a guard'),
    ("<rule><first>?x</first><when>type(?x, mony)</when><result>?x</result></rule>", 'did you mean "money"?'),
    ("<rule><first>?x</first><when>is-a(?x, statve)</when><result>?x</result></rule>", 'did you mean "stative"?'),
    ("<rule><first>?x</first><result>?y</result></rule>", "?y is not in a pattern"),
    ('<rule><first acts="thank">?x.n</first><result>?x</result></rule>', "fits no tree that the grammar builds"),
    ('<rule><first acts="thank">?x</first><when>wh(?x)</when><result>?x</result></rule>', "wh(?x)</when> is not met"),
    ('<rule><first acts="mention">?x</first><result>okay.canned</result></rule>', "would leave out what an act says"),
    ('<rule><first acts="thank">?x</first><result>?x(FRONT: well.adv)</result></rule>', None),
    ("</operation>", None),
    ('<act name="goodbye">', None),
    ('<form name="a" value="literl">bye.canned</form>', 'did you mean "literal"?'),
    ('<form name="b" value="missing" type="phone">$counted</form>', 'form "b" can never fire'),
    ('<form name="c">$valeu</form>', "$valeu is not a part"),
    ('<form name="d" fallback="true">bye.canned</form>', "an ordinary form or an earlier fallback always serves"),
    ('<form name="e">frobnicate.v[imperative]</form>', 'add <verb lemma="frobnicate"/> to a <lexicon>'),
    ("</act>", None),
    ('<macro name="lonely"><form name="a">$noun</form></macro>', "no act uses its macro"),
    ("</grammar>", None),
]


def test_one_run_finds_every_fault_and_no_other(nlgpipe):
    Path("bad.xml").write_text("\n".join(line for line, _ in LINES))
    result = nlgpipe("grammar", "check", "bad.xml")
    wanted = [(f"bad.xml:{number}", words) for number, (_, words) in enumerate(LINES, 1) if words]
    found = [line.split(": ", 1) for line in result.lines]
    assert [place for place, _ in found] == [place for place, _ in wanted], result.out
    assert [problem for (_, problem), (_, words) in zip(found, wanted, strict=True) if words not in problem] == []
    assert (result.status, result.err) == (1, f"{len(wanted)} faults\n")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('name="gears"', 'name="gear"', 'bikes.xml:4: slot "gear" is not in the schema; did you mean "gears"?'),
        ('name="gears"', 'name="speeds" aliases="gears"', None),
        (
            '<slot name="frame" type="category" noun="frame"/>',
            "",
            'bikes.xml:2: the schema\'s slot "frame" is missing, so its wording is guessed',
        ),
        ("RentBike", "RentBikes", 'bikes.xml:3: intent "RentBikes" is not in the schema; did you mean "RentBike"?'),
        ('name="bikes"', 'name="bike"', 'bikes.xml:2: domain "bike" is not in the schema; did you mean "bikes"?'),
        (
            'noun="frame"/>',
            'noun="frame"><adjective when="carbon">light</adjective></slot>',
            'bikes.xml:13: "carbon" is no value or class of frame; the choices are regular, steel, dontcare, '
            "empty, past, future",
        ),
        ('noun="frame"/>', 'noun="frame"><adjective when="steel">strong</adjective></slot>', None),
    ],
)
def test_against_a_schema(nlgpipe, old, new, fault):
    Path("bikes.xml").write_text(Path("bikes.xml").read_text().replace(old, new))
    result = nlgpipe("grammar", "check", "bikes.xml", "--schema", "schema.json")
    assert (result.lines, result.status) == (([fault], 1) if fault else ([], 0))


def test_a_rule_that_needs_a_combined_tree_or_a_bundled_domain_is_not_doubted(nlgpipe):
    Path("rules.xml").write_text(
        """<grammar version="1"><operation name="indeed">
        <rule><first acts="inform">but(?all...)</first><result>?first(FRONT: indeed.adv)</result></rule>
        <rule><first acts="inform">?s{hotel.n(?all...)}</first><result>?s(FRONT: indeed.adv)</result></rule>
        </operation></grammar>"""
    )
    assert nlgpipe("grammar", "check", "rules.xml").lines == []


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("bikes.xml", '<grammar version="1">\n<domain>', "bikes.xml:2: not well-formed XML"),
        ("bikes.xml", "", "bikes.xml:1: not well-formed XML"),
        ("bikes.xml", '<grammar version="2"/>', 'bikes.xml:1: the file is in format version "2"'),
        ("bikes.xml", '<grammar version="1">\n<domain name="a">words</domain></grammar>', "bikes.xml:2: Element"),
        ("bikes.xml", '<grammar version="1" a="b">\n</grammar>', "bikes.xml:1: Element 'grammar', attribute 'a'"),
        ("bikes.testbed.xml", '<testbed version="1">\n<case acts="bye"/></testbed>', "bikes.testbed.xml:2: Element"),
    ],
)
def test_a_broken_file_is_one_fault(nlgpipe, name, content, fault):
    Path(name).write_text(content)
    result = nlgpipe("grammar", "check", "bikes.xml")
    assert (result.status, [line[: len(fault)] for line in result.lines]) == (1, [fault])


def test_a_missing_file_is_a_wrong_call(nlgpipe):
    result = nlgpipe("grammar", "check", "nowhere.xml")
    assert (result.status, result.err) == (2, "error: nowhere.xml: No such file or directory\n")
