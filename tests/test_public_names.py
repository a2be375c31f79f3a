from importlib import import_module

import pytest

RELEASED = {
    "nlgpipe": "Act Alternative EarlierTurn FileError Generator GrammarError NlgError OptionError Result Span Turn "
    "TurnError",
    "nlgpipe.convlab": "ConvLabNLG",
    "nlgpipe.formats": "FORMATS BadTurn read_placed read_turns",
    "nlgpipe.formats.sgd": "read_with_utterances",
    "nlgpipe.ranking.rankboost": "RankBoost",
    "nlgpipe.ranking.training": "RatedGroup train",
    "nlgpipe.realizers": "Draft Realizer RealizerOptions Unrealizable Wording",
    # What the first release's entry points name
    "nlgpipe.cli": "main",
    "nlgpipe.realizers.neural": "NeuralRealizer",
    "nlgpipe.realizers.syntax": "SyntaxRealizer",
    "nlgpipe.realizers.template": "TemplateRealizer",
}


@pytest.mark.parametrize(("module", "names"), RELEASED.items())
def test_every_released_import_path_still_works(module, names):
    assert [name for name in names.split() if not hasattr(import_module(module), name)] == []
