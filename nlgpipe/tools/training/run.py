"""A whole training run. Each stage leaves its result in `checkpoint/`, so that a run can go on after a kill."""

import json
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

import torch
from accelerate import Accelerator, InitProcessGroupKwargs
from attrs import asdict, astuple, frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, OptionError
from nlgpipe.files import read_json, write_atomically
from nlgpipe.grammar.layers import Grammar
from nlgpipe.pipeline import Pipeline
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.base import device_of, load_base
from nlgpipe.realizers.neural.tokens import Coder
from nlgpipe.tools.training.card import write_card
from nlgpipe.tools.training.examples import coded, codes_of, mixed
from nlgpipe.tools.training.labelled import read_style_corpora
from nlgpipe.tools.training.loop import batches_of, descend
from nlgpipe.tools.training.pairs import Pair, Pool
from nlgpipe.tools.training.recipe import Recipe
from nlgpipe.tools.training.styling import base_annotator, fit_for_model
from nlgpipe.tools.training.trainee import LORA_SCALE, Trainee

Report = Callable[[str], None]

# The other processes wait for this long while the first prepares the examples.
_PATIENCE = timedelta(hours=12)


@frozen
class Corpus:
    said: Sequence[tuple[Turn, str]]
    grammars: Sequence[Path]
    schemas: Sequence[Path]
    skip: Report

    def pool(self, *, derived: bool = False) -> Pool:
        """A `derived` one words the schemas' services by guesses alone."""
        grammar = Grammar(self.grammars, self.schemas, written_domains=not derived)
        return Pool(Pipeline(grammar, Ranker.load(None)), self.said, (lambda _: None) if derived else self.skip)


def train(
    corpus: Corpus,
    recipe: Recipe,
    folder: Path,
    device: str | None,
    seconds: float,
    notes: dict[str, str],
    report: Report,
) -> None:
    """`seconds` pass between checkpoints. `notes` go into the model card."""
    accelerator = _accelerator(device_of(device))
    if recipe.batch_size < accelerator.num_processes:
        raise OptionError(f"a batch of {recipe.batch_size} cannot be spread over {accelerator.num_processes} processes")
    report = report if accelerator.is_main_process else lambda _: None
    work, codes = folder / "checkpoint", codes_of(recipe)
    corpora = read_style_corpora(recipe.styles, recipe.sentences) if recipe.styles else []
    base = load_base(recipe.base)
    with accelerator.main_process_first():
        _claim(folder, work, corpus, recipe)
        if not (work / "examples.json").exists():
            report(f"choosing {recipe.examples:,} examples from {len(corpus.said):,} turns")
            derived = corpus.pool(derived=True) if corpus.schemas and "draft" in recipe.inputs else None
            pairs = mixed(corpus.pool(), derived, recipe, codes)
            kept = work / "annotators.safetensors"
            annotator = base_annotator(base, corpora, accelerator.device, kept, report) if corpora and codes else None
            write_atomically(work / "examples.json", json.dumps(list(map(astuple, coded(pairs, recipe, annotator)))))
            base = load_base(recipe.base)
    pairs = [Pair(*fields) for fields in read_json(work / "examples.json")]
    batches = batches_of(pairs, Coder(base.tokenizer, base.embeddings.num_embeddings, codes), recipe, base.positions)
    spread = f" over {accelerator.num_processes} processes" * (accelerator.num_processes > 1)
    report(f"training for {len(batches):,} steps on {accelerator.device.type}{spread}")
    with _seeded(recipe.seed):
        trainee = Trainee(base, codes, recipe.rank, accelerator.device)
    loss = descend(trainee, batches, recipe.learning_rate, accelerator, work / "state.safetensors", seconds, report)
    is_main = accelerator.is_main_process
    accelerator.end_training()
    if not is_main:
        return
    store.write_tensors(folder / store.ADAPTER, trainee.adapter(half=bool(recipe.rank)))
    facts = {name: value for name, value in asdict(recipe).items() if name not in ("base", "inputs", "styles")}
    facts |= {"turns": len(corpus.said), "steps": len(batches), "loss": round(loss, 3), **notes}
    settings = store.Settings(recipe.base, list(recipe.inputs), codes, LORA_SCALE, facts)
    if corpora:
        report("fitting the style classifiers to the trained model")
    classifiers = fit_for_model(folder, settings, corpora, accelerator.device) if corpora else {}
    store.write_classifiers(folder / store.CLASSIFIERS, classifiers)
    write_card(folder, settings, classifiers)
    store.write_settings(folder, settings)
    shutil.rmtree(work)
    report(f"wrote {folder}")


def _accelerator(device: torch.device) -> Accelerator:
    if device.type == "cuda" and device.index is not None:
        torch.cuda.set_device(device)
    precision = "bf16" if device.type == "cuda" and torch.cuda.is_bf16_supported() else "no"
    is_spread = int(os.environ.get("WORLD_SIZE", 1)) > 1
    waiting = InitProcessGroupKwargs(backend="nccl" if device.type == "cuda" else "gloo", timeout=_PATIENCE)
    return Accelerator(cpu=device.type == "cpu", mixed_precision=precision, kwargs_handlers=[waiting] * is_spread)


def _claim(folder: Path, work: Path, corpus: Corpus, recipe: Recipe) -> None:
    """The folder must be new, or hold an unfinished run of the same recipe on the same texts."""
    texts = sha256(repr([(turn.domain, turn.intent, turn.acts, text) for turn, text in corpus.said]).encode())
    wanted = json.loads(json.dumps({"version": 1, "data": texts.hexdigest(), **asdict(recipe)}))
    if (folder / store.SETTINGS).exists():
        raise FileError(f"{folder}: this is a finished model; name another folder, or remove this one")
    if (work / "recipe.json").exists():
        found = read_json(work / "recipe.json")
        if changed := [name for name in wanted if not isinstance(found, dict) or found.get(name) != wanted[name]]:
            raise FileError(
                f"{folder}: its unfinished run differs from this one in: {', '.join(changed)}; "
                "give the same arguments to go on with it, or name another folder"
            )
    elif folder.exists() and (not folder.is_dir() or any(path != work for path in folder.iterdir())):
        raise FileError(f"{folder}: there is something here already; name a new folder")
    else:
        work.mkdir(parents=True, exist_ok=True)
        write_atomically(work / "recipe.json", json.dumps(wanted))


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        yield
