"""The figures of Tsai et al., *Style Control for Schema-Guided Natural Language Generation*, on SGD's test split."""

from typing import NamedTuple


class Published(NamedTuple):
    accuracy: float | None
    bleu: float
    slot_error_rate: float


BASELINE = Published(None, 0.480, 0.010)

TABLE_3 = {
    "short": Published(0.964, 0.205, 0.009),
    "long": Published(0.801, 0.381, 0.012),
    "rare-word": Published(0.895, 0.377, 0.010),
    "first-person": Published(0.999, 0.365, 0.011),
    "second-person": Published(0.999, 0.447, 0.011),
    "descriptive": Published(0.196, 0.378, 0.012),
}

TABLE_5 = {
    ("formal", "ct"): Published(0.700, 0.461, 0.009),
    ("formal", "pplm"): Published(0.175, 0.390, 0.016),
    ("formal", "bswd"): Published(0.425, 0.496, 0.021),
    ("negative", "ct"): Published(0.075, 0.409, 0.012),
    ("negative", "pplm"): Published(0.025, 0.373, 0.017),
    ("negative", "bswd"): Published(0.250, 0.359, 0.021),
    ("positive", "ct"): Published(0.175, 0.442, 0.009),
    ("positive", "pplm"): Published(0.325, 0.371, 0.026),
    ("positive", "bswd"): Published(0.650, 0.369, 0.021),
    ("empathy", "ct"): Published(0.215, 0.449, 0.009),
    ("empathy", "pplm"): Published(0.110, 0.368, 0.021),
    ("empathy", "bswd"): Published(0.310, 0.394, 0.017),
}

# Style rating, fluency, and the shares of deletions, repetitions, hallucinated content and incorrect slot values.
TABLE_7 = {
    ("formal", "ct"): (3.88, 3.83, 0.15, 0.0, 0.13, 0.0375),
    ("formal", "bswd"): (3.95, 4.30, 0.19, 0.0, 0.15, 0.0125),
    ("negative", "ct"): (2.78, 3.54, 0.20, 0.0, 0.125, 0.025),
    ("negative", "bswd"): (2.86, 3.93, 0.20, 0.0, 0.125, 0.05),
    ("positive", "ct"): (3.48, 3.64, 0.225, 0.0, 0.225, 0.125),
    ("positive", "bswd"): (3.42, 3.84, 0.275, 0.0, 0.30, 0.075),
}

# The accuracy of each of the two styles.
TABLE_13: dict[tuple[str, ...], tuple[float, float]] = {
    ("short", "formal"): (0.554, 0.020),
    ("long", "formal"): (0.952, 0.391),
    ("short", "positive"): (0.692, 0.203),
    ("long", "positive"): (0.844, 0.448),
}
