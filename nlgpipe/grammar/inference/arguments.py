"""An argument's short name, and the thing that it stands for, from its name, its title and its description."""

from collections.abc import Sequence

from attrs import frozen

from nlgpipe.grammar.inference.actions import Action
from nlgpipe.grammar.inference.terms import Terms, short_description
from nlgpipe.grammar.schemas import SchemaSlot

Words = tuple[str, ...]

_LONGEST_NOUN = 4


@frozen
class Argument:
    """`words` are its name's. `noun` is empty if neither the name nor the description gives an English one.

    `named` is the thing that it stands for: "user" for `user_id`, `user_name` and `user`.
    """

    slot: SchemaSlot
    words: Words
    noun: Words
    named: Words
    is_id: bool
    unit: str

    @property
    def is_numeric(self) -> bool:
        return self.slot.type in ("integer", "number") and not self.is_id

    @property
    def is_flag(self) -> bool:
        return self.slot.type == "boolean" and not self.slot.many


def read_argument(slot: SchemaSlot, action: Action, terms: Terms) -> Argument:
    words, unit = _name_and_unit(slot, terms)
    described = _described(slot, terms)
    noun = _noun(slot, words, described, terms)
    if slot.type != "boolean" and not slot.many:
        noun = tuple(terms.rewrites("nouns").get(" ".join(words), " ".join(noun)).split())
    is_numbered = noun[1:] and noun[-1] == "number" and noun[-2] not in terms["not-named"] and not unit
    is_id = any(some[-1] in terms["identifier"] for some in (noun, described) if some)
    is_id = is_id or bool(is_numbered and (noun == words or slot.type == "string"))
    named = _named(words, noun, described, terms.singular(thing_of(action, terms)), is_id, terms)
    if words == ("ID",) and not described[1:] and terms.is_plural(action.head) and not slot.many:
        # One ID is not that of a list's entries.
        named = named if action.verb not in terms["reading"] else ()
    if noun == ("name",) and described[1:] and described[-1] == "name" and not is_of(named, action.object, terms):
        noun = described
    if slot.type in ("integer", "number") and noun and terms["extremes"].isdisjoint(noun) and not is_id:
        # Whether it is the price or the highest price may stand only in the description.
        bound = tuple(word for word in described[:1] if word in terms["extremes"])
        is_bounded = noun[-1] not in terms["limit-nouns"] and not terms.is_plural(noun[-1])
        noun = (*bound, *noun) if is_bounded else noun
    if noun == ("ID",) and action.verb in terms["creating"] and named == action.object:
        noun = (*named[-1:], "ID")
    if slot.many and 0 < len(noun) < 3 and "of" not in noun and terms.is_countable(noun[-1]):
        noun = terms.plural(noun)
    return Argument(slot, words, noun, named, is_id, unit)


def thing_of(action: Action, terms: Terms) -> Words:
    """What the action is about: "user", for "get the user details"."""
    *owner, head = action.object or ("",)
    is_noun = owner and "adjective" not in terms.lexicon.lemmas(owner[-1]) and not terms.is_participle(owner[-1])
    return tuple(owner) if is_noun and terms.lemma(head) in terms["aspects"] else action.object


def is_of(named: Sequence[str], thing: Sequence[str], terms: Terms) -> bool:
    """Whether one noun is the other, or its last words: a dashboard is the custom dashboard."""
    one, other = (terms.singular([word.lower() for word in words]) for words in (named, thing))
    return bool(one and other) and other[-len(one) :] == one


def _name_and_unit(slot: SchemaSlot, terms: Terms) -> tuple[Words, str]:
    """`timeout_ms` is a "timeout" in "milliseconds"."""
    words = terms.in_name(slot.name, slot.description)
    if slot.format == "binary" and " ".join(words) in terms["whole-body"]:
        return ("file",), ""
    if words[1:] and words[0] in ("the", "is"):
        del words[0]
    if words[1:] and words[-1] in terms["name-ending"] and (slot.many or words[-1] not in ("list", "string")):
        del words[-1]
    if terms.is_nominal(words[:-1]) and words[-1] in terms.rewrites("ordinals") and words[-2] != "number":
        words = [terms.rewrites("ordinals")[words[-1]], *words[:-1]]
    if words[1:] and slot.type in ("integer", "number") and (unit := terms.unit_in(f"in {words[-1]}")):
        stem = words[:-2] if words[-2] == "in" else words[:-1]
        if terms.is_nominal(stem) and stem[-1] not in ("number", "of", "maximum", "minimum", "total"):
            return tuple(stem), unit
    return tuple(words), terms.unit_in(slot.description)


