"""Plural-only nouns, mass nouns, compounds and acronyms, alone and with the words that agree with them."""

import pytest

from nlgpipe import Generator
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording

LEXICON = Grammar().lexicon


def pairs(table):
    return [entry.strip().split(" > ") for entry in table.split(";")]


@pytest.mark.parametrize(
    ("noun", "plural"),
    pairs("""point of interest > points of interest; letter of credit > letters of credit; credit card > credit cards;
    mother-in-law > mothers-in-law; passer-by > passers-by; runner-up > runners-up; power-up > power-ups;
    check-in > check-ins; drive-by > drive-bys; check in date > check in dates; all-in-one > all-in-ones;
    attorney general > attorneys general; ATM > ATMs; SMS > SMSes; MP3 > MP3s; Child > Children; aircraft > aircraft;
    series > series; trousers > trousers; hand luggage > hand luggage"""),
)
def test_plural(noun, plural):
    assert LEXICON.plural(noun) == plural


@pytest.mark.parametrize(
    ("word", "singular"),
    pairs("ATMs > ATM; SMSes > SMS; check-ins > check-in; mothers-in-law > mother-in-law; GPS > -; news > -; iOS > -"),
)
def test_singular(word, singular):
    assert (LEXICON.singular(word) or "-") == singular


@pytest.mark.parametrize(
    ("item", "plural"),
    pairs("""Blue Mug > Blue Mugs; Box of Tissues > Boxes of Tissues; USB Hub > USB Hubs; Smart TV > Smart TVs;
    BLUE MUG > BLUE MUGS; Mug (Large) > Mugs (Large); Mug, blue > Mugs, blue; Wireless Mouse > Wireless Mice;
    Chef's Knife > Chef's Knives; T-Shirt > T-Shirts; Smartwatch > Smartwatches; Bag for Life > Bags for Life;
    Walk in Shower > Walk in Showers; Pair of Jeans > Pairs of Jeans; 500ml Bottle > 500ml Bottles; iPhone > iPhones;
    Point-of-Sale Terminal > Point-of-Sale Terminals; battery > batteries"""),
)
def test_counted_item(item, plural):
    assert (LEXICON.plural_of_item(item), LEXICON.takes_article(item)) == (plural, True)


@pytest.mark.parametrize(
    "item",
    [
        *("AA Batteries", "Jeans", "Running Shoes", "Rice", "Olive Oil", "Luggage", "Salt and Pepper", "The Hobbit"),
        *("SKU-123", "A1042", "iPhone 15", "Pixel Pro", "Mug Blue", "OUT_FOR_DELIVERY", "mug.png", "atorvastatin", ""),
    ],
)
def test_plural_mass_and_code_like_items_are_left_alone(item):
    assert (LEXICON.plural_of_item(item), LEXICON.takes_article(item)) == (item, False)


@pytest.mark.parametrize(
    ("adjective", "degrees"),
    pairs("""cheap > cheaper, cheapest; big > bigger, biggest; early > earlier, earliest; late > later, latest;
    good > better, best; simple > simpler, simplest; soon > sooner, soonest; modern > more modern, most modern;
    expensive > more expensive, most expensive"""),
)
def test_degrees(adjective, degrees):
    assert f"{LEXICON.degree(adjective, 'comparative')}, {LEXICON.degree(adjective, 'superlative')}" == degrees


@pytest.mark.parametrize(
    ("article", "acronyms"),
    [
        ("a", "SIM SIMs LAN RAM ROM NAS MAC NASA FIFA HEPA SCSI MIDI RAID SaaS URL UFO UNESCO uPVC PIN"),
        ("an", "LED LEDs SUV SUVs MOT SOS RSVP FAQ HDMI HIV SEO SLA MBA RFID HVAC NVMe mRNA eSIM OLED SMS EU"),
    ],
)
def test_article_before_an_acronym(article, acronyms):
    said = [Wording.parse("a {0}").fill([f"{acronym} thing"])[0] for acronym in acronyms.split()]
    assert said == [f"{article} {acronym} thing" for acronym in acronyms.split()]


