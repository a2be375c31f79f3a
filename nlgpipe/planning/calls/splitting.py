"""A turn that has a call, as a shape and its values. The acts are those of `grammars/calls.xml`."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache

from nlgpipe.acts.names import key
from nlgpipe.acts.quoting import visible
from nlgpipe.acts.turn import Call, Turn
from nlgpipe.grammar.domain import Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.toolbox import Tool
from nlgpipe.grammar.types import NO, NONE, PAGING, TEXT, YES, ValueClass
from nlgpipe.planning.calls import answers, outcomes, writing
from nlgpipe.planning.calls.arguments import MANY, ArgumentReader
from nlgpipe.planning.calls.facts import AnswerPlanner
from nlgpipe.planning.calls.parameters import schema_slot
from nlgpipe.planning.records.secrets import hidden_mark
from nlgpipe.planning.records.text import Text, filled
from nlgpipe.planning.text.shape import ActShape, Shape, ValueShape
from nlgpipe.planning.text.splitting import Split, split_record

# An argument's path, its slot, its value's class, and its value's number if it has text
_Place = tuple[str, Slot, ValueClass, int | None]
_SHAPES_KEPT = 2048
# A result's entities are numbered from 0, and a record has fewer than this.
_ENTITY = 1000
_CLOSEST = {"of": 1.4, "from": 1.5}


def split_call(turn: Turn, call: Call, grammar: Grammar, default_domain: str | None, now: datetime | None) -> Split:
    """Raises TurnError."""
    tool, warning = _known_tool(grammar, call.name, turn.domain, default_domain), ""
    if not tool:
        slots = tuple([schema_slot(str(name), type(value)) for name, value in call.arguments.items()])
        tool, warning = grammar.tools.unknown(call.name, slots), grammar.tools.not_found(call.name)
    reader = ArgumentReader(grammar, tool, call)
    arguments, act = reader.read(), "confirm-call"
    parts = Split(Shape(()), [], [], [], {}, ())
    if call.outcome:
        act, parts = _AnswerTeller(grammar, tool, call, reader.secrets, now).told()
    _, values, paths, _, inner, unsaid = parts
    places = []
    for path, slot, kind, text in arguments:
        places.append((path, slot, kind, len(values) if text else None))
        if text:
            inner[len(values)] = text.spans
            values.append(text.text)
            paths.append(path)
    shape = Shape(_call_acts(grammar, tool, act, tuple(places)) + parts.shape.acts, parts.shape.given)
    return Split(
        shape,
        values,
        paths,
        [warning] if warning else reader.warnings,
        inner,
        tuple(dict.fromkeys((*reader.unsaid, *unsaid))) if unsaid or reader.unsaid else (),
    )


@lru_cache(_SHAPES_KEPT)
def _known_tool(grammar: Grammar, name: str, domain: str | None, default: str | None) -> Tool | None:
    """The default domain's tool comes first, and then any schema's."""
    if domain:
        return grammar.tools.find(name, domain)
    return (grammar.tools.find(name, default) if default else None) or grammar.tools.find(name)


@lru_cache(_SHAPES_KEPT)
def _call_acts(grammar: Grammar, tool: Tool, name: str, places: tuple[_Place, ...]) -> tuple[ActShape, ...]:
    """The action and then its arguments. Those that would sound alike go by their exact names."""
    nouns = Counter(_noun(slot) for _, slot, _, _ in places)
    acts = [ActShape(grammar.acts[name], None, (), tool.domain, tool.intent, _ENTITY)]
    for path, slot, kind, number in places:
        said = slot if nouns[_noun(slot)] == 1 else grammar.tools.literal(tool, path, slot)
        acts.append(acts[0]._replace(slot=said, values=(ValueShape(kind, number),)))
    return tuple(sorted(acts, key=_place))


def _noun(slot: Slot) -> str:
    return " ".join(node.lemma for node in slot.noun.walk()).lower().replace("“", "").replace("”", "")


def _place(act: ActShape) -> tuple[float, float]:
    """First the object, then the roles, then what goes under "with", and last what follows a comma."""
    if not act.slot:
        return 0, 0
    kind = act.values[0].kind
    is_polar = kind in (YES, NO)
    if kind is PAGING:
        return 3.5, 0
    usable = [
        phrase
        for phrase in act.slot.phrases
        if phrase.role in ("object", "modifier")
        and (kind.name in phrase.when if phrase.when else is_polar != phrase.has_value and not kind.plain)
        and (is_polar or act.values[0].number is not None)
    ]
    if any(phrase.role == "object" for phrase in usable):
        return 1, act.slot.order
    if not usable or (tree := usable[0].tree).lemma == "with":
        # In "with no tags and a title", the "no" could cover both.
        return 3.2 if kind is NONE else 3.1 if is_polar else 3, act.slot.order
    if is_polar:
        return 5 if tree.lemma == "without" else 4 if tree.category == "verb" else 3.8, act.slot.order
    if tree.lemma in _CLOSEST:
        return _CLOSEST[tree.lemma], act.slot.order
    if tree.lemma == "for" and act.slot.unit:
        return 2.2, act.slot.order
    return {"language": 2.5, "mode": 3.7}.get(act.slot.type.name, 2), act.slot.order


class _AnswerTeller:
    """What follows the sentence about a call that was made."""

    def __init__(self, grammar: Grammar, tool: Tool, call: Call, secrets: list[str], now: datetime | None) -> None:
        self.grammar, self.rules, self.tool, self.call, self.secrets, self.now = (
            grammar,
            grammar.records,
            tool,
            call,
            secrets,
            now,
        )

    def told(self) -> tuple[str, Split]:
        """The act for the call itself, and what follows it."""
        call, tool, rules = self.call, self.tool, self.rules
        reason = call.answer if call.outcome == "error" else outcomes.failure_in(call.answer, tool, rules)
        if reason is not None:
            return "call-failed", self._error(reason)
        answer = answers.unwrapped(call, tool, rules)
        is_in_doubt = any(outcomes.is_in_doubt(data, call, tool, rules) for data in (call.answer, answer.data))
        return "call-requested" if is_in_doubt else "call-done", self._result(answer)

    def _error(self, reason: str) -> Split:
        parts = Split(Shape(()), [], [], [], {}, ())
        return self._with_text(parts, "call-error", "error", reason.removesuffix(".")) if reason else parts

    def _result(self, answer: answers.Answer) -> Split:
        if isinstance(only := answer.data, list) and len(only) == 1 and type(only[0]) is str and not answer.total:
            answer = answer._replace(data=only[0], path=f"{answer.path}.0".lstrip("."))
        tool, data, is_task = self.tool, answer.data, self.tool.intent.purpose == "task"
        parts = Split(Shape(()), [], [], [], {}, answer.unsaid)
        if data is None or data in ("", [], {}) or (is_task and answers.only_succeeds(data, self.rules)):
            # An operation that declares no response has not failed to find one.
            is_silent = is_task or (tool.schema.route and not tool.schema.response and data != [])
            return parts if is_silent else self._with(parts, "call-result", None)
        if isinstance(data, Mapping | list | tuple):
            parts = self._record(answer)
            if isinstance(data, list) and len(data) == 1 and not (is_task or answer.total):
                parts = self._with(parts, "call-one", None)
            return (
                self._with(parts, "call-total", Text.of(answer.total[0], str(answer.total[1])), MANY)
                if answer.total
                else parts
            )
        path, value = answer.path or "result", writing.scalar(data, "result")
        if isinstance(value, bool):
            return (
                parts
                if value and outcomes.changing_verbs(tool, self.rules)
                else self._with(parts, "call-result", filled(self.rules.patterns["yes" if value else "no"]))
            )
        assert value is not None
        return self._with_text(
            parts, "call-result", path, value if isinstance(value, str) else writing.number_text(value, path), answer
        )

    def _record(self, answer: answers.Answer) -> Split:
        selector = answers.AnswerSelector(self.rules, answer, self.call, self.tool, self.secrets)
        record = selector.record(noun := answers.noun_of(answer, self.tool, self.rules))
        base = self.grammar.tools.answer_domain(self.tool, answer.schema)
        thing, slots = self.tool.intent.thing, (self.tool.domain.slots.get(key(str(n))) for n in self.call.arguments)
        is_named = any(phrase.role == "object" for slot in filter(None, slots) for phrase in slot.phrases)
        is_identified = is_named and thing is not None and thing.lemma.split()[-1:] == noun.split()[-1:]
        planner = AnswerPlanner(self.grammar, self.now, selector, is_identified=is_identified)
        parts = split_record(record, base, planner)
        # If all of it was echoed or left out, the sentence about the call has said all.
        acts = [act for act in parts.shape.acts if act.slot]
        if self.tool.intent.purpose != "task":
            total, found = self.grammar.acts["inform-total"], self.grammar.acts["call-found"]
            acts = [act._replace(type=found) if act.type is total and not act.labelled else act for act in acts]
        prefix = f"{answer.path}." if answer.path else ""
        inner = {
            number: tuple(
                [
                    (
                        prefix + path if path != "count" else answer.path or path,
                        *_within_quotes(start, end, value),
                    )
                    for path, start, end, value in spans
                ]
            )
            for number, spans in parts.inner.items()
        }
        unsaid = (*answer.unsaid, *(prefix + path for path in parts.unsaid))
        # "I looked up order 10. It has shipped."
        is_one = not isinstance(answer.data, list) or len(answer.data) == 1
        is_given = is_one and not any(act.entity or (act.slot and act.slot.identifies) for act in acts)
        return Split(Shape(tuple(acts), 0 if is_given else None), parts.values, parts.slots, [], inner, unsaid)

    def _with_text(self, parts: Split, act: str, path: str, text: str, answer: answers.Answer | None = None) -> Split:
        safe = writing.redacted(self.rules, self.secrets, path, str(writing.scalar(text, path)))
        if answer and answers.is_secret(answer, self.tool, self.rules):
            safe = hidden_mark(self.rules)
        parts = parts._replace(unsaid=(*parts.unsaid, path)) if safe != text else parts
        if writing.is_hidden(safe, self.rules):
            return parts
        bare = writing.moment_text(safe) or (safe if writing.NUMBER.fullmatch(safe) or writing.is_code(safe) else None)
        return self._with(parts, act, Text.of(path, visible(bare)) if bare else writing.quotation(path, safe))

    def _with(self, parts: Split, act: str, text: Text | None, kind: ValueClass = TEXT) -> Split:
        shape = ActShape(self.grammar.acts[act], None, (), self.tool.domain, self.tool.intent, _ENTITY + 1)
        if text:
            name = "error" if act == "call-error" else "total" if act == "call-total" else "result"
            shape = shape._replace(
                slot=self.rules.slot("entries", name, name), values=(ValueShape(kind, len(parts.values)),)
            )
            parts.inner[len(parts.values)] = text.spans
            parts.values.append(text.text)
            parts.slots.append(name)
        return parts._replace(shape=Shape((*parts.shape.acts, shape), parts.shape.given))


def _within_quotes(start: int, end: int, value: str) -> tuple[int, int, str]:
    is_quoted = len(value) > 2 and value[0] + value[-1] == "“”"
    return (start + 1, end - 1, value[1:-1]) if is_quoted else (start, end, value)
