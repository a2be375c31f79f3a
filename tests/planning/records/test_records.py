# ruff: noqa: E501
import pytest

from nlgpipe import Act, Generator, GrammarError, Record, Turn, TurnError

SHOP = """<grammar version="1">
<domain name="shop" thing="order" mention="your order">
  <intent name="Cancel" transactional="true"><goal>cancel the order</goal></intent>
  <slot name="order_id" type="code" noun="order number" mention="order X"/>
  <slot name="status" type="status" noun="status">
    <predicate when="shipped">have shipped</predicate><predicate>be X</predicate>
  </slot>
  <slot name="total" type="money" currency="USD" noun="total"><predicate>come to X</predicate></slot>
  <slot name="items.price" type="money" currency="USD" noun="price">
    <modifier>at X</modifier><modifier when="counted">at X each</modifier>
  </slot>
  <slot name="gate" noun="gate" secret="true"/>
</domain></grammar>"""
ITEMS = [{"name": "Blue Mug", "quantity": 2, "price": 9.5}, {"name": "Kettle", "quantity": 1, "price": 40}]
ADDRESS = {"zip": "10083", "street": "215 River Road", "line2": None, "state": "NY", "city": "New York"}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "shop.xml"
    path.write_text(SHOP)
    return Generator.load(grammar=path, domain="shop")


def inform(record, thing=None, **more):
    return [{"act": "inform", "record": record, "thing": thing, **more}]


def orders(*statuses):
    return [{"order_id": f"A{number}", "status": status} for number, status in enumerate(statuses, 1)]


def said(result):
    return {span.slot: result.text[span.start : span.end] for span in result.spans}


@pytest.mark.parametrize(
    ("record", "more", "text"),
    [
        ({"order_id": "A1", "status": "OUT_FOR_DELIVERY"}, {}, "Order A1 is out for delivery."),
        ({"id": "A1", "items": ITEMS}, {}, "Order A1 contains 2 Blue Mugs at $9.50 each and a Kettle at $40."),
        ({"items": ITEMS}, {"fields": ["items.name"], "limit": 1}, "Your order contains a Blue Mug and 1 more."),
        ({"items": [{"name": "Fan"}, {"name": "Cup"}, {"name": "Fan"}]}, {}, "Your order contains 2 Fans and a Cup."),
        ({"order_id": "A1", "items": []}, {}, "Order A1 has no items."),
        ({"total": None}, {}, "I don't have any information about the total."),
        ([], {}, "You have no orders."),
        (orders("shipped"), {}, "Order A1 has shipped."),
        (
            orders("delayed", "shipped", "shipped"),
            {},
            "You have 3 orders. Orders A2 and A3 have shipped, but order A1 is delayed.",
        ),
        (
            orders(*["shipped"] * 9),
            {"limit": 2},
            "You have 9 orders. Orders A1 and A2 have shipped. There are 7 more orders.",
        ),
        (orders(*"abcd"), {"fields": ["order_id"], "limit": 2}, "You have 4 orders: A1, A2 and 2 more."),
    ],
)
def test_a_record_in_a_written_domain(shop, record, more, text):
    assert shop.say(inform(record, **more)).text == text


@pytest.mark.parametrize(
    ("thing", "record", "words"),
    [
        ("customer", {"name": {"first_name": "Ann", "last_name": "Lee"}, "allergies": []}, "Ann Lee has no allergies."),
        ("order", {"id": 7, "address": ADDRESS}, "215 River Road, New York, NY 10083."),
        ("order", {"billing_street": "1 Main St", "billing_city": "Ely"}, "billing address is 1 Main St, Ely."),
        ("invoice", {"id": 7, "tax": {"amount": 12.5, "currency": "EUR"}}, "€12.50"),
        ("invoice", {"id": 7, "total": 5, "currency": "GBP"}, "£5"),
        ("trip", {"origin": "Oslo", "destination": "Rome"}, "The trip goes from Oslo to Rome."),
        ("job", {"min_salary": 5, "max_salary": 9}, "The salary ranges from 5 to 9."),
        ("sale", {"start_date": "2027-01-01", "end_date": "2027-01-05"}, "from January 1, 2027 to January 5, 2027."),
        ("order", {"id": 7, "payments": [{"type": "refund", "amount": 5}]}, "a refund of 5."),
        ("user", {"cards": {"c11": {"type": "gift_card", "last_four": "9212"}}}, "a gift card (ending in 9212)."),
        ("order", {"items": [{"name": "Boot", "size": 8, "waterproof": False}]}, "a Boot (size 8, not waterproof)."),
        ("order", {"promo_code": "SUMMER_SALE"}, "SUMMER_SALE"),
        ("grid", {"rows": [[1, 2], [3, 4]]}, "(1 and 2) and (3 and 4)"),
    ],
)
def test_a_record_without_a_schema(nlg, thing, record, words):
    result = nlg.say(inform(record, thing))
    assert words in result.text
    assert (result.fallback, result.unsaid) == (None, ())


