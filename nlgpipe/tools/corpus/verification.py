"""Whether a file on disk is the one that the manifest names."""

import hashlib
import json
from pathlib import Path

from nlgpipe.tools.corpus.catalogue import RemoteFile


def fault_in(path: Path, file: RemoteFile) -> str | None:
    """A file without a checksum must at least be whole, and hold the dialogues that its name promises."""
    if file.sha256:
        if (size := path.stat().st_size) != file.bytes:
            return f"it has {size:,} bytes, not {file.bytes:,}"
        with path.open("rb") as stream:
            return None if hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256 else "its SHA-256 differs"
    number = int(Path(file.path).stem.rpartition("_")[2])
    try:
        dialogues = json.loads(path.read_bytes())
        if dialogues and all(d["dialogue_id"].startswith(f"{number}_") and _has_turns(d["turns"]) for d in dialogues):
            return None
    except (ValueError, RecursionError):
        return "it is not whole JSON"
    except (TypeError, KeyError, AttributeError):
        pass
    return f"it is not a list of the dialogues numbered {number}"


def _has_turns(turns: list[dict[str, object]]) -> bool:
    return bool(turns) and all(turn.keys() >= {"speaker", "utterance", "frames"} for turn in turns)
