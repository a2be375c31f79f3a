"""Another system's texts for a corpus, from a file with a line for each turn."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from attrs import frozen

from nlgpipe.check.finding import find_values, wordings_of
from nlgpipe.check.texts import read_text as checked_text
from nlgpipe.errors import FileError, OptionError, TurnError, quoted
from nlgpipe.files import parse_json, read_text
from nlgpipe.tools.corpus.reading import Entry
from nlgpipe.tools.evaluation.cases import Case, Sample, Value
from nlgpipe.tools.evaluation.outputs import Output, Run, slot_errors

# A text may start with a placeholder that was left unfilled, such as "{name}".
_JSON = re.compile(r'\{\s*["}]')


class _Line(NamedTuple):
    text: str
    error: str | None = None
    id: object = None


@frozen(eq=False)
class GivenOutputs:
    name: str
    path: Path
    lines: Sequence[_Line]

    def run(self, sample: Sample) -> Run:
        """Raises FileError unless the lines are those of this corpus. Blank lines may follow the last."""
        wanted = sample.turns + sample.skipped
        filled = max((number for number, line in enumerate(self.lines, 1) if line.text or line.error), default=0)
        if not filled <= wanted <= len(self.lines):
            counted = f", counting the {sample.skipped:,} that were skipped" if sample.skipped else ""
            raise FileError(
                f"{self.path}: expected a line for each of the {wanted:,} turns of {sample.name}{counted}, "
                f"but found {filled if filled > wanted else len(self.lines):,}"
            )
        outputs = {
            case: [self._output(case, entry, values) for entry, values in zip(case.entries, case.values, strict=True)]
            for case in sample.cases
        }
        return Run((), outputs, {})

    def _output(self, case: Case, entry: Entry, values: Sequence[Value]) -> Output:
        """Of the ways to find the values in the text, the system gets the one with the fewest errors."""
        text, error, name = self.lines[entry.number]
        if None not in (name, entry.turn.id) and str(name) != str(entry.turn.id):
            raise FileError(
                f"{self.path}:{entry.number + 1}: the id is {quoted(name)}, but that of {entry.place} is "
                f"{quoted(entry.turn.id)}; keep the corpus's order"
            )
        if not text:
            return Output(error=error or "the line is empty")
        texts = [value for _, value in values]
        # A second "1" or "2" may be any other number, but a second "Oslo" is a repetition.
        unmistakable = [number for number, value in enumerate(texts) if len(value) > 2]
        wording = min(wordings_of(text, texts, unmistakable), key=lambda each: slot_errors(case, each)["errors"])
        return Output(text, wording, tuple((place.start, place.end) for place in find_values(text, texts)))


def read_given(written: str) -> GivenOutputs:
    """`written` is NAME=FILE."""
    name, _, path = written.partition("=")
    if not (name.strip() and path):
        raise OptionError(f'write --outputs as NAME=FILE, as in "t5=t5.txt", not {quoted(written)}')
    lines = re.split(r"\r\n?|\n", read_text(path, legacy=True))
    read = [_line(line.strip(), path, number) for number, line in enumerate(lines if lines[-1] else lines[:-1], 1)]
    return GivenOutputs(name.strip(), Path(path), read)


def _line(line: str, path: str, number: int) -> _Line:
    record = parse_json(line, path, first_line=number) if _JSON.match(line) else {"text": line}
    if record.get("error") and record.get("text") is None:
        return _Line("", str(record["error"]), record.get("id"))
    if not isinstance(record.get("text"), str):
        raise FileError(f'{path}:{number}: a line in JSON needs "text", a string')
    try:
        return _Line(checked_text(record["text"].strip()), None, record.get("id"))
    except TurnError as error:
        raise FileError(f"{path}:{number}: {error}") from None
