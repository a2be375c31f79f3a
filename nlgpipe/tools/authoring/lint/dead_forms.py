"""Forms and phrases that no act ever uses, found by trying every act that might."""

from collections.abc import Iterator, Sequence
from itertools import product

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.errors import quoted
from nlgpipe.grammar.acts import ActType, Form, Variant
from nlgpipe.grammar.domain import Domain, Phrase, Slot
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.planning.sentence.elementary import FormExpander
from nlgpipe.planning.sentence.parts import Parts
from nlgpipe.planning.sentence.references import MACROS
from nlgpipe.tools.authoring.faults import Fault
from nlgpipe.tools.authoring.lint.conditions import Use
from nlgpipe.tools.authoring.lint.sample_acts import SampleAct, sample_acts, sample_domain, slots_of


class FormSearch:
    """Expands sample acts until a form or phrase is used. It notes all that each uses, which spares most searches."""

    def __init__(self, grammar: Grammar, domains: Sequence[Domain]) -> None:
        self.grammar, self.sample_domain, self.domains = grammar, sample_domain(grammar), domains
        self.sample_domains = [self.sample_domain, *(sample_domain(grammar, a) for a in ({}, {"mention": "your room"}))]
        self.forms: set[Form] = set()
        self.lines: set[str] = set()

    def form_faults(self, form: Form) -> Iterator[Fault]:
        acts = [act for act in self.grammar.acts.values() if self._reaches(act.forms, form)]
        if any(form in self.grammar.macros[name][:1] for name in MACROS):
            return
        if not acts:
            yield Fault(form.source, f"form {quoted(form.name)} can never fire: no act uses its macro")
        elif not self._fires(form, acts):
            cause = "an ordinary form or an earlier fallback always serves, or " * form.fallback
            problem = f"{cause}no act meets its conditions and has all its parts"
            yield Fault(form.source, f"form {quoted(form.name)} can never fire: {problem}")

    def phrase_faults(self, uses: Sequence[Use]) -> Iterator[Fault]:
        for domain, slot, phrase in uses:
            for sample in self._samples_for_phrase(domain, slot, phrase):
                if phrase.source not in self.lines:
                    self._expand(sample)
                if phrase.source in self.lines:
                    return
        _, slot, phrase = uses[0]
        yield Fault(phrase.source, f"the {phrase.role} {quoted(phrase.text)} can never be used: {_cause(slot, phrase)}")

    def _fires(self, form: Form, acts: Sequence[ActType]) -> bool:
        for sample in self._samples_for_form(form, acts):
            if form in self.forms:
                break
            self._expand(sample)
        return form in self.forms

    def _expand(self, sample: SampleAct) -> None:
        act, setting = sample
        for _, tree, _ in _RecordingExpander(Parts(act, setting), self.grammar, self.forms).ways(
            act.type.forms, whole=True
        ):
            self.lines.update(node.source for node in tree.walk())

    def _reaches(self, forms: Sequence[Form], wanted: Form) -> bool:
        macros = {name for form in forms for name in form.template.names("part")} & self.grammar.macros.keys()
        return wanted in forms or any(self._reaches(self.grammar.macros[name], wanted) for name in macros)

    def _values_for(self, form: Form, acts: Sequence[ActType]) -> frozenset[str]:
        """The values that the form is for: its own, or those of the forms that use its macro, if all have some."""
        macros = {name for name, forms in self.grammar.macros.items() if form in forms}
        forms = (each for forms in (*(act.forms for act in acts), *self.grammar.macros.values()) for each in forms)
        inherited = [each.values for each in forms if macros.intersection(each.template.names("part"))]
        return form.values or frozenset().union(*inherited if all(inherited) else ())

    def _samples_for_form(self, form: Form, acts: Sequence[ActType]) -> Iterator[SampleAct]:
        names = {act.name for act in acts}
        groups = [act for act in self.grammar.acts.values() if act.name in names or act.details in names]
        values = self._values_for(form, acts)
        is_among_others = "introduced" in form.values or all(act.compares for act in acts)
        for several_things, domain, styles in product(
            (is_among_others, not is_among_others), (*self.sample_domains, *self.domains), _styles(form.variant)
        ):
            slots = [slot for slot in slots_of(domain) if not form.types or slot.type.name in form.types]
            fitting = {name: i for name, i in domain.intents.items() if not form.intents or i.purpose in form.intents}
            for act, setting in sample_acts(
                self.grammar,
                evolve(domain, intents=fitting),
                [None, *slots],
                groups,
                styles,
                classes=values,
                several_things=several_things,
            ):
                placed = not form.positions or setting.position in form.positions
                if placed and (not values or values & Parts(act, setting).states):
                    yield act, setting

    def _samples_for_phrase(self, domain: Domain, slot: Slot | None, phrase: Phrase) -> Iterator[SampleAct]:
        acts = self.grammar.acts.values()
        groups = [act for act in acts if not phrase.acts or phrase.acts & {act.name, act.family}]
        if self.grammar.declarations[key(domain.name)][0].flag("abstract"):
            # The domains that extend it, which may not be written yet, bring their own intents.
            domain = evolve(domain, intents={**self.sample_domain.intents, **domain.intents})
        if not slot:
            domain = evolve(domain, intents={name: i for name, i in domain.intents.items() if phrase in i.phrases})
        for styles in _styles(phrase.variant):
            for act, setting in sample_acts(self.grammar, domain, [slot], groups, styles, classes=phrase.when):
                if not phrase.intents or (act.intent and key(act.intent.name) in phrase.intents):
                    yield act, setting
            # An intent's goal also supplies the verb of acts that have a slot.
            yield from sample_acts(self.grammar, domain, [] if slot else slots_of(domain), groups, styles)


class _RecordingExpander(FormExpander):
    def __init__(self, parts: Parts, grammar: Grammar, used: set[Form]) -> None:
        super().__init__(parts, grammar)
        self.used = used

    def built(self, form: Form, whole: bool) -> Iterator[tuple[Form, DSyntS, Variant]]:
        for way in super().built(form, whole):
            self.used.add(form)
            yield way


def _styles(variant: Variant) -> list[frozenset[str]]:
    return [frozenset([style]) for style in sorted(variant.styles - variant.avoid)] or [frozenset()]


def _cause(slot: Slot | None, phrase: Phrase) -> str:
    if not slot:
        return 'no act asks for it; a success, for one, needs an intent with transactional="true"'
    if slot.type.name == "boolean" and phrase.has_value:
        return "a yes/no slot has no value to put in place of X"
    return "no act that meets its conditions has a form that takes it"
