"""A whole training run. Each stage leaves its result in `checkpoint/`, so that a run can stop and go on."""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

import torch
from accelerate import Accelerator, InitProcessGroupKwargs
from attrs import asdict, astuple
from torch import Tensor

from nlgpipe.errors import FileError, OptionError
from nlgpipe.files import read_json, write_atomically
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.base import device_of, load_base
from nlgpipe.realizers.neural.tokens import PLACEHOLDERS, Coder, special_tokens
from nlgpipe.realizers.styles.measures import SEMANTIC
from nlgpipe.tools.training.card import write_card
from nlgpipe.tools.training.classifiers import fit_for_model, read_to_transfer, transfer_to_model
from nlgpipe.tools.training.examples import choose_examples, codes_of
from nlgpipe.tools.training.labelling import Labeller
from nlgpipe.tools.training.loop import Timing, run_steps
from nlgpipe.tools.training.model import LORA_SCALE, TrainableModel, has_bfloat16
from nlgpipe.tools.training.packing import batches_of
from nlgpipe.tools.training.pairs import Corpus, Pair
from nlgpipe.tools.training.recipe import Recipe
from nlgpipe.tools.training.style_corpora import own_style_corpora, read_style_corpora

Report = Callable[[str], None]

# The other processes wait for this long while the first prepares the examples.
_LONGEST_WAIT = timedelta(hours=12)


def train(
    corpus: Corpus,
    recipe: Recipe,
    folder: Path,
    device: str | None,
    timing: Timing,
    notes: dict[str, str],
    report: Report,
    *,
    bfloat16: bool,
) -> None:
    """Writes the model to `folder`, or at the deadline only its checkpoint. `notes` go into the model card."""
    accelerator = _accelerator(device_of(device))
    if recipe.batch_size < accelerator.num_processes:
        raise OptionError(f"a batch of {recipe.batch_size} cannot be spread over {accelerator.num_processes} processes")
    report = report if accelerator.is_main_process else lambda _: None
    work, codes = folder / "checkpoint", codes_of(recipe)
    corpora = read_style_corpora(recipe.styles, recipe.sentences) if recipe.styles else []
    originals = read_to_transfer(Path(recipe.styles_from), recipe.base) if recipe.styles_from else {}
    start = _read_start(recipe) if recipe.start else None
    bfloat16 = bfloat16 and has_bfloat16(accelerator.device)
    label = Labeller(recipe, corpora, accelerator.device, work, report)
    base = load_base(recipe.base)
    with accelerator.main_process_first():
        _start_or_resume(folder, work, corpus, recipe)
        if not (work / "examples.json").exists():
            report(f"choosing {recipe.examples:,} examples from {len(corpus.turns):,} turns")
            chosen = choose_examples(corpus, recipe, label)
            write_atomically(work / "examples.json", json.dumps(list(map(astuple, chosen))))
    pairs = [Pair(*fields) for fields in read_json(work / "examples.json")]
    coder = Coder(base.tokenizer, base.embeddings.num_embeddings, codes, codes_last=True)
    batches = batches_of(pairs, coder, recipe, base.positions)
    vocabulary = {token for batch in batches for row in batch for example in row for token in example.target}
    spread = f" over {accelerator.num_processes} processes" * (accelerator.num_processes > 1)
    report(f"training for {len(batches):,} steps on {accelerator.device.type}{spread}")
    with _seeded(recipe.seed):
        model = TrainableModel(base, codes, recipe.rank, vocabulary, bfloat16=bfloat16)
    if start:
        model.start_from(*start)
    loss = run_steps(model, batches, recipe.learning_rate, accelerator, work / "state.safetensors", timing, report)
    is_main = accelerator.is_main_process
    accelerator.end_training()
    if loss is None:
        report("stopped at the time limit; run the same command again to go on")
    if loss is None or not is_main:
        return
    store.write_tensors(folder / store.ADAPTER, model.adapter(half=bool(recipe.rank)))
    facts = _facts(recipe, corpus, pairs) | {"steps": len(batches), "loss": round(loss, 3), **notes}
    settings = store.Settings(
        recipe.base,
        list(recipe.inputs),
        codes,
        LORA_SCALE,
        facts,
        codes_last=True,
        described=True,
        placeholders=PLACEHOLDERS,
    )
    classifiers = {}
    if recipe.labelled:
        corpora = own_style_corpora({pair.target: pair.styles for pair in pairs}, SEMANTIC, recipe.sentences)
    if corpora:
        report("fitting the style classifiers to the trained model")
        classifiers = fit_for_model(folder, settings, corpora, accelerator.device)
    elif originals:
        report("carrying the style classifiers over to the trained model")
        texts = list(dict.fromkeys([*label.probabilities([]), *(pair.target for pair in pairs)]))[: recipe.sentences]
        labels = label.probabilities(texts)
        classifiers = transfer_to_model(
            folder, settings, originals, {text: labels[text] for text in texts}, accelerator.device
        )
    store.write_classifiers(folder / store.CLASSIFIERS, classifiers)
    write_card(folder, settings, classifiers)
    store.write_settings(folder, settings)
    shutil.rmtree(work)
    report(f"wrote {folder}")


def _read_start(recipe: Recipe) -> tuple[dict[str, Tensor], list[str]]:
    """The weights and the special tokens of the model to go on from."""
    folder = Path(recipe.start or "")
    settings = store.read_settings(folder)
    if (settings.base, settings.training.get("rank")) != (recipe.base, recipe.rank):
        raise OptionError(
            f"{folder}: it has the base {settings.base} and the rank {settings.training.get('rank')}; "
            "give those, or --from-scratch"
        )
    return store.read_tensors(folder / store.ADAPTER)[0], list(special_tokens(settings.codes, settings.placeholders))


def _facts(recipe: Recipe, corpus: Corpus, pairs: list[Pair]) -> dict[str, object]:
    """What the model card tells of the recipe and the data."""
    elsewhere = ("base", "inputs", "styles", "styles_from", "start")
    facts = {name: value for name, value in asdict(recipe).items() if name not in elsewhere}
    facts["start"] = recipe.start and Path(recipe.start).name
    return facts | {"turns": len(corpus.turns), "pairs": len({(pair.source, pair.target) for pair in pairs})}


def _accelerator(device: torch.device) -> Accelerator:
    """It only spreads the work over processes. Its mixed precision would put the head in bfloat16 too."""
    if device.type == "cuda" and device.index is not None:
        torch.cuda.set_device(device)
    is_spread = int(os.environ.get("WORLD_SIZE", 1)) > 1
    waiting = InitProcessGroupKwargs(backend="nccl" if device.type == "cuda" else "gloo", timeout=_LONGEST_WAIT)
    return Accelerator(cpu=device.type == "cpu", mixed_precision="no", kwargs_handlers=[waiting] * is_spread)


def _start_or_resume(folder: Path, work: Path, corpus: Corpus, recipe: Recipe) -> None:
    """The folder must be new, or hold an unfinished run of the same recipe on the same texts."""
    texts = sha256(repr([(turn.domain, turn.intent, turn.acts, text) for turn, text in corpus.turns]).encode())
    wanted = json.loads(json.dumps({"version": 2, "data": texts.hexdigest(), **asdict(recipe)}))
    if (folder / store.SETTINGS).exists():
        raise FileError(f"{folder}: this is a finished model; name another folder, or remove this one")
    if (work / "recipe.json").exists():
        found = read_json(work / "recipe.json")
        if isinstance(found, dict) and found.get("version") != wanted["version"]:
            raise FileError(f"{folder}: another version of nlgpipe began this run; end it there, or name a new folder")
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
