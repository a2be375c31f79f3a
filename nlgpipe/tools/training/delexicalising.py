"""From what a person wrote to a template with a hole for each value (Section 3.1 of Tsai et al.)."""

import re
from collections.abc import Sequence

from nlgpipe.lang.wording import Wording

# "One" is more often a pronoun.
_NUMBERS = {
    str(n): word for n, word in enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2)
}


def template_of(utterance: str, values: Sequence[str]) -> Wording:
    """The text "Two tickets to Reno" with the values "Reno" and "2" gives "{1} tickets to {0}".

    Longer values are found first. Equal values take their places in order, and the last of them takes any more.
    """
    places: list[tuple[int, int, int]] = []
    for number in sorted(range(len(values)), key=lambda number: -len(values[number])):
        is_last = values[number].lower() not in (value.lower() for value in values[number + 1 :])
        written = re.escape(values[number]) + (f"|{word}" if (word := _NUMBERS.get(values[number])) else "")
        pattern = rf"(?<!\w)(?<!\d[.,:])(?:{written})(?!\w)(?![.,:]\d)"
        for found in re.finditer(pattern, utterance, re.IGNORECASE) if values[number] else ():
            if not any(found.start() < end and start < found.end() for start, end, _ in places):
                places.append((found.start(), found.end(), number))
                if not is_last:
                    break
    text, position = "", 0
    for start, end, number in sorted(places):
        text, position = f"{text}{_literal(utterance[position:start])}{{{number}}}", end
    return Wording.parse(" ".join((text + _literal(utterance[position:])).split()))


def _literal(text: str) -> str:
    return text.replace("{", "(").replace("}", ")")
