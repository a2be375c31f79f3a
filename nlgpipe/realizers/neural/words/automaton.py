"""The word-level constraints as a lazily built automaton over tokens.

A trie holds the tokens of every word that the check allows, and the check reads each finished word. So a text that
the automaton accepts passes the check.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from attrs import Factory, define

from nlgpipe.check import words as w
from nlgpipe.check.brief import Brief, Point
from nlgpipe.check.cues import Phrase
from nlgpipe.check.reading import Reading
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.tokens import VALUE, tokenize
from nlgpipe.realizers.neural.tokens import Coder
from nlgpipe.realizers.neural.words.fluency import Sentence, clause_count
from nlgpipe.realizers.styles.measures import MOST_IF_SHORT, tokens_meet

_REPEATABLE = frozenset(("i", "me", "you", "it", "they", "there", "like", "want", "where", "when"))


@define(eq=False)
class _Trie:
    """`word` is the one that ends here, and `words` are all that pass through."""

    word: str = ""
    words: list[str] = Factory(list)
    children: dict[int, "_Trie"] = Factory(dict)


@define(eq=False)
class _Text:
    """The finished words of a beam. `tokens` are what the style measures count, and `longer` caches each next word."""

    reading: Reading
    sentence: Sentence | None
    words: Phrase = ()
    tokens: tuple[str, ...] = ()
    values: int = 0
    acts: int = 0
    styles: int = 0
    longer: dict[str, "_Text | None"] = Factory(dict)


class State(NamedTuple):
    """The words so far, and how much of the next has been spelled."""

    text: _Text
    node: _Trie | None = None


class Automaton:
    """`styles` are the lexical styles that the text must have."""

    def __init__(self, brief: Brief, coder: Coder, styles: Iterable[str], lexicon: Lexicon) -> None:
        self.brief, self.end, self.styles, self.lexicon = brief, coder.end, tuple(styles), lexicon
        self.start = State(_Text(Reading.start(brief), Sentence(is_terse="short" in self.styles)))
        self.vocabulary = {coder.end}
        self._inner, self._opening = (self._trie(coder, first=first) for first in (False, True))

    def after(self, state: State, token: int) -> State | None:
        text, node = state
        if node and (child := node.children.get(token)) and self._can_be(text, child):
            return State(text, child)
        if not (whole := self._closed(state)):
            return None
        if token == self.end:
            return State(whole) if self._is_complete(whole) else None
        root = self._inner if whole.words and whole.words[-1] not in w.END_MARKS else self._opening
        return State(whole, child) if (child := root.children.get(token)) and self._can_be(whole, child) else None

    def lacks_style(self, state: State) -> bool:
        """Whether every act is said without the styles. Any more words could only be padding."""
        text = self._closed(state) if self.styles else None
        return bool(text and text.styles < len(self.styles) and self._is_complete(text))

    def progress(self, state: State) -> int:
        """How many of the values, the acts without one, and the styles are there."""
        text = self._closed(state) or state.text
        return text.values + text.acts + text.styles

    def _trie(self, coder: Coder, *, first: bool) -> _Trie:
        root = _Trie()
        for word in sorted(self.brief.vocabulary):
            node, tokens = root, coder.encode(w.text_of([w.spelled(word, self.brief.spellings, first=first)]))
            self.vocabulary.update(tokens)
            for token in tokens:
                node = node.children.get(token) or node.children.setdefault(token, _Trie())
                node.words.append(word)
            node.word = word
        return root

    def _closed(self, state: State) -> _Text | None:
        if not state.node:
            return state.text
        return self._longer(state.text, state.node.word) if state.node.word else None

    def _can_be(self, text: _Text, node: _Trie) -> bool:
        return any(self._longer(text, word) for word in node.words)

    def _longer(self, text: _Text, word: str) -> _Text | None:
        if word not in text.longer:
            text.longer[word] = self._read(text, word)
        return text.longer[word]

    def _read(self, text: _Text, word: str) -> _Text | None:
        if not (reading := text.reading.after(word)).alive:
            return None
        has_outcome = any(point.family == "outcome" for state in reading.states for point in state.here)
        sentence = text.sentence and text.sentence.after(word, self.brief, has_outcome=has_outcome)
        reading = reading._replace(states=tuple(state for state in reading.states if self._is_in_order(state.said)))
        if (
            not (sentence and reading.states)
            or self._is_repeated(word, text.words)
            or self._has_too_many_clauses((*text.words, word))
        ):
            # The grammar's own plans are exempt from the rules of fluency.
            if not reading.plans:
                return None
            reading, sentence = Reading(reading.plans, ()), None
        is_value = w.value_in(word) is not None
        acts = max((sum(not point.values for point in state.said) for state in reading.states), default=text.acts)
        longer = _Text(reading, sentence, (*text.words, word), (), text.values + is_value, acts)
        if not self.styles:
            return longer
        longer.tokens = (*text.tokens, *tokenize(w.masked(word, VALUE)))
        longer.styles = sum(tokens_meet(style, longer.tokens, self.lexicon) for style in self.styles)
        still_due = max(0, self._fewest_values - longer.values) + (word not in w.END_MARKS)
        if "short" in self.styles and len(longer.tokens) + still_due > MOST_IF_SHORT:
            return None
        return longer

    def _is_in_order(self, said: frozenset[Point]) -> bool:
        return all(earlier in said or later not in said for earlier, later in pairwise(self._order))

    @cached_property
    def _order(self) -> list[Point]:
        """Statements and questions keep the order that the planner chose for them."""
        reading, points = Reading.start(self.brief), list[Point]()
        for word in self.brief.plans[0]:
            reading = reading.after(word)
            said = max((state.said for state in reading.states), key=len, default=frozenset())
            points += [point for point in self.brief.points if point in said or w.value_in(word) in point.values]
        return [p for p in dict.fromkeys(points) if p.family in ("statement", "request") and not p.optional]

    def _has_too_many_clauses(self, words: Phrase) -> bool:
        """The model may join clauses, but not take apart what the planner has joined."""
        return clause_count(words, self.brief) > self._most_clauses

    @cached_property
    def _most_clauses(self) -> int:
        return max(clause_count(plan, self.brief) for plan in self.brief.plans)

    def _is_repeated(self, word: str, before: Phrase) -> bool:
        """A content word may come as often as it does in some plan, and any may come once."""
        sense = self.brief.scanner.sense
        if not (concept := sense(word).concept) or concept in _REPEATABLE:
            return False
        count = sum(sense(earlier).concept == concept for earlier in before)
        return count > 0 and all(
            sum(sense(one).concept == concept for one in plan) <= count for plan in self.brief.plans
        )

    def _is_complete(self, text: _Text) -> bool:
        return bool(text.words) and text.words[-1] in w.END_MARKS and not text.reading.fault_at_end()

    @cached_property
    def _fewest_values(self) -> int:
        return min(sum(w.value_in(word) is not None for word in plan) for plan in self.brief.plans)