@pytest.mark.parametrize(
    ("act", "text"),
    [
        ("notify-success", "I have cancelled order A1."),
        ("confirm", "Please confirm: you would like to cancel order A1."),
    ],
)
def test_a_name_goes_into_an_outcome_or_a_confirmation(shop, act, text):
    for acts in ([{"act": act, "record": {"order_id": "A1"}}], f"{act}(order_id=A1)"):
        assert shop.say(acts, intent="Cancel").text.replace("canceled", "cancelled") == text


def test_a_span_has_the_path_and_covers_the_text_as_said(shop):
    result = shop.say(inform({"id": "A1", "status": "ON_HOLD", "items": ITEMS[:1]}))
    assert said(result) == {
        "id": "A1",
        "status": "on hold",
        "items.0.quantity": "2",
        "items.0.name": "Blue Mugs",
        "items.0.price": "$9.50",
    }


@pytest.mark.parametrize(
    ("fields", "unsaid"),
    [
        ({"password": "hunter2", "apiKey": "abc"}, ("password", "apiKey")),
        ({"card": {"number": "1234", "cvv": 123}}, ("card.number", "card.cvv")),
        ({"credentials": {"user": "hunter2"}, "gate": "hunter2"}, ("credentials", "gate")),
        ({"note": "use 4111 1111 1111 1111", "x": "sk-live_hunter2hunter2hunter2"}, ("note", "x")),
        ({"links": ["https://me:hunter2@example.com"]}, ("links.0",)),
        ({"max_tokens": 5, "has_password": True, "password_changed_at": "May 1", "key": "PROJ-1"}, ()),
    ],
)
def test_secrets_are_unsaid(shop, fields, unsaid):
    result = shop.say(inform({"order_id": "A1", "total": 5, **fields}))
    assert result.unsaid == unsaid
    assert not any(secret in result.text for secret in ("hunter2", "abc", "123", "4111"))


def test_a_record_that_is_all_secret_says_so(nlg):
    result = nlg.say(inform({"token": "hunter2"}))
    assert (result.text, result.to_json()["unsaid"]) == ("I can't share that information.", ["token"])


def test_entries_past_the_limit_are_counted_and_never_read(shop):
    result = shop.say(inform([*orders("shipped", "shipped"), *[object()] * 9998], limit=2))
    assert result.text == "You have 10000 orders. Orders A1 and A2 have shipped. There are 9998 more orders."
    assert (len(result.unsaid), result.unsaid[0]) == (9998, "2")


def test_records_of_one_shape_share_a_plan(shop):
    shop.say(inform(orders("lost", "late", "lost")))
    assert "Orders A1 and A3 are held" in shop.say_cached(inform(orders("held", "due", "held"))).text
    assert shop.say_cached(inform(orders("held", "due", "due"))) is None


def test_a_path_may_name_one_entry_or_pass_through_all(shop):
    record = {"items": ITEMS}
    assert said(shop.say(inform(record, fields=["items.1.name"]))) == {"items.1.name": "Kettle"}
    assert said(shop.say(inform(record, fields=["items.*.name"]))).keys() == {"items.0.name", "items.1.name"}


def test_a_record_from_python(shop):
    turn = Turn((Act("inform", record=Record({"order_id": "A1", "total": 5})),))
    assert shop.say(turn).text == "Order A1 comes to $5."


def holding_itself():
    record = {"a": [1]}
    record["b"] = [record, record]
    return record


@pytest.mark.parametrize(
    ("acts", "message"),
    [
        (inform({"items": ITEMS}, fields=["items.nmae"]), 'no field "items.nmae"; did you mean "items.name"?'),
        (inform(holding_itself()), "more than 32 levels deep, which is the limit, or holds itself"),
        (inform({f"f{n}": n for n in range(301)}), "more than 300 values"),
        (inform([{}] * 100_001), "the limit is 100,000"),
        (inform({"a": "x" * 10_001}), 'the field "a": the value has 10,001 characters'),
        (inform({"a": {1, 2}}), 'the field "a": '),
        (inform("text"), '"record" must be an object or a list of objects, not text'),
        (inform({}, limit=-1), '"limit" must be a whole number'),
        (inform({}, fields=[1]), '"fields" must be a list of dotted paths'),
        (inform({"a": 1}, slot="a"), 'either a "record", or a "slot"'),
        ([{"act": "inform", "thing": "order"}], '"thing" goes with a "record"'),
    ],
)
def test_errors(nlg, acts, message):
    with pytest.raises(TurnError) as error:
        nlg.say(acts)
    assert message in str(error.value)


