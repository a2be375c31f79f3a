"""The tests that need no judgment: a text has no number and no name that its turn lacks."""

import re

from nlgpipe.check.concepts import Concepts
from nlgpipe.check.model.reference import Reference
from nlgpipe.errors import quoted
from nlgpipe.lang.en.terms import terms_of
from nlgpipe.lang.wording import Wording

_HOLE = "□"
# A capital shows nothing at the start of a sentence, in "I", or in an abbreviation such as "PIN".
_NAME = re.compile(r"(?<=[^\s.?!:\"“(] )[^\W\d_][\w'’-]+")
_ADDRESS = re.compile(r"\w@\w+\S*|://\S+|\w\.(?:com|org|net)\b")


def additions(wording: Wording, reference: Reference, concepts: Concepts) -> list[str]:
    """A number in words may also count one of the turn's lists, and "one" may be a pronoun."""
    text = "".join(
        part if isinstance(part, str) else f"{part.article} {part.prefix}{_HOLE}".lstrip() for part in wording.parts
    )
    faults = []
    for term in terms_of(text):
        written = text[term.start : term.end]
        is_quantity = term.kind in ("number", "date", "time") or any(map(str.isdigit, written))
        is_count = term.kind == "number" and (term.value in reference.counts or written.lower() == "one")
        is_quantity &= written.lower() != "may"
        if is_quantity and not is_count and not _is_known(text, term.start, reference, concepts):
            faults.append(f"it has {quoted(written)}, which is no value of the turn")
    for found in _NAME.finditer(text):
        is_name = found[0].istitle() and not re.match(r"I\W", found[0])
        if is_name and not _is_known(text, found.start(), reference, concepts):
            faults.append(f"it has {quoted(found[0])}, which is no value of the turn")
    if _ADDRESS.search(text):
        faults.append("it has an address, which is no value of the turn")
    return list(dict.fromkeys(faults))


def _is_known(text: str, position: int, reference: Reference, concepts: Concepts) -> bool:
    """Whether the grammar or the schema has the word around a position, as it may have "5G" or "Wi-Fi"."""
    word = next((found[0] for found in re.finditer(r"[\w'’-]+", text) if found.end() > position), "").lower()
    return concepts.of(word.replace("’", "'")) in reference.known
