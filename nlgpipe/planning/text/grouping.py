"""Facts about several things at once: what they share, which differ, and how they compare.

A set of entities becomes a new entity, whose `members` are those that it stands for.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from nlgpipe.acts.names import key
from nlgpipe.acts.relations import Side
from nlgpipe.errors import TurnError, quoted, suggestion
from nlgpipe.grammar.acts import ActType
from nlgpipe.grammar.types import COMPARATIVE, EMPTY, NO, NONE, SAME, SUPERLATIVE
from nlgpipe.planning.text.shape import ActShape, ValueShape

# An act with the type of its group
Member = tuple[ActType, ActShape]

# More sets than this are not joined into one sentence.
_MOST_IN_A_ROW = 3


class Grouper:
    """`others` has, for the entity of a comparison between two, the one that it is compared with."""

    def __init__(self, acts: Sequence[Member]) -> None:
        self.acts = list(acts)
        self.members: dict[int, tuple[int, ...]] = {}
        self.others: dict[int, int] = {}
        self._next_entity = 1 + max(act.entity for _, act in acts)
        self._next_relation = 1 + max((side.number for _, act in acts for side in act.scope), default=0)

    def compare(self) -> None:
        """Each comparison becomes a fact about the least or the greatest, or goes if the values have no order."""
        self.acts = [
            (parent, said)
            for parent, act in self.acts
            for said in (self._compared(act) if act.type.compares else [act])
        ]

    def _compared(self, comparison: ActShape) -> Iterator[ActShape]:
        assert comparison.slot
        name, wanted = comparison.slot.name, key(comparison.slot.name)
        facts = [act for _, act in self.acts if act.labelled and act.slot and not act.type.compares]
        own = {act.entity: act for act in facts if act.slot and key(act.slot.name) == wanted}
        if len(own) < 2:
            hint = "" if own else suggestion(name, (act.slot.name for act in facts if act.slot))
            raise TurnError(f"{comparison.type.name} needs two or more things that have the slot {quoted(name)}{hint}")
        first = next(iter(own.values()))
        assert first.slot
        peers = {act.entity for act in facts if act.domain is first.domain and act.type.head != "things"}
        ranks = {entity: act.values[0].rank for entity, act in own.items() if len(act.values) == 1}
        ranked = {entity: rank for entity, rank in ranks.items() if rank is not None}
        if not peers or ranked.keys() != peers | own.keys() or any(a.slot is not first.slot for a in own.values()):
            return
        best = (max if first.slot.prefers_more else min)(ranked.values())
        winners = tuple(entity for entity, rank in ranked.items() if rank == best)
        kind = SAME if len(winners) == len(ranked) else COMPARATIVE if len(ranked) == 2 else SUPERLATIVE
        entity = self._set_of(winners)
        if kind is COMPARATIVE:
            self.others[entity] = next(iter(ranked.keys() - {entity}))
        yield first._replace(type=comparison.type, values=(ValueShape(kind),), entity=entity, scope=comparison.scope)

    def group(self) -> None:
        """Things that are only stated, outside any relation, are grouped with others of their kind."""
        facts: dict[int, list[ActShape]] = {}
        for _, act in self.acts:
            if act.labelled and not act.type.compares and act.entity not in self.members:
                facts.setdefault(act.entity, []).append(act)
        kinds: dict[Hashable, dict[int, list[ActShape]]] = {}
        for entity, acts in facts.items():
            if acts[0].type.head != "things":
                kinds.setdefault(acts[0].domain, {})[entity] = acts
        for peers in kinds.values():
            if len(peers) > 1 and all(act.type.groups and not act.scope for acts in peers.values() for act in acts):
                self._regroup(peers)

    def place_comparisons(self) -> None:
        """Each goes right after the last fact about the things that it compares, so that "these" are they."""
        for member in [member for member in self.acts if member[1].type.compares and not member[1].scope]:
            self.acts.remove(member)
            is_peer = [a.labelled and a.domain is member[1].domain and a.type.head != "things" for _, a in self.acts]
            self.acts.insert(len(is_peer) - is_peer[::-1].index(True), member)

    def _regroup(self, peers: dict[int, list[ActShape]]) -> None:
        facts = {entity: {_content(act): act for act in acts if not _is_name(act)} for entity, acts in peers.items()}
        if not all(facts.values()):
            return
        counts = Counter(content for own in facts.values() for content in own)
        sets: dict[frozenset[Hashable], list[int]] = {}
        for entity, own in facts.items():
            sets.setdefault(frozenset(content for content in own if counts[content] < len(peers)), []).append(entity)
        differing = [
            self._about(tuple(entities), [act for content, act in facts[entities[0]].items() if content in contents])
            for contents, entities in sets.items()
            if contents
        ]
        shared = [act for content, act in next(iter(facts.values())).items() if counts[content] == len(peers)]
        # "All of them don't…" could mean that some do, so what is denied gets a subject of its own.
        denied = [act for act in shared if not act.values or act.values[0].kind in (NO, NONE, EMPTY)]
        said = [
            *(act for acts in peers.values() for act in acts if _is_name(act)),
            *self._side_by_side(differing),
            *self._about(tuple(peers), [act for act in shared if act not in denied]),
            *self._about(tuple(peers), denied),
        ]
        old = {id(act) for acts in peers.values() for act in acts}
        start = next(place for place, (_, act) in enumerate(self.acts) if id(act) in old)
        rest = [member for member in self.acts[start:] if id(member[1]) not in old]
        self.acts[start:] = [*((act.type, act) for act in said), *rest]

    def _side_by_side(self, sets: list[list[ActShape]]) -> list[ActShape]:
        """Sets that differ in one slot are related: by "but" if the second is the exception, and else by "and"."""
        firsts = [acts[0] for acts in sets]
        if not 1 < len(sets) <= _MOST_IN_A_ROW or any(acts[1:] or acts[0].slot is not firsts[0].slot for acts in sets):
            return [act for acts in sets for act in acts]
        sizes = [len(self.members.get(act.entity, (0,))) for act in firsts]
        denials = [bool(act.values) and act.values[0].kind is NO for act in firsts]
        is_category = bool(firsts[0].slot and not firsts[0].slot.type.numeric)
        relation = "but" if len(sets) == 2 and (any(denials) or (sizes[0] != sizes[1] and is_category)) else "and"
        if relation == "but" and (sizes[1], denials[0]) > (sizes[0], denials[1]):
            firsts.reverse()
        related = firsts[:1]
        for act in firsts[1:]:
            number, self._next_relation = self._next_relation, self._next_relation + 1
            related = [one._replace(scope=(Side(number, relation, False), *one.scope)) for one in related]
            related.append(act._replace(scope=(Side(number, relation, True),)))
        return related

    def _about(self, entities: tuple[int, ...], acts: list[ActShape]) -> list[ActShape]:
        entity = self._set_of(entities) if acts else 0
        return [act._replace(entity=entity) for act in acts]

    def _set_of(self, entities: tuple[int, ...]) -> int:
        if len(entities) == 1:
            return entities[0]
        self.members[self._next_entity] = entities
        self._next_entity += 1
        return self._next_entity - 1


def _is_name(act: ActShape) -> bool:
    return bool(act.slot and act.slot.identifies and act.values)


def _content(act: ActShape) -> Hashable:
    """Equal for two acts that say the same of different things."""
    return act.type, act.slot, tuple((value.kind, value.equals, value.tense) for value in act.values)
