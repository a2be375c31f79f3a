"""Putting what was learned into a domain's declaration."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, pairwise

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.grammar.domain import PHRASE_KINDS
from nlgpipe.grammar.xml import Element
from nlgpipe.tools.learning.alignment import Aligned
from nlgpipe.tools.learning.proposals import Proposal

# The `source` of a phrase that came from an example
LEARNED = "learned"
# A learned phrase should win over the guesses in other roles, and one for certain acts over the other learned ones.
_FAVOURED = {"weight": "3", "prior": "1"}
_FAVOURED_IN_ITS_ACTS = {"weight": "3", "prior": "3"}
# A guess below this confidence gives way to any learned statement.
_UNSURE = 0.5
_DIRECTION = re.compile(r"\b(from|to)(?= x\b| wh|\?)")


def with_proposals(declaration: Element, proposals: Iterable[Proposal]) -> Element:
    by_entry: dict[tuple[str, str], list[Proposal]] = {}
    for proposal in proposals:
        by_entry.setdefault(proposal.entry, []).append(proposal)
    entries = (_edited(entry, by_entry.get((entry.tag, key(entry["name"])), [])) for entry in declaration.children)
    return evolve(declaration, children=tuple(entries))


def _edited(entry: Element, proposals: Sequence[Proposal]) -> Element:
    """A learned phrase replaces those of its role, but for the ones that are written for certain values."""
    if not proposals:
        return entry
    attributes = {**entry.attributes, **{p.role: p.text for p in proposals if p.role not in PHRASE_KINDS}}
    kept: Iterable[Element] = entry.children
    if attributes.get("identifies") and not entry.flag("identifies") and entry["type"] not in ("name", "code"):
        attributes["type"], kept = "name", ()
    if attributes.get("unit") and not entry["unit"]:
        kept = [child for child in kept if child.tag == "question"]
    phrases = [p for p in proposals if p.role in PHRASE_KINDS]
    is_stated = any(p.role in ("predicate", "clause", "modifier") and not (p.style or p.when) for p in phrases)
    if is_stated and entry.number("confidence", 1) < _UNSURE:
        kept = [child for child in kept if child.tag == "question"]
    # The guess had the direction wrong if it says "to X" of what the examples say "from" of.
    directions = {word for p in phrases for word in _DIRECTION.findall(p.text.lower())}
    if len(directions) == 1:
        kept = [child for child in kept if set(_DIRECTION.findall(child.text.lower())) <= directions]
    replaced = {p.role for p in phrases if not (p.style or p.acts or p.when)}
    kept = (child for child in kept if child.tag not in replaced or child["when"])
    # The first goal that applies to an act names the task's object, so those for certain acts go first.
    learned = (_phrase(p, attributes) for p in sorted(phrases, key=lambda p: (not p.acts, bool(p.style))))
    return evolve(entry, attributes=attributes, children=(*learned, *kept))


def _phrase(proposal: Proposal, slot: Mapping[str, str]) -> Element:
    """A hotel's name modifies the task, "a room at X", and its kind stands for the thing, "a X"."""
    about = "task" if proposal.role == "modifier" and slot.get("identifies") else ""
    about = "thing" if proposal.role == "object" and proposal.text == "a X" else about
    conditions = {"about": about} | {name: getattr(proposal, name) for name in ("when", "acts", "intents", "style")}
    variant = _FAVOURED_IN_ITS_ACTS if proposal.acts or proposal.style else _FAVOURED
    attributes = {name: value for name, value in conditions.items() if value} | variant
    return Element(proposal.role, attributes, proposal.text, source=LEARNED)


def in_example_order(declaration: Element, examples: Iterable[Aligned]) -> Element:
    """A slot moves ahead of another if the examples more often say it first. Two that are mostly adjacent stay so."""
    votes: Counter[tuple[str, str]] = Counter()
    adjacent: Counter[tuple[str, str]] = Counter()
    for aligned in examples:
        acts = {v.number: a for a in aligned.acts for v in a.values if v.number not in (None, *aligned.unsure)}
        said = [acts[number] for number in sorted(acts, key=lambda number: aligned.marked.find(f"{{{number}}}"))]
        pairs = ((a.slot, b.slot) for a, b in combinations(said, 2) if a.type is b.type)
        votes.update((key(a.name), key(b.name)) for a, b in pairs if a and b)
        adjacent.update(pairwise(key(act.slot.name) for act in said if act.slot))
    follower = {a: b for (a, b), n in adjacent.most_common()[::-1] if 3 * n > 2 * (votes[a, b] + votes[b, a]) > 2}
    waiting, ordered, last = {key(slot["name"]): slot for slot in declaration.all("slot")}, [], ""
    ahead = {name: {a: n - votes[b, a] for (a, b), n in votes.items() if b == name} for name in waiting}
    while waiting:
        objections = {name: sum(n for a, n in ahead[name].items() if n > 0 and a in waiting) for name in waiting}
        last = follower[last] if follower.get(last) in waiting else min(waiting, key=objections.__getitem__)
        ordered.append(waiting.pop(last))
    return evolve(declaration, children=(*declaration.all("lexicon", "intent"), *ordered))
