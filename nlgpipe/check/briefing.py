"""From a turn's draft to its brief."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import cast

from attrs import evolve

from nlgpipe.check import words as w
from nlgpipe.check.brief import Brief, Idiom, Kind, Mood, Number, Point, Role, Sign
from nlgpipe.check.cues import Cues, Phrase
from nlgpipe.check.draft import Draft
from nlgpipe.check.evidence import (
    NAME_LINKS,
    Reader,
    SlotWords,
    never_one,
    not_the_systems,
    of_the_user,
    possessed,
    rival,
    slot_words,
    with_links,
)
from nlgpipe.check.scanning import Scanner
from nlgpipe.errors import TurnError
from nlgpipe.grammar.domain import Domain, Intent, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.types import DONTCARE, NONE
from nlgpipe.lang.wording import realize
from nlgpipe.planning.sentence.elementary import Leaves
from nlgpipe.planning.sentence.planner import SentencePlanner
from nlgpipe.planning.text.planner import Group, TextPlan
from nlgpipe.planning.text.shape import ActShape

_DOMAINS_KEPT, _LEAVES_KEPT, _BRIEFS_KEPT = 256, 4096, 256
# The types whose values can stand before their noun: "a $90 fare".
_ATTRIBUTES = ("money", "rating")


class Briefer:
    def __init__(self, grammar: Grammar, planner: SentencePlanner) -> None:
        self.cues, self.planner = Cues(grammar), planner
        self.setting = lru_cache(_DOMAINS_KEPT)(partial(_Setting, self.cues))
        self.spelled = lru_cache(_LEAVES_KEPT)(_spelled)
        self.brief = lru_cache(_BRIEFS_KEPT)(lambda draft: _Briefing(self, draft).brief())


class _Setting:
    """What holds for every turn of a domain."""

    def __init__(self, cues: Cues, domain: Domain) -> None:
        entries: list[Slot | Intent] = [*domain.slots.values(), *domain.intents.values()]
        nodes = (node for entry in entries for phrase in entry.phrases for node in phrase.tree.walk())
        self.scanner = Scanner(domain.lexicon, cues, (node.lemma for node in nodes if node.category == "verb"))
        self.words_of = lru_cache(_LEAVES_KEPT)(partial(slot_words, scanner=self.scanner))
        self.slots = list(dict.fromkeys(domain.slots.values()))


def _spelled(leaves: Leaves, domain: Domain) -> list[tuple[str, bool]]:
    """Each leaf's text, and whether it is a whole sentence."""
    return [(str(realize(leaf.dsynts, domain.lexicon)), not leaf.bound) for leaf in leaves.plans]


