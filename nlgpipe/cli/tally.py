"""`nlgpipe tally`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from nlgpipe.cli.options import JsonOption, encoding_option


@encoding_option
def tally(
    sheets: Annotated[list[Path], Argument(metavar="SHEET...", help="Each judge's filled-in copy of the sheet.")],
    key: Annotated[Path | None, Option(metavar="FILE", help="The sheet's key, if it is not beside them.")] = None,
    model_labelled: Annotated[bool, Option("--model-labelled", help="A model filled them in, not people.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add up the judges' copies of a sheet from "compare --sheet": means, significance and agreement."""
    from attrs import asdict

    from nlgpipe.tools.evaluation import blind_sheet, blind_tally
    from nlgpipe.tools.evaluation.tally import judgments_in, key_for

    found = blind_sheet.read_key(key_for(sheets, key))
    texts = {name: item.text for name, item in found.items.items()}
    tallies = list(blind_tally.tally(found, [judgments_in(path, texts, blind_sheet.RATINGS) for path in sheets]))
    if as_json:
        about = {"about": found.about, "judges": len(sheets), "model_labelled": model_labelled}
        ratings = list(map(asdict, tallies))
        print(json.dumps({"format": "nlgpipe-comparison-tally", "version": 1, **about, "ratings": ratings}))
    else:
        print(blind_tally.report(found, tallies, len(sheets), model_labelled=model_labelled), end="")
