"""The ten styles, and whether a wording meets each."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from nlgpipe.acts.names import key
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.files import read_json
from nlgpipe.lang.lexicon import Lexicon
from nlgpipe.lang.tokens import VALUE, tokens_of
from nlgpipe.lang.wording import Wording

LEXICAL = ("short", "long", "rare-word", "first-person", "second-person", "descriptive")
SEMANTIC = ("formal", "positive", "negative", "empathy")
STYLES = LEXICAL + SEMANTIC

_CONTRADICTIONS = (("short", "long"), ("positive", "negative"))
_BY_KEY = {key(style): style for style in STYLES}
_FIRST_PERSON = frozenset(("i", "me", "my", "mine"))
_SECOND_PERSON = frozenset(("you", "your", "yours"))
MOST_IF_SHORT, LEAST_IF_LONG = 7, 15


def read_styles(names: Iterable[str], own: Iterable[str] = ()) -> tuple[str, ...]:
    """Styles under their proper names: "Rare_Word" is "rare-word". `own` are those that a realizer adds to the ten."""
    styles, known = [], {key(style): style for style in own} | _BY_KEY
    for name in names:
        if key(name) not in known:
            raise TurnError(f"unknown style {quoted(name)}{suggestion(name, known.values())}")
        styles.append(known[key(name)])
    for one, other in _CONTRADICTIONS:
        if one in styles and other in styles:
            raise TurnError(f"the styles {one} and {other} contradict each other")
    return tuple(dict.fromkeys(styles))


def meets(style: str, wording: Wording, lexicon: Lexicon) -> bool:
    """A lexical style is measured, by Table 2 of Tsai et al. A semantic one is met by a variant tagged with it."""
    return tokens_meet(style, tokens_of(wording), lexicon) if style in LEXICAL else style in wording.styles


def tokens_meet(style: str, tokens: Sequence[str], lexicon: Lexicon) -> bool:
    match style:
        case "short":
            return len(tokens) <= MOST_IF_SHORT
        case "long":
            return len(tokens) >= LEAST_IF_LONG
        case "first-person" | "second-person":
            pronouns = _FIRST_PERSON if style == "first-person" else _SECOND_PERSON
            return any(token.partition("'")[0] in pronouns for token in tokens)
        case "rare-word":
            return any(
                token[0].isalpha() and token != VALUE.lower() and token not in _common_words() for token in tokens
            )
        case _:
            return sum((token, "adjective") in lexicon.words for token in tokens) >= 2


@cache
def _common_words() -> frozenset[str]:
    return frozenset(read_json(str(files("nlgpipe") / "models" / "common-words.json"))["words"])
