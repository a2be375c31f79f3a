"""A phrase keeps its tense and its modal when it is denied, asked, and put into forms and operations."""
# ruff: noqa: E501

import pytest

from nlgpipe import Generator
from nlgpipe.errors import GrammarError
from nlgpipe.grammar.domain import read_phrase, reads_back
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.lang.wording import realize

LEXICON = Grammar().lexicon
ENGLISH = LEXICON.language
SUBJECTS = {"predicate": "it", "action": "you"}


def read(role, text):
    return read_phrase(Element(role, text=text, source="mine.xml:7"), LEXICON)


def say(tree, role):
    return tree and str(
        realize(tree.adding(("I", DSyntS(SUBJECTS[role], "pronoun"))) if role in SUBJECTS else tree, LEXICON)
    )


def rows(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


# The phrase, its statement, its denial and its question.
PHRASES = {
    "predicate": """
    will be ready at X | It will be ready at X. | It won't be ready at X. | Will it be ready at X?
    was last seen at X | It was last seen at X. | It wasn't last seen at X. | Was it last seen at X?
    last went off at X | It last went off at X. | It didn't last go off at X. | Did it last go off at X?
    can be returned | It can be returned. | It can't be returned. | Can it be returned?
    can't be returned | It can't be returned. | It can be returned. | Can't it be returned?
    cannot be changed after X | It can't be changed after X. | It can be changed after X. | Can't it be changed after X?
    must be signed for | It must be signed for. | It doesn't have to be signed for. | Does it have to be signed for?
    must not be left outside | It mustn't be left outside. | It can be left outside. | Mustn't it be left outside?
    should be taken with food | It should be taken with food. | It isn't expected to be taken with food. | Should it be taken with food?
    should arrive by X | It should arrive by X. | It isn't expected to arrive by X. | Should it arrive by X?
    ought to arrive by X | It ought to arrive by X. | It isn't expected to arrive by X. | Should it arrive by X?
    may contain nuts | It may contain nuts. | It doesn't contain nuts. | Could it contain nuts?
    may be returned | It may be returned. | It can't be returned. | Could it be returned?
    might be delayed | It might be delayed. | It won't be delayed. | Might it be delayed?
    might have been damaged | It might have been damaged. | It hasn't been damaged. | Might it have been damaged?
    would cost X | It would cost X. | It wouldn't cost X. | Would it cost X?
    has shipped | It has shipped. | It hasn't shipped. | Has it shipped?
    has already shipped | It has already shipped. | It hasn't shipped yet. | Has it already shipped?
    hasn't shipped yet | It hasn't shipped yet. | It has shipped. | Hasn't it shipped yet?
    still hasn't arrived | It still hasn't arrived. | It has arrived. | Has it still not arrived?
    has been cancelled | It has been cancelled. | It hasn't been cancelled. | Has it been cancelled?
    has been delivered to X | It has been delivered to X. | It hasn't been delivered to X. | Has it been delivered to X?
    had been opened | It had been opened. | It hadn't been opened. | Had it been opened?
    was delivered on X | It was delivered on X. | It wasn't delivered on X. | Was it delivered on X?
    wasn't delivered | It wasn't delivered. | It was delivered. | Wasn't it delivered?
    shipped on X | It shipped on X. | It didn't ship on X. | Did it ship on X?
    left the depot at X | It left the depot at X. | It didn't leave the depot at X. | Did it leave the depot at X?
    went out at X | It went out at X. | It didn't go out at X. | Did it go out at X?
    cost X | It costs X. | It doesn't cost X. | Does it cost X?
    be being prepared | It is being prepared. | It isn't being prepared. | Is it being prepared?
    is currently being prepared | It is currently being prepared. | It isn't currently being prepared. | Is it currently being prepared?
    be still open | It is still open. | It is no longer open. | Is it still open?
    be no longer available | It is no longer available. | It is still available. | Is it no longer available?
    never expire | It never expires. | It expires. | Does it never expire?
    usually take X days | It usually takes X days. | It doesn't usually take X days. | Does it usually take X days?
    will probably arrive on X | It will probably arrive on X. | It probably won't arrive on X. | Will it probably arrive on X?
    won't be charged | It won't be charged. | It will be charged. | Won't it be charged?
    have to be signed for | It has to be signed for. | It doesn't have to be signed for. | Does it have to be signed for?
    has to be collected by X | It has to be collected by X. | It doesn't have to be collected by X. | Does it have to be collected by X?
    had to be replaced | It had to be replaced. | It didn't have to be replaced. | Did it have to be replaced?
    doesn't have to be returned | It doesn't have to be returned. | It has to be returned. | Doesn't it have to be returned?
    need to be charged | It needs to be charged. | It doesn't need to be charged. | Does it need to be charged?
    needn't be returned | It doesn't need to be returned. | It needs to be returned. | Doesn't it need to be returned?
    be able to fly | It is able to fly. | It isn't able to fly. | Is it able to fly?
    be going to arrive at X | It is going to arrive at X. | It isn't going to arrive at X. | Is it going to arrive at X?
    used to cost X | It used to cost X. | It didn't use to cost X. | Did it use to cost X?
    has got wifi | It has got wifi. | It hasn't got wifi. | Has it got wifi?
    have heated seats | It has heated seats. | It doesn't have heated seats. | Does it have heated seats?
    have received payment | It has received payment. | It hasn't received payment. | Has it received payment?
    hasn't cleared customs | It hasn't cleared customs. | It has cleared customs. | Hasn't it cleared customs?
    have no fee | It has no fee. | It has a fee. | Does it have no fee?
    have no wifi | It has no wifi. | It has wifi. | Does it have no wifi?
    not accept cash | It doesn't accept cash. | It accepts cash. | Doesn't it accept cash?
    do not accept cash | It doesn't accept cash. | It accepts cash. | Doesn't it accept cash?
    does accept cash | It accepts cash. | It doesn't accept cash. | Does it accept cash?
    have reserved parking | It has reserved parking. | It doesn't have reserved parking. | Does it have reserved parking?
    may have to wait | It may have to wait. | It doesn't have to wait. | Could it have to wait?
    shall be paid | It shall be paid. | It doesn't have to be paid. | Shall it be paid?
    "auto-renew" on X | It auto-renews on X. | It doesn't auto-renew on X. | Does it auto-renew on X?
    do laundry | It does laundry. | It doesn't do laundry. | Does it do laundry?
    cost X and include breakfast | It costs X and includes breakfast. | It doesn't cost X or doesn't include breakfast. | -
    be packed and will ship on X | It is packed and will ship on X. | It isn't packed or won't ship on X. | -
    can be returned or exchanged | It can be returned or exchanged. | It can't be returned or exchanged. | Can it be returned or exchanged?
    be clean and quiet | It is clean and quiet. | It isn't clean and quiet. | Is it clean and quiet?
    have wifi and parking | It has wifi and parking. | It doesn't have wifi and parking. | Does it have wifi and parking?
    arrived on X and left the next day | It arrived on X and left the next day. | It didn't arrive on X or didn't leave the next day. | -
    will be charged when it ships | It will be charged when it ships. | It won't be charged when it ships. | Will it be charged when it ships?
    be free if there is no deposit | It is free if there is no deposit. | It isn't free if there is no deposit. | Is it free if there is no deposit?
    have a pool that is heated | It has a pool that is heated. | It doesn't have a pool that is heated. | Does it have a pool that is heated?
    be out of stock | It is out of stock. | It isn't out of stock. | Is it out of stock?
    be back on X | It is back on X. | It isn't back on X. | Is it back on X?
    have run out | It has run out. | It hasn't run out. | Has it run out?
    will have arrived by X | It will have arrived by X. | It won't have arrived by X. | Will it have arrived by X?
    has been waiting for X minutes | It has been waiting for X minutes. | It hasn't been waiting for X minutes. | Has it been waiting for X minutes?
    include some extras | It includes some extras. | It doesn't include any extras. | Does it include some extras?
    be only X miles away | It is only X miles away. | It isn't only X miles away. | Is it only X miles away?
    have just X seats | It has just X seats. | It doesn't have just X seats. | Does it have just X seats?
    """,
    "action": """
    paid X | You paid X. | You didn't pay X. | Did you pay X?
    will pick it up at X | You will pick it up at X. | You won't pick it up at X. | Will you pick it up at X?
    must arrive by X | You must arrive by X. | You don't have to arrive by X. | Do you have to arrive by X?
    have paid X | You have paid X. | You haven't paid X. | Have you paid X?
    be X years old | You are X years old. | You aren't X years old. | Are you X years old?
    have X children | You have X children. | You don't have X children. | Do you have X children?
    need X rooms | You need X rooms. | You don't need X rooms. | Do you need X rooms?
    be picked up at X | You are picked up at X. | You aren't picked up at X. | Are you picked up at X?
    have to leave by X | You have to leave by X. | You don't have to leave by X. | Do you have to leave by X?
    be leaving at X | You are leaving at X. | You aren't leaving at X. | Are you leaving at X?
    can't eat X | You can't eat X. | You can eat X. | Can't you eat X?
    were charged X | You were charged X. | You weren't charged X. | Were you charged X?
    """,
    "clause": """
    your order departed at X | Your order departed at X. | Your order didn't depart at X. | Did your order depart at X?
    your order's been shipped | Your order has been shipped. | Your order hasn't been shipped. | Has your order been shipped?
    your order's ready | Your order is ready. | Your order isn't ready. | Is your order ready?
    it's ready at X | It is ready at X. | It isn't ready at X. | Is it ready at X?
    it's arrived | It has arrived. | It hasn't arrived. | Has it arrived?
    it's booked | It is booked. | It isn't booked. | Is it booked?
    we've sent it to X | We have sent it to X. | We haven't sent it to X. | Have we sent it to X?
    we'll call you at X | We will call you at X. | We won't call you at X. | Will we call you at X?
    you're booked for X | You are booked for X. | You aren't booked for X. | Are you booked for X?
    you'd need X | You would need X. | You wouldn't need X. | Would you need X?
    I'm sorry | I am sorry. | I am not sorry. | Am I sorry?
    there's a fee of X | There is a fee of X. | There isn't a fee of X. | Is there a fee of X?
    there'll be X guests | There will be X guests. | There won't be X guests. | Will there be X guests?
    X be on duty | X is on duty. | X isn't on duty. | Is X on duty?
    X work on Mondays | X works on Mondays. | X doesn't work on Mondays. | Does X work on Mondays?
    X has signed for it | X has signed for it. | X hasn't signed for it. | Has X signed for it?
    X signed for it | X signed for it. | X didn't sign for it. | Did X sign for it?
    X's order is ready | X's order is ready. | X's order isn't ready. | Is X's order ready?
    the courier left X parcels | The courier left X parcels. | The courier didn't leave X parcels. | Did the courier leave X parcels?
    the items shipped in X boxes | The items shipped in X boxes. | The items didn't ship in X boxes. | Did the items ship in X boxes?
    the room booked for you costs X | The room booked for you costs X. | The room booked for you doesn't cost X. | Does the room booked for you cost X?
    the return flights leave at X | The return flights leave at X. | The return flights don't leave at X. | Do the return flights leave at X?
    the plan covers travel | The plan covers travel. | The plan doesn't cover travel. | Does the plan cover travel?
    the cost of repairs exceeds X | The cost of repairs exceeds X. | The cost of repairs doesn't exceed X. | Does the cost of repairs exceed X?
    the order cost X | The order cost X. | The order didn't cost X. | Did the order cost X?
    the driver called to say he is late | The driver called to say he is late. | The driver didn't call to say he is late. | Did the driver call to say he is late?
    the item that you ordered has shipped | The item that you ordered has shipped. | The item that you ordered hasn't shipped. | Has the item that you ordered shipped?
    the item you ordered is ready | The item you ordered is ready. | The item you ordered isn't ready. | Is the item you ordered ready?
    the pool and the spa are open | The pool and the spa are open. | The pool and the spa aren't open. | Are the pool and the spa open?
    some of the rooms have wifi | Some of the rooms have wifi. | None of the rooms have wifi. | Do some of the rooms have wifi?
    all rooms have wifi | All rooms have wifi. | Not all rooms have wifi. | Do all rooms have wifi?
    a number of seats are free | A number of seats are free. | A number of seats aren't free. | Are a number of seats free?
    half of the food is vegan | Half of the food is vegan. | Half of the food isn't vegan. | Is half of the food vegan?
    someone must sign for it | Someone must sign for it. | Nobody has to sign for it. | Does someone have to sign for it?
    payment received | Payment received. | - | -
    keep refrigerated | Keep refrigerated. | You don't need to keep refrigerated. | Should you keep refrigerated?
    May is busy | May is busy. | May isn't busy. | Is May busy?
    all guests must show ID | All guests must show ID. | Not all guests have to show ID. | Do all guests have to show ID?
    nobody is home | Nobody is home. | Someone is home. | Is nobody home?
    guests must show ID | Guests must show ID. | Guests don't have to show ID. | Do guests have to show ID?
    guests should book ahead | Guests should book ahead. | Guests don't need to book ahead. | Should guests book ahead?
    guests may smoke | Guests may smoke. | Guests can't smoke. | Could guests smoke?
    you don't have to pay | You don't have to pay. | You have to pay. | Don't you have to pay?
    Pets are allowed. | Pets are allowed. | Pets aren't allowed. | Are pets allowed?
    the guests' names are X | The guests' names are X. | The guests' names aren't X. | Are the guests' names X?
    the children's menu costs X | The children's menu costs X. | The children's menu doesn't cost X. | Does the children's menu cost X?
    the trousers are in stock | The trousers are in stock. | The trousers aren't in stock. | Are the trousers in stock?
    the news is good | The news is good. | The news isn't good. | Is the news good?
    order X ships today | Order X ships today. | Order X doesn't ship today. | Does order X ship today?
    order X has shipped | Order X has shipped. | Order X hasn't shipped. | Has order X shipped?
    take X tablets daily | Take X tablets daily. | You don't need to take X tablets daily. | Should you take X tablets daily?
    take X drops | Take X drops. | You don't need to take X drops. | Should you take X drops?
    Please bring your ID | Please bring your ID. | You don't need to bring your ID. | Should you bring your ID?
    don't drive | Don't drive. | You can drive. | Shouldn't you drive?
    Please don't be late | Please don't be late. | You can be late. | Shouldn't you be late?
    never mix it with alcohol | Never mix it with alcohol. | You can mix it with alcohol. | Should you never mix it with alcohol?
    call us at X if it is late | Call us at X if it is late. | You don't need to call us at X if it is late. | Should you call us at X if it is late?
    be there by X | Be there by X. | You don't need to be there by X. | Should you be there by X?
    check in is at X | Check in is at X. | Check in isn't at X. | Is check in at X?
    check in at X | Check in at X. | You don't need to check in at X. | Should you check in at X?
    try again later | Try again later. | You don't need to try again later. | Should you try again later?
    Sorry, the payment failed | Sorry, the payment failed. | Sorry, the payment didn't fail. | Sorry, did the payment fail?
    If you cancel, you will pay X | If you cancel, you will pay X. | If you cancel, you won't pay X. | If you cancel, will you pay X?
    the order is packed and will ship on X | The order is packed and will ship on X. | The order isn't packed or won't ship on X. | -
    the order is ready and you can collect it | The order is ready and you can collect it. | The order isn't ready or you can't collect it. | -
    the payment didn't go through | The payment didn't go through. | The payment went through. | Didn't the payment go through?
    the payment could not be processed | The payment couldn't be processed. | The payment could be processed. | Couldn't the payment be processed?
    something went wrong | Something went wrong. | Nothing went wrong. | Did something go wrong?
    your card ending in X was charged | Your card ending in X was charged. | Your card ending in X wasn't charged. | Was your card ending in X charged?
    the price dropped to X | The price dropped to X. | The price didn't drop to X. | Did the price drop to X?
    prices start at X | Prices start at X. | Prices don't start at X. | Do prices start at X?
    delivery takes X days | Delivery takes X days. | Delivery doesn't take X days. | Does delivery take X days?
    the ATMs are open | The ATMs are open. | The ATMs aren't open. | Are the ATMs open?
    IT support is included | IT support is included. | IT support isn't included. | Is IT support included?
    the estimated delivery date changed to X | The estimated delivery date changed to X. | The estimated delivery date didn't change to X. | Did the estimated delivery date change to X?
    the shop usually opens at X | The shop usually opens at X. | The shop doesn't usually open at X. | Does the shop usually open at X?
    the door is locked | The door is locked. | The door isn't locked. | Is the door locked?
    "All done!" | All done! | - | -
    """,
}
# The phrase, as it is asked, and as it is reported if an operation can embed it.
QUESTIONS = """
    What's your port? | What is your port? | What your port is.
    "How many are going?" | How many are going? | -
    How many are going? | How many are going? | -
    When did it arrive? | When did it arrive? | When it arrived.
    Has the order shipped? | Has the order shipped? | Whether the order has shipped.
    Has it been delivered? | Has it been delivered? | Whether it has been delivered.
    Is the order ready? | Is the order ready? | Whether the order is ready.
    Is the order a gift? | Is the order a gift? | Whether the order is a gift.
    Is the room suitable for children? | Is the room suitable for children? | Whether the room is suitable for children.
    Isn't it ready? | Isn't it ready? | Whether it isn't ready.
    Don't you want a receipt? | Don't you want a receipt? | Whether you don't want a receipt.
    Can it be returned? | Can it be returned? | Whether it can be returned.
    Who paid? | Who paid? | Who paid.
    What happened? | What happened? | What happened.
    Who can sign for it? | Who can sign for it? | Who can sign for it.
    Who's coming? | Who is coming? | Who is coming.
    Do you have to leave early? | Do you have to leave early? | Whether you have to leave early.
    What time do you have to leave? | What time do you have to leave? | What time you have to leave.
    How long have you been waiting? | How long have you been waiting? | How long you have been waiting.
    Have you got a card? | Have you got a card? | Whether you have got a card.
    Where was it bought? | Where was it bought? | Where it was bought.
    When does the return flight leave? | When does the return flight leave? | When the return flight leaves.
    Does the plan cover travel? | Does the plan cover travel? | Whether the plan covers travel.
    Which card did you pay with? | Which card did you pay with? | Which card you paid with.
    Please tell me your port. | Please tell me your port. | -
    Enter your PIN | Enter your PIN. | -
    I need your order number. | I need your order number. | -
    Got it. What's your name? | Got it. What's your name? | -
    And your name? | And your name? | -
    you need parking | Do you need parking? | Whether you need parking.
    What'll you have? | What will you have? | What you will have.
    Would you like to be called when it ships? | Would you like to be called when it ships? | Whether you would like to be called when it ships.
    Will X be okay? | Will X be okay? | Whether X will be okay.
    Is X okay? | Is X okay? | Whether X is okay.
    How about X? | How about X? | -
    What were you charged? | What were you charged? | What you were charged.
    Which size do you need, small or large? | Which size do you need, small or large? | -
"""


@pytest.mark.parametrize(("role", "row"), [(role, row) for role, table in PHRASES.items() for row in rows(table)])
def test_phrase_is_stated_denied_and_asked(role, row):
    phrase = read(role, row[0])
    trees = (
        phrase.tree,
        ENGLISH.denial(phrase.tree, LEXICON),
        ENGLISH.with_features(phrase.tree, {"mood": "question"}, LEXICON),
    )
    assert [say(tree, role) or "-" for tree in trees] == row[1:]
    assert reads_back(phrase, LEXICON)


@pytest.mark.parametrize(("text", "asked", "reported"), rows(QUESTIONS))
def test_question_is_asked_and_reported(text, asked, reported):
    tree = read("question", text).tree
    assert say(tree, "question") == asked
    indirect = tree.changed(tree.features._replace(mood="indirect")) if tree.category == "verb" else None
    assert (say(indirect, "question") or "-") == reported


@pytest.mark.parametrize(
    ("role", "text", "advice"),
    [
        ("predicate", "delivered on X", 'start with "be delivered" or "was delivered"'),
        ("predicate", "rated X", 'start with "be rated"'),
        ("predicate", "taken daily", 'start with "be taken"'),
        ("predicate", "arriving at X", 'start with "be arriving"'),
        ("predicate", "onboarded X", 'add the verb of "onboarded" to a <lexicon>'),
        ("predicate", "will arrives at X", '"will" needs a verb in its plain form'),
        ("predicate", "can X", '"can" needs a verb in its plain form'),
        ("predicate", "the price is X", "must start with a verb"),
        ("goal", "booked a table", "no tense or modal"),
        ("goal", "will book a table", "no tense or modal"),
    ],
)
def test_phrase_that_would_be_garbled_is_refused(role, text, advice):
    with pytest.raises(GrammarError, match=f"mine.xml:7: .*{advice}"):
        read(role, text)


@pytest.mark.parametrize(
    ("role", "text", "past", "future"),
    rows("""
    predicate | expire on X | It expired on X. | It will expire on X.
    predicate | be due on X | It was due on X. | It is due on X.
    predicate | be delivered on X | It was delivered on X. | It will be delivered on X.
    predicate | be scheduled for X | It was scheduled for X. | It is scheduled for X.
    predicate | be arriving on X | It arrived on X. | It is arriving on X.
    predicate | not open on X | It didn't open on X. | It won't open on X.
    predicate | have to be returned by X | It had to be returned by X. | It has to be returned by X.
    predicate | leave on X and take an hour | It left on X and took an hour. | It will leave on X and will take an hour.
    predicate | must be returned by X | It must be returned by X. | It must be returned by X.
    predicate | shipped on X | It shipped on X. | It shipped on X.
    predicate | has been open since X | It has been open since X. | It has been open since X.
    clause | the tickets go on sale on X | The tickets went on sale on X. | The tickets will go on sale on X.
    clause | please call by X | Please call by X. | Please call by X.
    """),
)
def test_date_chooses_the_tense(role, text, past, future):
    tree = read(role, text).tree
    assert [say(ENGLISH.in_tense(tree, tense, LEXICON), role) for tense in ("past", "future")] == [past, future]


GRAMMAR = """<grammar version="1"><domain name="shop" thing="order">
  <slot name="ready" type="time" noun="time"><predicate>will be ready at X</predicate></slot>
  <slot name="sent" type="date" noun="date"><predicate>was shipped on X</predicate></slot>
  <slot name="from" type="place" noun="origin"><predicate>be shipped from X</predicate></slot>
  <slot name="returnable" type="boolean" noun="refund"><predicate>can be returned</predicate></slot>
  <slot name="sign" type="boolean" noun="signature"><predicate>must be signed for</predicate></slot>
  <slot name="faulty" type="boolean" noun="fault"><predicate>might be defective</predicate></slot>
  <slot name="ribbon" type="boolean" noun="ribbon"><predicate>had a ribbon</predicate></slot>
  <slot name="card" type="boolean" noun="card"><predicate>have a card</predicate></slot>
  <slot name="safe" type="boolean" noun="cover"><clause>it is insured and we can track it</clause></slot>
  <slot name="id" type="boolean" noun="ID"><clause>please bring your ID</clause></slot>
  <slot name="dose" type="count" noun="dose"><clause>take X tablets daily</clause></slot>
  <slot name="paid" type="money" noun="payment"><action>paid X</action></slot>
  <slot name="collect" type="time" noun="hour"><action>will collect it at X</action></slot>
  <slot name="bags" type="count" noun="number of bags"><action>need X bags</action></slot>
  <slot name="leave" type="place" noun="airport"><action>leave from X</action></slot>
  <slot name="left" type="time" noun="departure"><action>were leaving at X</action></slot>
  <intent name="remind" transactional="true">
    <goal>be sent a reminder</goal><success>we've set it</success><failure>Sorry, it couldn't be set</failure>
  </intent>
  <intent name="stop" transactional="true"><goal>not renew the plan</goal></intent>
</domain></grammar>"""


@pytest.fixture(scope="module")
def nlg(tmp_path_factory):
    (path := tmp_path_factory.mktemp("tenses") / "shop.xml").write_text(GRAMMAR)
    return Generator.load(grammar=path, domain="shop")


@pytest.mark.parametrize(
    ("intent", "acts", "words"),
    rows("""
    | inform(ready=5, sent=May 3, from=Leeds) | will be ready at 5; was shipped on May 3; is shipped from Leeds
    | inform(returnable=no, sign=no) | can't be returned; doesn't have to be signed for
    | inform(faulty=yes, ready=5) | might be defective; will be ready at 5
    | inform(ribbon=yes, card=no) | had a ribbon; doesn't have a card
    | inform(id=yes, dose=1) | Please bring your ID.; Take 1 tablet daily.
    | inform(paid=$5, collect=5) | ou paid $5; ou will collect it at 5
    | offer(ready=5, ribbon=yes, sign=no) | will be ready at 5; had a ribbon; doesn't have to be signed for
    | request(id) | hould you bring your ID?
    | request(safe) | s it fine if it is insured and we can track it?
    | implicit-confirm(leave=Leeds, left=5) | ou were leaving at 5; eaving from Leeds
    | implicit-confirm(bags=2, paid=$5) | ou need 2 bags; ou paid $5
    | confirm(paid=$5, collect=5) | ou paid $5; ou will collect it at 5
    | inform-no-match(sent=May 3, sign=no) | were shipped on May 3; don't have to be signed for
    | inform-no-match(dose=2) | orders where you should take 2 tablets daily
    | inform-no-info(id=yes) | I don't know whether you should bring your ID.
    | inform-all(sign=no, returnable=yes) | one of the orders have to be signed for; ll the orders can be returned
    stop | offer-intent | not to renew the plan?
    stop | notify-failure | Sorry, I couldn't do that.
    """),
)
def test_every_plan_keeps_the_tense_and_the_modal(nlg, intent, acts, words):
    texts = [plan.text for plan in nlg.plans(acts, intent=intent or None)]
    assert [text for text in texts if not all(part in text for part in words.split("; "))] == []


@pytest.mark.parametrize(
    ("intent", "acts", "texts"),
    [
        ("remind", "offer-intent", ["Would you like to be sent a reminder?", "Do you want to be sent a reminder?", "Would you like me to send you a reminder?", "Shall I send you a reminder?"]),
        ("remind", "notify-success", ["We have set it.", "I have sent you the reminder."]),
        ("remind", "notify-failure", ["Sorry, it couldn't be set.", "Sorry, I was unable to send you the reminder.", "Sorry, I couldn't send you the reminder."]),
        ("stop", "confirm(dose=2)", ["Please confirm: you would like not to renew the plan. Take 2 tablets daily.", "You would like not to renew the plan. Take 2 tablets daily. Is that correct?"]),
    ],
)  # fmt: skip
def test_these_are_all_the_plans(nlg, intent, acts, texts):
    assert {plan.text for plan in nlg.plans(acts, intent=intent)} == set(texts)


@pytest.mark.parametrize(("acts", "text"), [("request(paid)", "How much did you pay?"), ("request(collect)", "What time will you collect it?"), ("request(bags)", "How many bags do you need?")])  # fmt: skip
def test_an_action_is_asked_in_its_own_tense(nlg, acts, text):
    assert nlg.say(acts).text == text
