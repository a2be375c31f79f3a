"""Putting a turn's values into its wording for one locale and one kind of speech."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from nlgpipe.acts.typed import Moment, as_moment
from nlgpipe.errors import imports_of
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.default import DEFAULT_LANGUAGE
from nlgpipe.lang.wording import Wording
from nlgpipe.output import lists
from nlgpipe.output.settings import Delivered
from nlgpipe.output.slots import Treatment, Treatments
from nlgpipe.output.writer import Writer
from nlgpipe.planning.records.text import InnerSpan
from nlgpipe.planning.text.shape import Shape
from nlgpipe.planning.text.splitting import Split

if TYPE_CHECKING:
    from nlgpipe.output.script import Script
    from nlgpipe.output.speakers import WordSpeaker

_WORDINGS_KEPT = 2048
_UNKNOWN = Treatment()


class _Layout(NamedTuple):
    """All that can be worked out before the values are known. Each value has a treatment and a domain."""

    wording: Wording
    treatments: Mapping[int, Treatment]
    domains: Mapping[int, Domain]
    script: "Script | None"


class Delivery:
    """`speech` is "ssml", "words" or empty, and `tag` a locale or empty. Raises OptionError if an extra is missing."""

    def __init__(self, grammar: Grammar, speech: str, tag: str) -> None:
        self.speech, self.tag, self._grammar = speech, tag, grammar
        self._treatments, self._writer = Treatments(grammar), Writer(grammar, tag)
        self._rewrites = bool(tag) or grammar.has_date_patterns
        self._layout = lru_cache(_WORDINGS_KEPT)(self._lay_out)
        self._speaker: WordSpeaker | None = None
        if speech:
            with imports_of("speech"):
                import phonenumbers  # noqa: F401

                from nlgpipe.output import speakers
            self._words = speakers.WordSpeaker(tag, grammar.speech)
            self._speaker = speakers.SsmlSpeaker(tag, grammar.speech) if speech == "ssml" else self._words

    def deliver(self, wording: Wording, parts: Split) -> Delivered:
        layout = self._layout(wording, parts.shape)
        written = self._written(parts, layout) if self._rewrites else parts
        return Delivered(layout.wording, written, layout.script and self._spoken(layout, parts.values, written))

    def field(self, name: str, value: str) -> str:
        """A value that comes with a name and no act, as a Rasa slot's does: as speech if that is asked for."""
        treatment = self._treatments.of_field(self._grammar.general, name, value)
        written = self._writer.formats.written(value, *treatment)
        return self._speaker.value(value, written, treatment.form) if self._speaker else written

    def text(self, text: str) -> str:
        """Words that are no value, as part of the speech."""
        return self._speaker.text(text) if self._speaker else text

    def _lay_out(self, wording: Wording, shape: Shape) -> _Layout:
        acts = {value.number: act for act in shape.acts for value in act.values if value.number is not None}
        treatments = {number: self._treatments.of_slot(act.slot) for number, act in acts.items() if act.slot}
        wording, script = self._writer.wording(wording, shape), None
        if self._speaker:
            from nlgpipe.output.script import script_of

            script = script_of(wording, shape, treatments, self._speaker)
        return _Layout(wording, treatments, {number: act.domain for number, act in acts.items()}, script)

    def _written(self, parts: Split, layout: _Layout) -> Split:
        values, inner = [], {}
        for number, value in enumerate(parts.values):
            if spans := parts.inner.get(number):
                value, inner[number] = self._writer.composed(
                    value, spans, self._of_fields(layout, number, value, spans)
                )
            else:
                value = self._writer.formats.written(value, *layout.treatments.get(number, _UNKNOWN))
            values.append(value)
        return parts._replace(values=values, inner=parts.inner | inner)

    def _of_fields(self, layout: _Layout, number: int, text: str, spans: Sequence[InnerSpan]) -> list[Treatment]:
        """A field that is all of its value has that value's slot. Any other goes by its name."""
        own = layout.treatments.get(number, _UNKNOWN)
        if len(spans) == 1 and any(own) and spans[0][2] - spans[0][1] >= len(text.strip("“”")):
            return [own]
        return [self._treatments.of_field(layout.domains[number], path, value) for path, _, _, value in spans]

    def _spoken(self, layout: _Layout, values: Sequence[str], written: Split) -> str:
        speaker, script, inner, texts = self._speaker, layout.script, written.inner, written.values
        assert speaker and script
        said = []
        for number, form, article, prefix, suffix, position in script.places:
            value, text = values[number], texts[number]
            if inner and (spans := inner.get(number)):
                treatments = self._of_fields(layout, number, text, spans)
                if spans[0][2] - spans[0][1] < len(text):
                    words = speaker.text(prefix) + self._composed(text, spans, treatments) + speaker.text(suffix)
                    said.append(DEFAULT_LANGUAGE.article_before(article, text) + words if article else words)
                    continue
                value, form = spans[0][3], treatments[0].form or form
            if text is not value and isinstance(value, Moment):
                value = _to_be_read(value, text, layout.treatments.get(number, _UNKNOWN))
            if prefix or suffix:
                value, text = prefix + value + suffix, prefix + text + suffix
            words = speaker.value(value, text, form, position)
            if article:
                sound = self._words.value(value, text, form, position) if speaker is not self._words else words
                words = DEFAULT_LANGUAGE.article_before(article, sound) + words
            said.append(words)
        speech = script.wording.fill(said)[0]
        return speech if speaker is self._words else f"<speak>{speech}</speak>"

    def _composed(self, text: str, spans: Sequence[InnerSpan], treatments: Sequence[Treatment]) -> str:
        from nlgpipe.output.script import SPELLED

        speaker = self._speaker
        assert speaker
        entries = {index for gaps in lists.in_value(spans) for index in gaps} if len(spans) > 1 else ()
        said, at = [], 0
        for index, ((_, start, end, value), treatment) in enumerate(zip(spans, treatments, strict=True)):
            if start < at:
                continue
            gap, form = text[at:start], treatment.form
            said.append(
                speaker.between_entries(gap, spelled=form in SPELLED) if index in entries else speaker.text(gap)
            )
            # An amount and its currency can be two fields: "500 EUR".
            unit = speaker.unit_at_start(text[end : end + 20]) if form == "number" and type(value) is str else ""
            if any(span[1] < end + len(unit) < span[2] for span in spans[index + 1 : index + 2]):
                unit = ""
            written, at = text[start : end + len(unit)], end + len(unit)
            value = _to_be_read(value, written, treatment) if isinstance(value, Moment) else value
            said.append(speaker.value(value + unit if unit else value, written, form))
        return "".join(said) + speaker.text(text[at:])


def _to_be_read(value: Moment, written: str, treatment: Treatment) -> str:
    """A date pattern that names the month is read as it stands, with any weekday. One in figures might be misread."""
    return as_moment(written, value.moment) if "MMM" in treatment.date_pattern else value
