"""A concept's phrases, fitted to one slot so that none of the slot's meaning is dropped."""

import re
from collections.abc import Iterator

from attrs import evolve, frozen

from nlgpipe.grammar.inference.concepts import STATEMENTS, Concept, Library, has_noun
from nlgpipe.grammar.inference.nouns import Noun
from nlgpipe.grammar.inference.observing import after_counted
from nlgpipe.grammar.inference.reading import Reading
from nlgpipe.grammar.inference.rules import Observed, filled
from nlgpipe.grammar.xml import Element

# These attributes are true of a slot only if it is about the thing itself.
_OF_THE_THING = ("identifies", "mention", "wh", "less", "more")
_NOT_OF_AN_ENTRY = ("name", "noun", "otherwise", "general", "takes", "marks", "if", "broad")
_SURE_OF_HEAD = 0.5
_SURE_OF_QUALIFIER = 0.6


@frozen
class Fitter:
    """`sole` is the slot's concept, if no other slot has it. `owner` is a linguist's `of`, for a written slot."""

    reading: Reading
    noun: Noun
    observed: Observed
    library: Library
    confidence: float = 0
    sole: Concept | None = None
    owner: str | None = None

    def entry(self, concept: Concept) -> Element:
        """Where the concept's own phrases will not do, it takes its `otherwise`'s or its type's general ones."""
        entry = self._fitted(concept)
        others = [self.library.concepts.get(concept.element["otherwise"])]
        others += [self.library.general.get(concept.type)] * bool(self.left_over(concept) or concept.type == "count")
        for other in filter(None, others):
            if not entry.flag("identifies"):
                roles = {phrase.tag for phrase in entry.children}
                roles |= {*STATEMENTS, "action", "question"} if entry.all(*STATEMENTS) else set()
                more = (phrase for phrase in self._fitted(other).children if phrase.tag not in roles)
                entry = evolve(entry, children=(*entry.children, *more))
        return entry

    def unit(self, concept: Concept) -> str:
        """The schema's unit, if it is one that the concept's type can have."""
        words, unit = self.library.words, self.reading.unit
        is_money, is_time = unit in words.rewrites("currencies"), words.is_span(unit)
        if concept.type == "duration":
            spans = (word for word in (*self.reading.name, *self.reading.description) if words.is_span(word))
            return unit if is_time else next(spans, "")
        suits = is_money if concept.type == "money" else concept.type == "measure"
        return (unit or concept.element["unit"]) if suits else ""

    def left_over(self, concept: Concept) -> list[str]:
        """The noun's words that the concept's phrases do not stand for: "voucher" in "voucher expiry date"."""
        if self.owner is not None:
            return self.owner.split()
        if concept.element["if"] and not concept.names:
            return []
        words, reading = self.library.words, self.reading
        said = [*self.unit(concept).split(), *(word for word in self.noun.text.split() if word in words["unsaid"])]
        said += [*self.observed.variables["units"].split(), *words["count"]] * (concept.type == "count")
        if any("{per}" in phrase.text for phrase in concept.phrases) and reading.per:
            said += [*reading.per.split(), *words.rewrites("periods")]
        said += (
            [reading.around.task.verb] if concept.type == "money" and reading.around.task.noun in words["money"] else []
        )
        if concept.element["if"] and self.noun.head == "name":
            said += self.observed.facts["named"]
        explained = {*concept.stems, *reading.own, *words.content(said)}
        text = [*self.noun.complement, *self.noun.core, *self.noun.text.split()]
        # The head is what told the concept, so a sure concept stands for it even if it does not list it.
        explained |= set(self.library.key([self.noun.head])) if self.confidence >= _SURE_OF_HEAD else set()
        text = list(dict.fromkeys([*text, *after_counted(reading, words) * (concept.type == "count")]))
        if concept.element.flag("identifies") and self.noun.core[1:] and words.stem(self.noun.core[-2]) in reading.own:
            # A "support ticket" is the ticket, if an intent calls it so.
            called = (
                word for task in reading.around.tasks for word in (*words.of_name(task.name)[1:], *task.object.split())
            )
            explained |= set(words.content(word for word in called if word not in words["telling"]))
        return [w for w in text if not explained.issuperset(self.library.key([w])) and not words.is_function_word(w)]

    def _fitted(self, concept: Concept) -> Element:
        words, unit, left = self.library.words, self.unit(concept), self.left_over(concept)
        currency = words.rewrites("currencies").get(unit, "") if concept.type == "money" else ""
        has_unit = bool(unit) and unit.rpartition(" ")[2] in self.noun.text.split()
        says_period = " per " in self.noun.text or not words.rewrites("periods").keys().isdisjoint(self.noun.core)
        variables = {
            **self.observed.variables,
            "unit": " " if currency else unit or " ",
            "units": self._units(concept),
            "label": self.label(),
        }
        if (
            self.noun.core[1:]
            and words.stem(self.noun.core[0]) in self.reading.own
            and self.noun.head not in words["handle"] | words["generic"]
        ):
            # The account has a "balance", and not an "account balance".
            variables["noun"] = self.noun.text.partition(" ")[2]
        if has_unit:
            variables["noun"] = ""
        if concept.type == "measure" and "per" not in (*self.reading.name, *self.reading.description):
            variables["per"] = " "
        phrases = [
            evolve(phrase, text=phrase.text.replace("{per}", "")) if says_period and has_noun(phrase) else phrase
            for phrase in concept.phrases
            if self._takes_article() or not re.search(r"\ba \{noun\}", phrase.text)
        ]
        if self._is_implied(left, concept):
            # "The viewing is on X" is still the better statement, but "on X" alone will do within a sentence.
            is_owned = self._is_owner(left) and not concept.is_name and concept.type != "category"
            owned = (p for p in phrases if is_owned and p.tag == "predicate")
            clauses = [kept for phrase in owned for kept in self._whole(phrase, left)]
            phrases, left = [*clauses, *(p for p in phrases if not clauses or p.tag not in STATEMENTS)], []
        if left or (self.reading.per and concept.type in ("money", "count", "measure")):
            phrases = [kept for phrase in phrases for kept in self._whole(phrase, left)]
        if not unit and self.owner is None and concept.type in ("duration", "measure"):
            phrases = list(map(_for_values_with_units, phrases))
        facts = {**self.observed.facts, "is": {*self.observed.facts["is"], *["exact"] * (not left)}}
        entry = filled(evolve(concept.element, children=tuple(phrases)), Observed(facts, variables), words)
        dropped = (*_NOT_OF_AN_ENTRY, *(_OF_THE_THING if left else ()), "unit")
        attributes = {name: value for name, value in entry.attributes.items() if name not in dropped}
        attributes |= {"currency": currency} if currency else {"unit": unit} if unit and not has_unit else {}
        return evolve(entry, tag="slot", attributes=attributes)

    def _whole(self, phrase: Element, left: list[str]) -> Iterator[Element]:
        """The phrase if it says all that the noun does. Else, if the words left name an owner, it is said of that."""
        words, around = self.library.words, self.reading.around
        says_per = "{per}" in phrase.text or not self.reading.per.startswith("per ") or phrase.tag == "question"
        if has_noun(phrase) or (says_per and not left):
            yield phrase
        elif says_per and (self.owner or self._is_owner(left)):
            owner = words.lemma(left[-1])
            if phrase.tag == "predicate" and not phrase["if"] and not phrase["unless"]:
                verb, _, rest = phrase.text.partition(" ")
                plural = words.is_plural(left[-1])
                forms = {"be": ("is", "are"), "was": ("was", "were"), "has": ("has", "have"), "can": ("can", "can")}
                verb = forms.get(verb, (words.lexicon.verb_form(verb, "third-person"), verb))[plural]
                yield evolve(phrase, tag="clause", text=f"the {' '.join(left)} {verb} {rest}")
            tasks = " ".join(task.name for task in around.tasks if task.transactional and task.noun == owner)
            if (
                phrase.tag in ("modifier", "adjective")
                and tasks
                and phrase["about"] != "thing"
                and not phrase["intents"]
            ):
                yield evolve(phrase, attributes={**phrase.attributes, "about": "task", "intents": tasks})

    def _is_implied(self, left: list[str], concept: Concept) -> bool:
        """Whether the words left only qualify a broad concept that no other slot has: "host" in "host town".

        A word that could tell it from another of its kind does not, nor one for something that no intent speaks of.
        """
        words, reading = self.library.words, self.reading
        if not (left and concept is self.sole and concept.element.flag("broad")):
            return False
        if not (words["telling"] | words["marked"]).isdisjoint(left):
            return False
        if concept.type == "category" and reading.around.things & words["paperwork"]:
            # A quote for a flat is not a flat.
            return False
        expected = words["occasion"] | words["neutral"] | words["establishment"]
        new = [words.lemma(w) for w in left if words.stem(w) not in reading.around.topics]
        new = [word for word in new if word not in expected and words.verb(word) not in expected]
        others = reading.entities | words["happening"] | words["activities"] | words["payment"]
        names_another = any(word in others or words.is_person(word) for word in new)
        return not new or (self.confidence >= _SURE_OF_QUALIFIER and not names_another)

    def _is_owner(self, left: list[str]) -> bool:
        words = self.library.words
        is_whole = " ".join(left) in self.noun.text and words.run(left) == left and words["telling"].isdisjoint(left)
        # "Years without a claim" are not the claim's.
        links = self.noun.text.split()[len(self.noun.core) :][:1]
        is_whole = is_whole and (left[-1] in self.noun.core or links in ([], ["of"], ["for"]))
        is_known = words.lemma(left[-1]) in words["happening"] | words["occasion"] | self.reading.entities
        return is_whole and is_known and (not words.has_type(left[-1]) or left[-1] in words["premises"])

    def _takes_article(self) -> bool:
        head, words = self.noun.head, self.library.words
        is_simple = self.noun.text.partition(" per ")[0].split() == self.noun.core
        return is_simple and not (
            words.is_plural(head) or head in words["nouns"] or (head == "value" and "-" in self.noun.text)
        )

    def label(self) -> str:
        """The noun without a last word that only tells its type: "account" for "account number"."""
        words = self.library.words
        if self.owner:
            return self.owner
        noun = self.noun.text.split()
        if words.lemma(self.noun.head) in words["handle"] | words["date"] | words["time"] | {"allowance", "level"}:
            noun = self.noun.complement or noun[:-1]
        elif self.noun.head in ("method", "option") and noun[1:] and words.tag(noun[-2]) == "-ing":
            noun = noun[:-1]
        elif noun[1:] and words.stem(noun[0]) in self.reading.own:
            noun = noun[1:]
        is_label = bool(noun) and words.run(noun) == noun and not self.reading.own.issuperset(words.content(noun))
        return " ".join(noun) if is_label and not any(map(words.is_plural, (noun[-1], self.noun.head))) else ""

    def _units(self, concept: Concept) -> str:
        """Without the words that the phrases have too: "seats", not "available seats", in "X {units} available"."""
        words = self.library.words
        said = words.content(" ".join(phrase.text for phrase in concept.phrases if phrase.tag != "question").split())
        said += words.content(["total", "maximum", "minimum", "remaining"]) if concept.stems else []
        units = self.observed.variables["units"].split()
        units = [w for w in units[:-1] if words.stem(w) not in concept.stems.intersection(said)] + units[-1:]
        if concept.element["unit"] == "people" and units and not words.is_person(units[-1]):
            units = units if words.lemma(units[-1]) in words["admission"] else []
        return " ".join(units) or concept.element["unit"]


def _for_values_with_units(phrase: Element) -> Element:
    """With no unit in the schema, "take X" suits "21 minutes" but not "21"."""
    needs_unit = "{unit}" in phrase.text and not has_noun(phrase) and not phrase["when"]
    return evolve(phrase, attributes={**phrase.attributes, "when": "unit"}) if needs_unit else phrase
