"""The mix of pairs that a model is trained on, with their styles and control codes."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from attrs import evolve

from nlgpipe.errors import FileError
from nlgpipe.realizers.styles.measures import LEXICAL, SEMANTIC
from nlgpipe.tools.training.balancing import balanced
from nlgpipe.tools.training.labelling import Labeller
from nlgpipe.tools.training.pairs import Corpus, Pair, PairSampler
from nlgpipe.tools.training.recipe import Recipe

# Shares of all examples: the schema as input, the grammar's styled plans, and drafts from a schema-derived grammar.
_SCHEMA, _STYLED, _DERIVED = 0.2, 0.06, 0.2
_WITHOUT_CODES, _TWO_CODES = 0.5, 0.2


def choose_examples(corpus: Corpus, recipe: Recipe, label: Labeller) -> list[Pair]:
    """`recipe.examples` pairs, each with only the styles that are to be its control codes."""
    written, codes = corpus.sampler(recipe.checker), codes_of(recipe)
    if "draft" in recipe.inputs:
        derived = corpus.sampler(recipe.checker, derived=True) if corpus.schemas else None
        pairs = _with_drafts(written, derived, recipe, LEXICAL if recipe.labelled and codes else codes)
        if len(pairs) == recipe.examples:
            return _coded(pairs, recipe, label)
    elif pairs := written.distinct(filtered=recipe.filtered):
        return balanced(pairs, recipe.examples, codes, label, Random(recipe.seed))
    raise FileError(
        "none of the texts passes the check, so there is nothing to learn from; "
        'see why with "nlgpipe neural pairs", or train with --no-filter'
    )


def _with_drafts(
    written: PairSampler, derived: PairSampler | None, recipe: Recipe, styles: Sequence[str]
) -> list[Pair]:
    random, count, filtered = Random(recipe.seed), recipe.examples, recipe.filtered
    pairs: list[Pair] = []
    if "schema" in recipe.inputs:
        pairs += written.sample("schema", round(count * _SCHEMA), random, filtered=filtered)
    pairs += written.styled(round(count * _STYLED), random, styles) if styles else []
    pairs += derived.sample("draft", round(count * _DERIVED), random, filtered=filtered) if derived else []
    return pairs + written.sample("draft", count - len(pairs), random, filtered=filtered)


def _coded(pairs: Sequence[Pair], recipe: Recipe, label: Labeller) -> list[Pair]:
    """Each pair with only the styles that are to be its control codes: none, one or two, the rare ones likelier."""
    random = Random(recipe.seed)
    # A text that was written for a style keeps its code, or the model would take to that style unasked.
    kept = [
        evolve(p, styles=own) for p in pairs if recipe.codes and (own := tuple(s for s in p.styles if s in SEMANTIC))
    ]
    pairs = [pair for pair in pairs if not recipe.codes or set(pair.styles).isdisjoint(SEMANTIC)]
    chosen = [recipe.codes and (pair.by_grammar or random.random() > _WITHOUT_CODES) for pair in pairs]
    wanted = [pair for pair, has_codes in zip(pairs, chosen, strict=True) if has_codes]
    found = iter(label([pair.target for pair in wanted if not pair.by_grammar]))
    wanted = [pair if pair.by_grammar else evolve(pair, styles=pair.styles + next(found)) for pair in wanted]
    counts = Counter(style for pair in wanted for style in pair.styles)
    done = [evolve(pair, styles=()) for pair, has_codes in zip(pairs, chosen, strict=True) if not has_codes]
    for pair in wanted:
        weights = [1 / counts[style] for style in pair.styles]
        codes = random.choices(pair.styles, weights, k=1 + (random.random() < _TWO_CODES)) if weights else []
        done.append(evolve(pair, styles=tuple(sorted(set(codes)))))
    return done + kept


def codes_of(recipe: Recipe) -> list[str]:
    return (
        [*LEXICAL, *(SEMANTIC if recipe.styles or recipe.styles_from or recipe.labelled else ())]
        if recipe.codes
        else []
    )
