<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="work_orders" thing="work order">
    <intent name="release_wo" transactional="true">
      <goal>release a work order</goal>
    </intent>
    <intent name="query_wo" reports="true">
      <goal>check a work order</goal>
    </intent>
    <slot name="wo_num" concept="identifier" type="code" noun="work order number" mention="work order X" identifies="true">
      <object>work order X</object>
    </slot>
    <slot name="fg_item" concept="item" type="name" noun="finished good">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
    </slot>
    <slot name="lot_qty" concept="quantity" type="count" noun="lot size" unit="units">
      <modifier>for X units</modifier>
    </slot>
    <slot name="scrap_qty" concept="existing-count" type="count" noun="scrap quantity" unit="scrapped units">
      <clause>X units were scrapped</clause>
    </slot>
    <slot name="work_ctr" concept="venue" type="place" noun="work centre">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="takt" concept="time-span" type="duration" noun="takt time" unit="seconds">
      <predicate>have a takt time of X seconds</predicate>
    </slot>
    <slot name="wip_pct" concept="progress" type="measure" noun="progress" unit="percent">
      <predicate>be X percent complete</predicate>
    </slot>
    <slot name="need_date" concept="due-date" type="date" noun="need date">
      <predicate>be due on X</predicate>
    </slot>
    <slot name="wo_status" concept="status" type="status" noun="work order status">
      <predicate when="done">has been X</predicate>
      <predicate>be X</predicate>
    </slot>
    <slot name="hold_code" concept="reason" type="reason" noun="hold reason">
      <clause>the reason is X</clause>
    </slot>
    <slot name="kitted" concept="has-been" type="boolean" noun="kitted">
      <predicate>has been kitted</predicate>
    </slot>
    <slot name="fai_reqd" concept="requires" type="boolean" noun="a first article inspection">
      <predicate>require a first article inspection</predicate>
    </slot>
  </domain>
  <domain name="machine_upkeep" thing="machine">
    <intent name="getMachine" reports="true">
      <goal>check a machine</goal>
    </intent>
    <intent name="scheduleService" transactional="true">
      <goal>schedule a service</goal>
    </intent>
    <slot name="assetTag" concept="identifier" type="code" noun="asset tag" mention="machine X" identifies="true">
      <object>machine X</object>
    </slot>
    <slot name="manufacturer" concept="maker" type="name" noun="manufacturer">
      <predicate>be made by X</predicate>
    </slot>
    <slot name="bay" concept="position" type="code" noun="bay">
      <predicate>be in bay X</predicate>
    </slot>
    <slot name="state" concept="status" type="status" noun="state">
      <predicate>be X</predicate>
    </slot>
    <slot name="spindleSpeedRpm" concept="speed" type="measure" noun="spindle speed" unit="rpm">
      <predicate>run at X rpm</predicate>
    </slot>
    <slot name="oilTemperature" concept="measure" type="measure" noun="oil temperature" unit="degrees Celsius">
      <clause>the oil is at X degrees Celsius</clause>
    </slot>
    <slot name="lastServicedOn" concept="past-event-date" type="date" noun="last service date" of="last service">
      <predicate>was last serviced on X</predicate>
    </slot>
    <slot name="nextServiceOn" concept="event-date" type="date" noun="next service date" of="next service">
      <clause>the next service is on X</clause>
    </slot>
    <slot name="technician" concept="assignee" type="name" noun="technician">
      <predicate>be assigned to X</predicate>
    </slot>
    <slot name="faultDescription" concept="problem" type="text" noun="fault">
      <predicate>have X</predicate>
    </slot>
    <slot name="underWarranty" concept="is" type="boolean" noun="under warranty">
      <predicate>be under warranty</predicate>
    </slot>
    <slot name="lockedOut" concept="has-been" type="boolean" noun="locked out">
      <predicate>has been locked out</predicate>
    </slot>
  </domain>
  <domain name="batch_inspection" thing="batch">
    <intent name="get_inspection" reports="true">
      <goal>check an inspection</goal>
    </intent>
    <intent name="quarantine_batch" transactional="true">
      <goal>quarantine a batch</goal>
    </intent>
    <slot name="batch_number" concept="identifier" type="code" noun="batch number" mention="batch X" identifies="true">
      <object>batch X</object>
    </slot>
    <slot name="product_name" concept="item" type="name" noun="product name">
      <modifier>of X</modifier>
    </slot>
    <slot name="inspector" concept="handler" type="name" noun="inspector">
      <predicate>was inspected by X</predicate>
    </slot>
    <slot name="inspected_on" concept="past-event-date" type="date" noun="inspection date" of="inspection">
      <predicate>was inspected on X</predicate>
    </slot>
    <slot name="sample_size" concept="measure" type="measure" noun="sample size">
      <clause>X samples were taken</clause>
    </slot>
    <slot name="defect_count" concept="parts" type="count" noun="defect count" unit="defects">
      <predicate>have X defects</predicate>
    </slot>
    <slot name="yield_percent" concept="measure" type="measure" noun="yield" unit="percent">
      <predicate>have a yield of X percent</predicate>
    </slot>
    <slot name="verdict" concept="status" type="status" noun="verdict">
      <predicate when="done">has been X</predicate>
      <predicate>be X</predicate>
    </slot>
    <slot name="rejection_reason" concept="reason" type="reason" noun="rejection reason">
      <clause>the reason is X</clause>
    </slot>
    <slot name="origin_plant" concept="ship-from" type="place" noun="origin plant">
      <predicate>come from X</predicate>
    </slot>
    <slot name="can_be_reworked" concept="can-be" type="boolean" noun="reworked">
      <predicate>can be reworked</predicate>
    </slot>
    <slot name="has_certificate" concept="has" type="boolean" noun="a certificate">
      <predicate>have a certificate</predicate>
    </slot>
  </domain>
  <domain name="custom_parts" thing="part">
    <intent name="quote_part">
      <goal>get a quote</goal>
    </intent>
    <intent name="order_part" transactional="true">
      <goal>order a part</goal>
    </intent>
    <slot name="part_name" concept="name" type="name" noun="part name" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="workshop" concept="supplier" type="name" noun="workshop">
      <modifier>from X</modifier>
    </slot>
    <slot name="material" concept="material" type="category" noun="material">
      <modifier>in X</modifier>
      <predicate>be made of X</predicate>
    </slot>
    <slot name="finish" concept="option" type="category" noun="finish">
      <modifier>with a X finish</modifier>
    </slot>
    <slot name="length_mm" concept="length" type="measure" noun="length" unit="mm">
      <predicate>be X mm long</predicate>
    </slot>
    <slot name="weight_g" concept="weight" type="measure" noun="weight" unit="grams" less="light" more="heavy">
      <predicate>weigh X grams</predicate>
    </slot>
    <slot name="tolerance" concept="measure" type="measure" noun="tolerance">
      <predicate>have a tolerance of X</predicate>
    </slot>
    <slot name="unit_price" concept="price" type="money" noun="unit price" per="per piece" less="cheap" more="expensive">
      <predicate>cost X each</predicate>
    </slot>
    <slot name="pieces" concept="quantity" type="count" noun="number of pieces" unit="pieces">
      <object>X pieces</object>
    </slot>
    <slot name="lead_days" concept="time-taken" type="duration" noun="lead time" unit="days">
      <predicate>take X days to make</predicate>
    </slot>
    <slot name="food_safe" concept="is" type="boolean" noun="food safe">
      <predicate>be food safe</predicate>
    </slot>
    <slot name="needs_drawing" concept="requires" type="boolean" noun="a drawing">
      <predicate>need a drawing</predicate>
    </slot>
  </domain>
  <domain name="plantsafety" thing="incident">
    <intent name="LOGINCIDENT" transactional="true">
      <goal>log an incident</goal>
    </intent>
    <intent name="viewincident" reports="true">
      <goal>look up an incident</goal>
    </intent>
    <slot name="INCIDENTNO" concept="identifier" type="code" noun="incident number" mention="incident X" identifies="true">
      <object>incident X</object>
    </slot>
    <slot name="incidenttype" concept="kind-noun" type="category" noun="incident type">
      <predicate>was a X</predicate>
    </slot>
    <slot name="occurdate" concept="incident-date" type="date" noun="occurrence date">
      <predicate>happened on X</predicate>
    </slot>
    <slot name="plantarea" concept="venue" type="place" noun="plant area">
      <modifier>in X</modifier>
    </slot>
    <slot name="reportedby" concept="reported-by" type="name" noun="reporter">
      <predicate>was reported by X</predicate>
    </slot>
    <slot name="investigator" concept="handler" type="name" noun="investigator">
      <clause>X is investigating</clause>
    </slot>
    <slot name="severity" concept="degree" type="category" noun="severity">
      <predicate>be of X severity</predicate>
    </slot>
    <slot name="dayslost" concept="existing-count" type="count" noun="number of days lost" unit="lost days">
      <predicate>cost X working days</predicate>
    </slot>
    <slot name="rootcause" concept="reason" type="reason" noun="root cause">
      <predicate>was caused by X</predicate>
    </slot>
    <slot name="casestatus" concept="status" type="status" noun="case status">
      <predicate when="done">has been X</predicate>
      <predicate>be X</predicate>
    </slot>
    <slot name="FIRSTAIDGIVEN" concept="fact" type="boolean" noun="first aid was given">
      <clause>first aid was given</clause>
    </slot>
    <slot name="isreportable" concept="is" type="boolean" noun="reportable">
      <predicate>be reportable</predicate>
    </slot>
  </domain>
</grammar>
