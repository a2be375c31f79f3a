import os

import pytest

from nlgpipe import Generator
from nlgpipe.realizers import Unrealizable, Wording

PLUGIN = """
from nlgpipe.realizers import Wording

class Loud:
    def __init__(self, options):
        pass

    def realize(self, draft):
        return [Wording.parse(str(plan.wording).upper()) for plan in draft.plans]
"""


class Fixed:
    def __init__(self, *texts):
        self.texts = texts

    def realize(self, draft):
        if not self.texts:
            raise Unrealizable("nothing comes to mind")
        return [Wording.parse(text) for text in self.texts]


def test_another_package_adds_a_realizer_through_an_entry_point(nlgpipe, tmp_path):
    (tmp_path / "loud.py").write_text(PLUGIN)
    (info := tmp_path / "loud-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: loud\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[nlgpipe.realizers]\nloud = loud:Loud\n")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = nlgpipe("say", "inform(dest-city=Rome)", "--domain", "travel", "--realizer", "loud", env=env)
    assert done.stdout == "YOUR FLIGHT GOES TO Rome.\n"


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        (["It is cheap."], "leaves out the value of inform(price=unit)"),
        (["{0}, yes, {0}."], "repeats the value"),
        (["{0} or {5}."], "a value that the turn does not have"),
        ([" "], "it is empty"),
        ([], "nothing comes to mind"),
    ],
)
def test_unfaithful_wording_gives_way_to_the_grammars(texts, reason):
    result = Generator.load(domain="travel", realizer=Fixed(*texts)).say("inform(price=$9)")
    assert (result.text, result.realizer) == ("Your flight costs $9.", "syntax")
    assert reason in result.fallback


def test_the_first_wording_that_passes_is_said():
    result = Generator.load(domain="travel", realizer=Fixed("Cheap.", "A {0} fare.")).say("inform(price=$11)")
    assert (result.text, result.realizer, result.fallback) == ("An $11 fare.", "Fixed", None)
