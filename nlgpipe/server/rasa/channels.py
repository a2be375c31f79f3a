"""The speech and locale of each of a Rasa bot's channels, and a response's text for one that speaks."""

import re
from collections.abc import Iterable, Mapping
from functools import partial

from nlgpipe.errors import OptionError, TurnError, quoted, suggestion
from nlgpipe.generator import Generator
from nlgpipe.output.markup import is_ssml
from nlgpipe.output.settings import Output
from nlgpipe.server.rasa.domain import Variation
from nlgpipe.server.rasa.placeholders import PLACEHOLDER, filled_text, value_text

_SPEAK = re.compile(r"<speak(?:\s[^>]*)?>")


def read_channels(descriptions: Iterable[str]) -> dict[str, Output]:
    """Each description is like "alexa speech=ssml locale=en-GB". Raises OptionError."""
    channels = {}
    for description in descriptions:
        name, *settings = description.split() or [""]
        given = {setting: value for setting, _, value in (text.partition("=") for text in settings)}
        place = f"--rasa-channel {quoted(description)}"
        if not given or "=" in name or not all(given.values()):
            raise OptionError(f'{place}: give a name and its settings, as in "alexa speech=ssml locale=en-GB"')
        if unknown := [setting for setting in given if setting not in Output._fields]:
            raise OptionError(f"{place}: unknown setting {quoted(unknown[0])}{suggestion(unknown[0], Output._fields)}")
        try:
            channels[name] = Output.read(given.get("speech"), given.get("locale"))
        except TurnError as error:
            raise OptionError(f"{place}: {error}") from None
    return channels


def output_for(channel: str, channels: Mapping[str, Output], default: Output) -> Output:
    """Once any channel is named for speech, those that are not get text."""
    own, some_speak = channels.get(channel, Output()), any(output.speech for output in channels.values())
    return Output(own.speech if some_speak else default.speech, own.locale or default.locale)


def spoken_message(
    nlg: Generator, output: Output, variation: Variation, text: str, values: Mapping[str, object]
) -> str:
    """`text` is the variation's, filled. In that of a Jinja template, the values cannot be told from the words."""
    template = variation.message["text"]
    if variation.engine != "jinja":
        return spoken_text(nlg, output, template, values)
    if "<speak" in template:
        return text
    text = nlg.delivery(output).text(text)
    return f"<speak>{text}</speak>" if output.speech == "ssml" else text


def spoken_text(nlg: Generator, output: Output, template: str, values: Mapping[str, object]) -> str:
    """A response's own text as speech, with each value spoken by its slot's name. SSML stays as it was written."""
    if is_ssml(template):
        return filled_text(template, values)
    delivery = nlg.delivery(output)
    pieces = PLACEHOLDER.split(template)
    # The words are escaped before the values go in, and the names of those must stay as they are.
    ours = "".join(
        delivery.text(piece) if index % 2 == 0 else f"{{{piece if piece in values else delivery.text(piece)}}}"
        for index, piece in enumerate(pieces)
    )
    text = filled_text(ours, values, say=lambda name, value: value_text(value, partial(delivery.field, name)))
    return f"<speak>{text}</speak>" if output.speech == "ssml" else text


def joined(first: str, second: str) -> str:
    """Two texts as one. If the second is an SSML document, the first is too, and they become one document."""
    if is_ssml(second) and (tag := _SPEAK.search(second)):
        inner = first.removeprefix("<speak>").removesuffix("</speak>")
        return f"{second[: tag.end()]}{inner} {second[tag.end() :]}"
    return f"{first} {second}"
