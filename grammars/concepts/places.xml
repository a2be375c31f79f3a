<?xml version="1.0" encoding="UTF-8"?>
<!-- Places -->
<grammar version="1">
  <inference>

    <!-- The city, area or country that it is in -->
    <concept name="city" type="place" broad="true" noun="city" order="44">
      <names>city, town, area, region, country, state, neighborhood, neighbourhood, district, county, location,
        locality, municipality, province, city name, borough, suburb, village, locale, where, vicinity, metro area,
        metropolitan area, host city, township, whereabouts, geographic area, urban area</names>
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which {area} are you interested in?</question>
    </concept>

    <!-- Its street address -->
    <concept name="address" type="place" broad="true" noun="address" order="42">
      <names>address, street address, street, full address, physical address, location address, exact location, street
        location, street name and number, building number, road, premises address, street line, precise location, site
        address</names>
      <modifier about="thing">at X</modifier>
      <predicate>be located at X</predicate>
      <question>What is the address?</question>
    </concept>

    <!-- The user's home or billing address -->
    <concept name="own-address" type="place" noun="address" order="90">
      <names>home address, billing address, mailing address, postal address, residential address, customer address, your
        address, current address</names>
      <modifier>with the {noun} X</modifier>
      <clause if="cue:@user|your|billing|home" unless="is:of-person|of-party">your {noun} is X</clause>
      <question if="is:exact,cue:@user|your" unless="is:of-party">What is your {noun}?</question>
    </concept>

    <!-- The site where it takes place: a branch, hall, clinic, store -->
    <concept name="venue" type="place" broad="true" noun="venue" order="42">
      <names>venue, location, site, branch, store, clinic, facility, place, center, centre, hall, stadium, theater,
        office, campus, depot, warehouse, hospital, station, venue name, location name, where, building, studio, ground,
        arena, gym, club, salon, library branch, pharmacy, workshop, plant, lab, test center, terminal building,
        showroom, outlet store, auditorium</names>
      <modifier>at X</modifier>
      <modifier when="number">in {head} X</modifier>
      <predicate>be at X</predicate>
      <predicate when="number">be in {head} X</predicate>
      <question>Which {head} would you like?</question>
    </concept>

    <!-- Where something that moves is now -->
    <concept name="current-location" type="place" noun="current location" order="44">
      <names>current location, current position, last location, last known location, whereabouts, present
        location</names>
      <predicate>be currently in X</predicate>
      <modifier>currently in X</modifier>
    </concept>

    <!-- What it is close to -->
    <concept name="near" type="place" noun="landmark" order="46">
      <names>near, nearby, close to, landmark, nearest landmark, nearby landmark, next to</names>
      <modifier>near X</modifier>
      <predicate>be near X</predicate>
      <question>What would you like to be near?</question>
    </concept>

    <!-- Where a journey starts -->
    <concept name="origin" type="place" broad="true" noun="departure city" order="40">
      <names>origin, from, departure city, origin city, from city, from location, departure, starting point, leaving
        from, departure point, departure port, start location, source city, where from, departure location, starting
        city, origin station, embarkation, departing city, leaving city, starting town, start town, departure town,
        place of departure, point of origin, point of departure, starting location, starting place, departing from,
        traveling from, coming from, embarking city, boarding city, source location, origination, originating city,
        initial city, beginning city, start point, journey start, home city</names>
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <action>leave from X</action>
    </concept>

    <!-- Where a journey ends -->
    <concept name="destination" type="place" broad="true" noun="destination" order="41">
      <names>destination, to, destination city, to city, arrival city, to location, going to, end point, arrival port,
        where to, ending city, arrival location, final destination, destination station, end location, headed to,
        arriving city, arrival town, end town, end city, ending location, ending point, target city, target town, final
        city, place of arrival, point of arrival, arriving at, traveling to, heading to, bound for, headed for, final
        stop, finish location, disembarking city, journey end, goal city</names>
      <modifier>to X</modifier>
      <predicate unless="thing:@paperwork">go to X</predicate>
      <predicate if="thing:@paperwork">be for travel to X</predicate>
      <action>go to X</action>
    </concept>

    <!-- The station or airport of departure, beside a slot for the city -->
    <concept name="origin-stop" type="place" broad="true" noun="departure station" order="86">
      <names>origin airport, from station, departure station, departure airport, departure terminal, origin station
        name, origin airport name, departure stop, starting station, departing station, departing airport, leaving
        station, start station, starting airport, source airport, boarding station, origin terminal, starting terminal,
        station of departure, airport of departure</names>
      <predicate>depart from X</predicate>
      <question if="head:@site">Which {head} are you leaving from?</question>
      <question unless="head:@site">Where are you leaving from?</question>
    </concept>

    <!-- The station or airport of arrival, beside a slot for the city -->
    <concept name="destination-stop" type="place" broad="true" noun="arrival station" order="87">
      <names>destination airport, to station, arrival station, arrival airport, arrival terminal, destination station
        name, destination airport name, arrival stop, ending station, arriving station, arriving airport, end station,
        ending airport, final station, target airport, destination terminal, ending terminal, landing airport, station
        of arrival, airport of arrival</names>
      <predicate>arrive at X</predicate>
      <question if="head:@site">Which {head} are you going to?</question>
      <question unless="head:@site">Where are you going?</question>
    </concept>

    <!-- A place on the way -->
    <concept name="via" type="place" noun="stopover" order="41">
      <names>via, stopover, layover city, waypoint, connecting city, transit point, through</names>
      <modifier>via X</modifier>
      <predicate>go via X</predicate>
    </concept>

    <!-- Where goods come from -->
    <concept name="ship-from" type="place" noun="origin" order="39">
      <names>ship from, shipped from, country of origin, origin country, origin address, sender address, from address,
        source location</names>
      <modifier>from X</modifier>
      <predicate>come from X</predicate>
      <question>Where is it coming from?</question>
    </concept>

    <!-- Its digits measure nothing. -->
    <concept name="postcode" type="code" noun="postcode" if="head:zip|postcode">
      <modifier>with {noun} X</modifier>
    </concept>

    <!-- Where goods are sent -->
    <concept name="ship-to" type="place" noun="delivery address" order="41">
      <names>delivery address, shipping address, ship to, deliver to, destination address, destination country, delivery
        location, recipient address, to address, delivery city</names>
      <modifier>to X</modifier>
      <predicate unless="thing:@paperwork">go to X</predicate>
      <question>Where should it go?</question>
    </concept>

    <!-- Where something or someone is collected -->
    <concept name="pickup-place" type="place" broad="true" noun="pickup location" order="42">
      <names>pickup location, pickup address, pickup point, collection point, collection address, pick up location,
        pickup place, pickup spot, pickup site, collect from, retrieval location</names>
      <modifier>with pickup at X</modifier>
      <clause>pickup is at X</clause>
      <question>Where would you like the pickup to be?</question>
    </concept>

    <!-- Where something or someone is left -->
    <concept name="drop-off-place" type="place" broad="true" noun="drop-off location" order="43">
      <names>drop-off location, drop-off point, drop-off address, return location, drop-off place, drop point</names>
      <modifier>with drop-off at X</modifier>
      <clause>drop-off is at X</clause>
      <question>Where would you like the drop-off to be?</question>
    </concept>

    <!-- Where people gather -->
    <concept name="meeting-place" type="place" noun="meeting point" order="42">
      <names>meeting point, meeting place, rendezvous point, assembly point, meet at, meeting spot</names>
      <modifier>meeting at X</modifier>
      <action>meet at X</action>
      <clause>you meet at X</clause>
    </concept>

    <!-- What money or data is taken from: an account, a branch of code, a currency -->
    <concept name="source" type="name" noun="source account" order="39">
      <names>source, source account, from account, source branch, from currency, source currency, source language,
        source folder, debit account, funding source, source path, origin account</names>
      <modifier>from X</modifier>
      <predicate>come from X</predicate>
      <question>What is the {noun}?</question>
    </concept>

    <!-- What money or data goes into -->
    <concept name="target" type="name" noun="target account" order="41">
      <names>target, target account, to account, target branch, to currency, target currency, target language,
        destination folder, destination account, credit account, destination path</names>
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <question>What is the {noun}?</question>
    </concept>

    <!-- The kind of account that the user pays from -->
    <concept name="source-account-type" type="category" noun="account type" order="25" if="head:@kind cue:account task:@money" unless="cue:@recipient|destination|target">
      <adjective>X</adjective>
      <modifier about="task" intents="{money-intents}">from your X account</modifier>
      <question>Which account would you like to use?</question>
    </concept>

    <!-- The kind of account that someone else is paid into -->
    <concept name="target-account-type" type="category" noun="recipient's account type" order="46" if="head:@kind cue:account cue:@recipient task:@money">
      <modifier about="task" intents="{money-intents}">into their X account</modifier>
    </concept>

    <!-- Any other place -->
    <concept name="place" type="place" noun="location" general="true" order="90">
      <names>place of birth, birthplace, country of residence, jurisdiction, nearest station, coordinates, home town,
        issuing country, territory, locus, scene, accident location, habitat, origin region, service area, catchment,
        vehicle location</names>
    </concept>
  </inference>
</grammar>
