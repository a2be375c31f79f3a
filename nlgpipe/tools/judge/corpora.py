"""From the project's corpus, its labelled texts and SGD's replies to training examples."""

import json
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

_WITHOUT_SCHEMA = 0.15
# A labelled text is worth more than a change by rule, so it is seen this many times.
_LABELLED_REPEATS = 2
_SGD_TURNS_A_FILE, _SGD_TURNS_A_SHAPE = 300, 2
# A word that crowd workers use for the same acts in this many services says nothing about any one.
_SERVICES = 4


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def generators(folder: Path, **options: Any) -> dict[str, Generator]:
    """A folder of `corpora/services` with its written grammar, and with the wording that its schema gives."""
    schema = folder / "schema.json"
    return {
        "written": Generator.load(schema=schema, grammar=folder / "grammar.xml", **options),
        "guessed": Generator.load(schema=schema, **options),
    }


def from_services(root: Path, labelled: Sequence[dict[str, Any]], random: Random) -> Iterator[Example]:
    """A labelled text names the reply that it was made from as its `source`."""
    edits = defaultdict(list)
    for line in labelled:
        edits[line["source"]].append(line)
    for path in sorted(root.glob("*/turns.jsonl")):
        written, guessed = (Examples(nlg, random) for nlg in generators(path.parent).values())
        for line in read_lines(path):
            try:
                turn = evolve(read_turn(line), style=())
            except TurnError:
                continue
            bare = evolve(turn, domain=None) if random.random() < _WITHOUT_SCHEMA else turn
            for examples, given in random.sample([(written, turn), (guessed, bare)], 2 if edits[line["id"]] else 1):
                if not (case := examples.case(given, line["text"])):
                    continue
                yield from examples.around(case, styled=bool(set(line.get("style", ())) - {"formal"}))
                for edit in edits[line["id"]]:
                    if other := examples.case(given, edit["text"]):
                        example = examples.unfaithful(examples.pair(other), edit.get("fault", ""), examples.pair(case))
                        yield from [example] * _LABELLED_REPEATS


def from_sgd(folder: Path, count: int, random: Random) -> Iterator[Example]:
    """Crowd workers' replies often add or drop a fact, so only those whose every word is accounted for are used."""
    examples = Examples(Generator.load(schema=folder / "schema.json"), random)
    seen: Counter[object] = Counter()
    turns = []
    for path in sorted(folder.glob("dialogues_*.json"))[::4]:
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
        yield from examples.around(case, styled=False)


def _marked(side: Side, *marks: Mark) -> set[str]:
    return {side.text[word.start : word.end].lower() for word in side.words if word.mark in marks}
