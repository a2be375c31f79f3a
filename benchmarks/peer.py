"""The peer: pyrealb says one sentence. With "time", it does so as often as each line of its input asks.

It has a process of its own, so that neither side pays for collecting the other's garbage.
"""

import sys
from time import process_time
from typing import Any

from pyrealb import NP, PP, VP, D, P, Pro, Q, S, V, loadEn


def tree() -> Any:
    """You are leaving from Newark to Dallas on September the 1st."""
    day = PP(P("on"), Q("September"), NP(D("the"), Q("1st")))
    leave = VP(V("leave"), PP(P("from"), Q("Newark")), PP(P("to"), Q("Dallas")), day)
    return S(Pro("I").pe(2), leave).typ({"prog": True})


def seconds(times: int) -> tuple[float, float]:
    """For building the tree, and for realizing it. Realizing changes a tree, so each sentence needs a new one."""
    building = realizing = 0.0
    for _ in range(times):
        start = process_time()
        sentence = tree()
        built = process_time()
        sentence.realize()
        building, realizing = building + built - start, realizing + process_time() - built
    return building, realizing


if __name__ == "__main__":
    loadEn()
    print(tree().realize(), flush=True)
    for line in sys.stdin if sys.argv[1:] == ["time"] else ():
        print(*seconds(int(line)), flush=True)
