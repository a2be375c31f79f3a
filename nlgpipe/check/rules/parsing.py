"""Cutting a text into stretches that each say one act by one of its patterns, with nothing left over."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from nlgpipe.check.rules.patterns import ASKS, CUE, ActPatterns, Pattern, TurnPatterns
from nlgpipe.check.rules.tokens import BREAKS, CLAUSE_WORDS, CONNECTIVES, ENDS, NOT, YOUR, Token
from nlgpipe.errors import quoted

_MOST_STEPS = 20_000
# The prepositions after which a name merely refers to its thing
_REFERRING = ("", "for", "of")


class Piece(NamedTuple):
    """`tokens[start:end]` say an act. Without a `pattern`, they are a name that refers to its thing."""

    act: ActPatterns
    pattern: Pattern | None
    start: int
    end: int


class Parser:
    """`fault` says what stopped the reading that got furthest."""

    def __init__(self, tokens: Sequence[Token], turn: TurnPatterns, worded: frozenset[int]) -> None:
        self.tokens, self.turn, self.fault = tokens, turn, ""
        # The length of a list goes without saying when all its entries are said.
        counts = (act for act in turn.acts if act.act.type.head == "things" and act.act.values)
        self.implied = {a for a in counts if all(v.number in worded and v.kind.name == "many" for v in a.act.values)}
        self._furthest, self._steps = (-1, 0), 0
        self._several = len({act.act.entity for act in turn.acts if act.act.type.describes_one and act.act.slot}) > 1
        # The number of each token's sentence, and each sentence's mood
        self.sentences = [sum(t.meaning in ENDS for t in tokens[:place]) for place in range(len(tokens))]
        asking = {sentence for token, sentence in zip(tokens, self.sentences, strict=True) if token.meaning == ASKS}
        ends = (token.meaning for token in tokens if token.meaning in ENDS)
        self.moods = ["?" if sentence in asking else end for sentence, end in enumerate(ends)]

    def parses(self, pieces: tuple[Piece, ...] = (), entity: int | None = None) -> Iterator[tuple[Piece, ...]]:
        """Each way to read the rest of the text. `entity` is the thing that was named last."""
        said, position = {piece.act for piece in pieces} | self.implied, pieces[-1].end if pieces else 0
        if (stop := self._after_gap(pieces, None)) < len(self.tokens):
            self._stopped(stop, 0, self._unexpected(stop))
        elif unsaid := next((act for act in self.turn.acts if act not in said), None):
            self._stopped(stop, 1, f"it does not say {unsaid.act}")
        else:
            yield pieces
        for act in self.turn.acts:
            self._steps += 1
            if self._steps > _MOST_STEPS:
                return
            for start in range(position, min(self._after_gap(pieces, act) + 1, len(self.tokens))):
                if self._refers(start, act, pieces):
                    yield from self.parses((*pieces, Piece(act, None, start, start + 1)), act.act.entity)
                for piece in self._pieces(act, start, pieces) if act not in said else ():
                    if fault := self._fault_in(piece, pieces, entity):
                        self._stopped(start, 2, fault)
                    else:
                        named = act.act.entity if act.name is not None else entity
                        yield from self.parses((*pieces, piece), None if act.act.type.compares else named)

    def _after_gap(self, pieces: Sequence[Piece], following: ActPatterns | None) -> int:
        """Where the words that say nothing end. They must suit the act before them or the one after."""
        place = pieces[-1].end if pieces else 0
        allowed = self.turn.neutral | (following.optional if following else frozenset())
        trailing = pieces[-1].act.optional if pieces else frozenset()
        while place < len(self.tokens):
            meaning = self.tokens[place].meaning
            if meaning in BREAKS:
                trailing = trailing if self._is_cued(place + 1) else frozenset()
            elif not (meaning in allowed or meaning in trailing or meaning.startswith("<")):
                break
            place += 1
        return place

    def _is_cued(self, start: int) -> bool:
        stretch = takewhile(lambda token: token.meaning not in BREAKS, self.tokens[start:])
        return any(token.meaning.startswith(CUE) for token in stretch)

    def _refers(self, place: int, act: ActPatterns, pieces: Sequence[Piece]) -> bool:
        """Among several things, a name must come before what is said of it."""
        token = self.tokens[place]
        if act.name is None or token.hole != act.name or token.meaning.rpartition(" ")[0] not in _REFERRING:
            return False
        return not (self._several and pieces) or any(t.meaning in BREAKS for t in self.tokens[pieces[-1].end : place])

    def _pieces(self, act: ActPatterns, start: int, pieces: Sequence[Piece]) -> Iterator[Piece]:
        """A pattern may do without a beginning that it shares with the one before: "leaves at {0} from {1}"."""
        last = self._last(pieces, start)
        before = last.pattern.meanings if last and last.pattern else ()
        for pattern in act.patterns:
            for shared in range(len(pattern.meanings)):
                if pattern.meanings[:shared] != before[:shared]:
                    break
                if end := self._match(pattern.meanings[shared:], start, act.optional):
                    yield Piece(act, pattern, start, end)
                    break

    def _match(self, meanings: Sequence[str], start: int, optional: frozenset[str]) -> int | None:
        matched = 0
        for place in range(start, len(self.tokens)):
            meaning = self.tokens[place].meaning
            if meaning == meanings[matched]:
                if (matched := matched + 1) == len(meanings):
                    return place + 1
            elif matched == len(meanings) - 1 > 0 and self._shares_noun(place, meanings[-1]):
                return place
            elif not matched or meaning not in optional:
                break
        return None

    def _shares_noun(self, place: int, noun: str) -> bool:
        """Whether another value stands between a value and its noun, as in "3 Thai restaurants"."""
        before, token, *after = self.tokens[place - 1 : place + 2]
        is_between = before.hole is not None and token.meaning == token.written and token.hole is not None
        return is_between and after[0].meaning == noun

    def _last(self, pieces: Sequence[Piece], place: int) -> Piece | None:
        """The act that was said last, if that was in the same sentence."""
        last = next((piece for piece in reversed(pieces) if piece.pattern), None)
        return last if last and self.sentences[last.start] == self.sentences[place] else None

    def _fault_in(self, piece: Piece, pieces: Sequence[Piece], entity: int | None) -> str | None:
        act, meanings = piece.act.act, piece.pattern.meanings if piece.pattern else ()
        if piece.pattern and piece.pattern.mood not in ("", mood := self.moods[self.sentences[piece.start]]):
            return f"it turns {act} into a {'question' if mood == '?' else 'statement'}"
        is_of_one = act.slot and act.type.describes_one and not act.type.compares and piece.act.name is None
        if self._several and is_of_one and entity != act.entity:
            return f"it is unclear what {act} is said of"
        last = self._last(pieces, piece.start)
        between = [token.meaning for token in self.tokens[last.end if last else piece.start : piece.end]]
        is_shared = NOT in meanings and NOT not in between
        if last and last.pattern and NOT in last.pattern.meanings and (NOT not in meanings or is_shared):
            # "No music or alcohol" denies both, and "no music and alcohol" may.
            is_new_clause = not CONNECTIVES.isdisjoint(between) or (
                not BREAKS.isdisjoint(between) and not CLAUSE_WORDS.isdisjoint(between)
            )
            is_part = last.act.group == piece.act.group and act.type is not last.act.act.type
            is_part |= last.act.group == piece.act.group and act.type.head == "things"
            if not is_part and (is_new_clause or "or" not in between if is_shared else not is_new_clause):
                return f"it does not keep to the yes or no of {act}"
        return None

    def _unexpected(self, place: int) -> str:
        """Names the act of the next value or word that only one act has."""
        token, common = self.tokens[place], self.turn.neutral | {YOUR}
        for later in takewhile(lambda t: t.meaning not in ENDS, self.tokens[place:]):
            if later.hole is not None:
                act = next(a.act for a in self.turn.acts if any(value.number == later.hole for value in a.act.values))
                return f"the value of {act} is not in its role"
            if len(acts := [a.act for a in self.turn.acts if later.meaning in a.optional - common]) == 1:
                if any(value.number is not None for value in acts[0].values):
                    return f"the value of {acts[0]} is not in its role"
                return f"it does not say {acts[0]} as the grammar does"
        return f"{quoted(token.written)} is out of place"

    def _stopped(self, place: int, weight: int, fault: str) -> None:
        if (place, weight) > self._furthest:
            self._furthest, self.fault = (place, weight), fault
