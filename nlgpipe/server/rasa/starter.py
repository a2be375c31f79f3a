"""`grammar init` for a Rasa bot: its slots and forms, as the schema that they amount to."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nlgpipe.acts.names import key
from nlgpipe.errors import FileError
from nlgpipe.server.rasa.documents import Entry
from nlgpipe.server.rasa.domain import Bot, read_bot
from nlgpipe.tools.authoring.drafting import Drafter
from nlgpipe.tools.authoring.starter import starter_grammar

_DOMAIN = "bot"
_BUILT_IN_SLOTS = ("requested_slot", "session_started_metadata")
_LAST_QUESTION = re.compile(r"(?:^|(?<=[.!?] ))[^.!?{}]+\?$")


def starter_for_bot(path: Path, name: str | None = None, drafter: Drafter | None = None) -> str:
    bot, name = read_bot([path]), name or _DOMAIN
    slots = [_slot(bot, slot, entry) for slot, entry in bot.slots.items() if slot not in _BUILT_IN_SLOTS]
    if not slots:
        raise FileError(f'{path}: this domain has no "slots", so there is nothing for a grammar to word')
    tasks = [{"name": form.removesuffix("_form"), "is_transactional": True} for form in bot.forms]
    usage = (
        f'Serve the bot with this grammar and the domain "{name}". A response speaks through it once it has acts: '
        f'metadata: {{nlgpipe: "inform(SLOT={{SLOT}})"}}'
    )
    service = {"service_name": name, "description": usage, "slots": _distinct(slots), "intents": _distinct(tasks)}
    with TemporaryDirectory() as scratch:
        schema = Path(scratch, "schema.json")
        schema.write_text(json.dumps([service]), encoding="utf-8")
        try:
            return starter_grammar(schema, drafter=drafter)
        except FileError as error:
            raise FileError(str(error).replace(str(schema), str(path))) from None


def _slot(bot: Bot, name: str, entry: Entry) -> dict[str, Any]:
    """The bot's own question describes the slot, and stays a way to ask for it."""
    listed = entry.get("values") if entry.get("type") == "categorical" else None
    values = [True, False] if entry.get("type") == "bool" else listed if isinstance(listed, list) else []
    variations = (variation for form in (None, *bot.forms) for variation in bot.question(name, form))
    texts = (variation.message.get("text", "").strip() for variation in variations if not variation.conditions)
    question = next(filter(None, map(_LAST_QUESTION.search, texts)), [""])[0]
    return {"name": name, "description": question, "is_categorical": bool(values), "possible_values": values}


def _distinct(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Names that differ only in case or punctuation are one name to a grammar."""
    first: dict[str, dict[str, Any]] = {}
    for entry in entries:
        first.setdefault(key(entry["name"]), entry)
    return list(first.values())
