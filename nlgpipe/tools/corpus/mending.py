"""The turns that the shipped neural model learns from, written as `turns.jsonl` and `schema.json`.

python -m nlgpipe.tools.corpus.mending corpora/services/train SGD/train FOLDER

Each service stands under its own schema and under looser ones, so that the model meets rough drafts. All of the
project's replies are used, and of SGD's the few for each shape that are tidy, have every value and are most like
the others.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.turn import Turn
from nlgpipe.files import read_json, read_text, write_atomically
from nlgpipe.generator import Generator
from nlgpipe.lang.tokens import tokens_of
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.sentence.planner import lexicon_of
from nlgpipe.planning.text.splitting import split
from nlgpipe.realizers.styles.measures import meets
from nlgpipe.tools.training.delexicalising import template_of

Json = dict[str, Any]

_STYLED_REPEATS = 2
_STYLES = ("short", "long", "first-person", "second-person")
# With fewer replies for a shape, their agreement says little.
_FEWEST_REPLIES = 4
_MOST_KEPT = 3
# A rarer word is likely to be a typing error or a stray name.
_FEWEST_USES = 8
_TIDY = re.compile(r"(?:[A-Z{][^.?!]*[^ .?!,][.?!](?: |$))+")
_UNTIDY = re.compile(r" [,;:]|[,;:]\S|\bi\b|, [A-HJ-Z]|[a-z] [A-HJ-Z][a-z]|(?<![{\d])\d|\b(\w+) \1\b")


class Reply(NamedTuple):
    turn: Turn
    text: str
    template: Wording


def from_services(folder: Path) -> tuple[list[Json], list[Json]]:
    """One trade's services and turns, and both again with each slot's first rewording."""
    services, names = read_json(folder / "schema.json"), {}
    for service in list(services):
        slots = [slot | slot.get("rewordings", [{}])[0] for slot in service["slots"]]
        pairs = zip(service["slots"], slots, strict=True)
        if len({slot["name"].lower() for slot in slots}) == len(slots):
            names[service["service_name"]] = {old["name"]: new["name"] for old, new in pairs}
            services.append(service | {"service_name": f"{service['service_name']}_2", "slots": slots})
    turns = []
    for turn in map(json.loads, read_text(folder / "turns.jsonl").splitlines()):
        versions = [turn]
        if isinstance(turn["acts"], str) and turn["domain"] in names:
            versions.append(
                turn | {"domain": f"{turn['domain']}_2", "acts": _renamed(turn["acts"], names[turn["domain"]])}
            )
        turns += versions * (_STYLED_REPEATS if "style" in turn else 1)
    return services, turns


def _renamed(acts: str, names: Mapping[str, str]) -> str:
    return re.sub(r"(?:(?<=\()|(?<=, ))[\w.-]+(?=[=,)])", lambda found: names.get(found[0], found[0]), acts)


def from_sgd(folder: Path, reworded: Sequence[Json], nlg: Generator) -> Iterator[Json]:
    """`reworded` are services that name their `original` in SGD, as their slots and intents do."""
    by_shape: dict[object, list[Reply]] = defaultdict(list)
    for turn, text in read_with_utterances(folder):
        if not any(act.domain for act in turn.acts):
            parts = split(turn, nlg.grammar)
            by_shape[parts.shape].append(Reply(turn, text, template_of(text, parts.values)))
    uses = Counter(word for replies in by_shape.values() for reply in replies for word in tokens_of(reply.template))
    random = Random(0)
    for replies in by_shape.values():
        stages = nlg.stages(replies[0].turn)
        draft = stages.draft
        own = Reply(replies[0].turn, stages.text_of(draft.plans[0].wording), draft.plans[0].wording)
        usable = [reply for reply in replies if _is_well_written(reply.template, own.template, uses)]
        ranked = by_agreement([own, *usable], replies) if len(replies) >= _FEWEST_REPLIES else [own]
        ranked = ranked[: 1 + len(ranked) // 2]
        if any(value.number is None for act in draft.text_plan.acts for value in act.values):
            # Agreement does not show that a yes or a no is right.
            ranked = [reply for reply in ranked if not draft.faults(reply.template)] or [own]
        best = ranked[: min(_MOST_KEPT, 1 + len(replies) // 10)]
        style, lexicon = random.choice(_STYLES), lexicon_of(draft.text_plan)
        styled = (reply for reply in ranked if meets(style, reply.template, lexicon))
        more = [reply for reply in islice(styled, 1) if reply not in best]
        yield from (_as_json(reply, None) for reply in (*best, *more))
        if loose := [service for service in reworded if service["original"] == own.turn.domain]:
            service = random.choice(loose)
            yield from (_as_json(reply, service) for reply in dict.fromkeys((best[0], own)))


def by_agreement(candidates: Sequence[Reply], replies: Sequence[Reply]) -> list[Reply]:
    """The distinct candidates, by the F-score of their n-grams against the other replies, the best first."""
    counts = Counter(ngram for reply in replies for ngram in _ngrams(reply.template))

    def agreement(reply: Reply) -> float:
        ngrams, is_counted = _ngrams(reply.template), any(reply is other for other in replies)
        shared = sum(counts[ngram] - is_counted for ngram in ngrams) / (len(replies) - is_counted)
        return shared / (len(ngrams) + counts.total() / len(replies))

    return sorted({str(reply.template): reply for reply in candidates}.values(), key=agreement, reverse=True)


def _ngrams(template: Wording) -> set[tuple[str, ...]]:
    tokens = tokens_of(template)
    return {tuple(tokens[at : at + size]) for size in range(1, 5) for at in range(len(tokens) - size + 1)}


def _is_well_written(template: Wording, draft: Wording, uses: Counter[str]) -> bool:
    text = str(template)
    is_tidy = _TIDY.fullmatch(text) and not _UNTIDY.search(text)
    is_whole = sorted(template.holes) == sorted(draft.holes) and ("?" in text or "?" not in str(draft))
    return bool(is_tidy and is_whole and all(uses[word] >= _FEWEST_USES for word in tokens_of(template)))


def _as_json(reply: Reply, service: Json | None) -> Json:
    """The turn with its text, under the names of the reworded `service` if there is one."""
    names = {one["original"]: one["name"] for one in (*service["slots"], *service["intents"])} if service else {}
    turn, acts = reply.turn, []
    for act in turn.acts:
        values = [names.get(value, value) if act.slot == "intent" else value for value in act.values]
        acts.append({"act": act.act, "slot": names.get(act.slot, act.slot), "values": values})
    domain = service["service_name"] if service else turn.domain
    return {"domain": domain, "intent": names.get(turn.intent, turn.intent), "acts": acts, "text": reply.text}


def main(corpus: Path, sgd: Path, output: Path) -> None:
    services, turns, reworded = read_json(sgd / "schema.json"), list[Json](), list[Json]()
    for folder in sorted(path.parent for path in corpus.glob("*/schema.json")):
        if (folder / "turns.jsonl").exists():
            own_services, own_turns = from_services(folder)
            services, turns = services + own_services, turns + own_turns
        else:
            reworded += read_json(folder / "schema.json")
    turns += from_sgd(sgd, reworded, Generator.load(schema=sgd / "schema.json"))
    output.mkdir(parents=True, exist_ok=True)
    write_atomically(output / "schema.json", json.dumps(services + reworded))
    write_atomically(output / "turns.jsonl", "".join(json.dumps(turn) + "\n" for turn in turns))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
