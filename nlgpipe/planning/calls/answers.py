"""A call's result, without what only a program needs: wrappers, links, paging, and the arguments that it echoes."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from nlgpipe.acts.calls import as_json
from nlgpipe.acts.names import key
from nlgpipe.acts.quoting import in_quotes
from nlgpipe.acts.turn import Call, Record
from nlgpipe.grammar.records import RecordRules, Words
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.grammar.toolbox import Tool
from nlgpipe.planning.calls import writing
from nlgpipe.planning.calls.outcomes import changing_verbs, is_form_of
from nlgpipe.planning.records.secrets import has_secret_name, is_declared_secret, secret_of_pair
from nlgpipe.planning.records.selection import MAX_FIELDS, OMITTED, Selector

_WRAPPERS = 4
_LONGEST_PHRASE = 5
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


class Answer(NamedTuple):
    """`data` is what stands at `path` in the result. `total` is the path and size of a list that has more pages."""

    data: Any
    path: str
    fields: tuple[str, ...]
    schema: SchemaSlot | None
    unsaid: tuple[str, ...] = ()
    total: tuple[str, int] | None = None


def unwrapped(call: Call, tool: Tool, rules: RecordRules) -> Answer:
    """Looks through {"data": …} and {"orders": […], "next": …}, unless `fields` asks for something beside them."""
    answer = Answer(call.answer, "", call.fields, tool.schema.response)
    for _ in range(_WRAPPERS):
        if not (isinstance(data := answer.data, Mapping) and 0 < len(data) < 20):
            break
        words = {name: rules.words_of(str(name)) for name in data}
        kept = [name for name, value in data.items() if not _is_envelope(words[name], value, rules)]
        if all(words[name] == ("type",) for name in kept):
            kept = [name for name in data if rules.has("messages", words[name])]
        if len(kept) != 1:
            break
        name, inner = str(kept[0]), data[kept[0]]
        is_wrapper = rules.has("wrappers", words[kept[0]]) or (
            rules.has("messages", words[kept[0]]) and isinstance(inner, str)
        )
        heads = {key(path.partition(".")[0]) for path in answer.fields}
        if not (is_wrapper or isinstance(inner, Mapping | list)) or heads & {key(str(n)) for n in data} - {key(name)}:
            break
        paths = {str(n): f"{answer.path}.{n}".lstrip(".") for n in data}
        below = [path.partition(".")[2] if key(path.partition(".")[0]) == key(name) else path for path in answer.fields]
        totals = ((paths[str(n)], v) for n, v in data.items() if type(v) is int and rules.has("totals", words[n]))
        total = next(totals, answer.total) if isinstance(inner, list) else None
        answer = Answer(
            inner,
            paths.pop(name),
            tuple(below) if all(below) else (),
            answer.schema and answer.schema.field(name),
            (*answer.unsaid, *paths.values()),
            total if total and total[1] > len(inner) else None,
        )
    return answer._replace(unsaid=tuple(path for path in answer.unsaid if not answer.total or path != answer.total[0]))


def only_succeeds(data: Any, rules: RecordRules) -> bool:
    """Whether it says nothing but that the call went well: {"ok": true, "status": 200}."""
    if not isinstance(data, Mapping) or len(data) > 20:
        return False
    words = {name: rules.words_of(str(name)) for name in data}
    is_told = any(rules.has(kind, name) for name in words.values() for kind in ("links", "totals", "paging"))
    return not is_told and all(_is_envelope(words[name], value, rules) for name, value in data.items())


def _is_envelope(words: Words, value: Any, rules: RecordRules) -> bool:
    """A status is the envelope's only if it says no more than that all went well."""
    if isinstance(value, list) and value and not rules.has("paging", words) and not rules.has("links", words):
        return False
    if words in (("status",), ("code",), ("status", "code")):
        return value in (0, 200, 201, 202, 204) or (isinstance(value, str) and rules.has("successes", (value.lower(),)))
    is_empty_error = not value and rules.has("errors", words)
    return is_empty_error or any(rules.has(name, words) for name in ("envelope", "paging", "links", "totals"))


