"""Putting a thing's fields into the form in which they are said: compounds as one value, plain parts flattened."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from attrs import evolve

from nlgpipe.grammar.records import Compound, RecordRules, Words
from nlgpipe.planning.records.selection import Entries, Leaf, Node, Thing
from nlgpipe.planning.records.text import Text
from nlgpipe.planning.text.values import is_polar

# A compound, the words that its fields' names share, and each field with the separator before it
_Match = tuple[Compound, Words, tuple[tuple[str, str], ...]]
_WHOLES = ("address", "area", "location", "range")
_KINDS = {"number": ("number", "money"), "date": ("date",), "text": ("text",), "": ("text", "number")}


class Simplifier:
    """`is_written` tells the fields that a grammar words itself, which join no compound. `say` gives a part's text."""

    def __init__(self, rules: RecordRules, is_written: Callable[[str], bool], say: Callable[[Leaf], Text]) -> None:
        self.rules, self.is_written, self.say = rules, is_written, say

    def simplified(self, node: Node, name: str) -> Node:
        if isinstance(node, Entries):
            return Entries(node.path, [self.simplified(item, name) for item in node.items], node.rest)
        if isinstance(node, Leaf):
            return node
        fields: dict[str, Node] = {}
        for field, child in self._with_compounds(node, name).items():
            for inner, value in self._flattened(field, self.simplified(child, field)):
                taken = inner in fields or (inner != field and inner in node.fields)
                fields[f"{field} {inner}" if taken else inner] = value
        return Thing(node.path, fields)

    def _with_compounds(self, thing: Thing, name: str) -> dict[str, Node]:
        leaves = {f: leaf for f, leaf in thing.fields.items() if isinstance(leaf, Leaf) and not self.is_written(f)}
        fields = thing.fields
        for compound, stem, parts in _matches(self.rules, name, tuple([(f, leaf.kind) for f, leaf in leaves.items()])):
            said = [(separator, self.say(leaves[field])) for separator, field in parts if leaves[field].kind != "null"]
            text = said[0][1]
            for separator, part in said[1:]:
                text = text.then(separator, part)
            used = {field for _, field in parts}
            whole = " ".join(stem if stem and compound.values == "number" else (*stem, compound.slot))
            leaf = Leaf(thing.path or parts[0][1], "text", text, compound.slot)
            fields = {whole if f in used else f: leaf if f in used else node for f, node in fields.items()}
        return fields

    def _flattened(self, field: str, node: Node) -> Iterator[tuple[str, Node]]:
        """The fields of a nameless part go to its parent: {"shipping": {"cost": 5}} has the field "shipping cost"."""
        rules = self.rules
        if not isinstance(node, Thing):
            yield field, node
            return
        if not node.fields:
            yield field, Entries(node.path, [])
            return
        words = rules.words_of(field)
        is_container = rules.has("containers", rules.singular(words))
        for inner, child in node.fields.items():
            own, is_only = rules.words_of(inner), len(node.fields) == 1
            is_money = isinstance(child, Leaf) and child.kind == "money" and own in (("amount",), ("value",))
            if isinstance(child, Leaf) and child.kind in ("text", "number") and not self.is_written(inner):
                is_area = is_only and words[-1:] == ("address",) and rules.has("areas", own)
                is_attribute = rules.has("attributes", rules.singular(words)) and not is_polar(child.value.text)
                child = evolve(child, slot=child.slot or ("area" if is_area else "attribute" * is_attribute))
            stands_for_it = isinstance(child, Leaf) and (
                own == words[-len(own) :] or (is_only and (is_money or child.slot in _WHOLES))
            )
            if stands_for_it or (not is_container and rules.has("names", own) and own[-1] == "name"):
                yield field, child
            elif is_container or own[: len(words)] == words or (isinstance(child, Leaf) and child.slot == "route"):
                yield inner, child
            elif words[-1:] == ("address",) and rules.has_within("self-placed", own):
                yield " ".join((*words[:-1], inner)), child
            elif len(own) == 1 and (rules.has("qualifiers", rules.singular(own)) or _is_participle(rules, own[0])):
                yield f"{rules.singular(own)[0]} {field}", child
            else:
                yield f"{field} {inner}", child


def _is_participle(rules: RecordRules, word: str) -> bool:
    classes = rules.lexicon.lemmas(word)
    return "noun" not in classes and classes.get("verb", word) != word


@lru_cache(maxsize=1024)
def _matches(rules: RecordRules, parent: str, fields: tuple[tuple[str, str], ...]) -> list[_Match]:
    """The compounds among these fields, each with its kind of value. `billing_street` goes with `billing_city`."""
    free, found = dict(fields), list[_Match]()
    for compound in rules.compounds if len(fields) > 1 else ():
        by_stem: dict[Words, dict[int, str]] = {}
        for field, kind in free.items():
            words = rules.words_of(field)
            for index, part in enumerate(compound.parts):
                stems = (_stem(words, name) for name in part.names)
                stem = next((stem for stem in stems if stem is not None), None)
                if stem is not None and (kind in _KINDS[compound.values] or (kind == "null" and part.optional)):
                    by_stem.setdefault(stem, {}).setdefault(index, field)
        for stem, taken in by_stem.items():
            owner = (rules.words_of(parent) + stem)[-1:]
            is_whole = all(part.optional or index in taken for index, part in enumerate(compound.parts))
            is_free = len(set(taken.values()) & free.keys()) == len(taken)
            if is_whole and is_free and (not compound.within or (owner and owner[0] in compound.within)):
                found.append((compound, stem, _separated(compound, taken, free)))
                free = {field: kind for field, kind in free.items() if field not in taken.values()}
    return found


def _separated(compound: Compound, taken: dict[int, str], kinds: dict[str, str]) -> tuple[tuple[str, str], ...]:
    """A missing part hands its separator on if that is the stronger: "Denver, 80279", but "Ann Lee"."""
    parts, separator = [], ""
    for index, part in enumerate(compound.parts):
        separator = max(separator, part.separator, key=len)
        if index in taken:
            parts.append((separator, taken[index]))
            separator = separator if kinds[taken[index]] == "null" else ""
    return tuple(parts)


def _stem(words: Words, name: Words) -> Words | None:
    """What a field's words have before or after a part's name: ("price",) for "min_price" and "price_min"."""
    for size in range(1, len(words) + 1):
        if "".join(words[-size:]) == "".join(name):
            return words[:-size]
        if "".join(words[:size]) == "".join(name):
            return words[size:]
    return None