def test_a_grammar_adds_to_the_lists_and_changes_the_patterns(write):
    own = '<words name="secrets">door_code</words><pattern name="rest">{count} others</pattern>'
    nlg = Generator.load(grammar=write("g.xml", f'<grammar version="1"><records>{own}</records></grammar>'))
    result = nlg.say(inform({"door_code": 7, "guests": list("ABCD")}, "party", limit=2))
    assert ("A, B and 2 others" in result.text, result.unsaid[0]) == (True, "door_code")
    lossy = '<grammar version="1"><records><pattern name="rest">others</pattern></records></grammar>'
    with pytest.raises(GrammarError, match=r'the pattern "rest" must have \{count\}'):
        Generator.load(grammar=write("g.xml", lossy))


@pytest.mark.parametrize(
    ("thing", "record", "text"),
    [
        ("customer", {"name": "Bo Ek", "email": "bo@example.com"}, "Bo Ek's email is bo@example.com."),
        ("customer", {"name": "Bo Ek", "address": {"city": "Lund"}}, "Bo Ek's address is in Lund."),
        ("item", [{"name": "Hat", "options": {"size": "7"}}, {"name": "Cap", "options": {"color": "red"}}], "There are 2 items: a Hat (size 7) and a Cap (red)."),
        ("payment method", {"type": "gift_card", "last4": "4242"}, "The payment method is a gift card and ends in 4242."),
        ("order", {"id": "A1", "items": [{"name": "Hat", "price": 12.5}]}, "Order A1 contains a Hat for 12.50."),
    ],
)  # fmt: skip
def test_usual_fields_without_a_schema(nlg, thing, record, text):
    assert nlg.say([{"act": "inform", "thing": thing, "record": record}]).text == text


def test_a_unit_price_is_said_of_each():
    items = [
        {"name": "Mug", "quantity": 2, "unit_price": "$9.50"},
        {"name": "Kettle", "quantity": 1, "unit_price": "$40"},
    ]
    text = Generator.load().say({"acts": [{"act": "inform", "thing": "order", "record": {"items": items}}]}).text
    assert text == "The order contains 2 Mugs at $9.50 each and a Kettle for $40."


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        ("inform(drug=warfarin, covered=yes)", "Warfarin is covered."),
        ("inform(drug=iCare, covered=yes)", "iCare is covered."),
        ("inform(drug=b-12, covered=yes)", "b-12 is covered."),
        ("inform(batch=ab, covered=yes)", "ab is covered."),
        (
            "inform(drug=aspirin, covered=yes) inform(drug=codeine, covered=no)",
            "Aspirin is covered, but codeine isn't covered.",
        ),
        ("offer(drug=aspirin) offer(drug=codeine)", "How about aspirin or codeine?"),
    ],
)
def test_a_name_takes_a_capital_only_at_the_start_of_a_sentence(tmp_path, acts, text):
    (tmp_path / "drugs.xml").write_text("""<grammar version="1"><domain name="drugs" thing="drug">
      <slot name="drug" type="name" noun="drug" identifies="true" mention="X"/>
      <slot name="batch" type="code" noun="batch" identifies="true" mention="X"/>
      <slot name="covered" type="boolean"><predicate>be covered</predicate></slot></domain></grammar>""")
    assert Generator.load(grammar=tmp_path / "drugs.xml", domain="drugs").say(acts).text == text


def test_an_object_that_lacks_the_chosen_field_is_not_called_empty():
    items = [{"name": "Kettle", "options": {"size": "L"}}, {"name": "Bicycle", "options": {"color": "red"}}]
    turn = inform({"items": items}, "order", fields=["items.name", "items.options.color"])
    assert Generator.load().say(turn).text == "The order contains a Kettle and a Bicycle (red)."


@pytest.mark.parametrize(("kind", "said"), [("refund", "a refund"), ("polarized", "a lens (polarized type)")])
def test_only_a_noun_can_stand_for_its_thing(kind, said):
    assert said in Generator.load().say(inform({"lenses": [{"type": kind, "price": 5}]}, "order")).text
