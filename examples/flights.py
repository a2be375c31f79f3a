"""Book an imaginary flight in the terminal. The dialogue manager here picks acts, and holds no sentence of its own.

    python examples/flights.py [--acts] [--style formal] [--realizer template]

Try "from Newark to Dallas on September 1", "to Boston instead", "another", "does it have wifi?", "yes" and "bye".
"""

import argparse
import random
import re
import sys

from nlgpipe import Generator, NlgError

NEEDED = ("orig-city", "dest-city", "depart-date", "depart-time")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
WEEKDAY = r"(?:next )?(?:mon|tues|wednes|thurs|fri|satur|sun)day"
DAY = r"\d\d?(?:st|nd|rd|th)?"
FILLER = "from|to|on|at|in|and|for|fly|go|book|leave|travel|a|the|please|instead|around|i|is|what"
CITY = rf"(?!(?:{FILLER})\b)[^\W\d][\w.'-]*(?: (?!(?:{FILLER})\b)[^\W\d][\w.'-]*){{0,2}}"
# In this order, each takes its words out of the sentence, so that a city does not swallow a date.
PATTERNS = {
    "depart-time": r"\b((?:1[0-2]|[1-9])(?::[0-5]\d)? ?[ap]m|(?:[01]?\d|2[0-3]):[0-5]\d|noon)\b",
    "depart-date": rf"\b(today|tomorrow|{WEEKDAY}|{MONTH} {DAY}|{DAY} {MONTH})\b",
    "orig-city": rf"\bfrom ({CITY})",
    "dest-city": rf"\bto ({CITY})",
}
QUESTIONS = {"wi-?fi": "wifi", "meal": "meal", "refund": "refundable", "how long": "duration", "much|cost": "price"}


def act(name, slot=None, value=None):
    return {"act": name, "slot": slot, "values": [] if value is None else [value]}


def written(act):
    return f"{act['act']}({'='.join(map(str, [act['slot'] or '', *act['values']]))})"


def understand(sentence, asked):
    """The slots that a sentence fills. A bare name answers the question that was asked."""
    slots = {}
    for slot, pattern in PATTERNS.items():
        if found := re.search(pattern, sentence, re.IGNORECASE):
            slots[slot], sentence = found[1].rstrip("."), sentence.replace(found[0], ",")
    if asked in NEEDED[:2] and asked not in slots and (found := re.fullmatch(rf"({CITY})[ ,!]*", sentence, re.I)):
        slots[asked] = found[1].rstrip(".")
    # nlgpipe says a value as it is given, so capitals are the dialogue manager's business.
    is_name = re.compile(r"\b(?!today|tomorrow|next|noon|[ap]m\b)[a-z]")
    return {slot: is_name.sub(lambda letter: letter[0].upper(), value) for slot, value in slots.items()}


def flights_for(trip):
    """An imaginary timetable, which is the same whenever the trip is."""
    dice = random.Random(repr(sorted(trip.items())))
    return [
        {
            "airline": airline,
            "stops": dice.randrange(3),
            "price": f"${dice.randrange(90, 600)}",
            "duration": dice.randrange(70, 300, 5),
            **{extra: dice.random() < 0.5 for extra in ("wifi", "meal", "refundable")},
        }
        for airline in dice.sample(["United", "Delta", "American", "Alaska"], dice.randint(2, 4))
    ]


class Booking:
    def __init__(self):
        self.trip, self.flights, self.is_over = {}, [], False

    @property
    def missing(self):
        return next((slot for slot in NEEDED if slot not in self.trip), None)

    def reply(self, sentence):
        def has(words):
            return re.search(rf"\b({words})", sentence, re.IGNORECASE)

        if has(r"(good)?bye\b|quit\b"):
            self.is_over = True
            return [act("thank"), act("goodbye")]
        is_chat = has(r"(hello|hi|hey|yes|no|ok|okay|help|thanks)\b")
        if heard := understand(sentence, None if is_chat else self.missing):
            return self.advance(heard)
        if self.missing:
            return [act("request", self.missing)] if is_chat or has("fl[iy]") else [act("repeat")]
        if wanted := [slot for words, slot in QUESTIONS.items() if has(words)]:
            return [act("inform", slot, self.flights[0][slot]) for slot in wanted] + [act("offer-intent")]
        if has(r"no\b|not\b|don't|another|other|else|next"):
            del self.flights[0]
            return self.offer() if self.flights else self.other_time()
        if has(r"yes|yeah|sure|ok|book"):
            self.is_over = True
            number = f"{random.Random(repr(self.trip)).randrange(16**6):06X}"
            return [act("notify-success"), act("inform", "confirmation-number", number), act("goodbye")]
        return [act("repeat")]

    def advance(self, heard):
        """Confirms in passing what was just heard, and asks for what is missing: SPoT's System5."""
        self.trip |= heard
        if "orig-city" in self.trip and self.trip["orig-city"] == self.trip.get("dest-city"):
            unmet = [act("inform-no-match", slot, self.trip[slot]) for slot in NEEDED[:2]]
            del self.trip["dest-city"]
            return [*unmet, act("request", "dest-city")]
        if self.missing:
            return [*(act("implicit-confirm", *fact) for fact in heard.items()), act("request", self.missing)]
        self.flights = flights_for(self.trip)
        return [*(act("inform-count", *fact) for fact in {"count": len(self.flights), **heard}.items()), *self.offer()]

    def offer(self):
        offers = [act("offer", slot, self.flights[0][slot]) for slot in ("airline", "stops", "price")]
        return [*offers, act("offer-intent")]

    def other_time(self):
        del self.trip["depart-time"]
        return [act("apologize"), act("request", "depart-time")]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--acts", action="store_true", help="show each turn's acts")
    parser.add_argument("--style", action="append", default=[])
    parser.add_argument("--realizer")
    arguments = parser.parse_args()
    nlg = Generator.load(domain="travel", style=arguments.style, realizer=arguments.realizer)
    booking, context = Booking(), []
    acts = [act("greet"), act("request", booking.missing)]
    while True:
        if arguments.acts:
            print("    ", *map(written, acts))
        text = nlg.say(acts, intent="book-flight", context=context).text
        context.append({"acts": acts, "text": text})
        print(f"bot: {text}")
        if booking.is_over:
            return
        sentence = input("you: ").strip()
        if not sys.stdin.isatty():
            print(sentence)
        acts = booking.reply(sentence)


if __name__ == "__main__":
    try:
        main()
    except NlgError as error:
        sys.exit(f"error: {error}")
    except (EOFError, KeyboardInterrupt):
        print()