class _Briefing:
    def __init__(self, briefer: Briefer, draft: Draft) -> None:
        self.briefer, self.cues, self.styles = briefer, briefer.cues, draft.styles
        self.text_plan, self.acts = draft.text_plan, draft.text_plan.acts
        self.domain = next((act.domain for act in self.acts if act.slot), self.acts[0].domain)
        self.setting = briefer.setting(self.domain)
        self.scanner = self.setting.scanner
        plans = [*draft.plans, *(draft.plain() if draft.styles else ())]
        self.texts = list(dict.fromkeys(str(plan.wording) for plan in plans))
        self.plans = tuple(map(w.words_of, self.texts))
        self.idioms: set[Idiom] = set()
        self.things, self.deeds = self._generic()

    def brief(self) -> Brief:
        closed = _closed(self.text_plan)
        points = () if closed else tuple(self._points())
        if lacking := next((point for point in points if not (point.roles or point.signs or point.optional)), None):
            closed = f"the grammar has no cue for {lacking.name}"
        words = set() if closed else self._words()
        generic = self.things | self.deeds
        owners: dict[str, frozenset[Point]] = {}
        for point in points:
            for concept in point.cues - generic:
                owners[concept] = owners.get(concept, frozenset()) | {point}
        idioms: dict[str, tuple[Idiom, ...]] = {}
        for idiom in sorted(() if closed else self.idioms, key=repr):
            idioms[idiom.words[0]] = (*idioms.get(idiom.words[0], ()), idiom)
        slot_cues = (cue for point in points if point.kind in ("value", "fact") for cue in point.cues)
        told = frozenset(cue for point in points if point.family in ("statement", "offer") for cue in point.cues)
        facts = told & {cue for point in points if point.kind == "fact" for cue in point.cues}
        neutral = self._neutral(self.acts)
        samples = list(map(w.words_of, set(self.texts)))
        return Brief(
            scanner=self.scanner,
            plans=self.plans,
            closed=closed,
            points=points,
            words=frozenset(words),
            idioms=idioms,
            spellings=_spellings(self.texts),
            owners=owners,
            generic=generic,
            neutral=neutral - generic,
            asides=2 if self.styles else 1,
            not_mine=not_the_systems(samples, self.scanner, slot_cues) - generic,
            not_yours=told - possessed(samples, self.scanner) - generic,
            not_you=facts - of_the_user(samples, self.scanner) - generic - neutral,
            never_one=never_one(samples, self.scanner, self.nouns),
        )

    def _generic(self) -> tuple[frozenset[str], frozenset[str]]:
        """The concepts of what the turn is about, and those of its task's verbs."""
        things = {self.domain.thing.lemma, self.domain.mention.lemma}
        things |= {" ".join(phrase) for phrase in self.cues.phrases("things", self.acts)}
        deeds = set()
        for act in self.acts:
            if intent := act.intent or (act.domain.sole_transaction if act.type.assumes_intent else None):
                goals = [phrase.tree for phrase in intent.phrases if phrase.role == "goal" and intent.purpose == "task"]
                things |= {noun.lemma for noun in (intent.thing, *(goal.child("II") for goal in goals)) if noun}
                deeds |= {goal.lemma for goal in goals}
        nouns, verbs = (self._concepts(map(w.words_of, lemmas)) for lemmas in (things, deeds))
        verbs -= self._neutral(self.acts[:1]) | self.cues.light
        self.nouns = things
        return nouns - verbs, verbs

    def _concepts(self, phrases: Iterable[Phrase]) -> frozenset[str]:
        return frozenset(c for phrase in phrases for c in self.scanner.concepts_in(phrase) if "+" not in c)

    def _neutral(self, acts: Sequence[ActShape]) -> frozenset[str]:
        phrases = (phrase for tag in ("neutral", "aside") for phrase in self.cues.phrases(tag, acts, self.styles))
        return frozenset(self.scanner.sense(phrase[0]).concept for phrase in phrases if len(phrase) == 1)

    def _samples(self, number: int, group: Group, text_plan: TextPlan | None = None) -> dict[Phrase, bool]:
        """An act's elementary sentences, and whether each is whole. Their words join those that are licensed."""
        samples: dict[Phrase, bool] = {}
        for position in ("first", "later") if len(group.acts) > 1 else ("alone",):
            try:
                leaves = self.briefer.planner.leaves(text_plan or self.text_plan, self.styles, number, group, position)
            except TurnError:
                continue
            for text, whole in self.briefer.spelled(leaves, self.domain):
                self.texts.append(text)
                samples[w.words_of(text)] = whole
        return samples

    def _points(self) -> Iterator[Point]:
        for index, group in enumerate(self.text_plan.groups):
            for number in group.acts:
                act, samples = self.acts[number], self._samples(number, group)
                bundled = group.type.head == "things"
                point = Point(str(act), "act", self._mood(act, samples), index, act.type.family, bundled=bundled)
                if not act.slot:
                    yield self._bare(point, act, samples)
                    continue
                values = frozenset(value.number for value in act.values if value.number is not None)
                if values and all(values <= set(map(w.value_in, plan)) for plan in self.plans):
                    yield self._valued(evolve(point, kind="value", values=values), act, act.slot, samples)
                else:
                    worded = {sample: whole for sample, whole in samples.items() if "{" not in "".join(sample)}
                    signed = self._signed(point, act, act.slot, worded)
                    valued = self._valued(evolve(signed, values=values), act, act.slot, samples) if values else signed
                    yield evolve(valued, cues=valued.cues | signed.cues)
                if values and act.type.asks:
                    yield self._question(point, number, group, act.slot)
            if frame := self._frame(index, group):
                yield frame

    def _question(self, point: Point, number: int, group: Group, slot: Slot) -> Point:
        """Suggested values may come with the question that they answer."""
        bare = self.acts[number]._replace(values=())
        text_plan = evolve(self.text_plan, acts=(*self.acts[:number], bare, *self.acts[number + 1 :]))
        return evolve(self._signed(point, bare, slot, self._samples(number, group, text_plan)), optional=True)

    def _mood(self, act: ActShape, samples: Mapping[Phrase, bool]) -> Mood:
        asks = {sample[-1] == "?" for sample, whole in samples.items() if whole}
        derived = "any" if len(asks) != 1 else "question" if True in asks else "statement"
        return cast(Mood, self.cues.mood(act) or derived)

    def _reader(self, act: ActShape, cues: frozenset[str]) -> Reader:
        return Reader(self.scanner, cues, self.things | self.deeds if act.slot else self.things, self._neutral([act]))

    def _valued(self, point: Point, act: ActShape, slot: Slot, samples: Iterable[Phrase]) -> Point:
        own = self.setting.words_of(slot)
        reader = self._reader(act, own.stated)
        kind, first = act.values[0].kind, min(point.values)
        if slot.type.name != "result-count" and not any(value.kind.definite for value in act.values):
            unit = w.words_of(slot.unit.lemma) if slot.unit and not (slot.type.counts or kind.has_unit) else ()
            place = next((word for plan in self.plans for word in plan if w.value_in(word) == first), f"{{{first}}}")
            if not (unit or act.type.asks) and place.endswith("}"):
                samples = [*samples, ("the", *own.noun, "is", place, ".")]
                self.texts.append(" ".join(samples[-1]))
                samples += [("a", place, own.noun[-1], ".")] * (slot.type.name in _ATTRIBUTES)
        found = (reader.role(sample, point.values, adverbial=bool(kind.drops)) for sample in (*samples, *self.plans))
        roles: set[Role] = set(filter(None, found))
        others = [other for other in self.setting.slots if other.type is slot.type and other is not slot]
        unspecific = reader.generic | reader.neutral | self.cues.light
        rivals = tuple(rival(own, self.setting.words_of(other), other.name + "=", unspecific) for other in others)
        taken = frozenset(link for other in rivals for link in other.links) if not slot.identifies else frozenset()
        roles = with_links(roles, list(self._links(act, slot)), taken)
        number: Number = "one" if act.values[-1].kind.singular else "counted" if slot.type.counts else ""
        return evolve(
            point,
            cues=(own.stated - reader.neutral) | {slot.name + "="},
            roles=tuple(sorted(roles, key=repr)),
            rivals=rivals,
            number=number,
            conjunction=act.type.conjunction,
        )

    def _links(self, act: ActShape, slot: Slot) -> Iterator[frozenset[str]]:
        for entry in self.cues.all("links"):
            if entry.suits([act], self.styles):
                links = frozenset(self.scanner.sense(phrase[0]).link for phrase in entry.phrases)
                yield links | NAME_LINKS if entry.element.flag("names") else links

    def _signed(self, point: Point, act: ActShape, slot: Slot, samples: Iterable[Phrase]) -> Point:
        """A fact in the grammar's words, or a question for a slot."""
        own, asked = self.setting.words_of(slot), not act.values and slot.type.name != "boolean"
        cues = self._concepts(samples) if asked else own.stated | own.asked
        signs = set(filter(None, map(self._reader(act, cues).sign, samples)))
        if asked and act.type.asks:
            signs |= set(self._vaguer(signs, slot, own))
        needed = frozenset(concept for sign in signs for concept in sign.needs)
        kind: Kind = "request" if asked else "fact"
        return evolve(point, kind=kind, signs=_ordered(signs), cues=needed, foreign=self._foreign(act, own))

    def _foreign(self, act: ActShape, own: SlotWords) -> frozenset[str]:
        unspecific = self.things | self.deeds | self._neutral([act]) | self.cues.light
        others = (self.setting.words_of(other).stated - unspecific for other in self.setting.slots)
        return frozenset(concept for stated in others if stated & own.stated for concept in stated) - own.stated

    def _vaguer(self, signs: set[Sign], slot: Slot, own: SlotWords) -> Iterator[Sign]:
        """ "When" can ask for the turn's only date. "Where" needs the slot's verb too, or it asks where the user is."""
        types = [act.slot.type.name for act in self.acts if act.slot]
        noun = self.scanner.sense(own.noun[-1]).concept
        for wh in slot.wh:
            if " " not in wh.text and wh.not_beside not in types:
                for sign in (sign for sign in signs if noun in sign.needs):
                    if len(sign.needs) > 1 or (slot.type.name != "place" and types.count(slot.type.name) == 1):
                        self.texts.append(wh.text)
                        yield evolve(sign, needs=sign.needs - {noun} | {wh.text})

    def _bare(self, point: Point, act: ActShape, samples: dict[Phrase, bool]) -> Point:
        """An act about a task is known by the task's words. Any other is known by its sentences as a whole."""
        signs = {self._cue(phrase) for phrase in self.cues.phrases("cue", [act])}
        if act.type.details:
            # It is the reservation that is complete, not the movie.
            signs = {evolve(sign, needs=sign.needs | {deed}) for sign in signs for deed in self.deeds} or signs
            reader = self._reader(act, self._concepts(samples))
            signs |= {sign for sample in samples if (sign := reader.sign(sample, done=point.mood == "statement"))}
        else:
            signs |= {self._cue(sample) for sample in samples if not w.END_MARKS & set(sample[:-1])}
        cues = frozenset(concept for sign in signs for concept in sign.needs)
        return evolve(point, signs=_ordered(signs), cues=cues, repeatable=act.type.family == "social")

    def _frame(self, index: int, group: Group) -> Point | None:
        """The words that make a confirmation or a failed search of a group's values."""
        first = self.acts[group.acts[0]]
        if not first.slot:
            return None
        signs = {self._cue(phrase) for phrase in self.cues.phrases("cue", [first])}
        samples = {sample: whole for sample, whole in self._samples(group.acts[0], group).items() if whole}
        if not (signs or self.cues.mood(first) or first.type.asks):
            own = self.setting.words_of(first.slot)
            reader = self._reader(first, self._concepts(samples) - own.stated - own.asked - self._neutral([first]))
            found = [reader.sign(sample) for sample in samples]
            # A statement's negation belongs to its fact.
            frames = (sign for sign in found if sign and not (sign.negated and first.type.family == "statement"))
            telling = [sign for sign in frames if sign.negated or sign.needs - reader.generic]
            signs = set(telling) if len(telling) == len(found) else set()
        cues = frozenset(concept for sign in signs for concept in sign.needs)
        mood, bundled = self._mood(first, samples), group.type.head == "things"
        frame = Point(
            group.type.name, "frame", mood, index, first.type.family, cues, signs=_ordered(signs), bundled=bundled
        )
        return evolve(frame, repeatable=True) if signs else None

    def _cue(self, phrase: Phrase) -> Sign:
        words = phrase[:-1] if phrase[-1] in w.END_MARKS else phrase
        if not words:
            return Sign(frozenset(), question=True)
        self.idioms.add(Idiom(words, concept := f'"{" ".join(words)}"'))
        return Sign(frozenset([concept]), question=phrase[-1] == "?")

    def _words(self) -> set[str]:
        """The words that are allowed singly. Phrases of several go to the idioms."""
        own = {word for text in (*self.texts, *self.nouns) for word in w.expanded(w.words_of(text))}
        words = {*own, ".", ",", ":", "?", "!", *(("not", "no", "without") if own & w.NEGATORS else ())}
        for word in own - w.FUNCTION_WORDS:
            words |= self.scanner.forms(word, self.scanner.sense(word).past) if "{" not in word else {word}
        # "Available" is no neutral word in a domain where it is a fact.
        neutral = self._neutral(self.acts)
        facts = (self.setting.words_of(slot).stated for slot in self.setting.slots if slot.type.name == "boolean")
        unsafe = {concept for stated in facts if stated <= neutral | self.things for concept in stated}
        for tag in ("neutral", "aside", "asks"):
            for phrase in self.cues.phrases(tag, self.acts, self.styles):
                question = phrase[-1] == "?"
                if tag != "neutral" or len(phrase) > 1:
                    self.idioms.add(
                        Idiom(phrase[: len(phrase) - question], "", tag == "aside", question, tag == "asks")
                    )
                elif self.scanner.sense(phrase[0]).concept not in unsafe:
                    words.add(phrase[0])
        return words | {short for short, parts in w.CONTRACTIONS.items() if words.issuperset(parts)}


