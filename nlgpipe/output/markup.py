"""Text inside SSML."""

import re

# XML has no way to write the control characters among these, so each becomes a space.
_SPECIAL = re.compile("[&<>\"'\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_IN_TEXT = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': '"', "'": "'"}
_IN_ATTRIBUTE = _IN_TEXT | {'"': "&quot;", "'": "&apos;"}


def escaped(text: str, *, quotes: bool = False) -> str:
    """Text that cannot be taken for markup. With `quotes`, it may stand in an attribute too."""
    if not _SPECIAL.search(text):
        return text
    entities = _IN_ATTRIBUTE if quotes else _IN_TEXT
    return _SPECIAL.sub(lambda found: entities.get(found[0], " "), text)


def is_ssml(text: str) -> bool:
    return bool(re.match(r"\s*(?:<\?xml[^>]*>\s*)?<speak[\s>]", text))
