<?xml version="1.0" encoding="UTF-8"?>
<!-- How values are spoken, and British spelling. This is read for the first turn that asks for speech or a locale. -->
<grammar version="1">
  <speech>
    <!-- The endings of slot and field names, for those whose type does not settle it. The longest ending wins.
         "year_*" stands for names that start with that word, and have none of the endings. -->
    <slots speak="code">
      id identifier code ref reference number no sku key serial zip postcode zipcode plate isbn iban vin pnr barcode
      last_four last_4 last_digits confirmation tracking train_id trainid hash checksum
      account invoice coupon voucher swift bic
    </slots>
    <slots speak="label">
      gate seat floor platform terminal room version release revision edition rank position aisle row bay page line
      gate_number seat_number floor_number platform_number room_number version_number page_number line_number
      house_number street_number
    </slots>
    <slots speak="phone">
      phone telephone tel mobile fax helpline hotline phone_number phone_no telephone_number mobile_number cell_number
      contact_number fax_number callback_number
    </slots>
    <slots speak="year">year vintage year_*</slots>
    <slots speak="date">date day time deadline birthday expiry</slots>
    <slots speak="number">price amount total cost fee balance quantity population duration distance weight</slots>
    <slots speak="link">email email_address mail url uri link website site domain host hostname ip_address</slots>

    <symbol written="." say="dot"/>
    <symbol written="@" say="at"/>
    <symbol written="-" say="dash"/>
    <symbol written="_" say="underscore"/>
    <symbol written="/" say="slash"/>
    <symbol written="\" say="backslash"/>
    <symbol written=":" say="colon"/>
    <symbol written="+" say="plus"/>
    <symbol written="#" say="hash"/>
    <symbol written="*" say="star"/>
    <symbol written="?" say="question mark"/>
    <symbol written="=" say="equals"/>
    <symbol written="&amp;" say="and"/>
    <symbol written="%" say="percent"/>
    <symbol written="~" say="tilde"/>
    <symbol written="am" say="a m"/>
    <symbol written="pm" say="p m"/>

    <!-- Symbols after a number, with CLDR's name for the unit. "m" and "in" could be other things, and are left out. -->
    <unit written="%" name="concentr-percent"/>
    <unit written="km kms" name="length-kilometer"/>
    <unit written="cm" name="length-centimeter"/>
    <unit written="mm" name="length-millimeter"/>
    <unit written="mi" name="length-mile"/>
    <unit written="yd" name="length-yard"/>
    <unit written="ft" name="length-foot"/>
    <unit written="m² m2 sqm" name="area-square-meter"/>
    <unit written="ft² sqft" name="area-square-foot"/>
    <unit written="kg kgs" name="mass-kilogram"/>
    <unit written="g" name="mass-gram"/>
    <unit written="mg" name="mass-milligram"/>
    <unit written="mcg µg" name="mass-microgram"/>
    <unit written="lb lbs" name="mass-pound"/>
    <unit written="oz" name="mass-ounce"/>
    <unit written="l L" name="volume-liter"/>
    <unit written="ml mL" name="volume-milliliter"/>
    <unit written="gal" name="volume-gallon"/>
    <unit written="°" name="angle-degree"/>
    <unit written="°C ℃" name="temperature-celsius"/>
    <unit written="°F ℉" name="temperature-fahrenheit"/>
    <unit written="km/h kph" name="speed-kilometer-per-hour"/>
    <unit written="mph" name="speed-mile-per-hour"/>
    <unit written="m/s" name="speed-meter-per-second"/>
    <unit written="ms" name="duration-millisecond"/>
    <unit written="s sec secs" name="duration-second"/>
    <unit written="min mins" name="duration-minute"/>
    <unit written="h hr hrs" name="duration-hour"/>
    <unit written="wk wks" name="duration-week"/>
    <unit written="yr yrs" name="duration-year"/>
    <unit written="kB KB" name="digital-kilobyte"/>
    <unit written="MB" name="digital-megabyte"/>
    <unit written="GB" name="digital-gigabyte"/>
    <unit written="TB" name="digital-terabyte"/>
    <unit written="W" name="power-watt"/>
    <unit written="kW" name="power-kilowatt"/>
    <unit written="kWh" name="energy-kilowatt-hour"/>
    <unit written="kcal" name="energy-kilocalorie"/>
    <unit written="V" name="electric-volt"/>
    <unit written="Hz" name="frequency-hertz"/>
    <unit written="MHz" name="frequency-megahertz"/>
    <unit written="GHz" name="frequency-gigahertz"/>
    <unit written="Mbps" say="megabit per second" plural="megabits per second"/>
    <unit written="Gbps" say="gigabit per second" plural="gigabits per second"/>
    <unit written="bpm" say="beat per minute" plural="beats per minute"/>

    <!-- What a bare symbol is called, and each currency's hundredth. CLDR has the full names of all currencies. -->
    <currency symbol="$" codes="USD CAD AUD NZD SGD HKD" say="dollar" plural="dollars" minor="cent" minor-plural="cents"/>
    <currency symbol="€" codes="EUR" say="euro" plural="euros" minor="cent" minor-plural="cents"/>
    <currency symbol="£" codes="GBP" say="pound" plural="pounds" minor="penny" minor-plural="pence"/>
    <currency symbol="₹" codes="INR" say="rupee" plural="rupees" minor="paisa" minor-plural="paise"/>
    <currency symbol="¥" codes="JPY" say="yen" plural="yen"/>
  </speech>

  <!-- Each pattern matches a whole word. Words whose spelling depends on their sense, as "check" does, are left out. -->
  <spelling>
    <word british="\1our\2">
      ((?:un|dis|mis|multi|water)?(?:col|fav|flav|hon|hum|lab|neighb|behavi|harb|rum|sav|vap|od|arm|parl|endeav))or(s|ed|
      ing|ings|ful|less|ite|ites|able|ably|hood|hoods|al|y|ly|er|ers)?
    </word>
    <word british="\1re\2">
      (cent|epicent|theat|amphitheat|fib|(?:milli|centi|deci)?lit|(?:kilo|centi|milli|micro|nano)met|calib|somb)er(s)?
    </word>
    <word british="metres">meters</word>
    <word british="centr\1">center(ed|ing)</word>
    <word british="\1is\2">
      (?!(?:re|down|up|over|under|out|super|cap)siz)([a-z]{2,}[b-df-hj-np-tv-z])(?&lt;!pr)iz(e|es|ed|ing|er|ers|able|
      ation|ations|ational)
    </word>
    <word british="\1ys\2">(anal|paral|catal)yz(e|es|ed|ing|er|ers)</word>
    <word british="\1ll\2">
      ((?:un|re|mis)?(?:cance|trave|labe|mode|fue|dia|signa|tota|leve|counse|channe|jewe|equa|tunne))l(ed|ing|er|ers|or|ors)
    </word>
    <word british="\1l\2">(enro|fulfi)ll(s|ment|ments)?</word>
    <word british="instalment\1">installment(s)?</word>
    <word british="\1ence\2">(def|off|pret)ense(s)?</word>
    <word british="\1ogue\2">(catal|dial)og(s)?</word>
    <word british="grey\1">gray(s|ish)?</word>
    <word british="\1aed\2">(p|orthop)ed(iatric|iatrics|iatrician|iatricians|ic|ics)</word>
    <word british="anaesth\1">anesth(esia|etic|etics|etist|etists)</word>
    <word british="gynaecolog\1">gynecolog(y|ist|ists|ical)</word>
    <word british="jewellery">jewelry</word>
    <word british="aluminium">aluminum</word>
    <word british="aeroplane\1">airplane(s)?</word>
    <word british="cosy">cozy</word>
    <word british="pyjamas">pajamas</word>
    <word british="mould\1">mold(s|y|ed|ing)?</word>
    <word british="manoeuvre\1">maneuver(s)?</word>
  </spelling>
</grammar>
