"""What the `<argument>` rules can observe of an argument: how it stands to the action, and to the other arguments."""

import re
from collections.abc import Sequence

from nlgpipe.grammar.inference.actions import Action
from nlgpipe.grammar.inference.arguments import Argument, Words, is_of, thing_of
from nlgpipe.grammar.inference.rules import Observed
from nlgpipe.grammar.inference.terms import Terms, first_sentence, short_description
from nlgpipe.grammar.schemas import SchemaIntent
from nlgpipe.lang.en import closed_classes as closed

_DATE = re.compile(r"\bdate\b|YYYY|ISO.?8601", re.IGNORECASE)
_EPOCH = re.compile(r"epoch|unix|timestamp", re.IGNORECASE)
_PER_PAGE = re.compile(r"\b(?:per|each) page\b", re.IGNORECASE)
_RETURNED = re.compile(r"\bnumber of .*\b(?:return|retriev|fetch)", re.IGNORECASE)
_RELATIVE_ROLE = re.compile(r"\b(for|from|to|in|into) (?:which|whom)\b")
# Past one of these, a preposition belongs to another verb than the tool's.
_CLAUSE_END = re.compile(r"[,;(]| (?:that|which|who|by|using|based|when|if|so|and \w+s) ")


def is_selector(argument: Argument, action: Action, terms: Terms) -> bool:
    """Whether it tells the tool what to do, where the tool's own verb does not: "add", "delete" or "update"."""
    name = argument.slot.name.lower()
    if name not in terms["selectors"] or action.verb not in terms["vague-verbs"] | terms["reading"] | {""}:
        return False
    verbs = [words[0].lower() for value in argument.slot.values if (words := terms.in_name(value))]
    are_sure = name == "action" or any(verb in terms["tool-verbs"] for verb in verbs)
    are_verbs = all(terms.is_tool_verb(verb) or terms.verb(verb) == verb for verb in verbs)
    return len(verbs) > 1 and are_sure and are_verbs and not argument.slot.many