def noun_of(answer: Answer, tool: Tool, rules: RecordRules) -> str:
    """What the result is: as its schema calls it, or the key that it stood under, or what the action is about."""
    choices = (answer.schema.kind if answer.schema else "", answer.path.rpartition(".")[2])
    is_list = isinstance(answer.data, list)
    kind = rules.words_of(choices[0])
    if is_list and rules.singular(kind) != kind:
        # Each entry is itself plural, as opening hours are, and so cannot be counted.
        return "result"
    for choice in choices:
        words = [w for w in rules.noun_of(choice).split() if not rules.has("type-words", (w.lower(),))]
        is_known = all(word.isupper() or "noun" in rules.lexicon.lemmas(word) or word != words[-1] for word in words)
        if words and is_known and not rules.has("wrappers", rules.words_of(words[-1])) and len(words) < 4:
            return " ".join(words)
    # A task that gives a list gives no list of itself: to run a query gives rows.
    thing = tool.intent.thing.lemma if tool.intent.thing else "result"
    is_other = (tool.intent.purpose == "task" and not changing_verbs(tool, rules)) or rules.has_ending(
        "searched", rules.words_of(thing)
    )
    return "result" if is_list and is_other else thing


class AnswerSelector(Selector):
    """Leaves out links, nulls and what the call has said already, unless `fields` names them. Quotes free text."""

    def __init__(self, rules: RecordRules, answer: Answer, call: Call, tool: Tool, secrets: Sequence[str]) -> None:
        super().__init__(rules, lambda field, parent: bool((slot := tool.domain.slots.get(key(field))) and slot.secret))
        self.answer, self.call, self.secrets = answer, call, secrets
        body = call.arguments.get("body")
        body = body[0] if isinstance(body, list) and len(body) == 1 else body
        self.said = {
            key(str(name)): value
            for name, value in ({**body, **call.arguments} if isinstance(body, Mapping) else call.arguments).items()
        }
        thing = rules.words_of(tool.intent.thing.lemma)[-1:] if tool.intent.thing else ()
        self.thing = "".join(thing)
        self.verbs = changing_verbs(tool, rules)
        self.keeps_links = (
            rules.has_ending("links", thing) or rules.has("linked", thing) or self._has_only_links(answer.data)
        )

    def record(self, noun: str) -> Record:
        limit = {} if self.call.limit is None else {"limit": self.call.limit}
        return Record(self.answer.data, noun, self.answer.fields, **limit)

    def screened(self, path: str, name: str, data: Any) -> Any:
        rules, is_chosen, data = self.rules, bool(self.answer.fields), as_json(data)
        if isinstance(data, Mapping) and (field := secret_of_pair(rules, data)):
            self.unsaid.append(f"{path}.{field}".lstrip("."))
            data = {name: value for name, value in data.items() if name != field}
        if not path:
            return data
        if not is_chosen and (
            ("." not in path and self._is_echo(name, data)) or (name, data) == ("object", self.thing)
        ):
            return OMITTED
        schema, parent = self._schema(path)
        is_secret = schema is not None and not isinstance(data, bool) and is_declared_secret(rules, schema, parent)
        is_link = not self.keeps_links and self._is_link(name, data)
        if is_secret or (
            not is_chosen
            and (
                data is None
                or is_link
                or (rules.has("paging", rules.words_of(name)) and "." not in path and self._is_paged())
            )
        ):
            self.unsaid.append(path)
            return OMITTED
        if type(data) is int and rules.has_ending("moments", rules.words_of(name)):
            return moment.isoformat() if (moment := writing.epoch_moment(data, 1)) else data
        if not isinstance(data, str):
            return self._without_ids(path, data) if isinstance(data, Mapping) and not is_chosen else data
        if (safe := writing.redacted(rules, self.secrets, name, str(writing.scalar(data, path)))) != data:
            self.unsaid.append(path)
        if writing.is_hidden(safe, rules):
            return OMITTED
        is_prose = bool(safe) and rules.has_ending("prose", rules.words_of(name))
        if is_prose or safe != data or is_free_text(safe) or self._reads_as_ours(name, safe):
            return in_quotes(safe if safe.endswith("..") else safe.removesuffix("."))
        return safe

    def _reads_as_ours(self, name: str, text: str) -> bool:
        """A phrase with a function word could be part of the sentence. A status such as "on hold" is meant to be."""
        rules = self.rules
        if " " not in text or rules.has_ending("states", rules.words_of(name)):
            return False
        category_of = rules.lexicon.language.category_of
        lowered = (word for word in text.split() if not word.isupper())
        return ".." in text or any(category_of(w.lower()) or rules.has("never-bare", (w.lower(),)) for w in lowered)

    def _without_ids(self, path: str, data: Mapping[Any, Any]) -> Any:
        """An inner object that has a name needs no ID that is a UUID, or that is all else that it has."""
        rules = self.rules
        words = {name: rules.words_of(str(name)) for name in islice(data, MAX_FIELDS)}
        if not any(rules.has("names", words[name]) and isinstance(data[name], str) for name in words):
            return data
        is_pair = len(data) == 2 and not path.isdecimal()
        ids = [name for name in words if words[name][-1:] == ("id",) and (is_pair or _UUID.fullmatch(str(data[name])))]
        self.unsaid += (f"{path}.{name}" for name in ids)
        return {name: value for name, value in data.items() if name not in ids} if ids else data

    def _is_paged(self) -> bool:
        return isinstance(self.answer.data, Mapping) and any(
            isinstance(value, list) for value in self.answer.data.values()
        )

    def _is_echo(self, name: str, data: Any) -> bool:
        """Whether the call's sentence says it: an argument, or {"deleted": true} of a deletion."""
        words = self.rules.words_of(name)
        if data is True and len(words) == 1 and is_form_of(words[0], self.verbs, self.rules):
            return True
        names = (key(name), self.thing + key(name))
        return self.call.limit is None and any(n in self.said and self.said[n] == data for n in names)

    def _is_link(self, name: str, data: Any) -> bool:
        is_address = isinstance(data, str) and data.startswith(("http://", "https://"))
        return is_address or self.rules.has_ending("links", self.rules.singular(self.rules.words_of(name)))

    def _has_only_links(self, data: Any) -> bool:
        first = data[0] if isinstance(data, list) and data else data
        return all(self._is_link(str(n), v) for n, v in first.items()) if isinstance(first, Mapping) else True

    def _schema(self, path: str) -> tuple[SchemaSlot | None, str]:
        schema, parent = self.answer.schema, ""
        for step in path.split("."):
            if schema and not (schema.many and step.isdecimal()):
                parent, schema = schema.name, schema.field(step)
        return schema, parent


def is_secret(answer: Answer, tool: Tool, rules: RecordRules) -> bool:
    """Whether a result that is one value is a secret, as that of `get_password` or `log_in` is."""
    schema = answer.schema or SchemaSlot(answer.path.rpartition(".")[2])
    thing = tool.intent.thing.lemma if tool.intent.thing else ""
    gives_thing = not isinstance(answer.data, str) or " " not in answer.data or tool.intent.purpose != "task"
    goals = [phrase.tree.lemma for phrase in tool.intent.phrases if phrase.role == "goal"]
    logs_in = any(rules.has("logging-in", rules.words_of(verb)) for verb in goals)
    return logs_in or is_declared_secret(rules, schema, "") or (gives_thing and has_secret_name(rules, thing))


def is_free_text(text: str) -> bool:
    """Whether it could be taken for a part of the sentence that it stands in, or would hide one."""
    is_sentence = text.count(" ") >= _LONGEST_PHRASE or (
        " " in text and any(mark in text for mark in ("? ", "! ", ": ", ";"))
    )
    is_sentence = is_sentence or (" " in text and text.endswith(("?", "!", ".")))
    return is_sentence or "://" in text or in_quotes(text)[1:-1] != text or any(mark in text for mark in "{}<>")