SLOTS = """
  <slot name="name" type="name" identifies="true" noun="name"/>
  <slot name="colour" type="category" noun="colour"><adjective>X</adjective></slot>
  <slot name="price" type="money" noun="price"><predicate>cost X</predicate></slot>
  <slot name="sale" type="boolean" noun="discount"><predicate>be on sale</predicate></slot>
  <slot name="size" noun="size"/>
  <slot name="earnings" type="money" noun="earnings"/>
  <slot name="left" type="count" noun="stock"><clause>X are left</clause></slot>
  <slot name="atms" type="count" noun="number of ATMs"><clause>there are X ATMs</clause></slot>
  <slot name="planes" type="count" noun="fleet"><clause>X aircraft are ready</clause></slot>
  <slot name="wine" type="count" noun="wine"><clause>you get X glasses of wine</clause></slot>
  <slot name="crew" type="name" noun="crew"><clause>X be on duty</clause></slot>
  <slot name="gift" noun="gift"><clause>you get a free X</clause></slot>
  <slot name="account" noun="account"><clause>it goes to your X</clause></slot>"""
THINGS = {"t": "trousers", "a": "accommodation", "l": "luggage", "p": "point of interest", "s": "SUV"}
ADVERT = "sell.v(I: we, II: and(COORD: cup.n[plural], COORD: plate.n[plural], ATTR: cheap.a))"


@pytest.fixture(scope="module")
def nlg(tmp_path_factory):
    domains = "".join(f'<domain name="{name}" thing="{thing}">{SLOTS}</domain>' for name, thing in THINGS.items())
    act = f'<act name="advertise"><form name="plain">{ADVERT}</form></act>'
    (path := tmp_path_factory.mktemp("nouns") / "things.xml").write_text(
        f'<grammar version="1">{act}{domains}</grammar>'
    )
    return Generator.load(grammar=path)


@pytest.mark.parametrize(
    ("domain", "acts", "words"),
    [
        ("t", "offer(colour=red)", " a pair of red trousers"),
        ("t", "inform(price=$5)", "The trousers cost $5."),
        ("t", "inform-count(count=1)", " 1 pair of trousers."),
        ("t", "inform-count(count=3, colour=red)", " 3 pairs of red trousers."),
        ("t", "inform-count(count=0)", " no trousers."),
        ("t", "inform-only-match(colour=red)", "There is only one pair of red trousers."),
        ("t", "inform-only-match(name=Levi, colour=red)", "Levi is the only pair of red trousers."),
        ("t", "recommend(size=M)", "I recommend these trousers. The size is M."),
        ("t", "inform-all(sale=no)", "None of the trousers are on sale."),
        ("a", "inform-count(count=3)", " 3 accommodation options."),
        ("a", "inform-count(count=1)", " 1 accommodation option."),
        ("a", "inform-all(sale=yes)", "All the accommodation is on sale."),
        ("a", "inform-no-match(sale=yes)", " accommodation that is on sale."),
        ("l", "inform-count(count=3, sale=yes)", " 3 pieces of luggage that are on sale."),
        ("l", "inform(sale=no)", "The luggage isn't on sale."),
        ("p", "inform-count(count=3, price=$5)", " 3 points of interest that cost $5."),
        ("s", "inform-count(count=3, sale=yes)", " 3 SUVs that are on sale."),
        ("s", "offer(sale=yes)", " an SUV that is on sale"),
        ("s", "inform(earnings=$5)", "The earnings are $5."),
        ("s", "inform(left=1)", "1 is left."),
        ("s", "inform(left=3)", "3 are left."),
        ("s", "inform(atms=1)", "There is 1 ATM."),
        ("s", "inform(planes=1)", "1 aircraft is ready."),
        ("s", "inform(planes=2)", "2 aircraft are ready."),
        ("s", "inform(wine=1)", "You get 1 glass of wine."),
        ("s", "inform(crew=[Ana, Bo])", "Ana and Bo are on duty."),
        ("s", "inform(gift=[pen, umbrella])", "You get a free pen and a free umbrella."),
        ("s", "inform(account=[card, wallet])", "It goes to your card and wallet."),
        ("s", "advertise", "We sell cheap cups and plates."),
    ],
)
def test_every_plan_has_these_words(nlg, domain, acts, words):
    assert [plan.text for plan in nlg.plans(acts, domain=domain) if words not in plan.text] == []
