"""Changes to a wording: those in `edits.toml`, and those that move or borrow its parts."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple

from nlgpipe.planning.text.planner import TextPlan

EDITS = tomllib.loads((files("nlgpipe.tools.judge") / "edits.toml").read_text(encoding="utf-8"))

_HOLE = re.compile(r"\{\d+\}")
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")
_CLAUSE_END = re.compile(r"(?=, | and | but | with | or )|(?<=[.?!])(?= )")


class Rule(NamedTuple):
    kind: str
    pattern: str
    replacements: list[str]


def rules_of(section: str) -> list[Rule]:
    sides = ((kind, *rule.replace("’", "'").split(" -> ")) for kind, some in EDITS[section].items() for rule in some)
    return [Rule(kind, pattern, replacements.split("|")) for kind, pattern, replacements in sides]


def holes_by_type(text_plan: TextPlan) -> dict[str, list[int]]:
    """Under "" are all holes, under "number" those of any numeric type, and under "when" the dates and times."""
    holes: dict[str, list[int]] = {}
    for act in text_plan.acts:
        if slot := act.slot:
            wider = "number" if slot.type.numeric else "when" if slot.type.name in ("date", "time") else ""
            for name in dict.fromkeys(("", wider, slot.type.name)):
                holes.setdefault(name, []).extend(value.number for value in act.values if value.number is not None)
    return holes


def edited(text: str, rules: Sequence[Rule], holes: Mapping[str, list[int]], random: Random) -> str | None:
    """The text after one of the rules that apply to it."""

    def hole(found: re.Match[str]) -> str:
        return rf"(?:\{{(?:{'|'.join(map(str, holes.get(found[1], ()))) or '-'})\}})"

    for rule in random.sample(rules, len(rules)):
        pattern = re.sub("#([a-z]*)", hole, rule.pattern)
        if places := list(_as_whole_words(pattern).finditer(text)):
            place = random.choice(places)
            new = place.expand(random.choice(rule.replacements).replace("&", r"\g<0>"))
            new = re.sub(r"\$([a-z]+)", lambda name: random.choice(EDITS["lists"][name[1]].split("|")), new)
            return tidied(text[: place.start()] + new + text[place.end() :], text)
    return None


@cache
def _as_whole_words(pattern: str) -> re.Pattern[str]:
    edge = r"(?:(?<![\w'])|(?![\w']))"
    return re.compile(f"{edge}(?:{pattern}){edge}", re.IGNORECASE)


def tidied(text: str, original: str) -> str:
    """Capitals, spaces and articles must not give a change away."""
    text = re.sub(r" (?=[.,?!])", "", " ".join(text.split()))
    for opening in {found[0] for found in re.finditer(r"(?:^|(?<=[.?!] ))(?!I\b)[A-Z][a-z]*\b", original)}:
        text = re.sub(rf"\b{opening}\b", opening.lower(), text)
    text = re.sub(r"\ban? (?=([a-z]))", lambda found: "an " if found[1] in "aeio" else "a ", text)
    return re.sub(r"(?:^|(?<=[.?!] ))[a-z]", lambda found: found[0].upper(), re.sub(r"\ba (?=hour)", "an ", text))


def swaps(text: str, text_plan: TextPlan) -> Iterator[tuple[str, bool]]:
    """The text with two values in each other's places, and whether they are of one type."""
    values = [(value.number, act) for act in text_plan.acts for value in act.values if f"{{{value.number}}}" in text]
    for index, (first, one) in enumerate(values):
        for second, other in values[:index]:
            peers = [act for act in text_plan.acts if act.entity == one.entity]
            is_list = one.slot is other.slot and (one.entity == other.entity or len(peers) == 1)
            if first != second and not is_list and one.slot and other.slot:
                a, b = f"{{{first}}}", f"{{{second}}}"
                alike = one.slot.type is other.slot.type or (one.slot.type.numeric and other.slot.type.numeric)
                yield b.join(part.replace(b, a) for part in text.split(a)), alike


def sentences_without_values(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if not _HOLE.search(sentence)]


def shortenings(text: str) -> Iterator[tuple[str, str]]:
    """The text without one of its clauses that have no value, and that clause."""
    clauses = _CLAUSE_END.split(text)
    for index, clause in enumerate(clauses if len(clauses) > 1 else ()):
        if not _HOLE.search(clause):
            before, after = "".join(clauses[:index]), "".join(clauses[index + 1 :])
            ends = clause[-1:] in ".?!" and before and before[-1] not in ".?!"
            rest = before + clause[-1] + after if ends else before + after
            yield (
                tidied(re.sub(r"(^|[.?!]),? (?:(?:and|but|or) )?", r"\1 ", re.sub(r",(?=[.?!])", "", rest)), text),
                clause,
            )


def with_word(text: str, old: str, new: str) -> str:
    return tidied(re.sub(rf"\b{re.escape(old)}\b", new, text, count=1), text)