class ArgumentObserver:
    """`others` are the tool's other arguments."""

    def __init__(
        self, argument: Argument, action: Action, tool: SchemaIntent, others: Sequence[Argument], terms: Terms
    ) -> None:
        self.argument, self.action, self.tool, self.others, self.terms = argument, action, tool, others, terms
        self.slot, self.words, self.noun, self.named = argument.slot, argument.words, argument.noun, argument.named
        self.thing, self.counted = thing_of(action, terms), self._counted()
        self.lead = first_sentence(self.slot.description).lower().split()[:4]
        self.rest = self._flag_object() if argument.is_flag else self._after_first_word()

    def observed(self) -> Observed:
        terms, action, words, role = self.terms, self.action, self.words, self._role()
        is_directed = bool(words) and words[0] in terms["origins"] | terms["targets"] | {"target"}
        named = self.rest if is_directed and self.rest else words if words in (("from",), ("to",)) else self.named
        facts = {
            "is": {trait for trait, holds in (self._own_traits() | self._relations()).items() if holds},
            "name": {" ".join(words)},
            "first": set(words[:1]),
            "ending": set(words[-1:]),
            "head": {form for word in self.noun[-1:] for form in (word, terms.lemma(word))},
            "named": {named[-1], terms.lemma(named[-1])} if len(named) == 1 or (named and named is self.rest) else (),
            "last": set(self.named[-1:]),
            "cue": {word.lower() for word in (*self.slot.values, *self.lead)},
            "rest": {" ".join(self.rest)},
            "role": {role},
            "verb": {action.verb},
            "object": {terms.lemma(action.head)},
        }
        whole = terms.singular(self.thing if len(self.thing) > len(self.named) else self.named)
        is_aspect = self.thing != action.object and not is_of(self.named, action.object, terms)
        aspect = f"the {action.head} {'for' if terms.lexicon.is_mass(action.head) else 'of'} " * is_aspect
        variables = {
            "noun": " ".join(self.noun),
            "words": " ".join(words),
            "first": " ".join(words[:1]),
            "role": role,
            "unit": self.argument.unit,
            "quantity": "X" if self.argument.unit.isupper() else f"X {self.argument.unit}".strip(),
            "rest": " ".join(self.rest),
            "doing": terms.lexicon.verb_form(words[0], "present-participle") if self.argument.is_flag and words else "",
            "things": " ".join(self.counted),
            "object": " ".join(whole),
            "whole": " ".join(action.object),
            "object-with-id": aspect + self._with_value(whole, is_id=True),
            "object-with-name": aspect + self._with_value(whole, is_id=False),
            "thing-with-name": self._with_value(terms.singular(action.object), is_id=False),
            "manner": terms.rewrites("manners").get(" ".join(words), ""),
            "named-with-value": self._with_value(self.named, is_id=self.argument.is_id),
            "rest-with-value": self._with_value(self.rest, is_id=self.argument.is_id or self.rest[-1:] == ("account",)),
        }
        return Observed(facts, variables)

    def _own_traits(self) -> dict[str, bool]:
        argument, slot, terms = self.argument, self.slot, self.terms
        shows_date = slot.format.startswith("date") or _DATE.search(
            " ".join((*self.words, first_sentence(slot.description)))
        )
        is_span = argument.is_numeric and argument.unit in ("seconds", "milliseconds")
        return {
            "flag": argument.is_flag,
            "numeric": argument.is_numeric,
            "measured": argument.is_numeric and bool(argument.unit),
            "many": slot.many,
            "entries": slot.many and slot.type == "object",
            "categorical": slot.categorical,
            "id": argument.is_id,
            "date": slot.type in ("string", "") and bool(shows_date),
            "epoch": is_span and bool(_EPOCH.search(slot.description)),
            "manner": " ".join(self.words) in terms.rewrites("manners"),
            "feature": len(self.words) > 1 and self.noun == self.words and self._is_feature(),
            "person": bool(self.named) and terms.is_person(self.named[-1]),
            "lasting": bool(self.counted) and self.counted[-1] in terms["spans"],
            "participial": len(self.words) == 2
            and terms.is_participle(self.words[0])
            and self.words[1] in closed.PREPOSITIONS
            and self.words[1] not in ("at", "on"),
            "per-page": bool(_PER_PAGE.search(first_sentence(slot.description))),
            "returned": bool(_RETURNED.search(first_sentence(slot.description))),
            "counting": bool(self.counted),
            "people": bool(self.counted) and terms.is_person(self.counted[-1]),
        }

    def _is_feature(self) -> bool:
        """Whether a flag's name is a thing that can be turned on: "safe search", but not "filter updates"."""
        first, terms = self.words[0], self.terms
        classes = terms.lexicon.lemmas(first)
        is_modifier = "adjective" in classes or ("verb" not in classes and not terms.is_tool_verb(first))
        is_thing = terms.lexicon.lemmas(self.words[-1]).keys() & {"noun", "adjective"} == {"noun"}
        return is_modifier and is_thing and first != "only" and not terms.is_tool_verb(first)

    def _relations(self) -> dict[str, bool]:
        argument, action, terms = self.argument, self.action, self.terms
        named, is_plural = self.counted or self.named, terms.is_plural(action.head)
        is_like = is_of(named, self.thing, terms) or is_of(named, action.object, terms)
        agrees = self.slot.many or bool(self.counted) or not is_plural or self.thing != action.object
        is_text = self.slot.many or self.slot.type in ("string", "")
        is_itself = self.noun == self.named and is_text and not (self.slot.values or argument.is_id)
        origins = (other.words[1:] for other in self.others if other.words[:1] and other.words[0] in terms["origins"])
        return {
            "like-object": is_like and not is_plural,
            "of-object": is_like and agrees and not self._is_new_value(),
            "itself": is_itself and is_like,
            "aspect": self.words[self.words[:1] == ("new",) :][-2:] in (action.object[-1:], action.object[-2:])
            and not argument.is_id,
            "own": len(self.words) > 1 and terms.lemma(self.words[0]) == terms.lemma(action.head),
            "name": self._is_name(is_itself),
            "named-object": any(is_of(other.named, self.thing, terms) for other in self.others),
            "plural-object": is_plural,
            "sought": bool(action.object) and terms.lemma(action.head) not in terms["sources"],
            "paired": self.words[1:] in origins,
            "range": {("from",), ("to",)} <= {other.words for other in (argument, *self.others)},
            "first": self.tool.slots[:1] == (self.slot,),
            "second-name": self.words[-1:] == ("name",)
            and any(other.is_id and other.named == self.named for other in self.others),
            "operand": len(self.others) == 1
            and terms.rewrites("operands").get(self.slot.name) == self.others[0].slot.name,
            "selector": is_selector(argument, action, terms),
        }

    def _is_name(self, is_itself: bool) -> bool:
        """Whether its value names a thing. Where a thing is made, an argument called as the thing is its content."""
        is_made = self.action.verb in self.terms["creating"]
        if is_itself:
            return not (is_made or self.action.verb == "set") or "name" in self.lead
        is_own = " ".join(self.words) in self.terms["own-names"]
        is_own = is_own or (self.words[-1:] in (("item",), ("username",)) and self.named == self.thing != self.noun)
        return is_own or (self.noun[-1:] in (("name",), ("names",)) and self.noun != self.named)

    def _is_new_value(self) -> bool:
        """Such a value does not say which thing is meant, and nor does a body's field where the path has parameters."""
        is_beside_path = "{" in self.tool.route and f"{{{self.slot.name}}}" not in self.tool.route
        is_changed = ("new" in self.lead or is_beside_path) and self.action.verb not in self.terms["creating"]
        return is_changed or self.words[:1] in (("new",), ("to",), ("from",))

    def _with_value(self, noun: Words, *, is_id: bool) -> str:
        """A code follows its noun bare, as in "order A1", and a name takes the article: "the song Help"."""
        if not noun:
            return ""
        article = "" if is_id or noun[-1] in self.terms["numbered"] else "the "
        return f'{article}"{" ".join(self.terms.plural(noun) if self.slot.many else noun)}" X'

    def _after_first_word(self) -> Words:
        """For `from_account_id`, that is "account"."""
        rest = self.words[1:]
        rest = rest[:-1] if rest and rest[-1] in self.terms["identifier"] | {"name", "number", "code"} else rest
        return rest if self.terms.is_nominal(rest) else ()

    def _counted(self) -> Words:
        """The plural noun that a whole number counts: "guests" for `num_guests`, `guest_count` and `guests`."""
        argument, words, terms = self.argument, self.words, self.terms
        if self.slot.type != "integer" or self.slot.many or argument.is_id or argument.unit or not words:
            return ()
        words = self.noun if self.noun[:2] == ("number", "of") else words
        if words[0] == "maximum" and terms.is_plural(words[-1]):
            things = words[1:]
        elif words[0] == "number" and words[1:]:
            things = words[2:] if words[1] == "of" else words[1:]
        elif words[-1] in ("count", "quantity") and words[1:]:
            things = words[:-1]
        elif words == ("quantity",) and self.action.verb in terms["obtaining"]:
            things = self.action.object
        else:
            things = words if terms.is_plural(words[-1]) else ()
        is_count = terms.is_nominal(things) and things[0] not in terms["bounds"] and terms.is_countable(things[-1])
        return terms.plural(things) if is_count else ()

    def _flag_object(self) -> Words:
        """What follows a flag's verb: "the forecast". Of `include_hidden`, the description tells what is hidden."""
        rest, terms = self.words[1:], self.terms
        if not rest:
            return ()
        classes = terms.lexicon.lemmas(rest[-1])
        if terms.is_participle(rest[-1]) or "adjective" in classes or rest[-1].endswith("ed"):
            described = terms.of_description(self.slot.description)
            run = terms.run(described[described.index(rest[-1]) :]) if rest[-1] in described else []
            if len(run) == 2 and terms.is_plural(run[1]):
                return (*rest, run[1])
            if "noun" not in classes or rest[-1].endswith(("ed", "ive")):
                return (
                    (*rest, self.action.head if terms.is_plural(self.action.head) else "ones") if len(rest) == 1 else ()
                )
        if not terms.is_nominal(rest):
            return ()
        if self.words[0] == "only" and terms.is_plural(self.action.head) and not terms.is_plural(rest[-1]):
            return (*rest, self.action.head)
        return rest if terms.is_plural(rest[-1]) or not terms.is_countable(rest[-1]) else ("the", *rest)

    def _role(self) -> str:
        """The preposition that the tool's name or a description puts before the argument's thing."""
        terms, tail, roles = self.terms, self.action.tail, self.terms.rewrites("prepositions")
        if not self.named:
            return ""
        thing = terms.lemma(self.named[-1])
        if tail[:1] == ("of",) and is_of(self.named, tail, terms):
            return "of"
        if tail[1:] and tail[0] in roles and is_of(self.named, tail, terms):
            return "for" if self.action.verb in terms["looking-up"] and thing in terms["places"] else roles[tail[0]]
        relative = _RELATIVE_ROLE.search(" ".join(short_description(self.slot.description).split()[:10]))
        return self._described_role() or (relative[1] if relative and thing not in terms["unit-names"] else "")

    def _described_role(self) -> str:
        terms, role = self.terms, ""
        clause = terms.of_description(_CLAUSE_END.split(first_sentence(self.tool.description))[0])
        for index, (word, following) in enumerate(zip(clause, [*clause[1:], ""], strict=False)):
            has_own_verb = word == "to" and terms.is_tool_verb(following)
            has_own_verb = has_own_verb or (following in closed.PREPOSITIONS and terms.is_participle(word))
            if index > 1 and (has_own_verb or word in terms["phrase-ends"]):
                break
            if word in closed.PREPOSITIONS or word == "and":
                role = terms.rewrites("prepositions").get(word, "")
            ends = not following or terms.is_function_word(following) or following in terms["identifier"] | {"name"}
            if role and ends and is_of(self.named, clause[: index + 1], terms):
                return role
        return ""
