"""A judge's folder: `judge.json` and the adapter."""

import json
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from attrs import asdict, field, frozen
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from nlgpipe.errors import FileError
from nlgpipe.files import read_json, write_atomically

SHIPPED = Path(str(files("nlgpipe") / "models" / "judge"))
_SETTINGS, _ADAPTER = "judge.json", "adapter.safetensors"
_HEADER = {"format": "nlgpipe-judge", "version": 1}


@frozen
class Settings:
    """A text is refused if its log-odds of a fault are over the `threshold`. `training` is only for people to read."""

    base: str
    threshold: float = field(converter=float)
    stand_ins: dict[str, list[str]]
    training: dict[str, Any]


def read_judge(folder: Path) -> tuple[Settings, dict[str, Tensor]]:
    record = read_json(folder / _SETTINGS, limit_mb=1)
    if not isinstance(record, dict) or {name: record.pop(name, None) for name in _HEADER} != _HEADER:
        raise FileError(f"{folder / _SETTINGS}: this is no judge of version {_HEADER['version']}")
    try:
        return Settings(**record), load_file(folder / _ADAPTER)
    except (OSError, SafetensorError, TypeError, ValueError) as error:
        raise FileError(f"{folder}: the judge is damaged ({error}); copy it again") from None


def write_judge(folder: Path, settings: Settings, weights: Mapping[str, Tensor]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / _ADAPTER, save({name: tensor.detach().half() for name, tensor in weights.items()}))
    write_atomically(folder / _SETTINGS, json.dumps(_HEADER | asdict(settings), indent=2) + "\n")
