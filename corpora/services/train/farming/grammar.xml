<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="herdbook" thing="animal">
    <intent name="LookupAnimal" reports="true">
      <goal>look up an animal</goal>
    </intent>
    <intent name="RecordMove" transactional="true">
      <goal>record a movement</goal>
      <success>the movement has been recorded</success>
    </intent>
    <intent name="RegisterCalf" transactional="true">
      <goal>register a calf</goal>
      <success>the calf is registered</success>
    </intent>
    <slot name="EarTag" concept="identifier" type="code" noun="ear tag" mention="animal X" identifies="true">
      <question>What is the ear tag number?</question>
    </slot>
    <slot name="breedname" concept="kind-noun" type="category" noun="breed">
      <predicate>be a X</predicate>
      <adjective>X</adjective>
    </slot>
    <slot name="SEX" concept="kind-noun" type="category" noun="sex">
      <predicate>be a X</predicate>
      <object>a X</object>
    </slot>
    <slot name="birthdate" concept="birth-date" type="date" noun="birth date">
      <predicate>was born on X</predicate>
      <modifier>born on X</modifier>
    </slot>
    <slot name="DamTag" concept="related-id" type="code" noun="dam tag">
      <clause>its dam is X</clause>
      <modifier>out of dam X</modifier>
    </slot>
    <slot name="liveweightkg" concept="weight" type="measure" noun="live weight" unit="kg" less="light" more="heavy">
      <predicate>weigh X kg</predicate>
    </slot>
    <slot name="milkyield" concept="measure" type="measure" noun="milk yield" unit="litres" per="per day">
      <predicate>give X litres a day</predicate>
    </slot>
    <slot name="FromHolding" concept="origin" type="place" noun="departure holding">
      <modifier>from X</modifier>
      <predicate>come from X</predicate>
    </slot>
    <slot name="ToHolding" concept="destination" type="place" noun="destination holding">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
    </slot>
    <slot name="movedate" concept="date" type="date" noun="move date" of="movement">
      <modifier>on X</modifier>
      <predicate>move on X</predicate>
    </slot>
    <slot name="CALVINGDUE" concept="expected-date" type="date" noun="calving date" of="calf">
      <predicate>be due to calve on X</predicate>
    </slot>
    <slot name="tbresult" concept="result" type="category" noun="TB test result" of="TB test">
      <predicate>tested X for TB</predicate>
      <clause>its TB test came back X</clause>
    </slot>
    <slot name="WithdrawalDays" concept="time-span" type="duration" noun="withdrawal period" unit="days">
      <predicate>have X days of withdrawal left</predicate>
    </slot>
    <slot name="ISINCALF" concept="is" type="boolean" noun="in calf">
      <predicate>be in calf</predicate>
    </slot>
    <slot name="vaccinated" concept="has-been" type="boolean" noun="vaccinated">
      <predicate>has been vaccinated</predicate>
    </slot>
    <slot name="IsPedigree" concept="is" type="boolean" noun="pedigree">
      <predicate>be pedigree</predicate>
      <adjective>pedigree</adjective>
    </slot>
  </domain>
  <domain name="irrigationControlApi" thing="zone">
    <intent name="startIrrigation" transactional="true">
      <goal>schedule watering</goal>
      <success>watering is scheduled</success>
    </intent>
    <intent name="getZoneStatus" reports="true">
      <goal>check a zone</goal>
    </intent>
    <intent name="stopIrrigation" transactional="true">
      <goal>stop watering</goal>
      <success>watering has stopped</success>
    </intent>
    <slot name="zoneName" concept="name" type="name" noun="zone name" mention="X" identifies="true">
      <modifier>for X</modifier>
      <question>Which zone?</question>
    </slot>
    <slot name="crop" concept="contents" type="text" noun="crop">
      <predicate>be planted with X</predicate>
    </slot>
    <slot name="method" concept="degree" type="category" noun="irrigation method">
      <predicate>use X irrigation</predicate>
      <modifier>by X irrigation</modifier>
    </slot>
    <slot name="soilMoisturePct" concept="measure" type="measure" noun="soil moisture" unit="percent" less="dry" more="wet">
      <predicate>be at X percent soil moisture</predicate>
    </slot>
    <slot name="targetMoisturePct" concept="measure" type="measure" noun="target moisture" unit="percent">
      <predicate>have a moisture target of X percent</predicate>
      <modifier>up to X percent moisture</modifier>
    </slot>
    <slot name="startTime" concept="start-time" type="time" noun="start time" of="watering">
      <modifier>at X</modifier>
      <clause>watering starts at X</clause>
    </slot>
    <slot name="durationMinutes" concept="duration" type="duration" noun="duration" of="watering" unit="minutes">
      <modifier>for X minutes</modifier>
      <clause>watering lasts X minutes</clause>
    </slot>
    <slot name="flowRate" concept="measure" type="measure" noun="flow rate" unit="litres per minute">
      <predicate>be getting X litres per minute</predicate>
    </slot>
    <slot name="waterSource" concept="source" type="name" noun="water source">
      <modifier>from the X</modifier>
      <predicate>draw from the X</predicate>
    </slot>
    <slot name="allocationRemaining" concept="amount-left" type="measure" noun="remaining allocation" unit="cubic metres">
      <clause>you have X cubic metres of your allocation left</clause>
    </slot>
    <slot name="lastWatered" concept="past-event-date" type="date" noun="last watering date" of="last watering">
      <predicate>was last watered on X</predicate>
    </slot>
    <slot name="valveState" concept="status" type="status" noun="valve state" of="valve">
      <clause>the valve is X</clause>
    </slot>
    <slot name="faultReason" concept="reason" type="reason" noun="fault reason">
      <clause>watering failed because of X</clause>
    </slot>
    <slot name="skipIfRain" concept="wants-to" type="boolean" noun="skip the run if it rains">
      <clause>watering is skipped if rain is forecast</clause>
      <modifier>unless rain is forecast</modifier>
    </slot>
    <slot name="fertigation" concept="enabled" type="boolean" noun="fertigation">
      <modifier>with fertigation</modifier>
    </slot>
    <slot name="leakDetected" concept="has" type="boolean" noun="a leak">
      <predicate>have a leak</predicate>
    </slot>
  </domain>
  <domain name="grain_bids" thing="bid">
    <intent name="get_bids">
      <goal>find a bid</goal>
    </intent>
    <intent name="sell_fwd" transactional="true">
      <goal>sell your grain</goal>
      <success>your grain is sold</success>
    </intent>
    <intent name="mkt_quote" reports="true">
      <goal>check the market</goal>
    </intent>
    <slot name="elevator" concept="supplier" type="name" noun="elevator">
      <modifier>from X</modifier>
      <action>sell to X</action>
    </slot>
    <slot name="cmdty" concept="item" type="name" noun="commodity">
      <modifier>for X</modifier>
      <adjective>X</adjective>
      <question>Which crop are you selling?</question>
    </slot>
    <slot name="cash_px" concept="price" type="money" noun="cash price" per="per bushel">
      <predicate>pay X a bushel</predicate>
      <modifier>at X a bushel</modifier>
    </slot>
    <slot name="fut_px" concept="other-money" type="money" noun="futures price">
      <clause>futures are at X</clause>
    </slot>
    <slot name="basis" concept="measure" type="measure" noun="basis" unit="cents">
      <predicate>have a basis of X cents</predicate>
    </slot>
    <slot name="net_chg" concept="other-measure" type="measure" noun="net change">
      <clause>the price has moved X today</clause>
    </slot>
    <slot name="dlv_mo" concept="period" type="text" noun="delivery month">
      <modifier>for X delivery</modifier>
      <predicate>be for X delivery</predicate>
    </slot>
    <slot name="bu" concept="quantity" type="count" noun="number of bushels" unit="bushels">
      <object>X bushels</object>
      <modifier>for X bushels</modifier>
      <question>How many bushels?</question>
    </slot>
    <slot name="min_bu" concept="minimum-count" type="count" noun="minimum lot" unit="bushels">
      <predicate>require at least X bushels</predicate>
    </slot>
    <slot name="max_moist" concept="measure" type="measure" noun="maximum moisture" unit="percent">
      <predicate>allow up to X percent moisture</predicate>
    </slot>
    <slot name="dry_chg" concept="fee" type="money" noun="drying charge" per="per point">
      <clause>drying costs X a point</clause>
    </slot>
    <slot name="haul_mi" concept="distance" type="measure" noun="haul distance" of="elevator" unit="miles">
      <clause>the haul is X miles</clause>
      <modifier>X miles away</modifier>
    </slot>
    <slot name="ctr_no" concept="reference" type="code" noun="contract number">
      <clause>your contract number is X</clause>
    </slot>
    <slot name="firm" concept="is" type="boolean" noun="firm">
      <predicate>be firm</predicate>
      <adjective>firm</adjective>
    </slot>
    <slot name="fob_farm" concept="includes" type="boolean" noun="pickup on the farm">
      <predicate>include farm pickup</predicate>
    </slot>
    <slot name="non_gmo" concept="requires" type="boolean" noun="non-GMO grain">
      <predicate>be for non-GMO grain only</predicate>
    </slot>
  </domain>
  <domain name="farm_machine_hire" thing="machine">
    <intent name="search_machines">
      <goal>find a machine</goal>
    </intent>
    <intent name="hire_machine" transactional="true">
      <goal>hire a machine</goal>
      <success>your machine is booked</success>
    </intent>
    <intent name="extend_hire" transactional="true">
      <goal>extend the hire</goal>
      <success>your hire has been extended</success>
    </intent>
    <slot name="model" concept="name" type="name" noun="model" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="machine_type" concept="kind-noun" type="category" noun="machine type">
      <object>a X</object>
      <predicate>be a X</predicate>
    </slot>
    <slot name="horsepower" concept="measure" type="measure" noun="horsepower" unit="horsepower">
      <predicate>have X horsepower</predicate>
      <adjective>X-horsepower</adjective>
    </slot>
    <slot name="working_width_m" concept="width" type="measure" noun="working width" unit="metres" less="narrow" more="wide">
      <predicate>have a working width of X metres</predicate>
    </slot>
    <slot name="daily_rate" concept="price" type="money" noun="daily rate" per="per day" less="cheap" more="expensive">
      <predicate>cost X a day</predicate>
      <modifier>at X a day</modifier>
    </slot>
    <slot name="deposit" concept="fee" type="money" noun="deposit">
      <predicate>need a deposit of X</predicate>
      <clause>there is a X deposit</clause>
    </slot>
    <slot name="hire_start" concept="start-date" type="date" noun="hire start date" of="hire">
      <modifier>from X</modifier>
      <clause>the hire starts on X</clause>
    </slot>
    <slot name="hire_days" concept="term" type="duration" noun="number of hire days" unit="days">
      <modifier>for X days</modifier>
      <question>How many days do you need it for?</question>
    </slot>
    <slot name="return_by" concept="due-date" type="date" noun="return date">
      <predicate>be due back on X</predicate>
    </slot>
    <slot name="depot" concept="pickup-place" type="place" noun="depot">
      <modifier>from X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="engine_hours" concept="measure" type="measure" noun="engine hours" unit="hours">
      <predicate>have X hours on the clock</predicate>
    </slot>
    <slot name="attachments" concept="features" type="text" noun="attachments">
      <predicate>come with X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="operator_included" concept="includes" type="boolean" noun="an operator">
      <predicate>come with an operator</predicate>
      <modifier>with an operator</modifier>
    </slot>
    <slot name="gps_steering" concept="has" type="boolean" noun="GPS steering">
      <predicate>have GPS steering</predicate>
    </slot>
    <slot name="road_legal" concept="is" type="boolean" noun="road legal">
      <predicate>be road legal</predicate>
    </slot>
  </domain>
  <domain name="field_weather_outlook" thing="field">
    <intent name="get_forecast" reports="true">
      <goal>check the forecast</goal>
    </intent>
    <intent name="find_spray_window">
      <goal>find a spray window</goal>
    </intent>
    <intent name="set_frost_alert" transactional="true">
      <goal>set a frost alert</goal>
      <success>your frost alert is set</success>
    </intent>
    <slot name="field_name" concept="venue-name" type="name" noun="field name" mention="X" identifies="true">
      <modifier>for X</modifier>
      <modifier>at X</modifier>
    </slot>
    <slot name="forecast_date" concept="date" type="date" noun="forecast date" of="forecast">
      <modifier>on X</modifier>
      <modifier>for X</modifier>
    </slot>
    <slot name="conditions" concept="quality" type="category" noun="conditions" of="weather">
      <clause>it will be X</clause>
    </slot>
    <slot name="min_temperature" concept="other-measure" type="measure" noun="minimum temperature" unit="degrees">
      <clause>it will drop to X degrees</clause>
      <modifier>with a low of X degrees</modifier>
    </slot>
    <slot name="max_temperature" concept="other-measure" type="measure" noun="maximum temperature" unit="degrees">
      <clause>it will reach X degrees</clause>
      <modifier>with a high of X degrees</modifier>
    </slot>
    <slot name="soil_temperature" concept="temperature" type="measure" noun="soil temperature" of="soil" unit="degrees">
      <clause>the soil is at X degrees</clause>
    </slot>
    <slot name="rain_chance" concept="chance" type="measure" noun="chance of rain">
      <clause>there is a X chance of rain</clause>
    </slot>
    <slot name="rainfall_mm" concept="other-measure" type="measure" noun="rainfall" unit="mm" less="dry" more="wet">
      <predicate>will get X mm of rain</predicate>
      <clause>X mm of rain is expected</clause>
    </slot>
    <slot name="wind_speed" concept="speed" type="measure" noun="wind speed" of="wind" unit="km/h">
      <clause>the wind will be X km/h</clause>
      <modifier>with winds of X km/h</modifier>
    </slot>
    <slot name="wind_direction" concept="origin" type="place" noun="wind direction" of="wind">
      <clause>the wind is from the X</clause>
    </slot>
    <slot name="spray_window" concept="time-window" type="text" noun="spray window" of="spraying">
      <clause>you can spray from X</clause>
    </slot>
    <slot name="blight_risk" concept="degree" type="category" noun="blight risk">
      <predicate>be at X risk of blight</predicate>
      <clause>the blight risk is X</clause>
    </slot>
    <slot name="alert_threshold" concept="other-measure" type="measure" noun="alert threshold" unit="degrees">
      <modifier>below X degrees</modifier>
      <clause>the alert goes off below X degrees</clause>
    </slot>
    <slot name="frost_expected" concept="fact" type="boolean" noun="frost is expected">
      <clause>frost is expected</clause>
    </slot>
    <slot name="workable" concept="is" type="boolean" noun="workable">
      <predicate>be dry enough to work</predicate>
    </slot>
  </domain>
</grammar>
