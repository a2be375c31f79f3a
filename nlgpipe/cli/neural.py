"""`nlgpipe neural`: train a model for the neural realizer, give it a style, and measure it."""

import json
import shlex
import sys
import time
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from attrs import evolve

from nlgpipe.cli.neural_evaluate import COMMANDS
from nlgpipe.cli.options import (
    CheckerOption,
    DeviceOption,
    DomainOption,
    GrammarOption,
    ModelOption,
    SchemaOption,
    SeedOption,
    encoding_option,
)
from nlgpipe.errors import FileError, OptionError, imports_of, quoted, suggestion
from nlgpipe.realizers.styles.measures import SEMANTIC

if TYPE_CHECKING:
    from nlgpipe.tools.corpus.reading import Skipped
    from nlgpipe.tools.training.pairs import Corpus

app = typer.Typer(help="Train and measure the neural realizer.", no_args_is_help=True)

_EXAMPLES = 16000
_Data = Annotated[
    list[Path], typer.Argument(metavar="DATA...", help='SGD folders, or files of JSON turns that each have a "text".')
]
_Format = Annotated[str | None, typer.Option("--format", metavar="F", help="sgd, jsonl, rnnlg, e2e or convlab.")]


@app.command()
def train(
    data: _Data,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The model's folder, which is made.")],
    base: Annotated[
        str, typer.Option(help="A causal language model, on the hub or in a folder.")
    ] = "openai-community/gpt2",
    inputs: Annotated[
        list[str] | None, typer.Option("--input", metavar="I", help="draft or schema; by default, both.")
    ] = None,
    styles: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The style corpora, for the four semantic styles.")
    ] = None,
    styles_from: Annotated[
        Path | None, typer.Option(metavar="DIR", help="In place of --styles: a model whose classifiers are taken over.")
    ] = None,
    codes: Annotated[bool, typer.Option(help="Learn control codes; without, it is the paper's baseline.")] = True,
    filtered: Annotated[
        bool, typer.Option("--filter/--no-filter", help="Learn only from texts that pass the check.")
    ] = True,
    checker: CheckerOption = None,
    reviewed: Annotated[
        bool, typer.Option("--reviewed", help="The texts are faithful: check only their values.")
    ] = False,
    start: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The model to go on from; by default the shipped one."),
    ] = None,
    from_scratch: Annotated[bool, typer.Option("--from-scratch", help="Start from the base alone.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Train the base's own weights, not LoRA.")] = False,
    rank: Annotated[int, typer.Option(min=1, help="LoRA's rank.")] = 16,
    examples: Annotated[
        int | None, typer.Option(min=1, help="How many the model sees: 16,000, or when going on, up to 5 a turn.")
    ] = None,
    batch_size: Annotated[int, typer.Option(min=1, help="The fewest examples a step, over all processes.")] = 16,
    learning_rate: Annotated[
        float | None, typer.Option(min=0, help="By default 0.0015; 0.0007 when going on; 0.0001 with --full.")
    ] = None,
    sentences: Annotated[int, typer.Option(min=40, help="The most sentences to fit a style classifier on.")] = 2400,
    bfloat16: Annotated[bool, typer.Option(help="Compute in bfloat16 where the processor has it.")] = True,
    checkpoint_seconds: Annotated[float, typer.Option(min=0, help="The time between checkpoints.")] = 60,
    time_limit: Annotated[
        float | None, typer.Option(min=0, metavar="SECONDS", help="Stop at the first step's end after this long.")
    ] = None,
    note: Annotated[str, typer.Option(help="A sentence for the model card, such as the data's credit.")] = "",
    file_format: _Format = None,
    domain: DomainOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
    seed: SeedOption = 0,
    device: DeviceOption = None,
) -> None:
    """Fine-tune a model on turns and what people said for them. Run it again to go on after a stop."""
    deadline = time.monotonic() + (inf if time_limit is None else time_limit)
    with imports_of("neural"):
        from nlgpipe.realizers.neural.store import SHIPPED, read_settings
        from nlgpipe.realizers.neural.tokens import INPUTS
        from nlgpipe.tools.training import run
        from nlgpipe.tools.training.loop import Timing
        from nlgpipe.tools.training.recipe import Recipe

    for name in set(inputs or ()) - set(INPUTS):
        raise OptionError(f"unknown input {quoted(name)}{suggestion(name, INPUTS)}")
    if styles and styles_from:
        raise OptionError("give --styles or --styles-from, not both")
    if start and from_scratch:
        raise OptionError("give --start or --from-scratch, not both")
    if reviewed and checker:
        raise OptionError("with --reviewed no checker is used; leave out one option")
    if examples and examples < batch_size:
        raise OptionError(f"{examples} examples do not fill a batch of {batch_size}")
    shipped = read_settings(SHIPPED)
    is_like_shipped = (base, rank) == (shipped.base, shipped.training["rank"]) and "draft" in (inputs or INPUTS)
    if is_like_shipped and codes and not (start or from_scratch or full):
        start = SHIPPED
    corpus, skipped = _corpus(data, file_format, domain, schema, grammar)
    labelled = corpus.is_labelled and not (styles or styles_from)
    if start and not (styles or styles_from or labelled) and set(SEMANTIC) <= set(read_settings(start).codes):
        styles_from = start
    recipe = Recipe(
        base=str(Path(base).resolve()) if Path(base).is_dir() else base,
        inputs=tuple(name for name in INPUTS if name in (inputs or INPUTS)),
        examples=examples or (min(_EXAMPLES, max(batch_size, 5 * len(corpus.turns))) if start else _EXAMPLES),
        batch_size=batch_size,
        learning_rate=learning_rate or (1e-4 if full else 7e-4 if start else 1.5e-3),
        rank=0 if full else rank,
        codes=codes,
        filtered=filtered,
        styles=str(styles) if styles else None,
        sentences=sentences,
        seed=seed,
        styles_from=str(styles_from) if styles_from else None,
        labelled=labelled,
        start=str(start) if start else None,
        checker=None if reviewed else checker or "model",
    )
    notes = {"command": shlex.join(["nlgpipe", *sys.argv[1:]]), "note": note}
    timing, report = Timing(checkpoint_seconds, deadline), partial(print, file=sys.stderr)
    run.train(corpus, recipe, output, device, timing, notes, report, bfloat16=bfloat16)
    skipped.check()


