"""From turns with people's texts to the pairs that a model learns from."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Turn
from nlgpipe.acts.typed import read_now
from nlgpipe.check.draft import Draft
from nlgpipe.check.protocol import DEFAULT_CHECKER
from nlgpipe.check.texts import readings_of
from nlgpipe.errors import TurnError
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.wording import Wording
from nlgpipe.pipeline import Pipeline, ShapeKey
from nlgpipe.planning.sentence.planner import lexicon_of
from nlgpipe.planning.text.shape import Shape
from nlgpipe.planning.text.splitting import split
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.realizers.neural.classifier import Annotator, likely
from nlgpipe.realizers.neural.inputs import described, flattened, has_stock_phrase, value_count
from nlgpipe.realizers.neural.tokens import PLACEHOLDERS, with_slots
from nlgpipe.realizers.styles.measures import LEXICAL, SEMANTIC, STYLES, meets
from nlgpipe.tools.training.delexicalising import template_of

# The share of drafts that are the best plan, and the ranks that the rest come from.
_BEST, _RANKS = 0.6, 8
_TRIES_A_PAIR = 8
_FEWEST_OF_A_STYLE = 20


@frozen
class Pair:
    """What the model reads and what it should write, such as "travel inform price {0}" and "It costs {0}."

    `input` tells whether `source` is a "schema" or a "draft". `styles` are those that `target` is known to have.
    `acts` counts the turn's acts. `by_grammar` is whether the grammar wrote the target, and not a person.
    """

    input: str
    source: str
    target: str
    styles: tuple[str, ...]
    acts: int = 1
    by_grammar: bool = False


class _Text(NamedTuple):
    text: str
    values: Sequence[str]
    now: datetime | None
    styles: frozenset[str]


class PairSampler:
    """Makes pairs from a corpus. It holds the texts by their turn's shape, and words drafts with one grammar."""

    def __init__(
        self, pipeline: Pipeline, turns: Iterable[tuple[Turn, str]], skip: Callable[[str], None], *, reviewed: bool
    ) -> None:
        self.pipeline, self.reviewed = pipeline, reviewed
        self.draft = cache(lambda shape, styles=frozenset(): pipeline.draft(ShapeKey(shape, styles, 0)))
        self.templates: dict[Shape, list[_Text]] = {}
        for turn, text in turns:
            try:
                parts = split(turn, pipeline.grammar, None, now := _now_of(turn))
                if value_count(self.draft(parts.shape).text_plan) > PLACEHOLDERS:
                    raise TurnError(f"it has more than {PLACEHOLDERS} values")
            except TurnError as error:
                skip(f"{turn.id or text}: {error}")
                continue
            self.templates.setdefault(parts.shape, []).append(_Text(text, parts.values, now, _semantic(turn)))

    def records(self, annotator: Annotator | None) -> Iterator[dict[str, object]]:
        """Every turn as the paper writes a pair, those of one shape together."""
        for shape, texts in self.templates.items():
            draft = self.draft(shape)
            targets = [template_of(text.text, text.values) for text in texts]
            distinct = list(dict.fromkeys(targets))
            found = dict(zip(distinct, annotator(list(map(str, distinct))), strict=True)) if annotator else {}
            for target in targets:
                schema, plan = (self._pair(kind, draft, 0, target) for kind in ("schema", "draft"))
                yield {
                    "schema": with_slots(schema.source),
                    "draft": with_slots(plan.source),
                    "template": with_slots(plan.target),
                    "styles": [*plan.styles, *likely(found.get(target, {}))],
                    "fault": next(iter(draft.faults(target, reviewed=self.reviewed)), None),
                }

    def distinct(self, *, filtered: bool) -> list[Pair]:
        """Every different pair of a flattened schema and a template."""
        pairs: dict[tuple[str, str], Pair] = {}
        for shape, texts in self.templates.items():
            draft = self.draft(shape)
            for target in dict.fromkeys(template_of(text.text, text.values) for text in texts):
                if not (filtered and draft.faults(target, reviewed=True)):
                    pair = self._pair("schema", draft, 0, target)
                    pairs.setdefault((pair.source, pair.target), pair)
        return list(pairs.values())

    def sample(self, kind: str, count: int, random: Random, *, filtered: bool) -> list[Pair]:
        """`count` pairs of people's texts with the input `kind`. A text comes again only when all have been used."""
        sources = {shape: self._targets(kind, shape, random, filtered) for shape in self.templates}
        finished_rounds: Counter[Shape] = Counter()
        pairs: list[Pair] = []
        rounds = 1
        while len(pairs) < count and sources:
            shapes = [shape for shape in sources if finished_rounds[shape] < rounds]
            if not shapes:
                rounds += 1
                continue
            for shape in self._drawn(shapes, count - len(pairs), random):
                if shape not in sources or finished_rounds[shape] >= rounds:
                    continue
                if (target := next(sources[shape], _NO_TEXT)) is _NO_TEXT:
                    del sources[shape]
                elif target is None:
                    finished_rounds[shape] += 1
                else:
                    draft = self.draft(shape)
                    rank = 0 if random.random() < _BEST else random.randrange(min(_RANKS, len(draft.plans)))
                    pairs.append(self._pair(kind, draft, rank, target))
        return pairs

    def _drawn(self, shapes: Sequence[Shape], count: int, random: Random) -> list[Shape]:
        """Shapes, drawn by the square root of texts times acts, since half of a corpus is a few short turns."""
        weights = [sqrt(len(self.templates[shape]) * len(shape.acts)) for shape in shapes]
        return random.choices(shapes, weights, k=count) if shapes else []

    def _targets(self, kind: str, shape: Shape, random: Random, filtered: bool) -> Iterator[Wording | None]:
        """A shape's usable texts, over and over, with None after each round."""
        draft, usable = self.draft(shape), []
        for text in random.sample(self.templates[shape], len(self.templates[shape])):
            target = template_of(text.text, text.values)
            if kind == "draft" and sorted(target.holes) != sorted(draft.plans[0].wording.holes):
                # A date or an amount may be written in another way.
                target = readings_of(text.text, text.values, draft, text.now)[0]
            # The schema gives no words to keep to, so there only the values are checked.
            if filtered and draft.faults(target, reviewed=self.reviewed or kind == "schema"):
                continue
            usable.append(evolve(target, styles=text.styles))
            yield usable[-1]
        while usable:
            yield None
            yield from usable

    def styled(self, count: int, random: Random, styles: Sequence[str] = STYLES) -> list[Pair]:
        """Pairs of the grammar's plain and styled plans, for what people seldom write, such as a long request."""
        pairs: list[Pair] = []
        for shape in self._drawn(list(self.templates), count * _TRIES_A_PAIR, random):
            style, plain = random.choice(styles), self.draft(shape)
            if len(pairs) == count:
                break
            if not meets(style, plain.plans[0].wording, lexicon_of(plain.text_plan)) and (
                targets := self._styled_plans(self.draft(shape, frozenset([style])), style)
            ):
                pair = self._pair("draft", plain, 0, random.choice(targets[:3]))
                pairs.append(evolve(pair, styles=(style,), by_grammar=True))
        return pairs

    def _styled_plans(self, draft: Draft, style: str) -> list[Wording]:
        """The plans that have the style, except those that meet a lexical one only by a stock phrase."""
        grammar = self.pipeline.grammar
        plans = (plan for plan in draft.plans if style in SEMANTIC or not has_stock_phrase(plan, grammar))
        return [plan.wording for plan in plans if meets(style, plan.wording, lexicon_of(draft.text_plan))]

    def _pair(self, kind: str, draft: Draft, rank: int, target: Wording) -> Pair:
        plan, grammar = draft.text_plan, self.pipeline.grammar
        source = described(draft.plans[rank].wording, plan, grammar) if kind == "draft" else flattened(plan, grammar)
        styles = _lexical(target, lexicon_of(plan)) + tuple(sorted(target.styles))
        return Pair(kind, source, str(target), styles, len(plan.acts))


