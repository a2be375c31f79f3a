"""A tool's guessed grammar: the goal that names its action, and how each argument is said inside it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from attrs import evolve

from nlgpipe.acts.quoting import in_quotes
from nlgpipe.errors import GrammarError
from nlgpipe.grammar.domain import read_phrase, reads_back
from nlgpipe.grammar.inference.actions import Action, read_action
from nlgpipe.grammar.inference.arguments import Argument, is_of, read_argument, thing_of
from nlgpipe.grammar.inference.guesser import MAX_GUESSES, Guesser, check_guess_count
from nlgpipe.grammar.inference.roles import ArgumentObserver, is_selector
from nlgpipe.grammar.inference.rules import Observed, check_conditions, first_match
from nlgpipe.grammar.inference.terms import Terms, short_description
from nlgpipe.grammar.schemas import SchemaIntent, SchemaSlot, Service
from nlgpipe.grammar.toolbox import PAGING_TYPES, WORDED_TYPES
from nlgpipe.grammar.xml import Element

_OBSERVATIONS = ("is", "name", "first", "ending", "rest", "head", "named", "last", "cue", "role", "verb", "object")
# The phrases that a call is built from. The others serve questions and statements, and come from the `Guesser`.
_IN_CALLS = ("modifier", "object", "adjective")


class ToolGuesser:
    """`sections` are the grammar's `<tools>` elements, the one whose rules go first at the front."""

    def __init__(self, sections: Sequence[Element], guesser: Guesser) -> None:
        self.guesser, self.terms = guesser, Terms([*sections, *guesser.sections], guesser.lexicon)
        self.rules = {tag: [rule for s in sections for rule in s.all(tag)] for tag in ("action", "argument")}
        for rule in (rule for rules in self.rules.values() for rule in rules):
            check_conditions(rule, self.terms, _OBSERVATIONS)

    def domain(self, service: Service, tool: SchemaIntent, *, statements: bool = False) -> Element:
        """A `<domain>` with the tool as its only intent, and its arguments as the slots.

        With `statements`, they also get the phrases that other acts than calls need, which take longer to guess.
        """
        check_guess_count(len(tool.slots) + 1, tool.name, service.source)
        action = read_action(tool, self.terms)
        arguments = [read_argument(slot, action, self.terms) for slot in tool.slots]
        intent, action = self._intent(tool, action, arguments, service.source)
        entries = self._distinct([self._slot(a, action, tool, arguments, service.source) for a in arguments])
        if statements:
            slots = [evolve(a.slot, description=short_description(a.slot.description), unit=a.unit) for a in arguments]
            goal = SchemaIntent(tool.name, intent.children[0].text if action.verb else "", intent.flag("transactional"))
            general = self.guesser.domain(Service(service.name, "", tuple(slots), (goal,), service.source))
            by_name = {entry["name"]: entry for entry in general.all("slot")}
            entries = [_with_statements(entry, by_name.get(entry["name"])) for entry in entries]
        attributes = {"name": service.name} | ({"thing": intent["thing"]} if intent["thing"] else {})
        return Element("domain", attributes, children=(intent, *entries), source=service.source)

    def field(self, path: str, slot: SchemaSlot, owner: str, source: str) -> Element:
        """The entry of a nested or unknown argument, which has a noun and no role. `owner` is its parent's name."""
        argument = read_argument(slot, Action(), self.terms)
        before = self.terms.in_name(owner) if owner.lower() not in self.terms["whole-body"] else []
        before = [word for word in before if self.terms.lemma(word) not in self.terms["groupings"]]
        noun = argument.noun
        is_modifier = before == ["new"] or self.terms.is_nominal(before)
        if noun and is_modifier and self.terms.lemma(before[-1]) not in noun:
            argument = evolve(argument, noun=(*self.terms.singular(before), *noun))
        elif before and not (noun and is_modifier):
            argument = evolve(argument, noun=())
        entry = self._slot(argument, Action(), SchemaIntent(""), [argument], source)
        kept = entry.children if not before and entry["type"] in ("boolean", "count") else ()
        is_quoted = before and entry["noun"].startswith('"“')
        label = {"noun": self.quoted_noun(f"{' '.join(before)}: {slot.name}")} if is_quoted else {}
        return evolve(entry, attributes={**entry.attributes, "name": path, **label}, children=kept)

    def quoted_noun(self, name: str) -> str:
        """A name as a noun that shows it for what it is: “monto del credito”."""
        spaced = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", name).split()) or name
        return _as_word(spaced.lower() if re.fullmatch(r"[A-Za-z][a-z]+( [A-Za-z][a-z]+)*", spaced) else spaced)

    def answer(self, name: str, fields: Sequence[SchemaSlot], source: str) -> Element:
        """A `<domain>` for the fields of a response that say more than their names do."""
        described = (f for f in fields if f.description and f.type != "object" and not f.many)
        slots = tuple(
            evolve(f, description=short_description(f.description), unit=self.terms.unit_in(f.description))
            for f in islice(described, MAX_GUESSES)
        )
        entries = self.guesser.domain(Service(name, slots=slots, source=source)).all("slot")
        # The record itself chooses the field that names its thing.
        units = {slot.name: slot.unit for slot in slots if slot.type in ("integer", "number")}
        plain = (self._measured(e, units.get(e["name"], "")) for e in entries if not e.flag("identifies"))
        return Element("domain", {"name": name}, children=tuple(plain), source=source)

    def _measured(self, entry: Element, unit: str) -> Element:
        """The entry with the unit that its description gives. Phrases that were guessed for another unit go."""
        if not unit or unit in (entry["unit"], entry["currency"]):
            return entry
        is_money = unit in self.terms.rewrites("currency-codes").values()
        kind = {"type": "money", "currency": unit} if is_money else {"type": "measure", "unit": unit}
        return evolve(
            entry, attributes={"name": entry["name"], "noun": entry["noun"], "guessed": "true", **kind}, children=()
        )

    def label(self, name: str) -> str:
        words = self.terms.in_name(name)
        is_plain = re.fullmatch(r"[\w-]+", name, re.ASCII) and self.terms.is_nominal(words)
        noun = self.terms.rewrites("nouns").get(" ".join(words), " ".join(words))
        return noun if is_plain else self.quoted_noun(name)[1:-1]

    def exact_noun(self, name: str) -> str:
        return _as_word(name)

    def _intent(
        self, tool: SchemaIntent, action: Action, arguments: list[Argument], source: str
    ) -> tuple[Element, Action]:
        """The entry, and the action as it is worded there."""
        terms = self.terms
        reads = action.verb.partition(" ")[0] in terms["reading"] and terms.lemma(action.head) not in terms["ride"]
        if not action.verb:
            reads = any(terms.verb(word) in terms["reading"] for word in terms.of_description(tool.description)[:1])
        reads = reads and not any(is_selector(argument, action, terms) for argument in arguments)
        transactional = not reads if tool.transactional is None else tool.transactional
        for reading in (action, Action()):
            rule = first_match(self.rules["action"], self._observed(tool, reading, arguments, transactional), terms)
            tail = self._tail(reading, arguments)
            goals = [evolve(goal, text=f"{goal.text} {tail}".strip()) for goal in (rule.children if rule else ())]
            if goals and (all(map(self._is_readable, goals)) or not reading.verb):
                break
        thing = terms.singular(thing_of(reading, terms))
        attributes = {"name": tool.name, "transactional": "true"} if transactional else {"name": tool.name}
        if not transactional and not terms.is_plural(reading.head):
            attributes["reports"] = "true"
        if thing and self._is_readable(Element("object", text=" ".join(thing))):
            attributes["thing"] = " ".join(thing)
        goals = [evolve(goal, source=source) for goal in goals]
        return Element("intent", attributes | {"guessed": "true"}, "", tuple(goals), source), reading

    def _observed(self, tool: SchemaIntent, action: Action, arguments: list[Argument], transactional: bool) -> Observed:
        terms, head = self.terms, self.terms.lemma(action.head)
        bare, is_plural = " ".join(action.object), terms.is_plural(action.head)
        indefinite = bare if is_plural or not terms.is_countable(action.head) else f"a {bare}"
        is_new = action.verb in terms["creating"] or head in terms["ride"] | terms["bare-objects"] - {"weather"}
        is_new = is_new or (action.verb == "set" and head in terms["timers"])
        traits = {
            "unnamed": not action.verb,
            "dispatching": any(is_selector(argument, action, terms) for argument in arguments),
            "identified": any(a.is_id or is_of(a.named, thing_of(action, terms), terms) for a in arguments),
            "source": head in terms["sources"],
            "plural": is_plural,
            "particled": " " in action.verb,
            "transactional": transactional,
            "routed-read": tool.route.startswith("GET") and action.verb == "read",
        }
        article = (
            ""
            if any(word.endswith("'s") and word[0].isupper() for word in action.object[:1])
            else action.article or "the"
        )
        facts = {"is": {t for t, holds in traits.items() if holds}, "verb": {action.verb}, "object": {head}}
        variables = {
            "name": _as_word(tool.name),
            "verb": action.verb,
            "object": (indefinite if is_new and not action.article else f"{article} {bare}") if bare else " ",
            "bare": bare,
            "indefinite": indefinite,
        }
        return Observed(facts, variables)

    def _tail(self, action: Action, arguments: list[Argument]) -> str:
        """What follows the object, such as "to the cart", unless an argument will say it."""
        terms, (link, *words) = self.terms, action.tail or ("",)
        lemmas = {terms.lemma(word) for word in words}
        said = {terms.lemma(word) for argument in arguments for word in (*argument.words, *argument.named)}
        is_means = link == "by" and (action.verb in terms["reading"] or bool(arguments))
        if (
            not words
            or is_means
            or (link != "of" and action.object and lemmas <= said)
            or ((link == "of" or not action.object) and any(is_of(a.named, words, terms) for a in arguments))
            or lemmas <= terms["tail-filler"]
        ):
            return ""
        is_bare = link in ("as", "per", "by") or not terms.is_nominal(words) or words[-1] != words[-1].lower()
        is_bare = is_bare or (link == "of" and action.head == "number") or (link == "to" and action.head == "time")
        is_bare = is_bare or (link == "to" and "adjective" in terms.lexicon.lemmas(words[-1]))
        is_bare = is_bare or (link == "to" and action.verb == "convert")
        return f"{link} {'' if is_bare else 'the '}{' '.join(words)}"

    def _slot(
        self, argument: Argument, action: Action, tool: SchemaIntent, every: Sequence[Argument], source: str
    ) -> Element:
        terms, slot = self.terms, argument.slot
        others = [other for other in every if other is not argument]
        observed = ArgumentObserver(argument, action, tool, others, terms).observed()
        rule = first_match(self.rules["argument"], observed, terms) or Element("argument")
        is_flag = argument.is_flag
        noun = " ".join(argument.noun)
        if noun and not self._is_readable(Element("object", text=noun)):
            noun = f'"{noun}"'
        kind = "boolean" if is_flag else rule["type"] or ("measure" if argument.is_numeric else "text")
        if is_flag or not noun:
            name = " ".join(argument.words) if all(map(terms.knows, argument.words)) else slot.name
            noun = self.quoted_noun(name or slot.name)
            kind = kind if is_flag or kind in (*WORDED_TYPES, *PAGING_TYPES) else "setting"
        attributes = {"name": slot.name, "type": kind, "noun": noun}
        has_own_unit = any(terms.lemma(other.words[-1]) in terms["unit-names"] for other in others if other.words)
        if argument.unit in terms.rewrites("currency-codes").values():
            attributes |= {} if has_own_unit or kind != "measure" else {"type": "money", "currency": argument.unit}
        elif argument.unit and argument.is_numeric and kind != "count" and not has_own_unit:
            attributes["unit"] = argument.unit
        if slot.categorical and not is_flag and all(v.isprintable() and "|" not in v for v in slot.values):
            attributes["values"] = "|".join(slot.values)
        adds = action.verb in terms["commutative"] and len(others) == 1
        if leader := next((other for other in others if self._follows(argument, other, adds=adds)), None):
            attributes["follows"] = leader.slot.name
            attributes |= {"type": "name"} if leader.named == ("city",) and argument.noun else {}
        phrases = tuple(evolve(phrase, source=source) for phrase in map(self._plainest, rule.children) if phrase)
        is_whole = len(phrases) == len(rule.children)
        return Element("slot", attributes | {"guessed": "true"}, "", phrases if is_whole else (), source)

    def _follows(self, argument: Argument, leader: Argument, *, adds: bool) -> bool:
        """A currency is said with its amount, a country with its city, and quantities with their items."""
        is_amount = leader.is_numeric and leader.words == ("amount",) and not leader.slot.many
        is_currency = argument.words in (("currency",), ("currency", "code"))
        are_goods = leader.slot.many and leader.slot.type == "string" and not leader.is_id and bool(leader.words)
        are_goods = are_goods and self.terms.lemma(leader.words[0]) in self.terms["goods"]
        are_quantities = are_goods and argument.slot.many and argument.words[-1:] == ("quantities",)
        if argument.words[-1:] == ("unit",) and argument.words[:-1] == leader.words[:-1] and leader.is_numeric:
            return not leader.slot.many and not {"amount", "value", "size", "quantity"}.isdisjoint(leader.words[-1:])
        if argument.words == ("owner",) and leader.named == ("repository",):
            return not leader.is_id
        if (leader.slot.name, argument.slot.name) in self.terms.rewrites("operands").items():
            return leader.slot.type == argument.slot.type and leader.slot.type in ("integer", "number") and adds
        is_region = " ".join(argument.words) in self.terms["regions"] and leader.named == ("city",) and not leader.is_id
        return is_region or (is_currency and is_amount and leader.unit != "cents") or are_quantities

    def _distinct(self, entries: list[Element]) -> list[Element]:
        """Two arguments that would have one phrase, or both be the object, are left with their nouns."""

        def sense(entry: Element, phrase: Element) -> tuple[str, str]:
            kind = entry["type"] if entry["type"] in ("date", *WORDED_TYPES) else ""
            return ("", "") if phrase.tag == "object" else (phrase.text.replace('"', ""), kind)

        uses = Counter(sense(entry, phrase) for entry in entries for phrase in entry.children)
        objects = [entry for entry in entries if entry.all("object")]
        # Of a thing's number and its name, the number stands for it.
        first = next((entry for entry in objects if entry["type"] == "label"), objects[0] if objects else None)
        return [
            e if e is first or all(uses[sense(e, p)] == 1 for p in e.children) else evolve(e, children=())
            for e in entries
        ]

    def _plainest(self, phrase: Element) -> Element | None:
        """Without its quotes, if it reads as well so."""
        unquoted = evolve(phrase, text=phrase.text.replace('"', ""))
        return next(filter(self._is_readable, (unquoted, phrase) if " X" in phrase.text else (phrase,)), None)

    def _is_readable(self, phrase: Element) -> bool:
        try:
            return reads_back(read_phrase(phrase, self.terms.lexicon), self.terms.lexicon)
        except GrammarError:
            return False


def _as_word(name: str) -> str:
    """A name in quotation marks, as one word of a phrase."""
    return '"' + in_quotes(name).replace('"', "'") + '"'


def _with_statements(entry: Element, general: Element | None) -> Element:
    """The entry, with the general guess's questions and statements if that has no other type or unit."""
    if (
        not general
        or (general["type"] == "boolean") != (entry["type"] == "boolean")
        or entry["unit"] != general["unit"]
    ):
        return entry
    return evolve(entry, children=(*entry.children, *(p for p in general.children if p.tag not in _IN_CALLS)))
