"""Names and descriptions as lists of English words."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en import closed_classes as closed
from nlgpipe.lang.en.phrases import AUXILIARIES
from nlgpipe.lang.lexicon import Lexicon

ARTICLES = ("a", "an", "the")

_NAME_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[^\W\d_][^\W\dA-Z_]*|\d+")
_DESCRIPTION_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|,")
_DERIVED = re.compile(
    r"(?:re|pre|un|non|sub|co|de|multi)?(.{4,}?)(?:[eo]rs?|able|ability|ments?|ness|ship|ions?|ly|ed|ing)?"
)
_ENDING = re.compile(r"(?<=...)(ing|ed|e|y|ation)$|-")
_LONGEST = 40
_STEM = 7


class Vocabulary:
    """The lexicon, and the grammar's word lists. `_` in a list joins the words of a phrase, and `=` rewrites one."""

    def __init__(self, sections: Sequence[Element], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.lists: dict[str, set[str]] = {}
        # A word that a user's grammar adds to the list `price` means what "price", the list's first word, does.
        self._synonyms: dict[str, str] = {}
        first: dict[str, str] = {}
        for words in (words for section in reversed(sections) for words in section.all("words")):
            name, added = words["name"], [word.replace("_", " ") for word in words.text.split()]
            if name in first and name in self["typing"] | self["roles"]:
                self._synonyms |= dict.fromkeys(set(added) - self[name], first[name])
            first.setdefault(name, added[0])
            self.lists.setdefault(name, set()).update(added)
        self._rewrites: dict[str, dict[str, str]] = {}
        self.spellings = self.rewrites("spellings")
        self._listed = frozenset(word for words in self.lists.values() for word in words)
        # A slot's few words are looked at once for each phrase that might be its noun.
        self.lemma, self.stem, self.tag = (lru_cache(4096)(ask) for ask in (self._lemma, self._stem, self._tag))

    def __getitem__(self, name: str) -> set[str]:
        return self.lists.get(name, set())

    def rewrites(self, name: str) -> dict[str, str]:
        if name not in self._rewrites:
            self._rewrites[name] = {old: new for old, _, new in (entry.partition("=") for entry in sorted(self[name]))}
        return self._rewrites[name]

    def of_name(self, name: str, description: Sequence[str] = ()) -> list[str]:
        """`checkInDate`, `check_in_date` and `checkindate` give the same words. A description spells out `cbn_cls`."""
        whole = name if re.search(r"[a-z]", name) else name.lower()
        words = [w if w[1:2].isupper() else w.lower() for w in _NAME_WORD.findall(whole)]
        parts = [part for word in words for part in self.segments(word, description)]
        # At the end of a name, "min" is minutes and not a minimum.
        unit = [parts.pop().lower()] if len(parts) > 1 and parts[-1].lower() in self.rewrites("suffixes") else []
        spelled = [self.spelled_out(part, description) for part in parts]
        # "Pre" and "existing" may both stand for the description's "pre-existing".
        once = [b for a, b in pairwise(["", *spelled]) if "-" not in a or not a.rpartition("-")[2].startswith(b)]
        return [*self.respelled(once), *unit]

    def spelled_out(self, word: str, description: Sequence[str]) -> str:
        """The description's word that an unknown one is short for, or the word itself."""
        is_word = self.lexicon.lemmas(word) and not any(other.startswith(word) for other in description[:1])
        is_word = is_word and not self.spellings.get(word, "").islower()
        if len(word) < 2 or word.isdecimal() or is_word or self.is_function_word(word):
            return word
        letters = re.compile(".*".join(map(re.escape, word.lower())))
        same = (other for other in description if other.lower() == word.lower())
        longer = (other for other in description if letters.match(other) and self.stem(other) != self.stem(word))
        longer = (other for other in longer if not self.is_function_word(other))
        meant = self.spellings.get(word.lower(), "")
        keeps = word.isupper() or (meant and (len(word) < 3 or meant.split()[0] in description))
        return next(same, word if keeps else next(longer, word))

    def of_description(self, text: str) -> list[str]:
        """The words of the first sentence, less its brackets and examples. Of "this/that", the first is kept."""
        units = self.rewrites("suffixes")
        text = re.sub(r"\(in ([^()]*)\)", r"in \1", text[:600].replace("’", "'").replace("#", "number"))
        text = re.sub(r"(?i)^no\. (?:of )?", "number of ", text)
        text = re.sub(r"\((\w+)\)", lambda found: f"in {u}" if (u := units.get(found[1].lower())) else "", text)
        text = re.sub(r"(?<=\w)/(?=(hour|hr|day|night|week|wk|month|mo|year|yr|person)\b)", " per ", text)
        text = re.sub(r"\([^()]*\)|(?<=\w)/[\w-]+|\b(e\.g\.|i\.e\.|such as|for example).*", " ", text)
        text = re.sub(r"(?i)\b(who|what|where|when|that|there|it)'s\b", r"\1 is", text)
        text = text.replace("'ll ", " will ").replace("'re ", " are ").replace("'d ", " would ")
        text = re.split(r"[.?!;](?: |$)|: | [-–—] ", text.strip())[0]
        words = _DESCRIPTION_WORD.findall(text)[:_LONGEST]
        shouts = all(word.upper() == word for word in words)
        return self.respelled([w if w[1:] != w[1:].lower() and not shouts else w.lower() for w in words])

    def respelled(self, words: list[str]) -> list[str]:
        return [new for word in words for new in self.spellings.get(word.lower(), word).split()]

    def segments(self, word: str, description: Sequence[str] = ()) -> list[str]:
        """An unknown word as the fewest known ones that it is run together from: "pricerange"."""
        if not 5 <= len(word) <= _LONGEST or self.knows(word) or word in description:
            return [word]
        best: dict[int, list[str]] = {0: []}
        for end in range(2, len(word) + 1):
            starts = [start for start in best if self.is_segment(word[start:end]) or word[start:end] in description]
            if ways := [[*best[start], word[start:end]] for start in starts]:
                best[end] = min(ways, key=lambda way: (len(way), -sum(map(self.is_listed, way)), -min(map(len, way))))
        found = best.get(len(word), [word])
        is_likely = len(found) * 3 <= len(word) and any(self.is_listed(w) or w in description for w in found)
        return found if is_likely else [word]

    def is_segment(self, word: str) -> bool:
        return len(word) > 1 and (self.is_listed(word) or (len(word) > 2 and bool(self.lexicon.lemmas(word))))

    def is_listed(self, word: str) -> bool:
        listed = self.lemma(word) in self._listed or self.verb(word) in self._listed
        return listed or self.is_function_word(word) or word in self.spellings

    def knows(self, word: str) -> bool:
        """Whether it is a word, or made from one as "processor" and "prepaid" are."""
        parts = word.lower().removesuffix("'s").split("-")
        roots = (found[1] if (found := _DERIVED.fullmatch(part)) else part for part in parts)
        return all(
            self.lexicon.lemmas(part) or self.is_listed(part) or self.lexicon.lemmas(root)
            for part, root in zip(parts, roots, strict=True)
        )

    def is_word(self, word: str) -> bool:
        """Whether it can be said: one that is known, an acronym, or too long to be an abbreviation."""
        return self.knows(word) or word[1:2].isupper() or (4 < len(word) < 14 and len(re.findall("[aeiou]", word)) > 1)

    def is_function_word(self, word: str) -> bool:
        return word in ARTICLES or word in AUXILIARIES or word in ("be", "not", "your", ",") or self.is_closed(word)

    def is_closed(self, word: str) -> bool:
        return closed.category_of(word) not in (None, "text") or word in closed.PARTICLES

    def _lemma(self, word: str) -> str:
        word = word.lower().removesuffix("'s")
        return self._singular(word) or word

    def _singular(self, word: str) -> str | None:
        """Also of a plural that the dictionary has as a word of its own: "credits", "minutes"."""
        is_regular = word.endswith("s") and not word.endswith(("ss", "us", "is", "ics", "news")) and len(word) > 3
        is_regular = is_regular and ("noun" in self.lexicon.lemmas(word[:-1]) or (word.endswith("ments")))
        return self.lexicon.singular(word) or (word[:-1] if is_regular else None)

    def _stem(self, word: str) -> str:
        """What "expires" and "expiring", or "check-in" and "checkin", have in common."""
        lemma = self.lemma(word)
        return _ENDING.sub("", self._synonyms.get(lemma, lemma))[:_STEM]

    def content(self, words: Iterable[str]) -> list[str]:
        """The stems of all but the function words."""
        return [self.stem(word) for word in words if not self.is_function_word(word)]

    def kinds(self, word: str) -> list[str]:
        """The lists that have the word."""
        return self._kinds.get(self.lemma(word), [])

    @cached_property
    def _kinds(self) -> dict[str, list[str]]:
        kinds: dict[str, list[str]] = {}
        for name, word in sorted((name, word) for name, words in self.lists.items() for word in words):
            kinds.setdefault(word.partition("=")[0], []).append(name)
        return kinds

    def _tag(self, word: str) -> str:
        """A function word itself; of any other, the classes that it can have: "noun+verb" for "book"."""
        if self.is_function_word(word):
            return word
        if self.is_participle(word) or (word.endswith("ing") and self.verb(word)):
            return "-ing" if word.endswith("ing") else "-ed"
        classes = "+".join(sorted(self.lexicon.lemmas(word.rpartition("-")[2])))
        return (classes or ("acronym" if word[1:2].isupper() else "unknown")) + "-s" * self.is_plural(word)

    def is_noun(self, word: str) -> bool:
        """Unknown words count, as most are nouns."""
        classes = self.lexicon.lemmas(word.lower())
        is_listed = word.endswith("ing") or word in self["fee"]
        return not self.is_function_word(word) and ("noun" in classes or not classes or is_listed)

    def is_plural(self, word: str) -> bool:
        return self._singular(word) is not None or bool(re.fullmatch(r"[A-Z]{2,}s", word))

    def is_finite_verb(self, word: str) -> bool:
        verb = self.verb(word)
        return bool(verb and self.lexicon.verb_form(verb, "third-person") == word)

    def is_span(self, noun: str) -> bool:
        """Whether it is the plural of a unit of time, and so no date: "months of warranty"."""
        return self.is_plural(noun) and self.lemma(noun) in self["time-unit"] | self["time"]

    def has_type(self, noun: str) -> bool:
        """Whether the noun is in one of the lists that tell a slot's type."""
        return any(self.lemma(noun) in self[name] for name in self["typing"])

    def verb(self, word: str) -> str | None:
        return self.lexicon.lemmas(word).get("verb")

    def is_participle(self, word: str) -> bool:
        verb = self.verb(word)
        return bool(verb and verb != word and self.lexicon.verb_form(verb, "past-participle") == word)

    def is_person(self, noun: str) -> bool:
        noun = self.lemma(noun.rpartition(" ")[2])
        is_listed = "person" in self.lexicon.above(noun, "noun") or noun in self["people"]
        return is_listed or bool(re.search(r"...(?<!l)ist$|...(ician|alist)$", noun))

    def run(self, words: Sequence[str]) -> list[str]:
        """The words of the noun phrase that these words begin with, after its article and up to its head."""
        words = words[1:] if words and (words[0] in ARTICLES or words[0] in ("this", "that", "your")) else words
        run: list[str] = []
        for index, word in enumerate(words):
            following = words[index + 1] if index + 1 < len(words) else ""
            if run and following and f"{run[-1]} {word}" in self["joined"] and self.is_noun(following):
                run[-1] += f"-{word}"
                continue
            verbal = self.is_participle(word) or (
                word.endswith("ing") and word not in self["ing-noun"] and self.verb(word)
            )
            after_head = bool(run) and self.is_noun(run[-1]) and not (following and self.is_noun(following))
            if self.is_function_word(word) or (verbal and after_head):
                break
            run.append(word)
        while run and not self.is_noun(run[-1]):
            run.pop()
        return run

    def cues(self, words: Sequence[str]) -> set[str]:
        """The words, their lemmas and their pairs."""
        parts = [part for word in words for part in word.lower().split("-")]
        lemmas = {lemma for word in parts for lemma in self.lexicon.lemmas(word).values()}
        pairs = {f"{self.verb(a) or a} {b}" for a, b in pairwise(parts)}
        return {*parts, *map(self.lemma, parts), *lemmas, *pairs, *map(" ".join, pairwise(parts))}

    def indefinite(self, words: Sequence[str]) -> str:
        """A noun phrase with "a" where it needs one."""
        bare = self._singular(words[-1]) or self.lexicon.is_mass(words[-1]) or words[-1].endswith("ing")
        bare = bare or (len(words) > 1 and words[-1] in self["amenity"])
        bare = bare or words[-1].endswith(("ness", "acy"))
        return " ".join(words) if bare and words[-1] not in self["ing-count-noun"] else "a " + " ".join(words)
