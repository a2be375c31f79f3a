<?xml version="1.0" encoding="UTF-8"?>
<!-- MultiWOZ's places. The aliases are the slot names of its 2.2 schema, and those of ConvLab, RNNLG and E2E. -->
<grammar version="1">
  <domain name="place-base" abstract="true">
    <slot name="name" type="name" identifies="true" noun="name">
      <modifier about="task">at X</modifier>
      <clause about="task">the booking is at X</clause>
    </slot>
    <slot name="area" type="place" noun="area">
      <modifier>in X</modifier>
      <modifier when="riverside">in the X area</modifier>
      <predicate>be in X</predicate>
      <predicate when="riverside">be in the X area</predicate>
      <question>Which area would you like?</question>
      <question>What part of town do you have in mind?</question>
    </slot>
    <slot name="near" type="place" noun="location">
      <modifier>near X</modifier>
      <predicate>be near X</predicate>
      <question>What would you like to be near?</question>
    </slot>
    <slot name="address" type="text" noun="address">
      <modifier about="thing" acts="offer outcome result">at X</modifier>
      <predicate>be located at X</predicate>
      <clause acts="statement">the address is X</clause>
    </slot>
    <slot name="postcode" noun="postcode"/>
    <slot name="phone" type="phone" noun="phone number"/>
  </domain>

  <domain name="priced-base" abstract="true" extends="place-base">
    <slot name="pricerange" type="level" noun="price range" before="area">
      <!-- "Moderate" and the like describe the prices, and only these few the place itself. -->
      <adjective when="cheap|inexpensive|expensive|pricey">X</adjective>
      <modifier about="thing" acts="offer confirmation request result outcome">in the X price range</modifier>
      <modifier about="thing" acts="offer confirmation request result outcome" when="moderate|high|low">
        with X prices
      </modifier>
      <modifier about="thing" acts="offer confirmation request result outcome" when="figure">
        with a price range of X
      </modifier>
      <predicate>be in the X price range</predicate>
      <predicate when="cheap|inexpensive|expensive|pricey">be X</predicate>
      <predicate when="moderate|high|low">have X prices</predicate>
      <predicate when="moderate|high|low">be in the X price range</predicate>
      <predicate when="figure">have a price range of X</predicate>
      <question>What price range are you looking for?</question>
    </slot>
  </domain>

  <!-- After a failure there is no booking to speak of, only what was asked for. -->
  <domain name="booking-base" abstract="true">
    <slot name="bookpeople" type="count" noun="number of people">
      <modifier>for X people</modifier>
      <clause acts="statement confirmation offer follow-up notify-success">the booking is for X people</clause>
      <clause acts="notify-failure notify-booking-failure">you asked to book for X people</clause>
      <question>How many people is the booking for?</question>
    </slot>
    <slot name="bookday" type="date" noun="day">
      <modifier about="task">on X</modifier>
      <clause acts="statement confirmation offer follow-up notify-success">the booking is for X</clause>
      <clause acts="notify-failure notify-booking-failure">you asked for X</clause>
      <question>What day would you like the booking for?</question>
    </slot>
    <slot name="ref" noun="reference number">
      <clause>your reference number is X</clause>
      <question>What is your reference number?</question>
    </slot>
  </domain>

  <!-- A booking that does not say what was booked. -->
  <domain name="booking" extends="booking-base" thing="booking" mention="your booking">
    <intent name="book" transactional="true">
      <goal>make a booking</goal>
      <success>your booking was successful</success>
    </intent>
    <slot name="name" type="name" noun="name">
      <clause>the booking is at X</clause>
    </slot>
    <slot name="booktime" type="time" noun="time">
      <clause>the booking is at X</clause>
    </slot>
    <slot name="bookstay" type="count" noun="number of nights">
      <clause>the booking is for X nights</clause>
    </slot>
  </domain>

  <domain name="restaurant" extends="priced-base booking-base" thing="restaurant">
    <intent name="find_restaurant">
      <goal>find a restaurant</goal>
    </intent>
    <intent name="book_restaurant" transactional="true">
      <goal weight="2">book a table</goal>
      <goal>reserve a table</goal>
      <success weight="2">your table is booked</success>
      <success>your booking was successful</success>
    </intent>

    <slot name="name" aliases="restaurant-name">
      <modifier about="task">at X</modifier>
      <clause about="task">the booking is at X</clause>
      <question>Which restaurant would you like?</question>
    </slot>
    <slot name="type" aliases="eatType" type="category" noun="type" before="pricerange">
      <object about="thing">a X</object>
      <predicate acts="statement offer">be a X</predicate>
      <question>What type of place are you looking for?</question>
    </slot>
    <slot name="pricerange" aliases="restaurant-pricerange"/>
    <slot name="familyFriendly" type="boolean" noun="family-friendly place" before="area">
      <adjective>family-friendly</adjective>
      <predicate>be family-friendly</predicate>
    </slot>
    <slot name="food" aliases="restaurant-food" type="cuisine" noun="type of food" before="area">
      <adjective>X</adjective>
      <predicate>serve X food</predicate>
      <predicate when="dish">serve X</predicate>
      <question>What kind of food would you like?</question>
    </slot>
    <slot name="area" aliases="restaurant-area"/>
    <slot name="goodformeal" type="category" noun="meal" before="address">
      <predicate>be good for X</predicate>
      <question>Which meal are you looking for?</question>
    </slot>
    <!-- After "near X", the rating would seem to be that of the neighbour. -->
    <slot name="customer rating" type="level" noun="customer rating" before="area">
      <predicate>have a X customer rating</predicate>
      <predicate when="figure">have a customer rating of X</predicate>
      <question>What customer rating are you looking for?</question>
    </slot>
    <slot name="kidsallowed" type="boolean" noun="policy on children" before="address">
      <predicate>allow children</predicate>
    </slot>
    <slot name="price" type="money" less="cheap" noun="price" before="address">
      <predicate>charge X</predicate>
      <clause acts="statement">the price is X</clause>
      <question>How much would you like to spend?</question>
    </slot>
    <slot name="address" aliases="restaurant-address"/>
    <slot name="postcode" aliases="restaurant-postcode">
      <clause>the postcode is X</clause>
      <clause>the restaurant's postcode is X</clause>
    </slot>
    <slot name="phone" aliases="restaurant-phone">
      <clause>the phone number is X</clause>
      <clause>the restaurant's phone number is X</clause>
    </slot>
    <slot name="bookpeople" aliases="restaurant-bookpeople"/>
    <slot name="bookday" aliases="restaurant-bookday"/>
    <slot name="booktime" aliases="restaurant-booktime" type="time" noun="time" before="ref">
      <modifier about="task">at X</modifier>
      <clause acts="statement confirmation offer follow-up notify-success">the booking is at X</clause>
      <clause acts="notify-failure notify-booking-failure">you asked for X</clause>
      <question>What time would you like the table for?</question>
    </slot>
    <slot name="ref" aliases="restaurant-ref"/>
  </domain>

  <domain name="hotel" extends="priced-base booking-base" thing="hotel">
    <intent name="find_hotel">
      <goal>find a hotel</goal>
    </intent>
    <intent name="book_hotel" transactional="true">
      <goal weight="2">book a room</goal>
      <goal>reserve a room</goal>
      <success weight="2">your booking was successful</success>
      <success>your stay is booked</success>
    </intent>

    <slot name="name" aliases="hotel-name">
      <modifier about="task">at X</modifier>
      <clause about="task">the booking is at X</clause>
      <question>Which hotel would you like?</question>
    </slot>
    <slot name="type" aliases="hotel-type" type="kind" noun="type" before="pricerange">
      <object about="thing">a X</object>
      <predicate acts="statement offer">be a X</predicate>
      <object about="thing" when="plural">one of the X</object>
      <predicate when="plural" acts="statement offer">be one of the X</predicate>
      <predicate when="plural" acts="result outcome">be X</predicate>
      <question>What type of accommodation would you like?</question>
    </slot>
    <slot name="pricerange" aliases="hotel-pricerange"/>
    <slot name="stars" aliases="hotel-stars" type="rating" noun="star rating" before="area">
      <adjective>X-star</adjective>
      <predicate>have X stars</predicate>
      <question>How many stars would you like?</question>
    </slot>
    <slot name="area" aliases="hotel-area"/>
    <slot name="internet" aliases="hotel-internet hasinternet" type="boolean" noun="internet" before="address">
      <predicate>have internet</predicate>
      <predicate when="free">have X internet</predicate>
      <question>Do you need internet?</question>
    </slot>
    <slot name="parking" aliases="hotel-parking" type="boolean" noun="parking" before="address">
      <predicate>have parking</predicate>
      <predicate when="free">have X parking</predicate>
      <question>Do you need parking?</question>
    </slot>
    <slot name="dogsallowed" type="boolean" noun="policy on dogs" before="address">
      <predicate>allow dogs</predicate>
    </slot>
    <slot name="acceptscreditcards" type="boolean" noun="policy on credit cards" before="address">
      <predicate>accept credit cards</predicate>
    </slot>
    <slot name="address" aliases="hotel-address"/>
    <slot name="postcode" aliases="hotel-postcode">
      <clause>the postcode is X</clause>
      <clause>the hotel's postcode is X</clause>
    </slot>
    <slot name="phone" aliases="hotel-phone">
      <clause>the phone number is X</clause>
      <clause>the hotel's phone number is X</clause>
    </slot>
    <slot name="bookpeople" aliases="hotel-bookpeople"/>
    <slot name="bookstay" aliases="hotel-bookstay" type="count" noun="number of nights" before="bookday">
      <modifier>for X nights</modifier>
      <clause acts="statement confirmation offer follow-up notify-success">the stay is for X nights</clause>
      <clause acts="notify-failure notify-booking-failure">you asked for X nights</clause>
      <question>How many nights will you be staying?</question>
    </slot>
    <slot name="bookday" aliases="hotel-bookday" noun="check-in day">
      <modifier about="task">from X</modifier>
      <clause acts="statement confirmation offer follow-up notify-success">the stay starts on X</clause>
      <clause acts="notify-failure notify-booking-failure">you asked for X</clause>
      <action>check in on X</action>
      <question>What day will you be checking in?</question>
    </slot>
    <slot name="ref" aliases="hotel-ref"/>
  </domain>

  <domain name="attraction" extends="priced-base" thing="attraction">
    <intent name="find_attraction">
      <goal>find an attraction</goal>
    </intent>

    <slot name="name" aliases="attraction-name">
      <question>Which attraction are you interested in?</question>
    </slot>
    <slot name="type" aliases="attraction-type" type="kind" noun="type" before="pricerange">
      <object about="thing">a X</object>
      <predicate acts="statement offer">be a X</predicate>
      <!-- These name a theme and no kind of place. -->
      <object about="thing" when="architecture|boat|boating|entertainment|multiple sports|sports">
        a X attraction
      </object>
      <predicate when="architecture|boat|boating|entertainment|multiple sports|sports" acts="statement offer">
        be a X attraction
      </predicate>
      <object about="thing" when="plural">one of the X</object>
      <predicate when="plural" acts="statement offer">be one of the X</predicate>
      <predicate when="plural" acts="result outcome">be X</predicate>
      <question>What type of attraction are you interested in?</question>
    </slot>
    <slot name="area" aliases="attraction-area"/>
    <slot name="entrancefee" aliases="attraction-entrancefee" type="money" less="cheap" noun="entrance fee" before="address">
      <predicate when="free">have X admission</predicate>
      <clause when="free">admission is X</clause>
      <clause>the entrance fee is X</clause>
      <question>How much would you like to spend on admission?</question>
    </slot>
    <slot name="openhours" aliases="attraction-openhours" noun="opening hours" before="address"/>
    <slot name="address" aliases="attraction-address"/>
    <slot name="postcode" aliases="attraction-postcode">
      <clause>the postcode is X</clause>
      <clause>the attraction's postcode is X</clause>
    </slot>
    <slot name="phone" aliases="attraction-phone">
      <clause>the phone number is X</clause>
      <clause>the attraction's phone number is X</clause>
    </slot>
  </domain>

  <domain name="hospital" extends="place-base" thing="hospital">
    <intent name="find_hospital">
      <goal>find a hospital</goal>
    </intent>

    <!-- A value may be a field or a whole title, such as "paediatric clinic", so it takes no noun after it. -->
    <slot name="department" aliases="hospital-department" type="category" noun="department" before="address">
      <clause>the department is X</clause>
      <question>Which department do you need?</question>
    </slot>
    <slot name="address" aliases="hospital-address"/>
    <slot name="postcode" aliases="hospital-postcode">
      <clause>the postcode is X</clause>
      <clause>the hospital's postcode is X</clause>
    </slot>
    <slot name="phone" aliases="hospital-phone">
      <clause>the phone number is X</clause>
      <clause>the hospital's phone number is X</clause>
    </slot>
  </domain>

  <domain name="police" extends="place-base" thing="police station">
    <intent name="police">
      <goal>find a police station</goal>
    </intent>

    <slot name="name" aliases="police-name"/>
    <slot name="address" aliases="police-address"/>
    <slot name="postcode" aliases="police-postcode">
      <clause>the postcode is X</clause>
      <clause>the police station's postcode is X</clause>
    </slot>
    <slot name="phone" aliases="police-phone">
      <clause>the phone number is X</clause>
      <clause>the police station's phone number is X</clause>
    </slot>
  </domain>
</grammar>
