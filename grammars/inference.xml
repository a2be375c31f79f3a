<?xml version="1.0" encoding="UTF-8"?>
<!-- How wording is guessed from a schema. The first rule whose conditions hold gives a slot or intent its entry.
     A slot that no rule fits is said with its noun alone, which is plain and right. -->
<grammar version="1">
  <inference>

    <!-- Reading names and descriptions -->

    <words name="spellings">
      addr=address amt=amount apt=apartment appt=appointment arr=arrival avg=average cnt=count dep=departure
      dest=destination dob=date_of_birth dt=date dur=duration id=ID loc=location max=maximum min=minimum msg=message
      nb=number nbr=number num=number orig=origin pax=passengers ppl=people qty=quantity ref=reference src=source
      tel=telephone temp=temperature url=URL wi-fi=wifi checkin=check-in checkout=check-out dropoff=drop-off
      oneway=one-way roundtrip=round-trip redeye=red-eye lookup=look_up pin=PIN tv=TV len=length nm=name
      intl=international req=required rem=remaining acct=account desc=description eta=ETA est=estimated
    </words>
    <words name="joined">
      check_in check_out drop_off pick_up move_in move_out sign_up set_up take_off wake_up follow_up walk_in add_on
      carry_on log_in top_up
    </words>
    <words name="lead-in">
      specifies specify indicates indicate describes denotes represents contains holds stores gives shows provides
      please provide tells us you roughly enter select choose this field slot is it your user's
    </words>
    <words name="filler">
      selected given specified particular specific chosen certain desired preferred requested exact common all
      existing adequate sufficient tentative main available some relevant matching suitable possible
    </words>
    <words name="particular">selected given specified particular chosen this</words>
    <words name="collection">list selection range variety set</words>
    <words name="questions">where=location when=time how_long=duration how_much=amount how_far=distance</words>
    <words name="ing-noun">
      booking rating meeting building listing setting screening showing viewing seating parking shipping housing
      lodging recording reading training cleaning opening offering pricing ranking timing wedding evening morning
      topping serving
    </words>
    <words name="ing-count-noun">
      booking rating meeting building listing setting screening showing viewing recording opening offering ranking
      wedding evening morning topping serving
    </words>
    <words name="name">name title</words>
    <words name="name-part">first last middle family given full nick user display file maiden screen</words>
    <words name="count">number count quantity amount total</words>
    <words name="counted">
      room seat ticket night day stop bag bed bedroom bathroom bath transfer layover item star suitcase spot space copy
      stopover connection change berth cabin page floor door review episode
    </words>
    <words name="unclaimed">available left open remaining free vacant</words>
    <words name="deeds">arrive=arrival depart=departure leave=departure begin=beginning expire=expiry</words>
    <words name="suffixes">
      min=minutes mins=minutes minutes=minutes hrs=hours secs=seconds seconds=seconds km=kilometers miles=miles ft=feet
      feet=feet cm=centimeters kg=kilograms lbs=pounds mg=milligrams ml=milliliters gb=gigabytes mb=megabytes
      kwh=kilowatt-hours f=degrees_Fahrenheit c=degrees_Celsius
      mph=miles_per_hour usd=dollars eur=euros sqft=square_feet percent=percent
    </words>
    <words name="periods">
      nightly=per_night daily=per_day weekly=per_week monthly=per_month hourly=per_hour yearly=per_year
      annual=per_year total=in_total
    </words>
    <words name="measures">
      percent=percent percentage=percent pct=percent fahrenheit=degrees_Fahrenheit celsius=degrees_Celsius
      degrees=degrees miles_per_hour=miles_per_hour mph=miles_per_hour kilometers_per_hour=kilometers_per_hour
      seconds=seconds minutes=minutes mins=minutes hours=hours in_days=days in_nights=nights in_weeks=weeks
      in_months=months in_years=years miles=miles kilometers=kilometers kilometres=kilometres km=kilometers
      square_feet=square_feet sqft=square_feet square_meters=square_meters in_meters=meters in_feet=feet inches=inches
      kilograms=kilograms kg=kilograms grams=grams in_pounds=pounds lbs=pounds liters=liters litres=litres
      gigabytes=gigabytes gb=gigabytes mg=milligrams milligrams=milligrams
      kwh=kilowatt-hours kilowatt-hours=kilowatt-hours dollars=dollars usd=dollars euros=euros eur=euros
    </words>

    <!-- A date, city or type with only these words around it is simply that of the thing or the task. -->
    <words name="occasion">
      reservation booking appointment trip journey itinerary visit stay order event show showing screening rental
      session meeting ride travel search purchase
    </words>
    <words name="neutral">
      locate located situate find look want need like wish user customer take place happen occur occurrence hold
      schedule start begin book reserve make set availability check plan use belong fall interest interested street
      physical full complete home total overall average review offer contact call reach phone telephone aggregate serve name based exist get go see way target
      outbound
    </words>
    <words name="marked">
      birth born expire expiry expiration due deadline release create creation update last previous next latest
      earliest maximum minimum old original new end finish close return inbound billing email ip web mail cancellation
      founded issue renewal wait
    </words>
    <words name="not-a-thing">
      user service provider app application system reservation booking information detail list result search name type
      number status balance forecast amount availability option destination origin address travel sharing management
      assistant bot api domain schema day recipient receiver customer category rental finder support care general
      bank itinerary fund catalog catalogue
    </words>

    <!-- Kinds of thing -->

    <words name="vehicle">flight bus train ferry coach tram shuttle boat cruise plane subway journey trip</words>
    <words name="ride">ride taxi cab</words>
    <words name="premises">
      hotel motel hostel restaurant cafe bar pub theater theatre cinema salon spa gym clinic hospital store shop venue
      stadium arena museum park attraction apartment house property home resort campground campsite garage library
      studio club pharmacy bank branch station office school bakery eatery inn lodging kennel lot
    </words>
    <words name="establishment">place accommodation lodging property establishment business shop facility practice provider</words>
    <words name="amenity">service entry admission breakfast delivery cancellation wifi internet water pickup</words>
    <words name="luggage">bag suitcase</words>
    <words name="lodging">hotel motel hostel inn guesthouse lodging campsite campground cabin</words>
    <words name="collected">car bike bicycle scooter van truck vehicle camper equipment book order prescription key</words>
    <words name="work">movie film song track album book play</words>
    <words name="dwelling">apartment flat home house</words>
    <words name="film">movie film</words>
    <words name="song">song track</words>
    <words name="automobile">car vehicle</words>
    <words name="physician">doctor physician</words>
    <!-- In each of these lists, any word can stand for any other. -->
    <words name="alike">ride lodging eatery dwelling film song automobile physician</words>
    <words name="eatery">restaurant cafe eatery bistro diner pub</words>
    <words name="happening">
      event show concert game match appointment meeting class lesson tour session showing screening performance
      webinar workshop party
    </words>

    <!-- The nouns that tell a slot's type -->

    <words name="typing">
      date time duration price fee money rating city location site kind choice maker creator recipient phone count name
      address
    </words>
    <!-- On their own, these do not say which date or amount is meant. -->
    <words name="generic">
      date day time hour place spot location point money sum amount number digits title name type kind person value
      length part state total period figure text
    </words>
    <words name="hedge">estimated expected approximate first last clock calendar</words>
    <words name="address">address</words>
    <words name="date">date day weekday</words>
    <words name="time">time hour showtime timing</words>
    <words name="duration">duration length runtime run_time running_time wait_time waiting_time travel_time delay</words>
    <words name="price">price cost fare rate tariff</words>
    <words name="fee">fee charge rent balance budget salary deposit tip total subtotal premium tax refund limit payment</words>
    <words name="money">money fund cash amount sum</words>
    <words name="payment">payment transfer deposit withdrawal donation refund</words>
    <words name="rating">rating score ranking star</words>
    <words name="city">city town village country state region area neighborhood neighbourhood district county</words>
    <words name="location">location place destination origin departure locality spot point</words>
    <words name="site">venue station airport terminal terminus stop port theater theatre cinema stadium arena branch store</words>
    <words name="kind">type kind category sort genre style variety subcategory speciality specialty specialization</words>
    <words name="choice">
      size color colour class cabin tier level plan model mode method format language flavor flavour material device
      option preference priority crust topping
    </words>
    <words name="maker">airline airlines carrier brand make manufacturer operator company</words>
    <words name="creator">artist author singer composer band performer writer musician</words>
    <words name="recipient">recipient receiver payee beneficiary addressee</words>
    <words name="phone">phone telephone mobile phone_number telephone_number contact_number mobile_number cell_number</words>
    <words name="time-unit">day night hour week month year minute</words>
    <words name="admission">ticket seat pass spot place</words>
    <words name="booked-unit">ticket seat room table pass spot</words>

    <!-- Cues to a slot's role -->

    <words name="source">origin source departure depart leave leaving originate starting start from</words>
    <words name="goal">destination arrival arrive ending end go_to head_to travel_to fly_to</words>
    <words name="beginning">start begin starting beginning check_in first</words>
    <words name="end">end ending finish check_out last until</words>
    <words name="leaving">departure depart leave leaving</words>
    <words name="arriving">arrival arrive</words>
    <words name="returning">return inbound come_back</words>
    <words name="hiring">stay rent rental book booking reserve reservation hire</words>
    <words name="pickup">pickup pick_up collect collection</words>
    <words name="drop-off">drop_off</words>

    <!-- Yes/no slots -->

    <words name="flag">boolean flag indicator indicating indicates denoting true false bool status yn</words>
    <words name="state">
      allowed permitted included available required welcome accepted provided enabled needed offered supported ok
      acceptable
    </words>
    <words name="answer">answer response reply decision choice result value vote code word</words>
    <words name="permission">allowed permitted included available welcome accepted provided offered</words>
    <words name="quality">
      free open direct nonstop private public unisex vegan vegetarian organic electric automatic friendly urgent
      express active halal kosher gluten-free recurring outdoor indoor online one-way round-trip new good only due
    </words>
    <words name="property-verb">have offer serve accept allow include provide support require permit contain feature take</words>
    <words name="wish">desire want need request</words>
    <words name="user">user customer caller client rider traveler traveller patient</words>

    <!-- Intents -->

    <words name="search">find search look browse discover explore list recommend locate suggest seek hunt</words>
    <words name="look-up">get check view see show track retrieve display fetch obtain learn know ask query compare</words>
    <words name="command">
      book reserve buy purchase order rent hire schedule make arrange set add create send transfer pay request share
      play watch listen stream cancel delete remove update change modify renew report call start stop open close
      register submit apply reset return block activate deposit withdraw place turn sign log use enroll join upgrade
    </words>
    <words name="undo">cancel delete remove update change modify reschedule renew return stop close reset block track</words>
    <words name="send">send transfer pay make give wire mail ship</words>
    <words name="create">set add create make schedule</words>
    <words name="intransitive">apply register subscribe unsubscribe pay enroll donate vote check_in log_in</words>
    <words name="user-verbs">put=add grab=get show=see display=see list=see retrieve=get fetch=get</words>
    <!-- Cut off after its object, such a verb says too little: "put a book" on hold. -->
    <words name="incomplete">take keep bring have let lock</words>
    <words name="light-verb">make get create add start confirm complete request schedule</words>
    <words name="vague">amount information detail provider item thing result person value reservation booking</words>
    <words name="playing">play watch listen stream</words>
    <words name="phrasal">search_for look_for listen_to pay_for apply_for register_for check_in log_in turn_on subscribe_to</words>
    <words name="enabling">user users allow allows enable enables let lets help helps want wants used use intent ability able</words>
    <words name="nominalisations">
      reservation=reserve booking=book cancellation=cancel payment=pay rental=rent finder=find creation=create
      tracking=track scheduling=schedule ordering=order
    </words>
    <words name="information">
      time date detail information balance status price weather forecast availability history schedule rate direction
      amount cost summary
    </words>

    <!-- Where a slot counts the rooms or tickets, a confirmation must not seem to say that there is just one. -->
    <intent if="is:transactional is:obtained object:@lodging|room thing:@lodging unit:room">
      <goal acts="request follow-up outcome">{verb} a room</goal>
      <goal acts="confirmation offer">book a stay</goal>
      <success>your stay has been booked</success>
    </intent>
    <intent if="is:transactional is:obtained object:@admission unit" unless="is:plural verb:get">
      <goal>{verb} {plural}</goal>
      <success>your {plural} are confirmed</success>
    </intent>
    <intent if="is:transactional verb:make object:reservation|booking is:compound">
      <goal>book a {modifier}</goal>
      <success>your {modifier} has been booked</success>
    </intent>
    <intent if="is:transactional verb:book|reserve is:plural" unless="object:@admission">
      <goal>{verb} a {head}</goal>
      <success>your {head} has been {done}</success>
    </intent>
    <intent if="is:transactional verb:book|reserve object:@eatery">
      <goal>{verb} a table</goal>
      <success>your table has been {done}</success>
    </intent>
    <intent if="is:transactional verb:get|call object">
      <goal>{verb} {object}</goal>
      <success>your {noun} {is} confirmed</success>
    </intent>
    <intent if="is:transactional verb:buy object">
      <goal>buy {object}</goal>
      <success>your {noun} {has} been purchased</success>
    </intent>
    <intent if="is:transactional verb:send|transfer|wire|ship|mail object" unless="is:prepositional">
      <goal>{verb} {object}</goal>
      <success>your {noun} {is} on the way</success>
    </intent>
    <intent if="is:transactional verb:@playing object">
      <goal>play the {noun}</goal>
      <success>the {noun} {is} now playing</success>
    </intent>
    <intent if="is:transactional object" unless="is:prepositional">
      <goal>{verb} {object}</goal>
      <success>your {noun} {has} been {done}</success>
    </intent>
    <intent if="is:transactional">
      <goal>{verb} {object}</goal>
    </intent>
    <intent if="object:@information,is:mass" unless="verb:@search" reports="true">
      <goal>{verb} the {noun}</goal>
    </intent>
    <intent if="is:of-thing" unless="verb:@search is:plural" reports="true">
      <goal>{verb} the {noun}</goal>
    </intent>
    <intent if="object is:named thing" unless="is:of-thing|prepositional|particular object:@vague|@not-a-thing"
            thing="{head}">
      <goal>find {object}</goal>
    </intent>
    <intent if="verb:search|look object" unless="is:particled|particular">
      <goal>{verb} for {object}</goal>
    </intent>
    <intent if="verb">
      <goal>{verb} {object}</goal>
    </intent>

    <!-- Counts -->

    <slot if="name:status|state" unless="sibling:@city" type="status" noun="status">
      <predicate when="done">have been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot if="unit:star" type="rating" noun="star rating" order="24">
      <adjective>X-star</adjective>
      <predicate>have X stars</predicate>
      <question>How many stars would you like?</question>
    </slot>
    <slot if="unit:@time-unit cue:take|through|transit|process|clear" type="duration"
          unit="{units}">
      <clause>it will take X {units}</clause>
    </slot>
    <slot if="unit:@luggage" type="count" noun="number of {units}" order="70">
      <modifier>with X {units}</modifier>
      <clause>you have X {units}</clause>
      <question>How many {units} are you bringing?</question>
    </slot>
    <slot if="unit cue:@unclaimed" unless="is:people" type="count" noun="number of {units}" order="70">
      <clause>X {units} are available</clause>
    </slot>
    <slot if="unit:@time-unit" unless="neutral,cue:@hiring" type="measure" unit="{units}"/>
    <slot if="unit:@time-unit" type="count" noun="number of {units}" order="66">
      <modifier about="task">for X {units}</modifier>
      <clause>it is for X {units}</clause>
      <question>How many {units} do you need?</question>
    </slot>
    <slot if="is:people,unit:seat,cue:party|group task:table" unless="head:@time|@date|@name|@kind" type="count"
          noun="number of people">
      <modifier about="task">for X</modifier>
      <clause>the table is for X people</clause>
      <question>How many people is the table for?</question>
    </slot>
    <slot if="is:people" type="count" noun="number of {units}" order="67">
      <modifier>for X {units}</modifier>
      <clause>it is for X {units}</clause>
      <question>How many {units} is it for?</question>
    </slot>
    <slot if="head:size cue:party|group" type="count" order="67">
      <modifier>for X people</modifier>
      <clause>it is for X people</clause>
      <question>How many people is it for?</question>
    </slot>
    <slot if="unit:@booked-unit task:@booked-unit|@ride|@vehicle,cue:reserve|book|buy|purchase|reservation|booking|order"
          type="count" noun="number of {units}">
      <object intents="{unit-intents}" weight="8" prior="1">X {units}</object>
      <modifier about="task" weight="0.2" prior="-0.5">for X {units}</modifier>
      <clause>the booking is for X {units}</clause>
      <question>How many {units} do you need?</question>
    </slot>
    <slot if="unit cue:reserve|book|buy|purchase|order|want|need" type="count" noun="number of {units}" order="68">
      <object intents="{unit-intents}" weight="8" prior="1">X {units}</object>
      <modifier about="task" weight="0.2" prior="-0.5">with X {units}</modifier>
      <clause>it is for X {units}</clause>
      <question>How many {units} would you like?</question>
    </slot>
    <slot if="unit is:stated" type="count" noun="number of {units}" order="68">
      <clause>{count-clause}</clause>
    </slot>
    <slot if="unit unit:@counted,cue:have|contain,is:in-thing" unless="is:of-person|purposive" type="count" noun="number of {units}"
          order="68">
      <object intents="{unit-intents}" weight="8" prior="1">X {units}</object>
      <predicate>have X {units}</predicate>
      <question>How many {units} would you like?</question>
    </slot>
    <slot if="unit" type="count" noun="number of {units}" order="68">
      <object intents="{unit-intents}" weight="8" prior="1">X {units}</object>
    </slot>
    <slot if="head:quantity" type="count" order="68">
      <question>How many would you like?</question>
    </slot>

    <!-- Names -->

    <slot if="head:@name cue:new verb:@create" unless="verb:@undo" type="name" order="61">
      <modifier intents="{task-intents}">called X</modifier>
      <question>What would you like to call it?</question>
    </slot>
    <slot if="head:@name is:marked" unless="cue:@recipient" type="name" order="87"/>
    <slot if="head:@recipient|@name|account|contact cue:@recipient" unless="cue:type|number" type="name" order="45">
      <modifier about="task" intents="{sending-intents}">to X</modifier>
      <question>Who is the recipient?</question>
    </slot>
    <slot if="head:@name is:of-thing is:of-person" type="name" identifies="true" wh="which {thing}">
      <modifier about="task" intents="{other-intents}">with X</modifier>
      <question>Which {thing} would you like to see?</question>
    </slot>
    <slot if="is:of-thing head:@name,neutral,named,head:@premises thing:@premises" unless="is:numeric|categorical|measured|person" type="name" identifies="true" wh="which {thing}">
      <modifier about="task" intents="{other-intents}">at X</modifier>
      <question>Which {thing} would you like?</question>
    </slot>
    <slot if="head:@name is:of-thing is:about-thing verb:@create" type="name" order="61">
      <modifier>called X</modifier>
      <predicate>be called X</predicate>
      <question>What should the {thing} be called?</question>
    </slot>
    <slot if="is:of-thing head:@name,neutral thing:@happening|@work|@vehicle" unless="head:@site is:numeric|measured" type="name"
          identifies="true" wh="which {thing}">
      <modifier about="task" intents="{other-intents}">for X</modifier>
      <question>Which {thing} would you like?</question>
    </slot>
    <slot if="is:of-thing head:@name,neutral" unless="head:@site is:numeric|measured" type="name" identifies="true" wh="which {thing}">
      <question>Which {thing} would you like?</question>
    </slot>
    <slot if="name:@name head:@name" unless="named" type="name" identifies="true"/>
    <slot if="is:relation" unless="head:@date|@time cue:@date|@time" type="name" order="75">
      <modifier about="thing">{relation} X</modifier>
      <predicate>be {relation} X</predicate>
    </slot>
    <slot if="head:director" type="name" order="35">
      <modifier about="thing">directed by X</modifier>
      <predicate>be directed by X</predicate>
    </slot>
    <slot if="head:@creator" type="name" order="35">
      <modifier about="thing">by X</modifier>
      <predicate>be by X</predicate>
      <question>Which {head} would you like?</question>
    </slot>
    <slot if="head:album" type="name" order="36">
      <modifier about="thing">from the album X</modifier>
      <predicate>be from the album X</predicate>
    </slot>
    <slot if="head:@maker neutral,thing:@vehicle" unless="is:owned" type="name" order="28">
      <adjective>X</adjective>
      <question>Which {noun} would you like?</question>
    </slot>
    <slot if="head:actor|actress|cast,name:starring" type="name" order="36">
      <modifier about="thing">starring X</modifier>
      <predicate>star X</predicate>
    </slot>

    <!-- Dates and times -->

    <slot if="head:@duration is:measured cue:stay thing:@lodging" type="duration" unit="{measure}">
      <modifier about="task">for X {measure}</modifier>
      <question>How many {measure} will you be staying?</question>
    </slot>
    <slot if="head:@duration is:measured cue:@hiring" type="duration" unit="{measure}">
      <modifier about="task">for X {measure}</modifier>
      <question>How many {measure} do you need?</question>
    </slot>
    <slot if="head:@duration" type="duration" unit="{measure}"/>
    <slot if="head:@time cue:wait|minute|long|duration|elapse|remain" type="duration" unit="{measure}"/>

    <slot if="head:@date cue:check_in|@beginning|@arriving cue:check_in,thing:@lodging" unless="cue:@end" type="date"
          noun="check-in date">
      <action>check in on X</action>
    </slot>
    <slot if="head:@date cue:check_out|@end|@leaving cue:check_out,thing:@lodging" type="date" noun="check-out date"
          order="52">
      <action>check out on X</action>
    </slot>
    <slot if="head:@date cue:@pickup thing:@collected" unless="cue:@drop-off|courier|driver" type="date" noun="pickup date">
      <action acts="confirm offer">pick it up on X</action>
      <action acts="request implicit-confirm explicit-confirm">pick up the {thing} on X</action>
    </slot>
    <slot if="head:@time cue:@pickup thing:@collected" unless="cue:@drop-off|courier|driver" type="time" noun="pickup time" order="51">
      <action acts="confirm offer">pick it up at X</action>
      <action acts="request implicit-confirm explicit-confirm">pick up the {thing} at X</action>
    </slot>
    <slot if="head:@date cue:@drop-off thing:@collected" type="date" noun="drop-off date" order="62">
      <action acts="confirm offer">drop it off on X</action>
      <action acts="request implicit-confirm explicit-confirm">drop off the {thing} on X</action>
    </slot>
    <!-- The way back is said last, or "the flight" and "the arrival airport" would seem to speak of it. -->
    <slot if="head:@date cue:@returning thing:@vehicle" unless="cue:@arriving" type="date" noun="return date" order="97">
      <action>return on X</action>
      <clause>the return {thing} leaves on X</clause>
    </slot>
    <slot if="head:@time cue:@returning cue:@leaving thing:@vehicle" unless="cue:@arriving" type="time"
          noun="return departure time" order="98">
      <clause>the return {thing} leaves at X</clause>
      <question>What time would you like the return {thing} to leave?</question>
    </slot>
    <slot if="head:@time cue:@returning cue:@arriving thing:@vehicle" type="time" noun="return arrival time" order="99">
      <clause>the return {thing} arrives at X</clause>
    </slot>
    <slot if="head:@date cue:@leaving,thing:@vehicle cue:@leaving|@beginning,neutral" unless="cue:@arriving|@returning|@end is:stationary"
          type="date" noun="departure date">
      <modifier>on X</modifier>
      <predicate>leave on X</predicate>
      <action>leave on X</action>
    </slot>
    <slot if="head:@time,name:leave_at|depart_at cue:@leaving,thing:@vehicle cue:@leaving|@beginning,neutral"
          unless="cue:@arriving|@returning|@end is:stationary" type="time" noun="departure time">
      <modifier acts="confirm">at X</modifier>
      <predicate>leave at X</predicate>
      <action>leave at X</action>
    </slot>
    <slot if="name:arrive_by" type="time" noun="arrival time" order="61">
      <predicate>arrive by X</predicate>
      <action>arrive by X</action>
    </slot>
    <slot if="head:@time cue:@arriving thing:@vehicle|@ride" unless="cue:@leaving|@returning" type="time" noun="arrival time" order="61">
      <predicate>arrive at X</predicate>
      <action>arrive at X</action>
    </slot>
    <slot if="head:@date neutral thing:@happening" type="date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
      <question>What date would you like?</question>
    </slot>
    <slot if="head:@time neutral thing:@happening" type="time">
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
      <question>What time would you like?</question>
    </slot>
    <slot if="head:@date neutral" type="date">
      <modifier>on X</modifier>
      <question weight="2">What {head} would you like?</question>
      <question>What {head} works for you?</question>
    </slot>
    <slot if="head:time|showtime neutral" type="time">
      <modifier>at X</modifier>
      <question weight="2">What time would you like?</question>
      <question>What time works for you?</question>
    </slot>
    <slot if="head:time cue:new verb:@create" unless="verb:@undo" type="time">
      <modifier intents="{task-intents}">for X</modifier>
      <question>What time would you like?</question>
    </slot>
    <slot if="head:date cue:new verb:@create" unless="verb:@undo" type="date">
      <modifier intents="{task-intents}">for X</modifier>
      <question>What date would you like?</question>
    </slot>
    <slot if="head:@date|deadline|birthday" type="date" order="88"/>
    <slot if="head:time" type="time" order="89"/>
    <slot if="head:month" type="month" order="88"/>

    <!-- Places -->

    <slot if="head:address" unless="cue:email|mail|ip|web|wallet neutral cue:@goal|@source|@pickup" type="place" order="90"/>
    <slot if="head:address neutral" unless="cue:@goal|@source|@pickup" type="place" noun="address" order="42">
      <modifier about="thing">at X</modifier>
      <predicate>be located at X</predicate>
    </slot>
    <slot if="head:@city cue:@pickup thing:@collected" unless="cue:courier|driver" type="place" noun="pickup {head}" order="43">
      <action acts="confirm offer">pick it up in X</action>
      <action acts="request implicit-confirm explicit-confirm">pick up the {thing} in X</action>
    </slot>
    <slot if="head:@location|@site|address cue:@pickup thing:@collected" unless="cue:@drop-off|courier|driver" type="place"
          noun="pickup {head}" order="42">
      <action acts="confirm offer">pick it up at X</action>
      <action acts="request implicit-confirm explicit-confirm">pick up the {thing} at X</action>
    </slot>
    <slot if="head:@site cue:@source,name:from_… sibling:@city|@location" unless="cue:@goal" type="place"
          noun="departure {head}" order="86"/>
    <slot if="head:@site cue:@goal,name:to_… sibling:@city|@location" type="place" noun="arrival {head}" order="87"/>
    <slot if="name:from|origin|departure|source|where_from" unless="thing head:@city|@site|@date|@time" type="place"
          noun="departure point">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <action>leave from X</action>
    </slot>
    <slot if="name:to|destination|where_to" unless="thing" type="place" noun="destination" order="41">
      <modifier>to X</modifier>
      <action>go to X</action>
    </slot>
    <slot if="head:@city|@location|@site|address,name:from cue:@source|@pickup thing:@vehicle|@ride|ticket,cue:@leaving"
          unless="cue:@goal name:to_…" type="place" noun="departure {spot}">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <action>leave from X</action>
    </slot>
    <slot if="head:@city|@location|@site|address,name:to cue:@goal|@drop-off,name:to_… thing:@vehicle|@ride|ticket"
          type="place" noun="destination" order="41">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <action>go to X</action>
    </slot>
    <slot if="head:@city|@location|@site cue:@source,name:from_…" unless="cue:@goal thing" type="place"
          noun="departure {head}">
      <modifier>from X</modifier>
      <action>leave from X</action>
    </slot>
    <slot if="head:@city|@location|@site cue:@goal,name:to_…" unless="thing" type="place" noun="destination {head}"
          order="41">
      <modifier>to X</modifier>
      <action>go to X</action>
    </slot>
    <slot if="head:@city|@location|address cue:@goal|deliver cue:deliver|ship|send|parcel|package"
          unless="thing:@premises cue:@source|@pickup" type="place"
          order="41">
      <modifier about="thing">to X</modifier>
    </slot>
    <slot if="name:near|nearby|close_to" type="place" noun="nearby landmark" order="46">
      <modifier>near X</modifier>
      <predicate>be near X</predicate>
      <question>What would you like to be near?</question>
    </slot>
    <slot if="head:@site neutral" type="place" order="42">
      <modifier>at X</modifier>
      <question>Which {head} would you like?</question>
    </slot>
    <slot if="head:@location neutral sibling:@city" type="place" order="42">
      <modifier>at X</modifier>
    </slot>
    <slot if="head:@city|@location neutral" unless="is:numeric cue:square|status|@source" type="place" order="44">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which {head} are you interested in?</question>
    </slot>
    <slot if="head:city|town cue:locate|situate" unless="is:marked cue:@source|@goal" type="place" order="44">
      <modifier>in X</modifier>
      <question>Which {head} are you interested in?</question>
    </slot>
    <slot if="head:@city|@location|@site" unless="is:numeric cue:square" type="place" order="90"/>

    <!-- Money, ratings and other measures -->

    <slot if="head:price_range|price_level|price_category" type="category" noun="price range" order="80">
      <modifier>in the X price range</modifier>
      <predicate>be in the X price range</predicate>
      <question>What price range would you like?</question>
    </slot>
    <slot if="head:@price|rent neutral,cue:per|each|nightly|daily|monthly|ticket" type="money" unit="{measure}"
          unless="is:of-person is:categorical cue:@marked|interest|exchange|heart|percent|percentage">
      <predicate>cost X {currency} {per}</predicate>
    </slot>
    <slot if="head:amount|sum task:@money|@payment"
          unless="cue:balance|hold|held|due|owe|remain|fee|limit" type="money" unit="{measure}" order="10">
      <object intents="{money-intents}">X</object>
      <modifier about="task" intents="{payment-intents}">of X</modifier>
      <question>How much would you like to {money-verb}?</question>
    </slot>
    <slot if="head:@price|@fee|@money" unless="is:categorical" type="money" unit="{measure}"/>
    <slot if="head:@rating cue:star" unless="is:of-person" type="rating" noun="star rating" order="24">
      <adjective>X-star</adjective>
      <predicate>have a X-star rating</predicate>
      <question>How many stars would you like?</question>
    </slot>
    <slot if="head:rating neutral" unless="is:categorical" type="rating">
      <predicate>have a rating of X</predicate>
    </slot>
    <slot if="head:@rating" unless="is:categorical" type="rating">
      <predicate>have a {noun} of X</predicate>
    </slot>
    <slot if="head:temperature" unless="cue:fahrenheit|celsius|kelvin" type="measure" unit="degrees"/>
    <slot if="head:@phone neutral" unless="cue:home" type="phone" noun="phone number"/>
    <slot if="head:@phone" type="phone"/>
    <slot if="is:measured" type="measure" unit="{measure}"/>

    <!-- Categories -->

    <slot if="head:cuisine|food,cue:cuisine|food head:cuisine|food|@kind" type="category" noun="cuisine">
      <adjective acts="offer recommend" intents="{search-intents}">X</adjective>
      <predicate>serve X food</predicate>
      <question>What kind of food would you like?</question>
    </slot>
    <slot if="head:@kind is:persons,is:of-person neutral" type="category" order="25">
      <object about="thing">a X</object>
      <predicate>be a X</predicate>
      <question>What kind of {thing} are you looking for?</question>
    </slot>
    <slot if="name:type|kind" unless="thing" type="category" order="25">
      <object about="thing">a X</object>
      <predicate>be a X</predicate>
      <question>What type are you looking for?</question>
    </slot>
    <slot if="head:@kind neutral is:of-task" unless="is:about-thing" type="category">
      <adjective about="both">X</adjective>
      <question>What {head} of {task} would you like?</question>
    </slot>
    <slot if="head:@kind neutral" unless="thing:@premises" type="category">
      <adjective>X</adjective>
      <question>What {head} of {thing} would you like?</question>
    </slot>
    <slot if="head:class|cabin thing:@vehicle" type="category" order="69">
      <modifier>in X</modifier>
      <question>Which {noun} would you like?</question>
    </slot>
    <slot if="head:@choice" unless="is:owned" type="category" order="84">
      <question>What {noun} would you like?</question>
    </slot>
    <slot if="head:@kind|@choice" type="category" order="84"/>
    <slot if="is:person" unless="cue:dial|call|phone|number|email" type="name" order="87">
      <question>Who is the {noun}?</question>
    </slot>
    <slot if="named" type="name" order="87"/>
    <slot if="is:categorical" type="category" order="84"/>
  </inference>
</grammar>
