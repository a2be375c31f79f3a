"""A Rasa bot's responses, as examples for `nlgpipe learn`."""

from collections.abc import Iterator
from pathlib import Path

from nlgpipe.acts.turn import Act, Turn
from nlgpipe.errors import TurnError
from nlgpipe.server.rasa.domain import Bot, Variation, read_bot
from nlgpipe.server.rasa.placeholders import PLACEHOLDER
from nlgpipe.tools.learning.examples import Example, Unusable

# Responses that have these names after "utter_" are the act of that name.
_ACTS = ("greet", "goodbye", "bye", "thanks", "thank_you")


def from_bot(path: Path) -> Iterator[Example | Unusable]:
    bot = read_bot([path])
    for fault in bot.faults:
        place, _, reason = fault.partition(": ")
        yield Unusable(place, reason)
    for name, variations in bot.responses.items():
        for variation in variations:
            try:
                yield _example(bot, name, variation)
            except TurnError as error:
                yield Unusable(variation.source, str(error))


def _example(bot: Bot, name: str, variation: Variation) -> Example:
    """Without acts of its own, a response asks for the slot that it is named after, and states those that it shows."""
    text = variation.message.get("text", "").strip()
    if variation.conditions:
        raise TurnError("it has a condition, so its words may not suit other values")
    if variation.engine == "jinja":
        raise TurnError("it is a Jinja template")
    if variation.mapping:
        return Example(variation.source, variation.mapping.turn, text, template=True)
    asked = bot.slot_asked(name)
    shown = [slot for slot in dict.fromkeys(PLACEHOLDER.findall(text)) if slot in bot.slots]
    acts = [Act("implicit-confirm" if asked else "inform", slot, (f"{{{slot}}}",)) for slot in shown]
    acts += [Act("request", asked)] if asked else []
    acts += [Act(act)] if not acts and (act := name.removeprefix("utter_")) in _ACTS else []
    if not acts:
        raise TurnError(f'{name} neither asks for a slot nor shows one; give it acts in "metadata"')
    return Example(variation.source, Turn(tuple(acts)), text, template=True, guessed=bool(shown))
