"""The project's corpus of services, with what a linguist labelled each slot as."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from attrs import evolve, frozen

from nlgpipe.files import read_json
from nlgpipe.grammar.schemas import SchemaSlot, Service, read_schema
from nlgpipe.grammar.xml import read_xml


@frozen
class LabelledService:
    """`slots` has each slot, and each of its rewordings, with its `concept`, `noun` and other labels."""

    trade: str
    service: Service
    thing: str
    slots: tuple[tuple[SchemaSlot, Mapping[str, str]], ...]


def read_services(split: Path) -> Iterator[LabelledService]:
    """`split` is a folder of trades, such as corpora/services/train."""
    for grammar in sorted(split.glob("*/grammar.xml")):
        path = grammar.with_name("schema.json")
        domains = read_xml(grammar, validate=False).all("domain")
        for service, record, domain in zip(read_schema(path), read_json(path), domains, strict=True):
            slots: list[tuple[SchemaSlot, Mapping[str, str]]] = []
            for slot, written, entry in zip(service.slots, record["slots"], domain.all("slot"), strict=True):
                slots.append((slot, entry.attributes))
                for other in written.get("rewordings", ()):
                    reworded = evolve(slot, name=other["name"], description=other["description"])
                    retyped = {"type": ""} if "concept" in other else {}
                    slots.append((reworded, {**entry.attributes, **other, **retyped}))
            yield LabelledService(path.parent.name, service, domain["thing"], tuple(slots))