def _described(slot: SchemaSlot, terms: Terms) -> Words:
    """The noun that a description starts with. "The unique identifier of the team" gives "team ID"."""
    words = terms.of_description(short_description(slot.description))
    words = [word for word in words if word not in terms["description-filler"] | {"unique", "optional"}]
    while words and words[0] in terms["lead-in"]:
        del words[0]
    run = terms.run(words)
    rest = words[words.index(run[0]) + len(run) :] if run and run[0] in words else []
    if run and rest[:1] in (["of"], ["for"]) and (owner := terms.run(rest[1:])):
        if run[-1] in terms["listing"]:
            return () if terms.lemma(owner[-1]) in terms["listing"] | {"object"} else tuple(owner)
        if run[-1] in terms["identifier"] | {"name", "type"}:
            return (*terms.singular(owner), run[-1])
        if run == ["number"]:
            return ("number", "of", *owner)
    return () if run[-1:] and run[-1] in terms["no-nouns"] else tuple(run)


def _noun(slot: SchemaSlot, words: Words, described: Words, terms: Terms) -> Words:
    """The name is what the program knows it by, so it wins over the description unless it is vague or no English."""
    title = tuple(terms.of_description(slot.title))
    if not title and " ".join(words) in terms["whole-body"]:
        title = tuple(terms.in_name(slot.kind))
    is_vague = len(words) == 1 and words[0] in terms["vague-names"] | terms["identifier"] and not slot.fields
    is_usable = not is_vague or words[0] in terms["identifier"] | {"data"}
    choices = (title, described, words if is_usable else ()) if is_vague else (title, words, described)
    fitting = (c for c in choices if terms.is_nominal(c) and len(c) <= _LONGEST_NOUN + (c is words))
    # One unknown word before a known noun is a name: "kafka topic".
    is_half_known = 1 < len(words) <= _LONGEST_NOUN and words[0].isalpha() and words[0].isascii()
    is_half_known = is_half_known and terms.is_nominal(words[1:]) and not terms.knows(words[0])
    return next((noun for noun in fitting if not noun[-1].isdecimal()), words if is_half_known else ())


def _named(words: Words, noun: Words, described: Words, thing: Words, is_id: bool, terms: Terms) -> Words:
    """`thing` is what the tool is about, which a bare `id` or `name` stands for unless its description differs."""
    labels = terms["identifier"] | {"name", "names"} | ({"number"} if is_id else set())
    named = noun[:-1] if noun and noun[-1] in labels else noun
    owner = described[:-1] if described and described[-1] in labels else ()
    if thing and " ".join(words) in terms["own-names"] and (words[-1] == "name" or thing[-1] in terms["filed"]):
        return thing
    if noun[1:] and noun[-1] == "path" and noun[-2] in terms["containers"]:
        return noun[:-1]
    if is_id and named and named == thing[:-1] and thing[-1] in terms["vague-objects"]:
        # The `pull_number` of a pull request
        return thing
    if thing and (words == (f"{thing[-1]}name",) or (named[-1:] == ("item",) and is_of(named[:-1], thing, terms))):
        return thing
    is_bare = (len(words) == 1 and words[0] in labels) or named == ("item",)
    if is_bare and len(owner) > 1 and owner[-2] in terms["kin"]:
        return owner
    # "The number of the pull request" explains `pull_number`.
    if thing and thing[-1] in owner[-2:] and (is_bare or owner[: len(named)] == named == thing[: len(named)]):
        return thing
    if noun and not named:
        return owner or (thing if described[-1:] in ((), noun, ("ID",)) else noun)
    return named
