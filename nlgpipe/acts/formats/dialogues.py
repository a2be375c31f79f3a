"""Files of whole dialogues, as SGD and ConvLab both lay them out."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from nlgpipe.acts.formats.documents import elements, field
from nlgpipe.acts.formats.items import BadTurn
from nlgpipe.acts.formats.source import Source
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, TurnError, quoted

# Takes a system turn's record, the user's turns before it, and its id.
TurnReader = Callable[[Any, Sequence[Any], str], Turn]


def system_turns(source: Source, needs: str, read_turn: TurnReader) -> Iterator[tuple[str, Turn | BadTurn, str]]:
    """The place, turn and utterance of each system turn. Turns in this format have the key `needs`."""
    text = source.text()
    dialogues = elements(text, source.name)
    if not text.strip() or (dialogues and not any(_has(dialogue, needs) for _, dialogue in dialogues)):
        raise FileError(f'{source.name}: expected a list of dialogues whose "turns" have "{needs}"')
    for number, (place, dialogue) in enumerate(dialogues, 1):
        name = dialogue.get("dialogue_id") if isinstance(dialogue, dict) else None
        name = str(number if name is None else name).encode(errors="replace").decode()
        try:
            records = field(dialogue, "turns", list)
        except TurnError as error:
            yield place, BadTurn(name, f"{place}: dialogue {quoted(name)}: {error}"), ""
            continue
        heard = []
        for index, record in enumerate(records):
            id = f"{name}:{index}"
            try:
                speaker = field(record, "speaker", str)
                if speaker.lower() == "user":
                    heard.append(record)
                    continue
                if speaker.lower() != "system":
                    raise TurnError(f'"speaker" must be user or system, not {quoted(speaker)}')
                turn = read_turn(record, heard, id)
            except TurnError as error:
                yield place, BadTurn(id, f"{place}: turn {quoted(id)}: {error}"), ""
            else:
                yield place, turn, str(record.get("utterance") or "")


def _has(dialogue: object, key: str) -> bool:
    turns = dialogue.get("turns") if isinstance(dialogue, dict) else None
    return isinstance(turns, list) and any(isinstance(turn, dict) and key in turn for turn in turns)
