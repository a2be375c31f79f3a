"""Answering Rasa: the variation that it would have picked, and the turn that may reword it."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.reader import read_turn
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.server.rasa.callback import Callback
from nlgpipe.server.rasa.domain import Bot, Variation
from nlgpipe.server.rasa.mapping import TURN_KEYS
from nlgpipe.server.rasa.placeholders import filled_message


def pick(bot: Bot, call: Callback) -> Variation | None:
    """The one that the call names by its id, or else any that suits it best."""
    suitable = _suitable(bot.responses.get(call.response, ()), call)
    named = [variation for variation in suitable if variation.message.get("id") == call.id]
    return random.SystemRandom().choice(named or suitable) if suitable else None


def own_wording(variation: Variation | None, call: Callback) -> dict[str, Any]:
    """For a response that the bot lacks, Rasa expects an empty object."""
    return filled_message(variation.message, call.values) if variation else {}


def turn_for(bot: Bot, variation: Variation | None, call: Callback) -> tuple[Turn | None, bool]:
    """The turn to say, and whether the variation's text follows it or gives way to it. Raises TurnError."""
    if call.arguments.get("acts"):
        turn = read_turn({name: call.arguments[name] for name in TURN_KEYS if name in call.arguments})
    elif variation and variation.mapping:
        turn = variation.mapping.filled(call.values)
    else:
        confirmations = tuple(_confirmations(bot, call, ())) if variation else ()
        return (Turn(confirmations, context=call.context()) if confirmations else None), True
    said_back = (evolve(a, domain=None) if a.domain == turn.domain else a for a in _confirmations(bot, call, turn.acts))
    return evolve(turn, acts=(*said_back, *turn.acts), context=call.context()), False


def _confirmations(bot: Bot, call: Callback, question: Sequence[Act]) -> Iterator[Act]:
    """A slot opts in through its own question, so a slot that nobody thought about is never said back."""
    if not (call.form and (asked := bot.slot_asked(call.response))):
        return
    mentioned = {key(act.slot) for act in question if act.slot}
    for slot in call.just_filled():
        mappings = (variation.mapping for variation in bot.question(slot, call.form))
        opted = next((mapping for mapping in mappings if mapping and mapping.confirms), None)
        if opted and slot != asked:
            yield from (act for act in opted.confirmation(call.slots[slot]) if key(act.slot or "") not in mentioned)


def _suitable(variations: Sequence[Variation], call: Callback) -> list[Variation]:
    """The first that has any of: those for this channel and these slots, this channel, these slots, anywhere."""
    holding = [v for v in variations if all(_same(call.slots.get(slot), value) for slot, value in v.conditions)]
    for channel in (call.channel, None):
        for conditional in (True, False):
            if group := [v for v in holding if v.channel == channel and bool(v.conditions) == conditional]:
                return group
    return []


def _same(held: object, wanted: object) -> bool:
    return held.casefold() == wanted.casefold() if isinstance(held, str) and isinstance(wanted, str) else held == wanted
