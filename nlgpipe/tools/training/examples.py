"""The mix of pairs that a model is trained on, with their styles and control codes."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from attrs import evolve

from nlgpipe.errors import FileError
from nlgpipe.realizers.neural.classifier import Annotator, likely
from nlgpipe.realizers.styles.measures import LEXICAL, SEMANTIC
from nlgpipe.tools.training.pairs import Pair, Pool
from nlgpipe.tools.training.recipe import Recipe

# Shares of all examples: the schema as input, the grammar's styled plans, and drafts from a schema-derived grammar.
_SCHEMA, _STYLED, _DERIVED = 0.2, 0.16, 0.2
_WITHOUT_CODES, _TWO_CODES = 0.5, 0.2


def mixed(written: Pool, derived: Pool | None, recipe: Recipe, styles: Sequence[str]) -> list[Pair]:
    random, count, filtered = Random(recipe.seed), recipe.examples, recipe.filtered
    pairs: list[Pair] = []
    if "schema" in recipe.inputs:
        share = _SCHEMA if "draft" in recipe.inputs else 1
        pairs += written.sample("schema", round(count * share), random, filtered=filtered)
    if "draft" in recipe.inputs:
        pairs += written.styled(round(count * _STYLED), random, styles) if styles else []
        pairs += derived.sample("draft", round(count * _DERIVED), random, filtered=filtered) if derived else []
        pairs += written.sample("draft", count - len(pairs), random, filtered=filtered)
    if len(pairs) < count:
        raise FileError(
            "none of the texts passes the check, so there is nothing to learn from; "
            'see why with "nlgpipe neural pairs", or train with --no-filter'
        )
    return pairs


def annotated(pairs: Sequence[Pair], annotator: Annotator) -> list[Pair]:
    """With the semantic styles that the classifiers find in people's texts."""
    texts = list(dict.fromkeys(pair.target for pair in pairs if not pair.by_grammar))
    found = dict(zip(texts, map(likely, annotator(texts) if texts else ()), strict=True))
    return [pair if pair.by_grammar else evolve(pair, styles=pair.styles + found[pair.target]) for pair in pairs]


def coded(pairs: Sequence[Pair], recipe: Recipe, annotator: Annotator | None) -> list[Pair]:
    """Each pair with only the styles that are to be its control codes: none, one or two, the rare ones likelier."""
    random = Random(recipe.seed)
    chosen = [recipe.codes and (pair.by_grammar or random.random() > _WITHOUT_CODES) for pair in pairs]
    wanted = [pair for pair, has_codes in zip(pairs, chosen, strict=True) if has_codes]
    wanted = annotated(wanted, annotator) if annotator else wanted
    counts = Counter(style for pair in wanted for style in pair.styles)
    done = [evolve(pair, styles=()) for pair, has_codes in zip(pairs, chosen, strict=True) if not has_codes]
    for pair in wanted:
        weights = [1 / counts[style] for style in pair.styles]
        codes = random.choices(pair.styles, weights, k=1 + (random.random() < _TWO_CODES)) if weights else []
        done.append(evolve(pair, styles=tuple(sorted(set(codes)))))
    return done


def codes_of(recipe: Recipe) -> list[str]:
    return [*LEXICAL, *(SEMANTIC if recipe.styles else ())] if recipe.codes else []
