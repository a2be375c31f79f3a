"""A sheet for reading records blind, from τ-bench's shop, and the cost of a long list beside reading it.

python benchmarks/record_sheet.py FOLDER [--seed N] > sheet.tsv

FOLDER has orders.json, users.json and products.json. Each line of the sheet has a turn and its text, parted by a tab.
"""

import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from nlgpipe import Generator

# For each thing, its share of the sheet and the fields that a shop's bot might ask for.
QUESTIONS = {
    "order": (
        55,
        [
            "order_id status",
            "order_id items.name",
            "order_id status items.name",
            "order_id items.name items.price",
            "order_id items.name items.options.color",
            "items.name items.options",
            "order_id address",
            "order_id status address.city",
            "order_id status fulfillments.tracking_id",
            "order_id payment_history.transaction_type payment_history.amount",
            "order_id user_id status",
        ],
    ),
    "user": (
        28,
        [
            "name email",
            "name address",
            "name orders",
            "name address.city address.state",
            "name payment_methods.*.source",
            "name email address.zip",
            "name payment_methods",
        ],
    ),
    "product": (
        17,
        [
            "name product_id",
            "name variants.*.price",
            "name variants.*.options variants.*.price",
            "name variants.*.item_id variants.*.available",
            "name variants.*.options variants.*.available",
        ],
    ),
}
LONG_LIST = 10_000


def turn_of(thing: str, record: Any, fields: str) -> dict[str, Any]:
    return {"acts": [{"act": "inform", "thing": thing, "fields": fields.split(), "record": record}]}


def has(data: Any, path: list[str]) -> bool:
    if isinstance(data, list) or (path and path[0] == "*"):
        entries, rest = (data, path) if isinstance(data, list) else (data.values(), path[1:])
        return any(has(entry, rest) for entry in entries) or not path
    return not path or (isinstance(data, dict) and path[0] in data and has(data[path[0]], path[1:]))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    nlg, random = Generator.load(), Random(options.seed)
    records = {}
    for thing, (count, choices) in QUESTIONS.items():
        records[thing] = json.loads((options.folder / f"{thing}s.json").read_text(encoding="utf-8"))
        pairs = [(record, fields) for record in records[thing] for fields in choices]
        usable = [pair for pair in pairs if all(has(pair[0], path.split(".")) for path in pair[1].split())]
        for record, fields in random.sample(usable, count):
            turn = turn_of(thing, record, fields)
            print(json.dumps(turn), nlg.say(turn).text, sep="\t")
    orders = [{**random.choice(records["order"]), "order_id": f"W{number}"} for number in range(LONG_LIST)]
    line = json.dumps(turn_of("order", orders, "order_id status"))
    nlg.say(json.loads(line))
    started = process_time()
    turn = json.loads(line)
    read = process_time()
    nlg.say(turn)
    ratio = (process_time() - read) / (read - started)
    print(f"saying {LONG_LIST:,} orders takes {ratio:.2f} times what parsing their JSON does", file=sys.stderr)


if __name__ == "__main__":
    main()
