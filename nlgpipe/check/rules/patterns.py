"""What shows each act of a turn in a text. It is learned from the grammar's own sentences for the act."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile

from attrs import frozen

from nlgpipe.check.concepts import descriptions
from nlgpipe.check.cues import Cues, Phrase
from nlgpipe.check.draft import Draft, Sample
from nlgpipe.check.rules.tokens import BREAKS, ENDS, OPERATORS, YOUR, Token, Tokenizer, without_asides
from nlgpipe.check.words import expanded, words_of
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.wording import Wording, realize_phrase
from nlgpipe.planning.text.shape import ActShape

# The meaning of an idiom that asks, as "please tell me" does, and the start of that of an act's cue.
ASKS, CUE = "<asks>", "<cue>"


@frozen
class Pattern:
    """The meanings that say an act, in order. `mood` is the end mark of its sentence, or empty for any.

    One that `opens` shows the kind of act too: "I couldn't find any hotels in {0}", unlike "hotels in {0}".
    """

    meanings: tuple[str, ...]
    mood: str
    opens: bool


@frozen(eq=False)
class ActPatterns:
    """`optional` are the meanings that may stand among those of a pattern. `name` is the hole that names a thing."""

    number: int
    act: ActShape
    group: int
    patterns: tuple[Pattern, ...]
    optional: frozenset[str]
    name: int | None


class TurnPatterns:
    """The patterns of a turn's acts, and the reading of a text with that turn's cues."""

    def __init__(self, draft: Draft, grammar: Grammar, cues: Cues, tokenizer: Tokenizer) -> None:
        self._grammar = grammar
        self.text_plan, self._draft, self._cues, self._tokenizer = draft.text_plan, draft, cues, tokenizer
        acts, groups = draft.text_plan.acts, draft.text_plan.groups
        self._asides = cues.phrases("aside", acts, draft.styles)
        self._idioms = {phrase: "" for phrase in cues.phrases("neutral", acts, draft.styles) if len(phrase) > 1}
        self._idioms |= dict.fromkeys(cues.phrases("asks", acts), ASKS)
        # The acts whose values only need to stand in one question
        self.asked = {act.type.name for act in acts if ("?",) in cues.phrases("cue", [act])}
        for act in acts:
            self._idioms |= {cue: CUE + act.type.name for cue in cues.phrases("cue", [act]) if cue != ("?",)}
        # "Thank you" is no aside where it is an act.
        social = (act for act in range(len(acts)) if acts[act].type.family == "social")
        own = {expanded(words_of(sample.wording))[:-1] for act in social for sample in draft.samples(act)}
        self._asides = [aside for aside in self._asides if aside not in own and not self._idioms.get(aside)]
        self.neutral = self._single(cues.everywhere("neutral"))
        self._things = frozenset().union(*map(self._generic, acts))
        self.names = {act.entity: hole for act in acts if (hole := _name_in(act)) is not None}
        self.acts = [self._of_act(number, index) for index, group in enumerate(groups) for number in group.acts]
        self.plans = {self.gist(self.read(plan.wording)) for plan in (*draft.plans, *draft.plain())}

    def read(self, text: Wording | str) -> list[Token]:
        """The thing that a turn is about may be called the user's, and nothing else unless the grammar does."""
        tokens = self._tokenizer.tokens(without_asides(expanded(words_of(text)), self._asides), self._idioms)
        owned = {place for place, token in enumerate(tokens) if token.meaning in self._things}
        return [token for place, token in enumerate(tokens) if token.meaning != YOUR or place + 1 not in owned]

    def gist(self, tokens: Iterable[Token]) -> tuple[str, ...]:
        return tuple(token.meaning for token in tokens if token.meaning not in self.neutral)

    def _single(self, phrases: Iterable[Phrase]) -> frozenset[str]:
        return frozenset(self._tokenizer.meaning(phrase[0]) for phrase in phrases if len(phrase) == 1)

    def _of_act(self, number: int, group: int) -> ActPatterns:
        act = self.text_plan.acts[number]
        neutral = self._single(self._cues.phrases("neutral", [act], self._draft.styles))
        generic = self._generic(act)
        patterns: dict[Pattern, None] = {}
        described = descriptions(self._grammar, act.domain, act.slot) if act.slot else ()
        optional = {*generic, *self._meanings(described)}
        for sample in (*self._draft.samples(number), *_by_noun(act)):
            *tokens, end = self.read(sample.wording)
            if any(token.meaning in ENDS for token in tokens):
                continue
            optional |= {token.meaning for token in tokens if token.hole is None}
            mood = {"any": "", "question": "?", "statement": "."}.get(self._cues.mood(act), end.meaning * sample.whole)
            cued = any(token.meaning == CUE + act.type.name for token in tokens)
            opens = sample.opens and not (cued or act.type.framed)
            for meanings in self._variants(act, self._required(act, tokens, neutral, generic)):
                patterns[Pattern(meanings, mood, opens)] = None
        # No cue can stand for the action of a call.
        if not act.slot and act.type.head != "call":
            mood = "?" if all(pattern.mood == "?" for pattern in patterns) else "."
            patterns[Pattern((CUE + act.type.name,), mood, opens=True)] = None
        ordered = tuple(sorted((pattern for pattern in patterns if pattern.meanings), key=lambda p: -len(p.meanings)))
        allowed = frozenset(optional - OPERATORS - BREAKS) | neutral
        return ActPatterns(number, act, group, ordered, allowed, _name_in(act))

    def _generic(self, act: ActShape) -> frozenset[str]:
        """The nouns for what the act is about, and for a question or a confirmation also the words of its task."""
        trees: list[DSyntS | None] = [act.domain.thing, act.domain.mention]
        naming = (other.slot for other in self.text_plan.acts if other.entity == act.entity and other.slot)
        trees += [slot.mention for slot in naming]
        if intent := act.intent or (act.domain.sole_transaction if act.type.assumes_intent else None):
            goals = [phrase.tree for phrase in intent.phrases if phrase.role == "goal"]
            is_about_task = act.type.family in ("request", "confirmation")
            trees += [intent.thing, *(goal if is_about_task else goal.child("II") for goal in goals)]
        lemmas = (node.lemma for tree in trees if tree for node in tree.walk() if node.category != "value")
        return self._meanings(lemmas) | self._single(self._cues.phrases("things", [act]))

    def _meanings(self, texts: Iterable[str]) -> frozenset[str]:
        tokens = (token for text in texts for token in self._tokenizer.tokens(words_of(text.replace("{", "")), {}))
        return frozenset(token.meaning for token in tokens) - BREAKS - OPERATORS

    def _required(
        self, act: ActShape, tokens: list[Token], neutral: frozenset[str], generic: frozenset[str]
    ) -> list[Token]:
        """What is left of a sample without the words that any act could have."""
        said = [t for t in tokens if t.meaning not in neutral and (not act.slot or not t.meaning.startswith("<"))]
        if not act.slot or act.type.compares:
            things = generic if act.type.compares else self._meanings([act.domain.thing.lemma])
            kept = [token for token in said if token.meaning not in things]
            return kept if any(token.meaning not in OPERATORS for token in kept) else said
        # The noun after a value shows what the value counts or describes.
        heads = {tokens[place + 1] for place, token in enumerate(tokens[:-1]) if token.hole is not None}
        for spare in (generic | self._cues.light, generic):
            kept = [token for token in said if token.meaning not in spare or token in heads]
            if any(token.hole is None and token.meaning not in OPERATORS | BREAKS for token in kept):
                return kept
        return kept if any(token.hole is not None for token in kept) else said

    def _variants(self, act: ActShape, tokens: list[Token]) -> Iterator[tuple[str, ...]]:
        """With each preposition that can stand for the value's own, unless another slot of its type is in the turn."""
        tokens = list(dropwhile(lambda token: token.meaning == ",", tokens))
        meanings = tuple(token.meaning for token in tokens)
        if act.type.compares:
            compared = (act.entity, self.text_plan.others.get(act.entity))
            first, other = (f"{{{self.names.get(-1 if entity is None else entity)}}}" for entity in compared)
            yield (first, *meanings[:-1], f"than {other}") if meanings[-1:] == ("than",) else (first, *meanings)
            return
        yield meanings
        place = next((place for place, token in enumerate(tokens) if token.hole is not None), None)
        slots = {
            other.slot for other in self.text_plan.acts if other.slot and act.slot and other.slot.type is act.slot.type
        }
        if place is not None and len(slots) == 1:
            link, _, hole = meanings[place].rpartition(" ")
            for entry in self._cues.all("links"):
                links = [phrase[0] if phrase[0] != "is" else "" for phrase in entry.phrases]
                for other in links if link in links and entry.suits([act]) and (link or place) else ():
                    yield (*meanings[:place], f"{other} {hole}".strip(), *meanings[place + 1 :])


def _name_in(act: ActShape) -> int | None:
    """The hole of a name that the act states or offers, and by which the text can then refer to the thing."""
    is_given = act.type.family in ("statement", "offer") or act.type.framed
    return act.values[0].number if is_given and act.slot and act.slot.identifies and len(act.values) == 1 else None


def _by_noun(act: ActShape) -> Iterator[Sample]:
    """A slot's noun says any value that has no unit: "the price is {0}", "{0} is the price" and so "a {0} price"."""
    slot, holes = act.slot, [value.number for value in act.values]
    is_stated = act.type.family in ("statement", "offer") or act.type.framed
    if slot and is_stated and len(holes) == 1 and holes[0] is not None and not slot.unit:
        noun, opens = realize_phrase(slot.noun, slot.lexicon), act.type.family == "statement"
        yield Sample(Wording.parse(f"The {noun} is {{{holes[0]}}}."), whole=True, opens=opens)
        yield Sample(Wording.parse(f"{{{holes[0]}}} is the {noun}."), whole=True, opens=opens)
