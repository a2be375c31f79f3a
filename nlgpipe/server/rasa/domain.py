"""A Rasa bot's domain: its responses, slots and forms."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import field, frozen

from nlgpipe.errors import FileError, TurnError, quoted
from nlgpipe.files import StrPath
from nlgpipe.server.rasa.documents import Entry, read_yaml, yaml_files
from nlgpipe.server.rasa.mapping import METADATA_KEY, ActMapping, read_mapping

_SECTIONS = ("responses", "slots", "forms", "intents", "entities", "actions", "session_config")
# Rasa refuses an answer whose parts have other types, and then says nothing.
_PARTS = {"text": str, "id": str, "image": str, "channel": str, "custom": dict, "attachment": dict}
_LISTS = ("buttons", "quick_replies", "elements", "condition")
_ASK = "utter_ask_"


@frozen(eq=False)
class Variation:
    """One wording of a response. `message` is what Rasa gets, once its placeholders are filled."""

    message: Mapping[str, Any]
    channel: str | None
    conditions: tuple[tuple[str, object], ...]
    mapping: ActMapping | None
    source: str


@frozen(eq=False)
class Bot:
    """`faults` are the mappings that could not be read. Their responses keep the bot's own wording."""

    responses: Mapping[str, tuple[Variation, ...]] = field(factory=dict)
    slots: Mapping[str, Entry] = field(factory=dict)
    forms: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()

    def question(self, slot: str, form: str | None) -> tuple[Variation, ...]:
        """The response that a form asks for a slot with."""
        return self.responses.get(f"{_ASK}{form}_{slot}") or self.responses.get(f"{_ASK}{slot}", ())

    def slot_asked(self, response: str) -> str | None:
        for prefix in (*(f"{_ASK}{form}_" for form in self.forms), _ASK):
            if response.startswith(prefix) and response[len(prefix) :] in self.slots:
                return response[len(prefix) :]
        return None


def read_bot(paths: Iterable[StrPath]) -> Bot:
    """Several files make one domain. A folder may hold other YAML files beside those of its domain."""
    files = [file for path in paths for file in _domain_files(path)]
    slots = {name: _entry(slot, f"the slot {quoted(name)}", at) for name, slot, at in _section(files, "slots")}
    forms = tuple(name for name, _, _ in _section(files, "forms"))
    without_responses = Bot(slots=slots, forms=forms)
    faults: list[str] = []
    responses = {
        name: tuple(
            _variation(entry, without_responses.slot_asked(name), faults)
            for entry in _entries(variations, f"the response {quoted(name)}", at)
        )
        for name, variations, at in _section(files, "responses")
    }
    return Bot(responses, slots, forms, tuple(faults))


def _domain_files(path: StrPath) -> list[Entry]:
    contents = map(read_yaml, yaml_files(path))
    if found := [c for c in contents if isinstance(c, Entry) and any(section in c for section in _SECTIONS)]:
        return found
    problem = "no YAML file in this folder is a Rasa domain" if Path(path).is_dir() else "this is not a Rasa domain"
    raise FileError(f'{path}: {problem}, which has sections such as "responses" and "slots"')


def _section(files: list[Entry], section: str) -> Iterator[tuple[str, object, Entry]]:
    """Where two files give one name, the first wins."""
    seen: set[str] = set()
    for file in files:
        if file.get(section):
            entries = _entry(file[section], f'"{section}"', file)
            yield from ((name, value, entries) for name, value in entries.items() if name not in seen)
            seen |= entries.keys()


def _entry(value: object, what: str, within: Entry) -> Entry:
    if not isinstance(value, Entry):
        raise within.error(f'{what} must be made of "name: value" lines')
    return value


def _entries(value: object, what: str, within: Entry) -> list[Entry]:
    if not isinstance(value, list) or not all(isinstance(item, Entry) for item in value):
        at = value if isinstance(value, Entry) else within
        raise at.error(f'{what} must be a list, each of whose items starts with "- name: value"')
    return value


def _variation(entry: Entry, asked: str | None, faults: list[str]) -> Variation:
    message = {name: value for name, value in entry.items() if value is not None}
    for name, value in message.items():
        if name in _LISTS:
            _entries(value, f'"{name}"', entry)
        elif _PARTS.get(name) is dict:
            _entry(value, f'"{name}"', entry)
        elif name in _PARTS and not isinstance(value, str):
            raise entry.error(f'"{name}" must be text; put it in quotes')
    conditions = tuple(map(_condition, message.pop("condition", ())))
    channel = message.pop("channel", None)
    mapping = None
    if isinstance(metadata := message.get("metadata"), Entry) and METADATA_KEY in metadata:
        message["metadata"] = {name: value for name, value in metadata.items() if name != METADATA_KEY}
        if not message["metadata"]:
            del message["metadata"]
        try:
            mapping = read_mapping(metadata[METADATA_KEY], asked)
        except TurnError as error:
            faults.append(f"{metadata.source}: {error}")
    return Variation(message, channel, conditions, mapping, entry.source)


def _condition(entry: Entry) -> tuple[str, object]:
    if not isinstance(entry.get("name"), str) or "value" not in entry:
        raise entry.error('a condition needs the "name" of a slot and a "value"')
    return entry["name"], entry["value"]
