<?xml version="1.0" encoding="UTF-8"?>
<!-- The word lists and rules by which wording is guessed from a schema. A slot's phrases come from concepts/, by a
     learned model that has these lists among its features: run "make models" after changing one. -->
<grammar version="1">
  <inference>

    <!-- Reading names and descriptions -->

    <words name="spellings">
      addr=address amt=amount apt=apartment appt=appointment arr=arrival avg=average cnt=count adm=admission rm=room
      pvt=private dep=departure dest=destination dob=date_of_birth dt=date dur=duration id=ID loc=location max=maximum
      min=minimum msg=message nb=number nbr=number num=number orig=origin pax=passengers ppl=people qty=quantity
      ref=reference src=source tel=telephone temp=temperature url=URL wi-fi=wifi checkin=check-in checkout=check-out
      dropoff=drop-off walkins=walk-ins oneway=one-way roundtrip=round-trip redeye=red-eye lookup=look_up pin=PIN tv=TV
      len=length nm=name intl=international req=required rem=remaining acct=account desc=description eta=ETA
      est=estimated bal=balance pmt=payment pymt=payment txn=transaction trx=transaction cust=customer emp=employee
      dept=department mgr=manager org=organization cat=category cd=code typ=type sts=status stat=status rsn=reason
      tm=time ts=timestamp yr=year mth=month wk=week mo=month hr=hour nxt=next prev=previous cur=current curr=current
      ccy=currency tot=total ttl=total pct=percent pts=points wt=weight ht=height dist=distance vol=volume sz=size
      lvl=level lang=language ver=version env=environment repo=repository config=configuration info=information
      img=image doc=document docs=documents pkg=package svc=service prod=product inv=invoice cls=class rt=rate prc=price
      freq=frequency avail=available exp=expiry eff=effective sched=scheduled reg=registration veh=vehicle
      mfr=manufacturer tgt=target dst=destination usr=user pwd=password fname=first_name lname=last_name ph=phone
      mob=mobile txt=text subj=subject prio=priority pri=priority lim=limit lmt=limit disc=discount chg=charge
      incl=included reqd=required rcvd=received flg=flag ind=indicator conf=confirmation auth=authorization
      stmt=statement ctry=country grp=group mbr=member attr=attribute param=parameter pref=preferred approx=approximate
      ids=IDs uid=ID uuid=UUID uri=URI api=API ip=IP os=OS cpu=CPU gpu=GPU sms=SMS sim=SIM vat=VAT apr=APR vin=VIN
      sku=SKU iban=IBAN isbn=ISBN gps=GPS gpa=GPA pdf=PDF sla=SLA ssl=SSL dns=DNS hd=HD qr=QR po=PO monday=Monday
      mondays=Mondays tuesday=Tuesday tuesdays=Tuesdays wednesday=Wednesday wednesdays=Wednesdays thursday=Thursday
      thursdays=Thursdays friday=Friday fridays=Fridays saturday=Saturday saturdays=Saturdays sunday=Sunday
      sundays=Sundays bkg=booking srch=search chk=check mv=move mk=make ls=list upd=update del=delete rpt=report
      xfer=transfer calc=calculate notif=notification thresh=threshold sev=severity val=value mgmt=management
      tshirt=T-shirt t-shirt=T-shirt atm=ATM mot=MOT ram=RAM faq=FAQ gp=GP rsvp=RSVP vip=VIP hvac=HVAC bmi=BMI csv=CSV
      enq=enquiry rtn=return alloc=allocated asgn=assigned mins=minutes insp=inspection maint=maintenance
      equip=equipment mtg=meeting rqst=request wgt=weight cmt=comment tkt=ticket ord=order pd=paid zip=ZIP
      zipcode=ZIP_code etd=departure_time ib=inbound ob=outbound pcs=pieces lbl=label
    </words>
    <words name="joined">
      check_in check_out drop_off pick_up move_in move_out sign_up set_up take_off wake_up follow_up walk_in add_on no_show drop_in warm_up walk_ins add_ons
      carry_on log_in top_up cut_off pay_off roll_out kick_off opt_in opt_out sign_in sign_off cooling_off set_off
    </words>
    <words name="lead-in">
      specifies specify indicates indicate describes denotes represents contains holds stores gives shows provides
      please provide tells us you roughly enter select choose this field slot is it your user's
    </words>
    <words name="filler">
      selected given specified particular specific chosen certain desired preferred requested exact common all existing
      adequate sufficient tentative main available some relevant matching suitable possible single separate
    </words>
    <!-- A noun keeps such a word of the slot's name, and so does any phrase for it. -->
    <words name="telling">
      minimum maximum next previous last first latest earliest original old new today yesterday tomorrow return inbound
      source target net gross second secondary former prior lowest highest upper lower home away daily weekly monthly
      parent related linked replacement duplicate other
    </words>
    <!-- A phrase need not say these words of a noun. -->
    <words name="unsaid">
      selected given specified chosen desired preferred exact specific current name value amount number full mean
      scheduled
    </words>
    <!-- These head a noun such as "amount due", though the dictionary has them as no nouns. -->
    <words name="nouns">
      due paid owed left used remaining available required needed earned sent received requested payable taken unused
    </words>
    <words name="handle">name title id ID number no reference code identifier type status</words>
    <words name="particular">selected given specified particular chosen this</words>
    <words name="collection">list selection range variety set</words>
    <words name="questions">where=location when=time how_long=duration how_much=amount how_far=distance</words>
    <words name="ing-noun">
      booking rating meeting building listing setting screening showing viewing seating parking shipping housing lodging
      recording reading training cleaning opening offering pricing ranking timing wedding evening morning topping
      serving sailing warning crossing hearing posting fitting tasting briefing painting drawing filing
    </words>
    <words name="ing-count-noun">
      booking rating meeting building listing setting screening showing viewing recording opening offering ranking
      wedding evening morning topping serving sailing warning crossing hearing posting fitting cleaning tasting briefing
      painting drawing filing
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
      gbp=pounds pct=percent days=days months=months years=years yrs=years weeks=weeks hours=hours sec=seconds
      ms=milliseconds m=meters lb=pounds mm=millimeters mi=miles mbps=Mbps kw=kilowatts tb=terabytes cents=cents bytes=bytes
      kwh=kilowatt-hours f=degrees_Fahrenheit c=degrees_Celsius
      mph=miles_per_hour usd=dollars eur=euros sqft=square_feet percent=percent
    </words>
    <words name="periods">
      nightly=per_night daily=per_day weekly=per_week monthly=per_month hourly=per_hour yearly=per_year
      annual=per_year quarterly=per_quarter total=in_total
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
      %=percent $=dollars €=euros £=pounds gbp=pounds pounds_sterling=pounds cents=cents pence=pence hrs=hours
      yrs=years mths=months secs=seconds ms=milliseconds milliseconds=milliseconds meters=meters metres=meters
      square_metres=square_meters sqm=square_meters sq_ft=square_feet cubic_meters=cubic_meters
      cubic_metres=cubic_meters cm=centimeters centimeters=centimeters centimetres=centimeters mm=millimeters
      millimeters=millimeters millimetres=millimeters kilos=kilograms tonnes=tonnes tons=tons ounces=ounces
      ml=milliliters milliliters=milliliters millilitres=milliliters gallons=gallons acres=acres hectares=hectares
      mb=megabytes megabytes=megabytes tb=terabytes terabytes=terabytes kb=kilobytes bytes=bytes mbps=Mbps
      kw=kilowatts kilowatts=kilowatts watts=watts volts=volts amps=amps km/h=kilometers_per_hour
      kph=kilometers_per_hour degrees_celsius=degrees_Celsius degrees_fahrenheit=degrees_Fahrenheit
      °c=degrees_Celsius °f=degrees_Fahrenheit pixels=pixels calories=calories kcal=calories
    </words>
    <words name="currencies">dollars=USD euros=EUR pounds=GBP cents pence</words>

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

    <words name="never-a-thing">user detail information name type number status date time amount api result id</words>

    <!-- Kinds of thing -->

    <words name="people">
      applicant assessor adjuster beneficiary buyer seller borrower lender client citizen coach colleague courier editor
      engineer examiner guarantor guardian holder homeowner inspector landlord leader learner nominee officer organizer
      parent partner pensioner player referee resident reviewer runner sender smoker speaker spouse subscriber supervisor
      technician tenant umpire veteran volunteer walker winner witness worker donor candidate representative assignee
      approver payee payer adviser consultant presenter recruiter administrator admin groomer keeper
    </words>
    <!-- Before a slot's noun, such a word says what the slot is about: the "warranty expiry date". -->
    <words name="entities">
      account card policy plan contract subscription membership warranty voucher coupon permit license licence passport
      visa certificate ticket invoice bill payment loan lease trial offer quote application claim case parcel package
      shipment item product device file document report job task project domain room deposit refund insurance cover
    </words>
    <words name="vehicle">flight bus train ferry coach tram shuttle boat cruise plane subway journey trip</words>
    <words name="ride">ride taxi cab</words>
    <words name="premises">
      hotel motel hostel restaurant cafe bar pub theater theatre cinema salon spa gym clinic hospital store shop venue
      stadium arena museum park attraction apartment house property home resort campground campsite garage library
      studio club pharmacy bank branch station office school bakery eatery inn lodging kennel lot
    </words>
    <words name="establishment">place accommodation lodging property establishment business shop facility practice provider</words>
    <words name="amenity">
      service entry admission breakfast delivery cancellation wifi internet water pickup tax approval cover coverage
      support protection consent verification authentication encryption electricity power lunch dinner assembly
      installation maintenance autopay payment registration confirmation attention care damage roaming voicemail video
      audio fuel postage transit travel collection isolation sacrifice refrigeration supervision permission proof ID VAT
      GPS HD SSL privacy security access parking storage monitoring logging heating shipping assistance transport
      accommodation catering equipment seating
    </words>
    <!-- Such a thing is the user's: "your order". -->
    <words name="yours">
      order account claim policy booking reservation appointment application subscription membership card loan mortgage
      prescription parcel package shipment delivery bill invoice payment transfer refund return permit license licence
      passport visa contract lease request dispute complaint pension portfolio wallet repair declaration enrollment
      enrolment visit stay
    </words>
    <!-- The name of such a thing is a common noun: "the Desk Lamp". -->
    <words name="goods">device appliance light lock sensor thermostat item dish tool</words>
    <!-- The name of such a thing needs its noun: "the Gold plan". -->
    <words name="titled">plan tariff tier package bundle scheme campaign project playlist template policy</words>
    <!-- The name of such a thing needs no noun: "an order for AirPods". -->
    <words name="merchandise">item product drug medication medicine dish article</words>
    <!-- Such a thing is about a trip or a house, but goes nowhere and is no house. -->
    <words name="paperwork">policy plan quote quotation claim contract insurance cover visa application permit</words>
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
    <!-- Something that can cost money or take time, as any noun in -ing can: "the renewal costs $12". -->
    <words name="activities">
      renewal refund transfer repair return upgrade delivery installation replacement setup cancellation hire rental
      pickup collection inspection registration admission entry postage transit travel assembly removal treatment
      service preparation recovery approval review checkout payout withdrawal activation tuition labor labour storage
    </words>
    <words name="not-activities">
      starting beginning ending opening closing asking running selling listing waiting remaining existing going
    </words>
    <words name="happening">
      event show concert game match appointment meeting class lesson tour session showing screening performance
      webinar workshop party booking reservation visit test exam interview inspection hearing scan shift collection
      delivery pickup move repair installation consultation race fixture ceremony call crossing trip ride walk clean
      vaccination donation auction course workout
    </words>

    <!-- The nouns that tell a slot's type -->

    <words name="typing">
      date time duration price fee money rating city location site kind choice maker creator recipient phone count name
      address
    </words>
    <!-- On their own, these do not say which date or amount is meant. -->
    <words name="generic">
      date day time hour place spot location point money sum amount number digits title name type kind person value
      length part state total period figure text moment individual word thing entity heading line info information
      detail one choice
    </words>
    <!-- The noun for a service's only slot of a type, if its own words have none -->
    <words name="type-nouns">date=date time=time place=location money=amount phone=phone_number rating=rating</words>
    <words name="hedge">estimated expected approximate first last clock calendar</words>
    <!-- Nouns for a length of time. Any other needs "time" after it: refund_days is the "refund time". -->
    <words name="spans">
      duration length time period term wait delay timeout interval warranty retention notice age life lifetime uptime
      downtime validity eta stay objective limit window tenure runtime allowance balance frequency guarantee turnaround
      latency threshold experience cycle ttl sla leave overtime trial
    </words>
    <words name="address">address</words>
    <words name="date">date day weekday</words>
    <words name="time">time hour showtime timing</words>
    <words name="duration">duration length runtime run_time running_time wait_time waiting_time travel_time delay</words>
    <words name="price">price cost fare rate tariff</words>
    <words name="fee">
      fee charge rent balance budget salary deposit tip total subtotal premium tax refund limit payment deductible
      excess copay payout settlement surcharge penalty fine rebate bonus
    </words>
    <words name="money">money fund cash amount sum</words>
    <words name="payment">payment transfer deposit withdrawal donation refund</words>
    <words name="rating">rating score ranking star</words>
    <words name="city">city town village country state region area neighborhood neighbourhood district county</words>
    <words name="location">location place destination origin departure locality spot point</words>
    <words name="site">venue station airport terminal terminus stop port theater theatre cinema stadium arena branch store</words>
    <words name="kind">type kind category sort genre style variety subcategory speciality specialty specialization</words>
    <!-- A value of one of these goes before the thing's noun: "a tennis court". -->
    <words name="classifying">sport activity surface terrain fuel discipline</words>
    <words name="choice">
      size color colour class cabin tier level plan model mode method format language flavor flavour material device
      option preference priority crust topping
    </words>
    <words name="maker">airline airlines carrier brand make manufacturer operator company</words>
    <words name="creator">artist author singer composer band performer writer musician</words>
    <words name="recipient">recipient receiver payee beneficiary addressee</words>
    <words name="phone">phone telephone mobile phone_number telephone_number contact_number mobile_number cell_number</words>
    <words name="contact">number email address contact</words>
    <words name="time-unit">day night hour week month year minute</words>
    <words name="admission">ticket seat pass spot place</words>
    <words name="booked-unit">ticket seat room table pass spot</words>

    <!-- Cues to a slot's role -->

    <words name="roles">source goal beginning end leaving arriving returning pickup drop-off</words>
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
    <!-- Such a one is the user if the schema says what they want. -->
    <words name="wisher">guest party diner passenger visitor buyer shopper member</words>
    <!-- A service for staff speaks of these, and not to them. -->
    <words name="third-party">customer client patient</words>

    <!-- Intents -->

    <words name="search">
      find search look browse discover explore list recommend locate suggest seek hunt query scan shop match filter
    </words>
    <words name="look-up">get check view see show track retrieve display fetch obtain learn know ask query compare</words>
    <words name="command">
      book reserve buy purchase order rent hire schedule make arrange set add create send transfer pay request share
      play watch listen stream cancel delete remove update change modify renew report call start stop open close
      register submit apply reset return block activate deposit withdraw place turn sign log use enroll join upgrade
      move extend replace merge publish approve reject decline accept appeal dispute escalate assign reassign restart
      reboot resize restore pause resume suspend freeze unfreeze lock unlock mute silence snooze trigger launch deploy
      record file lodge issue enter refill reorder exchange refund redeem top claim confirm contact invite notify print
      upload download archive rename edit save sell donate hold release dispatch ship collect deliver switch downgrade
      enable disable install connect disconnect unsubscribe subscribe enrol verify authorize amend reschedule rebook
      swap generate export hide borrow bring skip keep ignore force overwrite
    </words>
    <words name="undo">cancel delete remove update change modify reschedule renew return stop close reset block track</words>
    <!-- Such a verb acts on a thing that is there already: "extend the loan". -->
    <words name="existing">
      merge extend pay appeal dispute approve reject decline accept escalate assign reassign reorder refill restart
      reboot resize restore pause resume suspend freeze unfreeze lock unlock mute silence move replace publish upgrade
      downgrade archive rename edit amend rebook redeem release activate change update modify reschedule
    </words>
    <!-- Such a verb gives something a new value. -->
    <words name="change">
      change set update move switch reschedule modify adjust upgrade downgrade resize rename rebook amend edit
    </words>
    <words name="obtain">book reserve buy purchase get order rent hire schedule make arrange set_up call_for</words>
    <!-- What such a verb means if its object is a room, a table or a ticket -->
    <words name="booking-verbs">hold=reserve secure=reserve claim=reserve pay_for=buy obtain=get acquire=buy</words>
    <!-- What a search for one of these finds one of -->
    <words name="countable">
      lodging=property accommodation=property housing=property music=song dining=restaurant transport=trip
    </words>
    <words name="no-object">one ones us me go existing</words>
    <words name="send">send transfer pay make give wire mail ship</words>
    <words name="create">set add create make schedule</words>
    <words name="intransitive">apply register subscribe unsubscribe pay enroll donate vote check_in log_in</words>
    <!-- Such a verb needs this preposition before an object. -->
    <words name="prepositional">subscribe=to unsubscribe=from enroll=in enrol=in listen=to reply=to respond=to</words>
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
      amount cost summary info enquiry inquiry report record progress overview lookup state
    </words>

    <!-- Where a slot counts the rooms or tickets, a confirmation must not seem to say that there is just one. -->
    <intent if="is:transactional is:obtained object:@lodging|room thing:@lodging unit:room">
      <goal acts="request follow-up outcome">{verb} a room</goal>
      <goal acts="confirmation offer">book a stay</goal>
      <success>your stay has been booked</success>
    </intent>
    <intent if="is:transactional is:obtained object:ticket|seat|pass unit" unless="is:plural verb:get">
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
    <intent if="is:transactional verb:send|transfer|wire|ship|mail object:@money|@payment|parcel|package|letter|card" unless="is:prepositional">
      <goal>{verb} {object}</goal>
      <success>your {noun} {is} on the way</success>
    </intent>
    <intent if="is:transactional verb:@playing object">
      <goal>play the {noun}</goal>
      <success>the {noun} {is} now playing</success>
    </intent>
    <intent if="is:transactional verb:start|begin object">
      <goal>start {object}</goal>
      <success>the {noun} {has} started</success>
    </intent>
    <intent if="is:transactional verb:search|look object" unless="is:particled">
      <goal>search for {object}</goal>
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
    <intent if="object:weather|forecast|balance|status|@money" reports="true">
      <goal>check the {noun}</goal>
    </intent>
    <intent if="is:of-thing" unless="verb:@search is:plural" reports="true">
      <goal>{verb} the {noun}</goal>
    </intent>
    <intent if="verb:@look-up object:@entities|@yours is:named thing" unless="is:plural|prepositional" reports="true" thing="{head}">
      <goal>check the {noun}</goal>
    </intent>
    <intent if="verb:check|track|trace|view object" unless="is:plural|prepositional" reports="true">
      <goal>{verb} the {noun}</goal>
    </intent>
    <intent if="object is:named thing,verb:@search" unless="is:of-thing|prepositional|particular object:@vague|@not-a-thing"
            thing="{head}">
      <goal>find {object}</goal>
    </intent>
    <intent if="verb:query|shop|filter|scan|hunt|seek object" unless="is:particled|particular">
      <goal>find {object}</goal>
    </intent>
    <intent if="verb:browse object" unless="is:plural|particled|particular">
      <goal>find {object}</goal>
    </intent>
    <intent if="verb:see|get is:plural is:of-thing">
      <goal>find {object}</goal>
    </intent>
    <intent if="verb:search|look object" unless="is:particled|particular">
      <goal>{verb} for {object}</goal>
    </intent>
    <intent if="verb">
      <goal>{verb} {object}</goal>
    </intent>

    <!-- Names that are phrases already. These serve where no concept is sure. -->

    <slot if="is:relation type:name|text|place|category|boolean" unless="head:@date|@time cue:@date|@time" fallback="true" type="name" order="75">
      <modifier about="thing">{relation} X</modifier>
      <predicate>be {relation} X</predicate>
    </slot>
    <slot if="is:transitive" unless="cue:@date|@time name:…_at|…_on" fallback="true" type="name" order="75">
      <predicate>{relation} X</predicate>
    </slot>
    <slot if="is:dated" fallback="true" type="date" noun="date {first}" order="88">
      <predicate>was {first} on X</predicate>
    </slot>
    <slot if="is:person" unless="unit" fallback="true" type="name" order="87">
      <question>Who is the {noun}?</question>
    </slot>
    <slot if="is:countdown" fallback="true" type="count" noun="number of {name}" order="75">
      <clause>there are X {name}</clause>
    </slot>
  </inference>
</grammar>
