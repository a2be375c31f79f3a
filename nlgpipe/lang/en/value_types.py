"""The slot type that values show by how they are written."""

import re
from collections.abc import Sequence

from nlgpipe.lang.en.terms import MONTHS, WEEKDAYS

_DAY = r"\d\d?(st|nd|rd|th)?"
_MONTH = "|".join(MONTHS)
_PATTERNS = {
    "money": r"[$£€¥₹]\d[\d,.]*|\d[\d,.]* (dollars|bucks|pounds sterling|euros)",
    "time": r"\d\d?(:\d\d)? ?[ap]\.?m\.?|\d\d?:\d\d|.* in the (morning|afternoon|evening)",
    "date": rf"({_MONTH}) {_DAY}(, \d{{4}})?|(the )?{_DAY} (of )?({_MONTH}|this month)( \d{{4}})?|\d{{4}}-\d\d-\d\d"
    rf"|((this|next|last) )?({'|'.join(WEEKDAYS)})( (this|next) week)?|.*\b(today|tomorrow|yesterday)",
    "phone": r"(?=.{9})(\+\d{1,3} )?(\(\d{1,4}\)|\d{1,4})([ -]\d{2,7}){2,4}",
    "measure": r"\d{1,3}(\.\d+)?",
}


def evident_type(values: Sequence[str]) -> str:
    """The type of more than two thirds of the values, or the empty string."""
    for name, pattern in _PATTERNS.items():
        if 3 * sum(bool(re.fullmatch(pattern, value[:60], re.IGNORECASE)) for value in values) > 2 * len(values):
            return name
    return ""
