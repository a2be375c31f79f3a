"""`nlgpipe compile`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from nlgpipe.cli.corpus_options import (
    CorpusArgument,
    CorpusFormatOption,
    SampleOption,
    StyleSetsOption,
    check_output,
    progress,
    style_sets,
)
from nlgpipe.cli.options import RealizerOption, SeedOption, encoding_option, generator_options
from nlgpipe.errors import FileError
from nlgpipe.options import Stage


# A phrase bank holds only wordings that passed the check, so the check cannot be switched off.
@encoding_option
@generator_options(Stage.READING | Stage.PLANNING | Stage.REALIZING, without=("fallback",))
def compile(
    options: dict[str, Any],
    corpus: CorpusArgument,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The template file to write or add to.")],
    file_format: CorpusFormatOption = None,
    realizer: RealizerOption = "neural",
    style: StyleSetsOption = None,
    n: Annotated[int, Option("-n", metavar="N", min=1, help="Wordings for each shape and style.")] = 1,
    min_count: Annotated[int, Option(metavar="N", min=1, help="Leave out shapes with fewer turns than this.")] = 1,
    sample: SampleOption = None,
    held_back: Annotated[
        Path | None, Option(metavar="CORPUS", help="Other turns, in the same format, to measure the coverage on.")
    ] = None,
    refresh: Annotated[bool, Option("--refresh", help="Word again whatever nobody has edited or approved.")] = False,
    seed: SeedOption = 0,
) -> None:
    """Write a realizer's wording for each shape of turn into a template file, to review and to serve."""
    from nlgpipe import Generator
    from nlgpipe.tools.corpus.reading import Skipped, read_entries, schemas_for
    from nlgpipe.tools.evaluation.markdown import percent, table
    from nlgpipe.tools.phrasebank.bank import Bank
    from nlgpipe.tools.phrasebank.compiler import CompileOptions, compile_bank, count_shapes
    from nlgpipe.tools.phrasebank.coverage import coverage

    check_output(output, ".xml")
    paths = [corpus, *filter(None, [held_back])]
    options["schema"] = schemas_for(paths, file_format, options.get("schema"))
    nlg = Generator.load(realizer=realizer, **options)
    wanted = CompileOptions(list(map(frozenset, style_sets(style, [nlg]))), n, min_count, refresh, seed, sample)
    skipped = Skipped()
    counted = [count_shapes(read_entries(path, file_format, skipped), nlg, skipped) for path in paths]
    for path, shapes in zip(paths, counted, strict=True):
        if not shapes.counts:
            raise FileError(f"{path}: there is no turn here that can be said")
    counts = counted[0].counts
    written = compile_bank(nlg, counted[0], output, wanted, skipped, progress)

    bank = Bank(output, nlg.grammar)
    says = [say for template in bank.templates.values() for say in template.says]
    print(f"{counts.total():,} turns have {len(counts):,} shapes. Wordings in {output}: {len(says):,}")
    print(
        f"Written now: {written:,}. Edited, approved or rejected: {sum(say.kept for say in says):,}. "
        f"The grammar's, as a fallback: {sum(bool(say.wording.fallback) for say in says):,}.\n"
    )
    parts = coverage(bank, counts, counted[1].counts if held_back else None, min_count)
    rows = ((part.label, f"{part.shapes:,}", percent(part.compiled), percent(part.held_back)) for part in parts)
    held = f"{counted[1].counts.total():,} held-back turns" if held_back else "Each turn held back"
    print(table(("Coverage", "Shapes", "These turns", held), rows))
    skipped.check()
