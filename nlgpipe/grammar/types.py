"""Slot types: the classes that their values fall into, and how they are asked for."""

import re

from attrs import frozen

from nlgpipe.grammar.xml import Element


@frozen(eq=False)
class ValueClass:
    """What about a value changes the words around it. The grammar reference explains each field."""

    name: str
    pattern: re.Pattern[str] | None = None
    singular: bool = False
    drops: tuple[str, ...] = ()
    definite: bool = False
    has_unit: bool = False
    plain: bool = False
    plural: bool = False
    instead: str = ""


YES, NO, DONTCARE, NONE, TEXT = (ValueClass(name) for name in ("yes", "no", "dontcare", "none", "text"))
# Text such as "None" is a value like any other, but only the plainest statement suits it.
BLANK = ValueClass("blank", plain=True)
# An empty list, and what a comparison found
EMPTY, COMPARATIVE, SUPERLATIVE, SAME = (ValueClass(name) for name in ("empty", "comparative", "superlative", "same"))
# A name such as "Kitchen Lights", in a slot whose mention has an article
PLURAL = ValueClass("plural", plural=True)
# An argument that is named, but whose value is never spoken
SECRET = ValueClass("secret")
# The arguments of a call that choose a page of results, as one value
PAGING = ValueClass("paging", plain=True)
# These values are said in the grammar's words, so they have no text to put in.
UNSPOKEN = (YES, NO, DONTCARE, NONE, EMPTY, SECRET)


@frozen
class WhPhrase:
    """A way to ask. It replaces the prepositions in `drops` ("when" for "on X"). With `keeps`, it follows only those.

    It is not used in a turn that has a slot of the type `not_beside`: "when" would ask for a time as well.
    """

    text: str
    drops: tuple[str, ...] = ()
    keeps: tuple[str, ...] | None = None
    not_beside: str = ""
    source: str = ""


@frozen(eq=False)
class SlotType:
    name: str
    order: float = 50
    format: str = ""
    numeric: bool = False
    counts: bool = False
    classes: tuple[ValueClass, ...] = ()
    wh: tuple[WhPhrase, ...] = ()
    # The adjective by which values are compared, of the lower ones or else of the higher ones
    less: str = ""
    more: str = ""
    # How its values are spoken, if that is known
    speak: str = ""


def read_type(element: Element, earlier: dict[str, SlotType]) -> SlotType:
    """A type's own classes are tried before those of the type that it is `like`."""
    like = earlier.get(element["like"] or element["name"], SlotType(""))
    if element["like"] and not like.name:
        raise element.error(f'type "{element["name"]}" is like "{element["like"]}", which is not defined before it')
    wh = tuple(
        WhPhrase(
            e.text, e.words("drops"), e.words("keeps") if "keeps" in e.attributes else None, e["not-beside"], e.source
        )
        for e in element.all("wh")
    )
    return SlotType(
        element["name"],
        element.number("order", like.order),
        element["format"] or like.format,
        element.flag("numeric") or like.numeric,
        element.flag("counts") or like.counts,
        (*map(_read_class, element.all("class")), *like.classes),
        wh or like.wh,
        element["less"] or ("" if element["more"] else like.less),
        element["more"] or ("" if element["less"] else like.more),
        element["speak"].strip() or like.speak,
    )


def _read_class(element: Element) -> ValueClass:
    return ValueClass(
        element["name"],
        read_pattern(element, element.text),
        element.flag("singular"),
        element.words("drops"),
        element.flag("definite"),
        element.flag("has-unit"),
        element.flag("plain"),
        instead=element["instead"],
    )


def read_pattern(element: Element, pattern: str) -> re.Pattern[str]:
    """A regular expression, which may break its line after a bar or after a bracket's question mark."""
    try:
        return re.compile(re.sub(r"(\||\)\?) ", r"\1", pattern), re.IGNORECASE | re.DOTALL)
    except re.error as error:
        raise element.error(f"the pattern is not a regular expression: {error}") from None
