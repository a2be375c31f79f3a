"""`nlgpipe corpus`: list the public corpora, and download SGD."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from nlgpipe.errors import OptionError, quoted, suggestion

app = typer.Typer(help="List the public corpora, with their credits and licences, or download one.")


@app.callback(invoke_without_command=True)
def listing(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    from nlgpipe.tools.corpus.catalogue import corpora
    from nlgpipe.tools.evaluation.markdown import table

    rows = ((c.name, c.content, c.credit, c.licence, c.source) for c in corpora())
    print(table(("Name", "Content", "Credit", "Licence", "Source"), rows))
    print(f"\nTo download: nlgpipe corpus download {'|'.join(c.name for c in corpora() if c.manifest)} FOLDER")


@app.command()
def download(
    name: Annotated[str, typer.Argument(metavar="NAME", help="sgd")],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where its files go.")],
    split: Annotated[list[str] | None, typer.Option(metavar="S", help="train or dev; both by default.")] = None,
    checksummed: Annotated[
        bool, typer.Option("--checksummed", help="Only files with a known SHA-256, which the docs' figures are on.")
    ] = False,
    mirror: Annotated[str | None, typer.Option(metavar="URL", help="Another server with the same files.")] = None,
) -> None:
    """Fetch a corpus at its pinned commit and check each file. Run it again to go on, or to check what is there."""
    from nlgpipe.tools.corpus import catalogue
    from nlgpipe.tools.corpus import download as fetching

    corpus = catalogue.corpus_named(name)
    manifest = catalogue.manifest_of(corpus)
    splits = list(dict.fromkeys(file.split for file in manifest.files if file.split))
    for wanted in split or ():
        if wanted not in splits:
            raise OptionError(f"there is no split {quoted(wanted)} to download{suggestion(wanted, splits)}")
    files = [f for f in manifest.files if f.split in ("", *(split or splits)) and (f.sha256 or not checksummed)]
    try:
        fetched = fetching.download(files, mirror or manifest.address, folder, lambda s: print(s, file=sys.stderr))
    except fetching.DownloadError as error:
        print(f"error: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    known = sum(bool(file.sha256) for file in files)
    rest = f", and {len(files) - known} by their structure alone" if known < len(files) else ""
    print(f"{folder}: {len(files)} files, {fetched} of them fetched now. {known} were checked by SHA-256{rest}.")
    print(f"Credit: {corpus.credit}. Licence: {corpus.licence}.")