@app.command()
def pairs(
    data: _Data,
    semantic: Annotated[bool, typer.Option(help="Label the semantic styles too, with the model's classifiers.")] = True,
    model: ModelOption = None,
    checker: CheckerOption = None,
    file_format: _Format = None,
    domain: DomainOption = None,
    schema: SchemaOption = None,
    grammar: GrammarOption = None,
    device: DeviceOption = None,
) -> None:
    """Print each turn's two inputs, its text as a template, that one's styles, and what the check finds in it."""
    with imports_of("neural"):
        from nlgpipe.realizers.neural.judge import load_judge

    corpus, skipped = _corpus(data, file_format, domain, schema, grammar)
    for record in corpus.sampler(checker or "model").records(load_judge(model, device) if semantic else None):
        print(json.dumps(record, ensure_ascii=False))
    skipped.check()


@app.command("add-style")
@encoding_option
def add_style(
    name: Annotated[str, typer.Argument(help="What --style will call it.")],
    sentences: Annotated[Path, typer.Argument(help="A CSV file with the columns text and label, which is 1 or 0.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="A new folder, or the model's own.")],
    model: ModelOption = None,
    device: DeviceOption = None,
) -> None:
    """Give a model one more style, from labelled sentences. Weighted decoding and PPLM can then steer to it."""
    with imports_of("neural"):
        from nlgpipe.realizers.neural.base import device_of
        from nlgpipe.realizers.neural.store import SHIPPED
        from nlgpipe.tools.training import classifiers

    figures = classifiers.add_style(model or SHIPPED, name, sentences, output, device_of(device)).figures
    print(
        f"wrote {output}: {name} is {figures['accuracy']:.0%} right on {figures['held_out']} held-out sentences, "
        f"where the commoner label is {figures['majority']:.0%} right",
        file=sys.stderr,
    )


for _name, _command in COMMANDS.items():
    app.command(_name)(_command)


def _corpus(
    data: list[Path], file_format: str | None, domain: str | None, schema: list[Path] | None, grammar: list[Path] | None
) -> tuple["Corpus", "Skipped"]:
    from nlgpipe.tools.corpus.reading import Skipped, read_entries, schemas_for

    with imports_of("neural"):
        from nlgpipe.tools.training.pairs import Corpus

    skipped, turns = Skipped(), []
    for path in data:
        entries = list(read_entries(path, file_format, skipped, references=True))
        if not any(entry.reference for entry in entries):
            raise FileError(f'{path}: no turn has a text to learn from; in JSON turns, it is called "text"')
        for entry in entries:
            if entry.reference:
                turns.append((evolve(entry.turn, id=entry.place, domain=entry.turn.domain or domain), entry.reference))
            else:
                skipped.add(f"{entry.place}: the turn has no text")
    return Corpus(turns, grammar or (), schemas_for(data, file_format, schema), skipped.add), skipped
