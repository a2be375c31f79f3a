"""*a* or *an*, by the sound that follows."""

import re
import unicodedata

from nlgpipe.lang.en import tables

_START = re.compile(r"(?P<number>\d[\d,]*)|(?P<word>[^\W\d_]+)")
_VOWEL_LETTER_NAMES = "aefhilmnorsx"
_SILENT_H = re.compile(r"hour|honest|hono|heir|herb(s|al)?$|hors$")
# A vowel letter that is sounded as /j/ or /w/.
_GLIDE = re.compile(
    r"eu|ewe|ones?$|once|oneway|onetime|oui|oax|uk|unesco|unanim|unary"
    r"|uni(?!mp|ma|n[cdfhjstv]|de[an]|nh|ron|ss)|u(?!n|ber|pon|don|mam|sh)[b-df-hj-np-tv-z][aeiou]"
)
_SAYABLE = re.compile(r"(?:[^aeiou]?|s[chklmnptw]r?|[bcfgp][lr]|[dt][rw]|[ctw]h)[aeiouy]")
# Three letters in this pattern are said as a word: SIM, LAN, RAM, NAS.
_SYLLABLE = re.compile(r"[^aeiou][aeiou][bcdgmnpstx]")
# Read letter by letter, although they look like words, and the reverse.
_SPELLED = frozenset(("suv", "ufc", "uhd", "ucla", "usb", "ux", "nba", "nyc", "mba", "mri", "fbi", "faq"))
_SPELLED_IN_CAPITALS = frozenset(
    ("LED", "MOT", "SOS", "SOP", "SAP", "SAT", "SEC", "MIT", "LAX", "RAC", "NAACP", "LAPD", "UPS")
)
_SAID_AS_WORDS = frozenset(("SCSI", "SKU"))
# The letters that are named in "SUVs", "NVMe" and "mRNA".
_LEADING_LETTERS = re.compile(r"[A-Z]{2,}(?=[a-z]{1,2}$)|[a-z](?=[A-Z])")
# A capital A is an article only at the start of a sentence.
_FINAL_ARTICLE = re.compile(r"(?:(?<![\w'-])(an?)|(?:^|(?<=[.?!] ))(An?)) ([$£€\"“]?)$")


def final_article(text: str, *, starts_sentence: bool) -> tuple[int, str, str] | None:
    found = _FINAL_ARTICLE.search(text)
    if not found or (found[2] and found.start() == 0 and not starts_sentence):
        return None
    return found.start(), found[0][0], found[3]


def article_before(article: str, text: str) -> str:
    return f"{article}{indefinite_article(text)[1:]} "


def indefinite_article(text: str) -> str:
    """The article for a text that starts like this. Leading symbols are silent, or are said later ("$11")."""
    start = unicodedata.normalize("NFKD", text[:80])
    found = _START.search(start)
    if not found:
        return "a"
    if found["number"]:
        vowel = _number_starts_with_vowel(found["number"], is_amount=found.start() > 0)
    else:
        vowel = _word_starts_with_vowel(found["word"], is_letter=not re.match(r"[\u0300-\u036f]", start[found.end() :]))
    return "an" if vowel else "a"


def _number_starts_with_vowel(number: str, *, is_amount: bool) -> bool:
    digits = number.replace(",", "").lstrip("0")
    in_hundreds = len(number) == 4 and "," not in number and not is_amount
    return digits.startswith("8") or (digits.startswith(("11", "18")) and (len(digits) % 3 == 2 or in_hundreds))


def _word_starts_with_vowel(word: str, *, is_letter: bool) -> bool:
    if letters := _LEADING_LETTERS.match(word):
        word = letters[0]
    lower = word.lower()
    if (len(word) == 1 and is_letter) or (len(word) > 1 and _is_spelled(word)):
        return lower[0] in _VOWEL_LETTER_NAMES
    return bool(_SILENT_H.match(lower)) or (lower[0] in "aeiou" and not _GLIDE.match(lower))


def _is_spelled(word: str) -> bool:
    lower = word.lower()
    if lower in _SPELLED or word in _SPELLED_IN_CAPITALS or re.match(r"[xX][bB]ox", word):
        return True
    if word in _SAID_AS_WORDS or _SYLLABLE.fullmatch(lower):
        return False
    if not re.search(r"[aeiouy]", lower):
        return lower not in ("mr", "mrs", "ms", "st", "mt")
    if not word.isupper():
        return False
    if len(word) <= 2:
        return True
    return lower not in tables.lemmas(lower).values() and (len(word) == 3 or not _SAYABLE.match(lower))
