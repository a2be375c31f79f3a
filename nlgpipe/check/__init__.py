"""Does a text say a turn's acts, all of them and nothing more? These names are what it takes to add a checker."""

from nlgpipe.check.draft import Draft
from nlgpipe.check.protocol import Checker
from nlgpipe.lang.wording import Wording

__all__ = ["Checker", "Draft", "Wording"]
