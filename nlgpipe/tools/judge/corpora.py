"""From the project's corpus, its labelled texts and SGD's replies to training examples."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from attrs import evolve

from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.reader import read_turn
from nlgpipe.check.model.pairs import Mark, Side
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.tools.judge.examples import Case, Example, Examples
from nlgpipe.tools.judge.texts import EDITS

Line = dict[str, Any]

_WITHOUT_SCHEMA = 0.15
_WRITTEN = 0.65
# How likely a reply is to be drawn if it has a relation, a comparison or `now`, and if it has a style
_RARE, _STYLED = 4, 0.5
_SGD_FILES_APART, _SGD_TURNS_A_FILE, _SGD_TURNS_A_SHAPE = 12, 150, 2
# A word that crowd workers use for the same acts in this many services says nothing about any one.
_SERVICES = 3


def read_lines(path: Path) -> list[Line]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def generators(folder: Path, **options: Any) -> dict[str, Generator]:
    """A folder of `corpora/services` with its written grammar, and with the wording that its schema gives."""
    schema = folder / "schema.json"
    return {
        "written": Generator.load(schema=schema, grammar=folder / "grammar.xml", **options),
        "guessed": Generator.load(schema=schema, **options),
    }


def from_services(root: Path, labelled: Sequence[Line], count: int, random: Random) -> Iterator[list[Example]]:
    """Twins from each reply that a labelled text names as its `source`, and from `count` other replies."""
    edits = defaultdict(list)
    for line in labelled:
        edits[line["source"]].append(line)
    replies = {path.parent: read_lines(path) for path in sorted(root.glob("*/turns.jsonl"))}
    others = [line for lines in replies.values() for line in lines if line["id"] not in edits]
    others.sort(key=lambda line: random.expovariate(_weight(line)))
    drawn = {*edits, *(line["id"] for line in others[:count])}
    for folder, lines in replies.items():
        written, guessed = (Examples(nlg, random) for nlg in generators(folder).values())
        for line in (line for line in lines if line["id"] in drawn):
            try:
                turn = evolve(read_turn(line), style=())
            except TurnError:
                continue
            examples = written if random.random() < _WRITTEN else guessed
            if examples is guessed and random.random() < _WITHOUT_SCHEMA:
                turn = evolve(turn, domain=None)
            if not (case := examples.case(turn, line["text"])):
                continue
            styled = bool(set(line.get("style", ())) - {"formal"})
            if line["id"] in edits:
                yield from _of_labelled(examples, case, edits[line["id"]], styled=styled)
            else:
                yield [
                    *examples.around(case, 1 + (random.random() < 0.4), styled=styled),
                    *examples.of_another_turn(case),
                ]


def _weight(line: Line) -> float:
    is_rare = "now" in line or re.search(r"\b(because|although|if|compare)\b", str(line["acts"]))
    return _STYLED if "style" in line else _RARE if is_rare else 1


def _of_labelled(examples: Examples, reply: Case, edits: Sequence[Line], *, styled: bool) -> Iterator[list[Example]]:
    """An unfaithful text is an edit of its `twin`, or else of the reply. A faithful one is seen twice."""
    cases = {None: reply} | {edit["id"]: examples.reworded(reply, edit["text"]) for edit in edits if edit["faithful"]}
    for name, case in cases.items():
        if case:
            own = [edit for edit in edits if not edit["faithful"] and edit.get("twin") == name]
            changed = ((examples.reworded(reply, edit["text"]), edit["fault"]) for edit in own)
            twin = examples.pair(case)
            unfaithful = [examples.unfaithful(examples.pair(other), fault, twin) for other, fault in changed if other]
            for _ in range(2 if name else 1):
                changes = int(not own or examples.random.random() < 0.7)
                yield [*examples.around(case, changes, styled=styled), *unfaithful]


def from_sgd(folder: Path, count: int, random: Random) -> Iterator[list[Example]]:
    """Crowd workers' replies often add or drop a fact, so only those whose every word is accounted for are used."""
    examples = Examples(Generator.load(schema=folder / "schema.json"), random)
    seen: Counter[object] = Counter()
    turns = []
    for path in sorted(folder.glob("dialogues_*.json"))[::_SGD_FILES_APART]:
        for turn, text in islice(read_with_utterances(path), _SGD_TURNS_A_FILE):
            seen[shape := (turn.domain, *((act.act, act.slot, len(act.values)) for act in turn.acts))] += 1
            turns += [(turn, text)] * (seen[shape] <= _SGD_TURNS_A_SHAPE)
    cases = [
        case for turn, text in random.sample(turns, min(len(turns), 2 * count)) if (case := examples.case(turn, text))
    ]
    services = defaultdict(set)
    for case in cases:
        for word in _marked(examples.pair(case).hypothesis, Mark.NEW, Mark.FOREIGN):
            services[case.turn.acts[0].act, word].add(case.turn.domain)
    praise = set(EDITS["lists"]["praise"].split("|"))

    def is_faithful(case: Case) -> bool:
        pair = examples.pair(case)
        added, dropped = _marked(pair.hypothesis, Mark.NEW, Mark.FOREIGN), _marked(pair.premise, Mark.DROPPED)
        is_usual = all(len(services[case.turn.acts[0].act, word]) >= _SERVICES for word in added)
        said = examples.references.concepts.within([pair.hypothesis.text])
        is_whole = all(act.holes or not act.concepts or act.concepts & said for act in case.reference.acts)
        has_facts = any(value.number is None for act in case.draft.text_plan.acts for value in act.values)
        return is_usual and is_whole and not (has_facts or added & praise or "?" in dropped)

    for case in islice(filter(is_faithful, cases), count):
        yield examples.around(case, 2)


def _marked(side: Side, *marks: Mark) -> set[str]:
    return {side.text[word.start : word.end].lower() for word in side.words if word.mark in marks}
