<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="freight_quoting" thing="shipment">
    <intent name="spot_rate">
      <goal>get a freight quote</goal>
    </intent>
    <intent name="tender_load" transactional="true">
      <goal>book the shipment</goal>
      <success>your shipment is booked</success>
    </intent>
    <slot name="pol" concept="ship-from" type="place" noun="point of loading">
      <modifier>from X</modifier>
      <predicate>ship from X</predicate>
      <question>Where is the freight coming from?</question>
    </slot>
    <slot name="pod" concept="ship-to" type="place" noun="point of discharge">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <question>Where is the freight going?</question>
    </slot>
    <slot name="scac_name" concept="carrier" type="name" noun="carrier">
      <modifier>with X</modifier>
      <predicate>ship with X</predicate>
    </slot>
    <slot name="all_in_rate" concept="price" type="money" noun="all-in rate" unit="dollars" less="cheap" more="expensive">
      <predicate>cost X dollars</predicate>
      <modifier>for X dollars</modifier>
    </slot>
    <slot name="fsc" concept="fee" type="money" noun="fuel surcharge">
      <predicate>carry a fuel surcharge of X</predicate>
      <modifier>with a fuel surcharge of X</modifier>
    </slot>
    <slot name="plt_ct" concept="parts" type="count" noun="number of pallets" unit="pallets">
      <modifier>of X pallets</modifier>
      <predicate>have X pallets</predicate>
      <question>How many pallets are you shipping?</question>
    </slot>
    <slot name="gross_wt" concept="weight" type="measure" noun="gross weight" unit="pounds" less="light" more="heavy">
      <predicate>weigh X pounds</predicate>
      <modifier>weighing X pounds</modifier>
    </slot>
    <slot name="equip" concept="choice" type="category" noun="equipment type">
      <modifier>by X</modifier>
      <predicate>travel by X</predicate>
      <question>What kind of trailer do you need?</question>
    </slot>
    <slot name="tt_days" concept="time-taken" type="duration" noun="transit time" unit="business days" less="fast" more="slow">
      <predicate>take X business days</predicate>
    </slot>
    <slot name="crd" concept="ready-date" type="date" noun="cargo ready date" of="cargo">
      <clause>the cargo will be ready on X</clause>
      <question>When will the cargo be ready?</question>
    </slot>
    <slot name="rate_exp" concept="expiry-date" type="date" noun="quote expiry date" of="quote">
      <clause>the quote expires on X</clause>
    </slot>
    <slot name="dg" concept="does" type="boolean" noun="contain dangerous goods">
      <predicate>contain dangerous goods</predicate>
    </slot>
    <slot name="liftgate_req" concept="requires" type="boolean" noun="a liftgate">
      <predicate>need a liftgate</predicate>
      <modifier>with a liftgate</modifier>
    </slot>
  </domain>
  <domain name="warehouse_inventory" thing="item">
    <intent name="check_stock" reports="true">
      <goal>check the stock</goal>
    </intent>
    <intent name="transfer_stock" transactional="true">
      <goal>transfer the stock</goal>
      <success>the stock has been transferred</success>
    </intent>
    <intent name="reorder_item" transactional="true">
      <goal>reorder the item</goal>
      <success>the item has been reordered</success>
    </intent>
    <slot name="sku" concept="identifier" type="code" noun="SKU" mention="item X" identifies="true">
      <modifier>with SKU X</modifier>
    </slot>
    <slot name="product_name" concept="name" type="name" noun="product name" mention="the X" identifies="true">
      <modifier>for X</modifier>
    </slot>
    <slot name="units_on_hand" concept="in-stock" type="count" noun="number of units on hand" unit="units">
      <clause>there are X units on hand</clause>
      <modifier>with X units on hand</modifier>
    </slot>
    <slot name="units_reserved" concept="existing-count" type="count" noun="number of reserved units" unit="reserved units">
      <clause>X units are reserved</clause>
      <predicate>have X units reserved</predicate>
    </slot>
    <slot name="reorder_point" concept="measure" type="measure" noun="reorder point" unit="units">
      <predicate>have a reorder point of X units</predicate>
    </slot>
    <slot name="bin" concept="position" type="code" noun="bin">
      <predicate>be in bin X</predicate>
      <modifier>in bin X</modifier>
    </slot>
    <slot name="from_warehouse" concept="ship-from" type="place" noun="source warehouse">
      <modifier>from X</modifier>
      <question>Which warehouse should it come from?</question>
    </slot>
    <slot name="to_warehouse" concept="ship-to" type="place" noun="destination warehouse">
      <modifier>to X</modifier>
      <question>Which warehouse should it go to?</question>
    </slot>
    <slot name="quantity" concept="quantity" type="count" noun="quantity" unit="units">
      <object>X units</object>
      <question>How many units?</question>
    </slot>
    <slot name="supplier" concept="supplier" type="name" noun="supplier">
      <predicate>be supplied by X</predicate>
      <modifier>from X</modifier>
    </slot>
    <slot name="last_counted" concept="past-event-date" type="date" noun="last count date" of="last count">
      <predicate>was last counted on X</predicate>
    </slot>
    <slot name="next_delivery" concept="event-date" type="date" noun="next delivery date" of="next delivery">
      <clause>the next delivery is on X</clause>
    </slot>
    <slot name="is_perishable" concept="is" type="boolean" noun="perishable">
      <predicate>be perishable</predicate>
    </slot>
    <slot name="discontinued" concept="has-been" type="boolean" noun="discontinued">
      <predicate>has been discontinued</predicate>
    </slot>
  </domain>
  <domain name="same_day_courier" thing="parcel">
    <intent name="createDelivery" transactional="true">
      <goal>send a parcel</goal>
      <success>your courier is booked</success>
      <failure>I couldn't book a courier</failure>
    </intent>
    <intent name="getDelivery" reports="true">
      <goal>check on a parcel</goal>
    </intent>
    <slot name="waybillNumber" concept="identifier" type="code" noun="waybill number" mention="parcel X" identifies="true">
      <modifier>with waybill number X</modifier>
    </slot>
    <slot name="pickupAddress" concept="pickup-place" type="place" noun="pickup address">
      <modifier>from X</modifier>
      <predicate>will be collected from X</predicate>
      <question>Where should the courier collect it?</question>
    </slot>
    <slot name="dropoffAddress" concept="ship-to" type="place" noun="drop-off address">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
    </slot>
    <slot name="recipientName" concept="recipient" type="name" noun="recipient">
      <modifier>for X</modifier>
      <predicate>be addressed to X</predicate>
      <question>Who is the parcel for?</question>
    </slot>
    <slot name="courierName" concept="handler" type="name" noun="courier">
      <clause>X is your courier</clause>
    </slot>
    <slot name="vehicleType" concept="channel" type="category" noun="vehicle type">
      <modifier>by X</modifier>
      <predicate>go by X</predicate>
    </slot>
    <slot name="pickupTime" concept="pickup-time" type="time" noun="pickup time">
      <predicate>will be collected at X</predicate>
      <modifier>with pickup at X</modifier>
    </slot>
    <slot name="etaMinutes" concept="time-away" type="duration" noun="time until arrival" unit="minutes">
      <predicate>should arrive in X minutes</predicate>
    </slot>
    <slot name="deliveryFee" concept="price" type="money" noun="delivery fee" of="delivery">
      <clause>delivery costs X</clause>
      <predicate>cost X to send</predicate>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="failureReason" concept="reason" type="reason" noun="failure reason">
      <clause>it failed because X</clause>
    </slot>
    <slot name="signedBy" concept="signed-by" type="name" noun="signer">
      <predicate>was signed for by X</predicate>
    </slot>
    <slot name="isFragile" concept="is" type="boolean" noun="fragile">
      <predicate>be fragile</predicate>
    </slot>
    <slot name="requirePhotoId" concept="requires" type="boolean" noun="photo ID">
      <predicate>require photo ID</predicate>
    </slot>
  </domain>
  <domain name="customs_declarations" thing="declaration" mention="your declaration">
    <intent name="lodge_import_declaration" transactional="true">
      <goal>lodge a declaration</goal>
      <success>your declaration has been lodged</success>
    </intent>
    <intent name="look_up_clearance_progress" reports="true">
      <goal>check a declaration</goal>
    </intent>
    <intent name="pay_outstanding_import_charges" transactional="true">
      <goal>pay the import charges</goal>
      <success>the import charges are paid</success>
    </intent>
    <slot name="declaration_entry_number" concept="identifier" type="code" noun="entry number" mention="declaration X" identifies="true">
      <modifier>with entry number X</modifier>
    </slot>
    <slot name="description_of_the_goods" concept="item" type="name" noun="description of the goods">
      <modifier>for X</modifier>
      <predicate>cover X</predicate>
      <question>What are you importing?</question>
    </slot>
    <slot name="harmonised_tariff_code" concept="code" type="code" noun="tariff code">
      <modifier>under tariff code X</modifier>
      <predicate>use tariff code X</predicate>
    </slot>
    <slot name="country_where_goods_were_made" concept="ship-from" type="place" noun="country of origin" of="goods">
      <clause>the goods were made in X</clause>
      <question>Where were the goods made?</question>
    </slot>
    <slot name="port_of_entry_into_the_country" concept="via" type="place" noun="port of entry" of="goods">
      <clause>the goods enter through X</clause>
      <modifier>through X</modifier>
    </slot>
    <slot name="declared_value_of_the_goods" concept="worth" type="money" noun="declared value" of="goods">
      <clause>the goods are worth X</clause>
      <question>What are the goods worth?</question>
    </slot>
    <slot name="import_duty_still_to_pay" concept="amount-due" type="money" noun="import duty">
      <clause>you owe X in duty</clause>
      <modifier>with X of duty to pay</modifier>
    </slot>
    <slot name="duty_rate_as_a_percentage" concept="measure" type="measure" noun="duty rate" unit="percent">
      <predicate>have a duty rate of X percent</predicate>
      <clause>duty is charged at X percent</clause>
    </slot>
    <slot name="current_clearance_status" concept="status" type="status" noun="clearance status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="reason_for_hold_or_rejection" concept="reason" type="reason" noun="reason">
      <clause>it was stopped because X</clause>
    </slot>
    <slot name="last_day_to_pay_charges" concept="due-date" type="date" noun="payment deadline" of="payment">
      <clause>payment is due by X</clause>
    </slot>
    <slot name="name_of_the_customs_broker" concept="handler" type="name" noun="customs broker">
      <clause>X is your customs broker</clause>
      <predicate>be handled by X</predicate>
    </slot>
    <slot name="selected_for_physical_inspection" concept="has-been" type="boolean" noun="selected for inspection">
      <predicate>has been selected for inspection</predicate>
    </slot>
    <slot name="importer_holds_an_import_licence" concept="user-has" type="boolean" noun="an import licence">
      <clause>you have an import licence</clause>
    </slot>
  </domain>
  <domain name="fleet_telematics" thing="vehicle">
    <intent name="loc_veh" reports="true">
      <goal>locate a vehicle</goal>
    </intent>
    <intent name="find_veh">
      <goal>find a vehicle</goal>
    </intent>
    <intent name="asgn_drv" transactional="true">
      <goal>assign a driver</goal>
      <success>the driver has been assigned</success>
    </intent>
    <slot name="reg_no" concept="identifier" type="code" noun="registration number" mention="X" identifies="true">
      <modifier>with registration X</modifier>
    </slot>
    <slot name="veh_typ" concept="kind-noun" type="category" noun="vehicle type">
      <object>a X</object>
      <predicate>be a X</predicate>
    </slot>
    <slot name="drv" concept="assignee" type="name" noun="driver">
      <predicate>be assigned to X</predicate>
      <clause>X is driving</clause>
    </slot>
    <slot name="cur_loc" concept="current-location" type="place" noun="current location">
      <predicate>be currently in X</predicate>
      <question>Where is it now?</question>
    </slot>
    <slot name="spd" concept="speed" type="measure" noun="speed" unit="km/h" less="slow" more="fast">
      <predicate>be doing X km/h</predicate>
    </slot>
    <slot name="fuel_pct" concept="measure" type="measure" noun="fuel level" unit="percent">
      <predicate>have X percent of its fuel left</predicate>
    </slot>
    <slot name="odo" concept="measure" type="measure" noun="odometer reading" unit="km">
      <predicate>have X km on the clock</predicate>
    </slot>
    <slot name="max_pld" concept="measure" type="measure" noun="maximum payload" unit="kg">
      <predicate>can carry X kg</predicate>
    </slot>
    <slot name="nxt_svc" concept="event-date" type="date" noun="next service date" of="next service">
      <predicate>be due for a service on X</predicate>
    </slot>
    <slot name="hb_cnt" concept="parts" type="count" noun="number of harsh braking events" unit="harsh braking events">
      <predicate>has logged X harsh braking events</predicate>
    </slot>
    <slot name="ign_on" concept="fact" type="boolean" noun="the engine is running">
      <clause>the engine is running</clause>
    </slot>
    <slot name="in_geo" concept="is" type="boolean" noun="inside its geofence">
      <predicate>be inside its geofence</predicate>
    </slot>
    <slot name="refrig" concept="is" type="boolean" noun="refrigerated">
      <predicate>be refrigerated</predicate>
    </slot>
  </domain>
</grammar>
