"""Answering Rasa's call to an NLG server: the variation that Rasa would have picked, and the turn that rewords it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self, TypeVar

from attrs import evolve, field, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.reader import read_turn
from nlgpipe.acts.turn import TURNS_REMEMBERED, Act, EarlierTurn, Turn
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.server.rasa import jinja
from nlgpipe.server.rasa.conditions import holds
from nlgpipe.server.rasa.domain import Bot, Variation
from nlgpipe.server.rasa.mapping import TURN_KEYS
from nlgpipe.server.rasa.placeholders import Values, filled_text, placeholders, with_templates

T = TypeVar("T", str, dict[str, Any], list[Any])

_RESTART_EVENTS = ("restart", "session_started")
# What Rasa Pro says when it has no variation to say
_INTERNAL_ERROR = "utter_internal_error_rasa"


@frozen(eq=False)
class Callback:
    """A request for one response. `form` is the form that is being filled in, and `events` are the session's.

    `frame` is the top of Rasa Pro's dialogue stack. `problems` collects what goes wrong on the way to the answer.
    """

    response: str
    id: str
    channel: str
    arguments: Mapping[str, Any]
    slots: Mapping[str, Any]
    form: str
    events: Sequence[Mapping[str, Any]]
    frame: Mapping[str, Any] | None = None
    problems: list[str] = field(factory=list)

    @classmethod
    def read(cls, body: Mapping[str, Any]) -> Self:
        """Raises TurnError."""
        if not (response := _part(body, "response", "")):
            raise TurnError('"response" is missing: the name of a response, such as "utter_greet"')
        tracker: dict[str, Any] = _part(body, "tracker", {})
        events = [event for event in _part(tracker, "events", []) if isinstance(event, dict)]
        start = max((n for n, event in enumerate(events) if event.get("event") in _RESTART_EVENTS), default=0)
        return cls(
            response,
            _part(body, "id", ""),
            _part(_part(body, "channel", {}), "name", ""),
            _part(body, "arguments", {}),
            _part(tracker, "slots", {}),
            _part(_part(tracker, "active_loop", {}), "name", ""),
            events[start:],
            next((frame for frame in reversed(_part(tracker, "stack", [])) if isinstance(frame, dict)), None),
        )

    @property
    def values(self) -> Values:
        return Values({**({"context": self.frame} if self.frame else {}), **self.slots, **self.arguments})

    @property
    def language(self) -> str:
        """Rasa Pro keeps it in a slot."""
        return str(self.slots.get("language"))

    def context(self) -> tuple[EarlierTurn, ...]:
        texts = [event.get("text") for event in self.events if event.get("event") == "bot"]
        return tuple(EarlierTurn(text=text) for text in texts[-TURNS_REMEMBERED:] if isinstance(text, str))

    def just_filled(self) -> list[str]:
        """The slots that have a new value since the user last spoke.

        A form sets its slots again when it validates them, so an event alone does not show that a value is new.
        """
        before: dict[str, object] = {}
        since: dict[str, object] = {}
        for event in self.events:
            match event:
                case {"event": "user"}:
                    before, since = before | since, {}
                case {"event": "reset_slots"}:
                    before, since = {}, {}
                case {"event": "slot", "name": str(name)}:
                    since[name] = event.get("value")
        return [name for name in since if self.slots.get(name) not in (None, before.get(name))]


def _part(record: Mapping[str, Any], name: str, empty: T) -> T:
    value = record.get(name)
    if value is None:
        return empty
    if not isinstance(value, type(empty)):
        kind = "text" if isinstance(empty, str) else "an object" if isinstance(empty, dict) else "a list"
        raise TurnError(f'"{name}" must be {kind}')
    return value


def pick(bot: Bot, call: Callback) -> Variation | None:
    """The one that the call names by its id, or else any that suits it best, in the conversation's language."""
    if variation := _picked(bot.responses.get(call.response, ()), call):
        return variation
    if call.arguments.get("acts"):
        return None
    if call.response in bot.responses:
        call.problems.append(f"no variation of {quoted(call.response)} suits the slots and the channel")
        return apology(bot, call)
    hint = suggestion(call.response, bot.responses)
    if call.frame and _INTERNAL_ERROR not in bot.responses:
        hint = "; if it is one of Rasa Pro's own, give its installation with --rasa-pro"
    call.problems.append(f"there is no response {quoted(call.response)}, so nothing is said{hint}")
    return None


