"""What one turn's text must say and may say. `briefing` makes a brief, and `reading` holds a text to it."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from nlgpipe.check.cues import Phrase
from nlgpipe.check.scanning import NONE, Scanner

Kind = Literal["value", "fact", "request", "act", "frame"]
Mood = Literal["question", "statement", "any"]
Number = Literal["one", "counted", ""]

# A value that needs no preposition, such as "tomorrow" or the "2" of "2 stops", can follow any other word.
ANY_LINK = "*"


@frozen
class Role:
    """One way in which the grammar shows what a value is.

    The value follows `link` and `article`. The sentence has the concepts `needs` before it, and `follows` come after
    it. If it is an attribute, as in "2 stops", the next noun is one of `heads`.
    """

    link: str
    article: str
    needs: frozenset[str] = NONE
    follows: frozenset[str] = NONE
    heads: frozenset[str] = NONE


@frozen
class Sign:
    """Concepts that together say an act with no value to put in. With none, it is a question that holds the acts."""

    needs: frozenset[str]
    negated: bool = False
    question: bool = False


@frozen
class Rival:
    """Another slot of a value's type. After one of its `words`, its `links` are its own until one of `ours` comes."""

    links: frozenset[str]
    words: frozenset[str]
    ours: frozenset[str]


@frozen(eq=False)
class Point:
    """Something to be said: an act, or the frame of a group of acts, as "please confirm" is.

    A `fact` may never be said with the wrong polarity, and a `request` may spread over a whole clause.
    `number` is that of the noun after its values. It shares its sentence with the points of its bundle.
    `foreign` concepts would make a fact one about a related slot: "the *return* flight arrives the next day".
    """

    name: str
    kind: Kind
    mood: Mood
    group: int
    family: str
    cues: frozenset[str] = NONE
    values: frozenset[int] = frozenset()
    roles: tuple[Role, ...] = ()
    signs: tuple[Sign, ...] = ()
    rivals: tuple[Rival, ...] = ()
    foreign: frozenset[str] = NONE
    number: Number = ""
    conjunction: str = "and"
    bundled: bool = False
    optional: bool = False
    repeatable: bool = False


@frozen
class Idiom:
    """Words that are allowed as a whole. `concept` is the sign that they give, if any."""

    words: Phrase
    concept: str = ""
    aside: bool = False
    question: bool = False
    asks: bool = False


@frozen(eq=False)
class Brief:
    """`plans` are the grammar's own wordings, which always pass. If the brief is `closed`, it says why no other does.

    `words` are allowed singly, and `spellings` has those that are not written in lower case. `owners` has the
    points that a concept belongs to. `generic` concepts name the turn's thing or task, and `neutral` ones nothing.
    The grammar never says `not_mine` after "I", `not_you` after "you" or `not_yours` after "your", and never
    speaks of a single one of the nouns `never_one`.
    """

    scanner: Scanner
    plans: tuple[Phrase, ...]
    closed: str
    points: tuple[Point, ...]
    words: frozenset[str]
    idioms: Mapping[str, tuple[Idiom, ...]]
    spellings: Mapping[str, str]
    owners: Mapping[str, frozenset[Point]]
    generic: frozenset[str]
    neutral: frozenset[str]
    asides: int
    not_mine: frozenset[str]
    not_you: frozenset[str]
    not_yours: frozenset[str]
    never_one: frozenset[str]

    @property
    def vocabulary(self) -> set[str]:
        """Every word that can stand somewhere in the text."""
        idioms = (idiom.words for some in self.idioms.values() for idiom in some)
        return {*self.words, *(word for phrase in (*self.plans, *idioms) for word in phrase)}