@frozen
class Corpus:
    """Turns, each with what a person said for it. `skip` is told of each turn that cannot be used."""

    turns: Sequence[tuple[Turn, str]]
    grammars: Sequence[Path]
    schemas: Sequence[Path]
    skip: Callable[[str], None]

    @property
    def is_labelled(self) -> bool:
        """Whether enough turns name each semantic style for a model to learn it from them alone."""
        counts = Counter(style for turn, _ in self.turns for style in _semantic(turn))
        return all(counts[style] >= _FEWEST_OF_A_STYLE for style in SEMANTIC)

    def sampler(self, checker: str | None, *, derived: bool = False) -> PairSampler:
        """With `derived`, drafts come from the grammar that is guessed from the schemas, as for a new service.

        Without a `checker`, only a text's values are checked.
        """
        grammar = Grammar(self.grammars, self.schemas, written_domains=not derived)
        pipeline = Pipeline(grammar, Ranker.load(None), checker or DEFAULT_CHECKER)
        return PairSampler(pipeline, self.turns, (lambda _: None) if derived else self.skip, reviewed=not checker)


# Marks a shape that has no usable text.
_NO_TEXT = Wording(())


def _now_of(turn: Turn) -> datetime | None:
    return None if turn.now is None else read_now(turn.now)


def _semantic(turn: Turn) -> frozenset[str]:
    return frozenset(map(key, turn.style or ())).intersection(SEMANTIC)


def _lexical(wording: Wording, lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(style for style in LEXICAL if meets(style, wording, lexicon))