def apology(bot: Bot, call: Callback) -> Variation | None:
    return _picked(bot.responses.get(_INTERNAL_ERROR, ()), call)


def _picked(variations: Sequence[Variation], call: Callback) -> Variation | None:
    suitable = _suitable(variations, call)
    suitable = [v for v in suitable if call.language in v.message.get("translation", ())] or suitable
    named = [variation for variation in suitable if variation.message.get("id") == call.id]
    return _translated(random.SystemRandom().choice(named or suitable), call.language) if suitable else None


def _translated(variation: Variation, language: str) -> Variation:
    message = dict(variation.message)
    if (text := message.pop("translation", {}).get(language)) is not None:
        message["text"] = text
    if "buttons" in message:
        message["buttons"] = [
            {name: part for name, part in button.items() if name != "translation"}
            | (button.get("translation") or {}).get(language, {})
            for button in message["buttons"]
        ]
    return evolve(variation, message=message, translated=text is not None)


def own_wording(variation: Variation | None, call: Callback) -> dict[str, Any]:
    """For a response that the bot lacks, Rasa expects an empty object. Raises TurnError if Jinja fails."""
    if not variation:
        return {}
    values = call.values

    def fill(template: str, key: str) -> str:
        problems: list[str] = []
        if variation.engine == "jinja":
            text = jinja.rendered(template, values, problems)
        else:
            text = filled_text(template, values, is_payload=key == "payload")
            problems += _unfilled(template, values)
        if not (key == "text" and _has_acts(variation, call)):
            call.problems.extend(f"{variation.source}: in {quoted(call.response)}, {problem}" for problem in problems)
        return text

    return with_templates(variation.message, fill)


def _unfilled(template: str, values: Values) -> Iterator[str]:
    for name in placeholders(template):
        if name not in values:
            yield f"{quoted(name)} is neither a slot nor an argument{suggestion(name, values)}"
        elif values[name] in (None, "", []):
            yield f"{quoted(name)} is not set, so it is left out"


def _has_acts(variation: Variation, call: Callback) -> bool:
    return bool(call.arguments.get("acts") or (variation.mapping and not variation.translated))


def turn_for(bot: Bot, variation: Variation | None, call: Callback) -> tuple[Turn | None, bool]:
    """The turn to say, and whether the variation's text is kept after it, not replaced. Raises TurnError."""
    if call.arguments.get("acts"):
        turn = read_turn({name: call.arguments[name] for name in TURN_KEYS if name in call.arguments})
    elif variation and variation.translated:
        return None, True
    elif variation and variation.mapping:
        turn = variation.mapping.filled(call.values)
    else:
        confirmations = tuple(_confirmations(bot, call, ())) if variation else ()
        return (Turn(confirmations, context=call.context()) if confirmations else None), True
    said_back = (evolve(a, domain=None) if a.domain == turn.domain else a for a in _confirmations(bot, call, turn.acts))
    return evolve(turn, acts=(*said_back, *turn.acts), context=call.context()), False


def _confirmations(bot: Bot, call: Callback, question: Sequence[Act]) -> Iterator[Act]:
    """Acts that repeat the slots just filled. Only a slot whose question has `confirm: true` is repeated."""
    if not (call.form and (asked := bot.slot_asked(call.response))):
        return
    mentioned = {key(act.slot) for act in question if act.slot}
    for slot in call.just_filled():
        mappings = (variation.mapping for variation in bot.question(slot, call.form))
        opted = next((mapping for mapping in mappings if mapping and mapping.confirms), None)
        if opted and slot != asked:
            yield from (act for act in opted.confirmation(call.slots[slot]) if key(act.slot or "") not in mentioned)


def _suitable(variations: Sequence[Variation], call: Callback) -> list[Variation]:
    """Rasa prefers the variations for this channel, and then those with slot conditions that hold."""
    holding = [v for v in variations if _holds(v, call)]
    for channel in (call.channel, None):
        for conditional in (True, False):
            if group := [v for v in holding if v.channel == channel and bool(v.conditions) == conditional]:
                return group
    return []


def _holds(variation: Variation, call: Callback) -> bool:
    try:
        return all(holds(condition, call.slots) for condition in variation.conditions)
    except TurnError as error:
        call.problems.append(f"{variation.source}: {error}")
        return False
