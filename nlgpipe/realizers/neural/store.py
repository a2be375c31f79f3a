"""A trained model's folder: `model.json`, the adapter and the classifiers."""

import json
from collections.abc import Mapping
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

import torch
from attrs import asdict, field, frozen
from attrs.validators import and_, deep_iterable, in_, instance_of, min_len
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from nlgpipe.errors import FileError
from nlgpipe.files import StrPath, read_json, write_atomically
from nlgpipe.realizers.neural.classifier import Classifier
from nlgpipe.realizers.neural.tokens import INPUTS, PLACEHOLDERS

SHIPPED = Path(str(files("nlgpipe") / "models" / "gpt2-sgd"))
_SHIPPED_FOR_SCHEMA = SHIPPED.with_name("gpt2-sgd-schema")
SETTINGS, ADAPTER, CLASSIFIERS, CARD = "model.json", "adapter.safetensors", "classifiers.safetensors", "README.md"
_FORMAT, _VERSION = "nlgpipe-neural-model", 2


@frozen
class Settings:
    """`codes` are the styles that have a control code. `training` tells how the model was made, and is only shown.

    `codes_last` is whether the codes end the prompt, and `described` whether the schema's words stand before a draft.
    Version 1 lacks the last three fields, and is as their defaults say.
    """

    base: str = field(validator=instance_of(str))
    inputs: list[str] = field(validator=deep_iterable(in_(INPUTS), and_(instance_of(list), min_len(1))))
    codes: list[str] = field(validator=deep_iterable(instance_of(str), instance_of(list)))
    lora_scale: float = field(converter=float)
    training: dict[str, Any] = field(validator=instance_of(dict))
    codes_last: bool = field(default=False, validator=instance_of(bool))
    described: bool = field(default=False, validator=instance_of(bool))
    placeholders: int = field(default=16, validator=in_(range(1, PLACEHOLDERS + 1)))


def shipped(input: str | None) -> Path:
    """The model in the package for an input: the paper's system for the schema, else the one that rewrites drafts."""
    return _SHIPPED_FOR_SCHEMA if input == "schema" else SHIPPED


def read_settings(folder: StrPath) -> Settings:
    path = Path(folder) / SETTINGS
    if not path.is_file():
        unfinished = (Path(folder) / "checkpoint").is_dir()
        hint = "its training has not ended; run the same command again" if unfinished else f"it has no {SETTINGS}"
        raise FileError(f'{folder}: this is no model from "nlgpipe neural train": {hint}')
    record = read_json(path, limit_mb=1)
    if not isinstance(record, dict) or record.pop("format", None) != _FORMAT:
        raise FileError(f'{path}: this is no model from "nlgpipe neural train"')
    if (version := record.pop("version", None)) not in range(1, _VERSION + 1):
        raise FileError(
            f"{path}: the format has version {version}, and this nlgpipe reads up to {_VERSION}; upgrade nlgpipe"
        )
    try:
        return Settings(**record)
    except (TypeError, ValueError) as error:
        raise FileError(f"{path}: the file is damaged: {error.args[0]}") from None


def write_settings(folder: Path, settings: Settings) -> None:
    record = {"format": _FORMAT, "version": _VERSION, **asdict(settings)}
    write_atomically(folder / SETTINGS, json.dumps(record, indent=2) + "\n")


def read_classifiers(path: Path) -> dict[str, Classifier]:
    tensors, figures = read_tensors(path)
    return {
        style: Classifier(tensors[f"{style}.layer"], tensors.get(f"{style}.tokens"), about)
        for style, about in figures.items()
    }


def write_classifiers(path: Path, classifiers: Mapping[str, Classifier]) -> None:
    tensors = {f"{style}.layer": one.layer for style, one in classifiers.items()}
    tensors |= {f"{style}.tokens": one.tokens.half() for style, one in classifiers.items() if one.tokens is not None}
    write_tensors(path, tensors, {style: one.figures for style, one in classifiers.items()})


def write_tensors(path: Path, tensors: Mapping[str, Tensor], about: Any = None) -> None:
    """With a checksum, since safetensors would open a file whose numbers are damaged."""
    stored, text = (
        {name: tensor.detach().cpu().contiguous().clone() for name, tensor in tensors.items()},
        json.dumps(about),
    )
    write_atomically(path, save(stored, {"about": text, "sha256": _checksum(stored, text)}))


def read_tensors(path: Path) -> tuple[dict[str, Tensor], Any]:
    if not path.is_file():
        raise FileError(f"{path}: the file is missing")
    try:
        with safe_open(path, "pt") as file:
            notes = file.metadata() or {}
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118 - it is no dict
    except (OSError, SafetensorError) as error:
        raise FileError(f"{path}: the file is damaged ({error}); copy it again") from None
    if notes.get("sha256") != _checksum(tensors, notes.get("about", "")):
        raise FileError(f"{path}: the file is damaged (its checksum is wrong); copy it again")
    return tensors, json.loads(notes["about"])


def _checksum(tensors: Mapping[str, Tensor], about: str) -> str:
    digest = sha256(about.encode())
    for name in sorted(tensors):
        digest.update(name.encode())
        digest.update(tensors[name].reshape(-1).view(torch.uint8).numpy().tobytes())
    return digest.hexdigest()
