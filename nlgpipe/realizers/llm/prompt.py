"""What is said to the model, and how its reply is read. The instructions and examples are in `grammars/llm/`."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from attrs import frozen

from nlgpipe.acts.relations import Relation, nested
from nlgpipe.files import read_text
from nlgpipe.grammar.types import UNSPOKEN
from nlgpipe.grammar.xml import BUNDLED
from nlgpipe.planning.text.shape import ActShape

if TYPE_CHECKING:
    from nlgpipe.realizers.llm.masking import MaskedDraft

Message = dict[str, str]

_LISTED = re.compile(r"(?:\d{1,2}[.)]|[-*•])\s+(.*)")
_QUOTED = re.compile(r'"([^"]*)"')


@frozen
class Prompt:
    """`prefix` is the same in every request, so that a server can cache it."""

    prefix: tuple[Message, ...]

    def messages(self, request: str) -> list[Message]:
        return [*self.prefix, {"role": "user", "content": request}]


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads(read_text(BUNDLED / "llm" / f"{name}.toml"))


def read_prompt(name: str) -> Prompt:
    data = read_data(name)
    turns = [(role, example[role]) for example in data["example"] for role in ("user", "assistant")]
    return Prompt(tuple({"role": role, "content": text.strip()} for role, text in [("system", data["system"]), *turns]))


def request_for(draft: "MaskedDraft", styles: Iterable[str], voice: str) -> str:
    acts = _acts(nested(draft.text_plan.acts), draft)
    return labelled_lines(Voice=voice, Style=", ".join(sorted(styles)), Acts=acts, Draft=draft.text)


def labelled_lines(**fields: str) -> str:
    """A line for each field that has text. No text can start a line of its own."""
    return "\n".join(f"{name}: {' '.join(text.split())}" for name, text in fields.items() if text.strip())


def candidates_in(reply: str) -> list[str]:
    """The entries of its list, or else the whole reply, since its lines may be the sentences of one text."""
    listed = [found[1] for line in reply.splitlines() if (found := _LISTED.fullmatch(line.strip()))]
    texts = (" ".join(text.replace("’", "'").split()) for text in listed or [reply])
    return [found[1] if (found := _QUOTED.fullmatch(text)) else text for text in texts]


def _acts(items: Sequence[ActShape | Relation[ActShape]], draft: "MaskedDraft") -> str:
    return " ".join(
        f"[{_acts(item.nucleus, draft)}] {item.name} [{_acts(item.support, draft)}]"
        if isinstance(item, Relation)
        else _act(item, draft)
        for item in items
    )


def _act(act: ActShape, draft: "MaskedDraft") -> str:
    """The class of a value is given only for yes, no and the like, since a category's name is the value itself."""
    values = "|".join(
        value.kind.name if value.kind in UNSPOKEN else f"{{{value.number}}}"
        for value in act.values
        if value.kind in UNSPOKEN or value.number in draft.holes
    )
    about = act.slot or (act.intent if act.type.details else None)
    name = draft.name(about.name) if about else ""
    return f"{act.type.name}({'='.join(filter(None, (name, values)))})"
