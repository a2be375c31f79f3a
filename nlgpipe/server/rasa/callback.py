"""What Rasa sends to an NLG server, and what its tracker tells of the conversation."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeVar

from attrs import frozen

from nlgpipe.acts.turn import EarlierTurn
from nlgpipe.errors import TurnError

T = TypeVar("T", str, dict[str, Any], list[Any])

_FRESH_STARTS = ("restart", "session_started")
_TURNS_KEPT = 20


@frozen(eq=False)
class Callback:
    """A request for one response. `form` is the form that is being filled in, and `events` are the session's."""

    response: str
    id: str
    channel: str
    arguments: Mapping[str, Any]
    slots: Mapping[str, Any]
    form: str
    events: Sequence[Mapping[str, Any]]

    @classmethod
    def read(cls, body: Mapping[str, Any]) -> Self:
        """Raises TurnError."""
        if not (response := _part(body, "response", "")):
            raise TurnError('"response" is missing: the name of a response, such as "utter_greet"')
        tracker: dict[str, Any] = _part(body, "tracker", {})
        events = [event for event in _part(tracker, "events", []) if isinstance(event, dict)]
        start = max((n for n, event in enumerate(events) if event.get("event") in _FRESH_STARTS), default=0)
        return cls(
            response,
            _part(body, "id", ""),
            _part(_part(body, "channel", {}), "name", ""),
            _part(body, "arguments", {}),
            _part(tracker, "slots", {}),
            _part(_part(tracker, "active_loop", {}), "name", ""),
            events[start:],
        )

    @property
    def values(self) -> dict[str, Any]:
        return {**self.slots, **self.arguments}

    def context(self) -> tuple[EarlierTurn, ...]:
        texts = [event.get("text") for event in self.events if event.get("event") == "bot"]
        return tuple(EarlierTurn(text=text) for text in texts[-_TURNS_KEPT:] if isinstance(text, str))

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
