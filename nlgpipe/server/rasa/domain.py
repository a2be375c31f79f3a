"""A Rasa bot's domain: its responses, slots and forms."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from nlgpipe.errors import FileError, TurnError, quoted
from nlgpipe.files import StrPath
from nlgpipe.server.rasa.documents import Entry, as_written, read_yaml, yaml_files
from nlgpipe.server.rasa.mapping import METADATA_KEY, ActMapping, read_mapping
from nlgpipe.server.rasa.project import BUILT_IN_FILE, data_files, has_section, responses_used

ENGINES = ("format", "jinja")

# A slot and its value, or one of Rasa Pro's predicates
Condition = tuple[str, object] | str

_SECTIONS = ("responses", "slots", "forms", "intents", "entities", "actions", "session_config")
# Rasa refuses an answer whose parts have other types, and then says nothing.
_PARTS = {"text": str, "id": str, "image": str, "channel": str, "custom": dict, "attachment": dict, "translation": dict}
_LISTS = ("buttons", "quick_replies", "elements", "condition")
_ASK = "utter_ask_"


@frozen(eq=False)
class Variation:
    """One wording of a response. `message` is what Rasa gets, once it is translated and its placeholders are filled.

    `engine` says how they are written. A `built_in` variation is Rasa Pro's own.
    """

    message: Mapping[str, Any]
    channel: str | None
    conditions: tuple[Condition, ...]
    mapping: ActMapping | None
    source: str
    engine: str = "format"
    built_in: bool = False
    translated: bool = False


@frozen(eq=False)
class Bot:
    """`faults` are the mappings that could not be read. Their responses keep the bot's own wording.

    `used` has the place where the bot's actions, stories, rules or flows name each response.
    """

    responses: Mapping[str, tuple[Variation, ...]] = field(factory=dict)
    slots: Mapping[str, Entry] = field(factory=dict)
    forms: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    duplicates: tuple[str, ...] = ()
    used: Mapping[str, str] = field(factory=dict)
    has_custom_actions: bool = False

    def question(self, slot: str, form: str | None) -> tuple[Variation, ...]:
        """The response that a form asks for a slot with."""
        return self.responses.get(f"{_ASK}{form}_{slot}") or self.responses.get(f"{_ASK}{slot}", ())

    def slot_asked(self, response: str) -> str | None:
        for prefix in (*(f"{_ASK}{form}_" for form in self.forms), _ASK):
            if response.startswith(prefix) and response[len(prefix) :] in self.slots:
                return response[len(prefix) :]
        return None


def read_bot(paths: Sequence[StrPath], built_in: Path | None = None) -> Bot:
    """Several files make one domain. A folder may hold other YAML files beside those of its domain.

    As in Rasa, a response in the training data wins over the domain's, and that over a built-in one.
    """
    data = data_files(paths)
    given = [file for path in paths for file in _domain_files(path)]
    own = [file for file in given if not file.source.rpartition(":")[0].endswith(BUILT_IN_FILE)]
    files = [*own, *(file for file in given if file not in own), *(_domain_files(built_in) if built_in else ())]
    slots = {name: _entry(slot, f"the slot {quoted(name)}", at) for name, slot, at in _section(files, "slots")}
    bot = Bot(slots=slots, forms=tuple(name for name, _, _ in _section(files, "forms")))
    in_data = [file for path in reversed(data) if has_section(path, "responses") for file in _domain_files(path)]
    own_names = {name for name, _, _ in _section([*in_data, *own], "responses")}
    faults: list[str] = []
    responses = {
        name: tuple(
            evolve(_variation(entry, bot.slot_asked(name), faults), built_in=name not in own_names)
            for entry in _entries(variations, f"the response {quoted(name)}", at)
        )
        for name, variations, at in _section([*in_data, *files], "responses")
    }
    actions = {name: file.source for file in own for name in _actions(file)}
    used = {name: place for name, place in actions.items() if name.startswith("utter_")}
    return evolve(
        bot,
        responses=responses,
        faults=tuple(faults),
        duplicates=tuple(_duplicates([*in_data, *own])),
        used=used | {name: str(file) for name, file in responses_used(data)},
        has_custom_actions=len(used) < len(actions),
    )


def _actions(file: Entry) -> Iterator[str]:
    """An action is listed by its name, or as a mapping from its name to its settings."""
    listed = file.get("actions")
    for action in listed if isinstance(listed, list) else ():
        yield from action if isinstance(action, Entry) else [str(action)]


def _duplicates(files: list[Entry]) -> Iterator[str]:
    first: dict[str, tuple[object, Entry]] = {}
    for file in files:
        for name, variations, at in _section([file], "responses"):
            kept, place = first.setdefault(name, (variations, at))
            if variations != kept:
                yield f"{at.source}: the response {quoted(name)} is not used, since {place.source} has it too"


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
    predicate = message.pop("condition") if isinstance(message.get("condition"), str) else ""
    for name, value in message.items():
        if name in _LISTS:
            _entries(value, f'"{name}"', entry)
        elif _PARTS.get(name) is dict:
            _entry(value, f'"{name}"', entry)
        elif name in _PARTS and not isinstance(value, str):
            raise entry.error(f'"{name}" must be text; put it in quotes')
    _check_translations(message, entry)
    message |= {name: as_written(message[name]) for name in ("buttons", "quick_replies") if name in message}
    conditions = (predicate,) if predicate.strip() else tuple(map(_condition, message.pop("condition", ())))
    channel = message.pop("channel", None)
    mapping = None
    metadata = message.get("metadata")
    engine = str(metadata.get("template", "format")) if isinstance(metadata, Entry) else "format"
    if isinstance(metadata, Entry) and METADATA_KEY in metadata:
        message["metadata"] = {name: value for name, value in metadata.items() if name != METADATA_KEY}
        if not message["metadata"]:
            del message["metadata"]
        try:
            mapping = read_mapping(metadata[METADATA_KEY], asked)
        except TurnError as error:
            faults.append(f"{metadata.source}: {error}")
    return Variation(message, channel, conditions, mapping, entry.source, engine)


def _check_translations(message: Mapping[str, Any], entry: Entry) -> None:
    for language, text in message.get("translation", {}).items():
        if not isinstance(text, str):
            raise entry.error(f"the translation {quoted(language)} must be text; put it in quotes")
    for button in (button for button in message.get("buttons", ()) if button.get("translation")):
        for language, parts in _entry(button["translation"], '"translation"', button).items():
            _entry(parts, f"a button's translation {quoted(language)}", button)


def _condition(entry: Entry) -> tuple[str, object]:
    if not isinstance(entry.get("name"), str) or "value" not in entry:
        raise entry.error('a condition needs the "name" of a slot and a "value"')
    return entry["name"], entry["value"]
