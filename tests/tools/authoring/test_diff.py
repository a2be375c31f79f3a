import json
from pathlib import Path


def diff(nlgpipe, turns, *options):
    Path("new.xml").write_text(Path("bikes.xml").read_text().replace("have X gears", "offer X speeds"))
    Path("turns.jsonl").write_text("".join(json.dumps({"acts": acts}) + "\n" for acts in turns))
    return nlgpipe("grammar", "diff", "turns.jsonl", "--domain", "bikes", *options)


def test_changes_are_grouped_by_shape_with_the_commonest_first(nlgpipe):
    turns = ["inform(gears=1)", "inform(lock=yes)", "inform(gears=3)", "inform(gears=21)"]
    result = diff(nlgpipe, turns, "--old", "bikes.xml", "--new", "new.xml")
    assert result.lines == [
        "2 × bikes: inform(gears)  (turns.jsonl:3)",
        "  - The bike has 3 gears.",
        "  + The bike offers 3 speeds.",
        "1 × bikes: inform(gears)  (turns.jsonl:1)",
        "  - The bike has 1 gear.",
        "  + The bike offers 1 speed.",
    ]
    assert (result.status, result.err) == (0, "3 of 4 turns changed\n")


def test_a_new_domain_is_a_change_and_a_bad_turn_stops_nothing(nlgpipe):
    result = diff(nlgpipe, ["inform(", "inform(gears=3)"], "--new", "new.xml")
    assert result.lines[1].startswith('  - error: unknown domain "bikes"')
    assert result.lines[2] == "  + The bike offers 3 speeds."
    assert result.status == 1 and "1 of 2 turns failed; the first: turns.jsonl:1: " in result.err


def test_another_format(nlgpipe):
    Path("acts.txt").write_text("inform(gears=3)\n")
    options = ["--format", "tgen", "--domain", "bikes", "--old", "bikes.xml", "--new", "bikes.xml"]
    result = nlgpipe("grammar", "diff", "acts.txt", *options)
    assert (result.status, result.out, result.err) == (0, "", "0 of 1 turns changed\n")
