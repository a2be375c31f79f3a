"""What must hold between the acts of a parsed text: each kind of act is shown, and each connective is meant."""

from collections.abc import Iterator, Sequence

from nlgpipe.check.rules.parsing import Parser, Piece
from nlgpipe.check.rules.patterns import CUE
from nlgpipe.check.rules.tokens import CONNECTIVES, NOT
from nlgpipe.errors import quoted

# For each relation, the orders in which a text may have its nucleus N, its support S and a connective
_ORDERS = {
    "because": ("N because S", "because S N", "S so N"),
    "although": ("N although S", "although S N", "S but N"),
    "but": ("N but S", "N although S"),
    "if": ("N if S", "if S then N", "if S N"),
    "then": ("N then S",),
    "and": ("N S", "S N"),
}
_ACROSS_SENTENCES = ("but", "then", "so")


def faults_in_discourse(parser: Parser, pieces: Sequence[Piece]) -> Iterator[str]:
    yield from _in_groups(parser, pieces)
    yield from _in_sentences(parser, pieces)
    yield from _in_relations(parser, pieces)


def _in_groups(parser: Parser, pieces: Sequence[Piece]) -> Iterator[str]:
    """An offer is worded as one, and what a search did not find is said in one sentence."""
    spoken = {parser.sentences[piece.start] for piece in pieces}
    for index, group in enumerate(parser.turn.text_plan.groups):
        own = [piece for piece in pieces if piece.act.group == index]
        if not own:
            continue
        sentences = {parser.sentences[piece.start] for piece in own}
        cues = {
            parser.sentences[at] for at, token in enumerate(parser.tokens) if token.meaning == CUE + group.type.name
        }
        is_asked = group.type.name in parser.turn.asked and all(parser.moods[s] == "?" for s in sentences)
        is_opened = any(p.pattern.opens if p.pattern else group.type.family == "statement" for p in own)
        if group.type.head == "things":
            is_opened = bool(own[0].pattern and own[0].pattern.opens) and len(sentences) == 1
        if not (is_opened or is_asked or cues & sentences or cues - spoken):
            yield f"nothing in it shows the act {group.type.name}"


def _in_sentences(parser: Parser, pieces: Sequence[Piece]) -> Iterator[str]:
    spoken = {parser.sentences[piece.start] for piece in pieces}
    for sentence, mood in enumerate(parser.moods):
        tokens = (token for token, number in zip(parser.tokens, parser.sentences, strict=True) if number == sentence)
        if sentence not in spoken and not any(token.meaning.startswith(CUE) for token in tokens):
            yield f"it has a {'question' if mood == '?' else 'sentence'} that says no act"


def _in_relations(parser: Parser, pieces: Sequence[Piece]) -> Iterator[str]:
    inside = {place for piece in pieces for place in range(piece.start, piece.end)}
    outside = {place: token.meaning for place, token in enumerate(parser.tokens) if place not in inside}
    unused = {place: meaning for place, meaning in outside.items() if meaning in CONNECTIVES}
    # A name may stand on either side.
    acts = {piece.start: piece.act.act for piece in pieces if piece.pattern}
    sides = {side[:2] for act in parser.turn.text_plan.acts for side in act.scope}
    depths = {side[:2]: depth for act in parser.turn.text_plan.acts for depth, side in enumerate(act.scope)}
    for number, relation in sorted(sides, key=lambda side: (-depths[side], side)):
        roles = {at: "NS"[side.support] for at, act in acts.items() for side in act.scope if side.number == number}
        if (used := _connectives_of(relation, roles, unused, parser, set(acts))) is None:
            yield f'it does not keep to the relation "{relation}"'
        unused = {place: meaning for place, meaning in unused.items() if place not in (used or ())}
    has_contrast = any(piece.pattern and NOT in piece.pattern.meanings for piece in pieces)
    for place, meaning in unused.items():
        if not ((meaning == "but" and has_contrast) or (meaning == "so" and place == 0)):
            yield f"it adds {quoted(parser.tokens[place].written)}, and the acts have no such relation"
    for place in (place for place, meaning in outside.items() if meaning == "or"):
        before, after = [p for p in pieces if p.start < place][-1:], [p for p in pieces if p.start > place][:1]
        is_denied = all(p.pattern and NOT in p.pattern.meanings for p in before + after)
        is_choice = len({p.act.act.entity for p in before + after if p.act.act.type.family == "offer"}) == 2
        if not (before and after and (is_choice or (is_denied and _shares_negation(parser, after[0], place)))):
            yield 'it makes alternatives of facts with "or"'


def _shares_negation(parser: Parser, piece: Piece, place: int) -> bool:
    return all(token.meaning != NOT for token in parser.tokens[place : piece.end])


def _connectives_of(
    relation: str, roles: dict[int, str], unused: dict[int, str], parser: Parser, acts: set[int]
) -> list[int] | None:
    """The places of the connectives that say a relation. `roles` has "N" or "S" for the place of each of its acts."""
    if not roles:
        return None
    first, last = min(roles), max(roles)
    leading = [place for place in unused if max((at for at in acts if at < first), default=-1) < place < first][-1:]
    within = [place for place in unused if first < place < last]
    for used in ([*leading, *within], within):
        events = {**dict.fromkeys((at for at in acts if first < at < last), "other"), **roles}
        row = [event for _, event in sorted((events | {place: unused[place] for place in used}).items())]
        order = " ".join(event for index, event in enumerate(row) if row[index - 1 : index] != [event])
        sentences = {parser.sentences[place] for place in (*roles, *used)}
        # Another act in the sentence could be taken for part of a side.
        is_alone = len(sentences) == 1 and all(
            at in roles or (at > last and row[-1] != "S") for at in acts if parser.sentences[at] in sentences
        )
        if order in _ORDERS[relation] and (is_alone or all(unused[place] in _ACROSS_SENTENCES for place in used)):
            return used
    return None