def _ordered(signs: Iterable[Sign]) -> tuple[Sign, ...]:
    return tuple(sorted(signs, key=lambda sign: (sorted(sign.needs), sign.negated, sign.question)))


def _closed(text_plan: TextPlan) -> str:
    """Why only the grammar's own sentences can be trusted for a turn, if that is so."""
    slotted = [act for act in text_plan.acts if act.slot]
    if len({act.entity for act in slotted}) > 1:
        return "the turn is about several things"
    if max(Counter(act.slot for act in slotted).values(), default=1) > 1:
        return "two of its acts have the same slot"
    if any(value.kind in (DONTCARE, NONE) for act in slotted for value in act.values):
        return "the turn has no value, or no preference, for a slot"
    if any(act.type.family == "no-info" for act in slotted):
        return "the turn states that something is not known"
    return ""


def _spellings(texts: Iterable[str]) -> dict[str, str]:
    """How the grammar writes its words where no sentence starts."""
    spellings = {word: word.capitalize() for word in ("i", "i'm", "i've", "i'd", "i'll")}
    for words in map(w.spellings_of, texts):
        for before, word in zip([".", *words], words, strict=False):
            if word != word.lower() and (before not in w.END_MARKS or word[1:] != word[1:].lower()):
                spellings[word.lower()] = word
    return spellings
