"""The acts that a response's `metadata` maps it to, and filling them from a conversation's slots."""

from collections.abc import Mapping

from attrs import evolve, frozen

from nlgpipe.acts.names import key
from nlgpipe.acts.reader import read_turn
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.acts.typed import texts_of
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.output.settings import Output
from nlgpipe.server.rasa.documents import as_written
from nlgpipe.server.rasa.placeholders import PLACEHOLDER, filled_text

METADATA_KEY = "nlgpipe"
TURN_KEYS = ("acts", "domain", "intent", "style", "variety", "speech", "locale")

_KEYS = (*TURN_KEYS, "confirm")
_IMPLICIT_CONFIRM = "implicit-confirm"


@frozen
class ActMapping:
    """`turn` has placeholders for values. `confirms` is the request whose answer may be said back to the user."""

    turn: Turn
    confirms: Act | None = None

    def filled(self, values: Mapping[str, object]) -> Turn:
        """A slot that is not set is left out. Raises TurnError if an act, but for implicit-confirm, loses all."""
        acts = {act: _filled(act, values) for act in self.turn.acts}
        said = {key(act.act) for act, filled in acts.items() if filled}
        for act in acts:
            if key(act.act) not in (*said, key(_IMPLICIT_CONFIRM)):
                raise TurnError(f"no slot of {act.act}(…) is set")
        return evolve(self.turn, acts=tuple(filter(None, acts.values())))

    def confirmation(self, value: object) -> tuple[Act, ...]:
        if not (self.confirms and (texts := texts_of(value))):
            return ()
        return (evolve(self.confirms, act=_IMPLICIT_CONFIRM, values=texts),)


def read_mapping(record: object, asked: str | None) -> ActMapping:
    """`asked` is the slot that the response asks for, if it is a form's question. Raises TurnError."""
    record = {"acts": record} if isinstance(record, str | list) else {} if record is None else record
    if not isinstance(record, dict):
        raise TurnError(f'"{METADATA_KEY}" must hold "acts", or be an act string')
    for name in record:
        if name not in _KEYS:
            raise TurnError(f"unknown key {quoted(name)}{suggestion(name, _KEYS)}")
    if not (asked or "acts" in record):
        raise TurnError('"acts" is missing, which only a response named utter_ask_<slot> can do without')
    acts = as_written(record["acts"]) if "acts" in record else [Act("request", asked)]
    turn = read_turn({name: record[name] for name in TURN_KEYS if name in record} | {"acts": acts})
    Output.read(turn.speech, turn.locale)
    if not isinstance(confirm := record.get("confirm", False), bool):
        raise TurnError('"confirm" must be true or false')
    if not confirm:
        return ActMapping(turn)
    questions = [act for act in turn.acts if act.slot and key(act.act) in ("request", "select")]
    if not asked or len({act.slot for act in questions}) != 1:
        raise TurnError('"confirm" belongs to a response named utter_ask_<slot> whose acts request one slot')
    return ActMapping(turn, evolve(questions[0], domain=questions[0].domain or turn.domain))


def _filled(act: Act, values: Mapping[str, object]) -> Act | None:
    texts = tuple(text for template in act.values for text in _texts(template, values))
    return evolve(act, values=texts) if texts or not act.values else None


def _texts(template: str, values: Mapping[str, object]) -> tuple[str, ...]:
    """A placeholder on its own keeps its value's type, so that a list is several values and `true` is a yes."""
    names = PLACEHOLDER.findall(template.replace("{{", ""))
    for name in names:
        if name not in values:
            raise TurnError(f"{quoted(name)} is neither a slot nor an argument{suggestion(name, values)}")
    if PLACEHOLDER.fullmatch(template):
        return texts_of(values[names[0]])
    texts = {name: list(texts_of(values[name])) for name in names}
    return (filled_text(template, texts),) if all(texts.values()) else ()
