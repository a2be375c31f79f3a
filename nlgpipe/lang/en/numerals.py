"""Numbers in words. num2words is slow, so it is asked only for small numbers, once each."""

from functools import cache

from num2words import num2words

# Nobody follows a longer number, so it is read digit by digit.
_MOST_DIGITS = 15


class Numerals:
    """British English has "and" in "one hundred and five". Indian English counts in lakhs and crores."""

    def __init__(self, *, british: bool, indian: bool) -> None:
        self._and = "and " if british else ""
        self._small = cache(self._words)
        powers, language = ((7, 5, 3), "en_IN") if indian else ((12, 9, 6, 3), "en")
        self._scales = [(10**power, num2words(10**power, lang=language).partition(" ")[2]) for power in powers]
        self._digits = str.maketrans({str(digit): f"{self._small(digit)} " for digit in range(10)})

    def cardinal(self, number: int) -> str:
        if number < 1000:
            return self._small(number)
        words = []
        for size, name in self._scales:
            if number >= size:
                count, number = divmod(number, size)
                words.append(f"{self.cardinal(count)} {name}")
        if number:
            words.append(self._small(number) if number >= 100 else self._and + self._small(number))
        return " ".join(words)

    def ordinal(self, number: int) -> str:
        return self._small(number, "ordinal") if number < 1000 else self._words(number, "ordinal")

    def year(self, number: int) -> str:
        """Of a number below 10,000: "twenty twenty-seven", "nineteen oh five"."""
        return self._small(number, "year")

    def digits(self, digits: str) -> str:
        """As in "four zero two"."""
        return digits.translate(self._digits).rstrip()

    def decimal(self, number: str) -> str:
        """Digits, with any commas and a point: "1,200.05" is "one thousand two hundred point zero five"."""
        whole, _, fraction = number.replace(",", "").partition(".")
        is_spelled = len(whole) > _MOST_DIGITS or (len(whole) > 1 and whole[0] == "0")
        words = self.digits(whole) if is_spelled else self.cardinal(int(whole or 0))
        return f"{words} point {self.digits(fraction)}" if fraction else words

    def label(self, digits: str) -> str:
        """Of up to four digits that name something, as a room's do: "twelve", "one oh one", "twelve oh four"."""
        return self.year(int(digits)) if len(digits) > 2 and digits[0] != "0" else self.decimal(digits)

    def minutes(self, number: int) -> str:
        """As they follow an hour: "oh five", "thirty"."""
        return f"oh {self._small(number)}" if number < 10 else self._small(number)

    def _words(self, number: int, kind: str = "cardinal") -> str:
        words = str(num2words(number, to=kind))
        return words.replace(",", "").replace("oh-", "oh ").replace(" and ", f" {self._and}")
