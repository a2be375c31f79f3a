"""Trying an edit: the examples' turns are said with and without it, and compared with their texts."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice, zip_longest

from nlgpipe.acts.names import key
from nlgpipe.errors import TurnError
from nlgpipe.grammar.xml import Element
from nlgpipe.pipeline import Pipeline
from nlgpipe.planning.text.planner import plan_text
from nlgpipe.planning.text.splitting import split
from nlgpipe.tools.learning.alignment import Aligned
from nlgpipe.tools.learning.proposals import EntryKey, entries_of

_TURNS_A_TRIAL = 6
_LONGEST_NGRAM = 4
_TOKEN = re.compile(r"\{\d+\}|[\w']+|\S")


class Fit:
    """How near to their examples a domain's declarations say the turns."""

    def __init__(self, pipeline: Pipeline, examples: Sequence[Aligned]) -> None:
        self.pipeline = pipeline
        # Records and relations take many times as long to plan, and show no more of a phrase.
        flat = (a for a in examples if not any(act.record or act.scope for act in a.turn.acts))
        self._entries = {aligned: sorted(entries_of(aligned)) for aligned in flat}
        self._using: dict[EntryKey, list[Aligned]] = {}
        for aligned, entries in self._entries.items():
            for entry in entries:
                self._using.setdefault(entry, []).append(aligned)
        self._scores: dict[tuple[object, ...], float] = {}
        self._grammar = lru_cache(2)(lambda each: pipeline.grammar.with_domain(pipeline.grammar.compiled(each)))

    def gain(self, before: Element, after: Element, entry: EntryKey, shown_by: Sequence[Aligned]) -> float:
        """Summed over a few turns: those that show the edit and others that use the entry, in equal numbers."""
        others = (aligned for aligned in self._using.get(entry, ()) if aligned not in shown_by)
        pairs = zip_longest(shown_by, islice(others, _TURNS_A_TRIAL))
        turns = list(dict.fromkeys(aligned for aligned in chain(*pairs) if aligned in self._entries))[:_TURNS_A_TRIAL]
        old, new = (sum(self._score(declaration, turn) for turn in turns) for declaration in (before, after))
        return new - old

    def reproduces(self, declaration: Element, aligned: Aligned) -> bool:
        return aligned in self._entries and self._score(declaration, aligned) == 1

    def can_say(self, declaration: Element, entry: EntryKey) -> bool:
        return all(self._score(declaration, turn) >= 0 for turn in self._using.get(entry, [])[:1])

    def _score(self, declaration: Element, aligned: Aligned) -> float:
        """A turn that cannot be said outweighs any gain on the others."""
        own = (entry for entry in declaration.children if (entry.tag, key(entry["name"])) in self._entries[aligned])
        depends_on = (aligned, declaration["thing"], declaration["mention"], *own)
        if depends_on not in self._scores:
            turn = aligned.turn
            try:
                grammar = self._grammar(declaration)
                text_plan = plan_text(split(turn, grammar, declaration["name"], aligned.now).shape, grammar)
                best = self.pipeline.ranked(text_plan, frozenset(turn.style), 0)[0]
                self._scores[depends_on] = similarity(str(best.wording), aligned.marked)
            except TurnError:
                self._scores[depends_on] = -_TURNS_A_TRIAL
        return self._scores[depends_on]


def similarity(one: str, other: str) -> float:
    """The F-measure of the n-grams of two texts, from 0 to 1."""
    first, second = _ngrams(one), _ngrams(other)
    return 2 * (first & second).total() / (first.total() + second.total() or 1)


@lru_cache(4096)
def _ngrams(text: str) -> Counter[tuple[str, ...]]:
    words = _TOKEN.findall(text.lower())
    sizes = range(1, _LONGEST_NGRAM + 1)
    return Counter(tuple(words[at : at + size]) for size in sizes for at in range(len(words) - size + 1))
