<?xml version="1.0" encoding="UTF-8"?>
<!-- How the wording of a tool and its arguments is guessed. An argument that no rule fits is said with its noun. -->
<grammar version="1">
  <tools>

    <!-- Words that programs use and the dictionary lacks -->

    <words name="technical">
      namespace username filename hostname pathname timezone timestamp timeout timeframe webhook endpoint metadata dataset
      database workspace workflow playlist todo to-do ticker email url app repo config admin backup changelog cron
      pod replica cursor transcript heartbeat
      dashboard subnet subdomain snapshot inbox chatbot bot widget plugin runtime uptime locale regex schema payload
      checkout signup login wishlist watchlist blog podcast screenshot spreadsheet thumbnail barcode postcode
      subtask subfolder subcategory nickname surname lifecycle rollout frontend backend vendor analytics geolocation
      hashtag tweet emoji avatar voicemail invoice payout chargeback promo coupon wifi thermostat website webpage
      online offline filepath keyword checkbox dropdown sidebar cache queue commit meta redirect classifier geo infra
    </words>
    <words name="acronyms">
      acl ai api arn atm aws bcc bmi cc cdn cidr cpu crm css csv cvc cvv cve dns eta faq gif gps gpu guid html http https iam iban
      id ip isbn iso json jwt kpi llm mac mfa ocr os pdf png pnr pr qr rss sdk seo sha sku sla sli slo sms smtp sql ssh
      ssid ssl sso svg tcp tld tls ttl tv udp ui upc uri url usb usd eur gbp utc uuid vat vin vm vpc vpn waf xml yaml
    </words>
    <words name="abbreviations">
      info=information infos=information config=configuration configs=configurations repo=repository repos=repositories dir=directory
      db=database env=environment lat=latitude lon=longitude lng=longitude lang=language img=image doc=document
      docs=documents org=organization orgs=organizations param=parameter params=parameters args=arguments txn=transaction
      tx=transaction tz=time_zone timezone=time_zone auth=authentication stats=statistics calc=calculate del=delete
      rm=remove ls=list init=initialize exec=execute cmd=command pct=percentage prev=previous idx=index val=value
      q=query todo=to-do todos=to-dos zipcode=zip_code firstname=first_name lastname=last_name middlename=middle_name
      filepath=file_path dest=destination src=source ids=IDs urls=URLs uuids=UUIDs skus=SKUs apis=APIs vms=VMs identifier=ID identifiers=IDs my=your
    </words>

    <!-- The action -->

    <!-- In a tool's name, these are verbs wherever they stand. -->
    <words name="tool-verbs">
      get retrieve fetch find add create delete remove update edit modify send cancel calculate compute generate convert
      translate validate verify analyze analyse submit approve reject enable disable activate deactivate assign unassign
      upload download install uninstall deploy publish unpublish subscribe unsubscribe rename reschedule restore revoke
      insert append execute describe summarize classify detect extract invite notify register resend reset restart reboot
      suspend terminate withdraw buy sell pay write save put upsert unarchive unlock destroy apply
      multiply divide subtract authenticate navigate encrypt decrypt compress attach detach accept
    </words>
    <!-- These are nouns too, so they count at the start or the end of a name, or where the description agrees. -->
    <words name="tool-verbs-or-nouns">
      list search set read check book order play pause stop start run open close move copy merge push pull post reply
      refund transfer schedule reserve archive block lock mute share sync scan query count export import print show view
      track turn switch toggle place make mark change clear drop grant issue join leave load log look_up process renew
      return sort filter test trigger adjust answer ask build call capture charge clone complete confirm connect deposit
      dispatch draw follow forward kill launch link patch plot predict purchase purge rate record redeem release render
      rent replace report request resize resolve resume review rotate scale select ship sign skip split store sum tag
      void vote watch wipe commit estimate look handover setup shutdown rollback lookup login logout signup checkout
      ban kick exchange fork transition display decline pin star flush truncate provision escalate click scroll dial
    </words>
    <words name="verb-spellings">
      lookup=look_up login=log_in logout=log_out signup=sign_up signin=sign_in signout=sign_out checkout=check_out
      check-out=check_out check-in=check_in setup=set_up shutdown=shut_down rollback=roll_back handover=hand_over
      patch=update put=update upsert=save create_or_update=save add_or_update=save insert_or_update=save
      create_or_replace=save
    </words>
    <words name="verb-particles">turn_on switch_on log_in sign_in check_in hand_over</words>
    <words name="reading">
      get retrieve fetch find list search read look look_up query describe view show check count return provide obtain
      calculate compute convert translate estimate browse display determine compare validate verify analyze analyse
      classify detect extract summarize predict sum
    </words>
    <words name="looking-up">get retrieve return provide obtain describe view determine give</words>
    <words name="fetching">
      get retrieve return provide obtain describe view determine fetch find list search read look_up query show display check
    </words>
    <words name="computing">calculate compute estimate</words>
    <words name="searching">search find query browse</words>
    <!-- Their object is a new one, so it takes "a". -->
    <words name="creating">
      create add send place book generate make schedule post upload insert write submit order reserve buy purchase issue
      invite register build draw plot request append render record initiate perform rent grant take
    </words>
    <!-- Their arguments are new values, which have no role in the action: no "in Paris" for a new city. -->
    <words name="changing">update edit modify change set rename reschedule replace adjust configure correct move</words>
    <words name="revising">update edit modify set replace adjust configure correct</words>
    <words name="obtaining">buy purchase book reserve order rent</words>
    <!-- These give their object its name. -->
    <words name="naming">create add make register generate insert build</words>
    <!-- These say too little, so the description's verb is tried first. -->
    <words name="vague-verbs">handle manage do perform process execute run use invoke call</words>
    <!-- To "perform a search" is to search. -->
    <words name="light-verbs">perform do run execute conduct</words>
    <words name="acts">search click</words>
    <words name="opposites">enable=disable activate=deactivate open=close start=stop add=remove approve=reject buy=sell</words>
    <words name="objectless">navigate click scroll</words>
    <words name="commutative">add sum multiply</words>
    <words name="timers">alarm timer reminder countdown</words>
    <!-- Their text is the thing itself: the comment “Thanks”. -->
    <words name="writings">to-do comment message note tweet reminder task SMS sms text post reply</words>
    <words name="vague-objects">action data item thing object resource request entity input content result</words>
    <!-- "The user details" of user 5 are "the details of user 5". -->
    <words name="aspects">
      detail information data status state profile history balance summary metadata price rating count availability
      setting content address password email name
    </words>
    <words name="ing-count-noun">mapping string warning binding drawing filing ping thing ring posting</words>
    <words name="bare-objects">help assistance support feedback weather text health usage stock music</words>
    <words name="mass">precipitation wind education disambiguation pagination validation verification encryption markdown</words>
    <!-- One searches these, and not for them. -->
    <words name="sources">web internet database catalog catalogue index archive library calendar memory base wiki inbox</words>
    <words name="name-filler">multiple api tool function func fn handler endpoint method action v using route op new specific</words>
    <words name="tail-filler">list input form data array body type kind</words>
    <words name="description-lead">
      this function tool method endpoint api operation action is used use to attempts tries a an the simple helper allows
      allow lets let enables you users user will can be it that which for invoke helps designed should
    </words>
    <words name="description-filler">
      specified given provided specific particular existing selected certain requested available relevant detailed single
      new all one applicable desired appropriate two different various corresponding respective user's customer's comprehensive
    </words>
    <words name="phrase-ends">using named called based containing including matching their its associated assigned</words>
    <words name="listing">list array collection set series dictionary string</words>
    <words name="sorts">types kinds</words>
    <words name="links">regarding=about concerning=about detailing=of</words>
    <words name="methods">get=get post=create put=update patch=update delete=delete head=check</words>

    <!-- The goal of a tool whose verb is unknown, and of one that an argument tells what to do. -->
    <action if="is:unnamed">
      <goal>run the {name} tool</goal>
    </action>
    <action if="is:dispatching object">
      <goal>run an action on {object}</goal>
    </action>
    <action if="verb:@searching is:source">
      <goal>search {object}</goal>
    </action>
    <action if="verb:search" unless="object">
      <goal>run a search</goal>
    </action>
    <action if="verb:search|find is:plural">
      <goal>search for {bare}</goal>
    </action>
    <action if="verb:search|find object" unless="is:particled|identified">
      <goal>search for {indefinite}</goal>
    </action>
    <action if="verb:search object" unless="is:particled">
      <goal>search for {object}</goal>
    </action>
    <action if="verb:@looking-up|find|query,is:routed-read object" unless="is:transactional|particled object:@ride|@bare-objects">
      <goal>look up {object}</goal>
    </action>
    <action if="verb:@looking-up object:weather">
      <goal>check {object}</goal>
    </action>
    <action if="verb:return|provide|give object">
      <goal>get {object}</goal>
    </action>
    <action if="verb">
      <goal>{verb} {object}</goal>
    </action>

    <!-- An argument's noun -->

    <words name="identifier">ID id uuid UUID guid GUID IDs UUIDs</words>
    <words name="numbered">ID id UUID uuid GUID page port version level line floor gate number code SKU ISBN index zip x y z</words>
    <!-- On their own, these names say too little, so the description's noun is tried first. -->
    <words name="vague-names">data special input parameter argument item thing object information option field</words>
    <!-- A description that starts with one of these gives no noun. -->
    <words name="no-nouns">flag alternative indicator boolean</words>
    <!-- These name the action's object: the first two any object, and the others one that is filed. -->
    <words name="own-names">old_name current_name path paths file_path file_paths filename</words>
    <words name="filed">file directory folder</words>
    <words name="nouns">email=email_address phone=phone_number zip=zip_code x=x_coordinate y=y_coordinate z=z_coordinate</words>
    <words name="ordinals">1=first 2=second 3=third</words>
    <words name="extremes">maximum minimum</words>
    <words name="limit-nouns">limit count size threshold timeout</words>
    <!-- The parent project is another thing than the project. -->
    <words name="kin">parent child source target</words>
    <words name="operands">a=b x=y num1=num2 number1=number2</words>
    <words name="name-ending">list array str string int param flag</words>
    <words name="whole-body">body payload request data input params parameters arguments args options</words>
    <words name="units">
      milliseconds seconds minutes hours days weeks months years meters metres kilometers kilometres centimeters
      millimeters miles feet inches grams kilograms ounces liters litres milliliters milligrams bytes kilobytes megabytes
      gigabytes pixels degrees degrees_Fahrenheit degrees_Celsius radians cents watts volts hertz meters_per_second
      meters_per_second_squared kilometers_per_hour miles_per_hour square_feet square_meters gallons yards calories kilowatts
    </words>
    <words name="unit-spellings">
      ms=milliseconds millis=milliseconds sec=seconds secs=seconds mins=minutes hrs=hours km=kilometers cm=centimeters
      mm=millimeters kg=kilograms mg=milligrams ml=milliliters mb=megabytes gb=gigabytes px=pixels
      fahrenheit=degrees_Fahrenheit celsius=degrees_Celsius
    </words>
    <words name="currency-codes">dollars=USD us_dollars=USD usd=USD euros=EUR eur=EUR gbp=GBP</words>
    <!-- An argument with one of these names gives the unit of the others, whatever their descriptions say. -->
    <words name="unit-names">unit currency</words>

    <!-- An argument's role -->

    <words name="prepositions">for=for in=in within=in to=to from=from on=on at=at into=into</words>
    <!-- The name of one of these needs no noun: "from Luigi's", and not "from the restaurant Luigi's". -->
    <words name="self-evident">
      city location place town restaurant hotel store shop recipient sender person company address destination origin
      URL website artist from to source receiver payee airport station assignee currency language unit
    </words>
    <words name="places">city location place town</words>
    <!-- A number of one of these is not "for" it. -->
    <words name="not-named">
      identification tracking reference confirmation serial routing phone page maximum minimum parent template owner author
      creator assignee category request trace session correlation external principal information type model card method
    </words>
    <!-- With these verbs, it matters which thing has which role, and "for" would not tell. -->
    <words name="relating">transfer assign merge link connect copy compare swap attach forward hand_over send pay</words>
    <words name="goods">item product dish food</words>
    <words name="regions">state country province region</words>
    <words name="origins">from source origin sender</words>
    <words name="targets">to destination recipient receiver payee assignee</words>
    <words name="containers">room area namespace warehouse repository folder directory workspace cluster bucket region table</words>
    <words name="hosts">host server device platform machine node</words>
    <words name="scripts">SQL query command code script statement expression</words>
    <words name="playable">track song album playlist movie video episode</words>
    <!-- An object with one of these names only groups its fields, which go by their own names. -->
    <words name="groupings">information detail data setting preference option configuration attribute property field</words>
    <words name="bounds">maximum minimum total top last first years</words>
    <words name="queries">query search_query search_term keyword search_text search_string search_keyword search</words>
    <words name="limits">limit maximum_results results_limit result_limit number_results number_of_results top_k top_n maximum_count</words>
    <words name="page-sizes">page_size per_page results_per_page</words>
    <words name="selectors">action operation type command method op</words>
    <words name="funds">money fund payment amount transfer refund currency</words>
    <words name="paying">transfer pay send refund deposit withdraw charge donate wire convert</words>
    <words name="flag-verbs">
      include exclude show hide keep skip ignore allow enable disable use apply send notify follow force overwrite
      create delete remove preserve require return request add save validate verify check strip update expand
    </words>
    <words name="marks">public private active completed done urgent important read archived paid published featured</words>

    <words name="starts">start_date starting_date start start_time from_date date_from from since check-in_date</words>
    <words name="ends">end_date ending_date end end_time to_date date_to to until check-out_date</words>
    <words name="spans">minutes hours days nights weeks months years</words>
    <words name="contents">content text message body input_text comment message_text</words>
    <words name="manners">
      recursive=recursively force=by_force permanent=permanently permanently=permanently silent=silently
      immediate=immediately immediately=immediately async=asynchronously dry_run=as_a_dry_run draft=as_a_draft
    </words>
    <!-- The values of the types `mode` and `language` that have words. Any other is said with its noun. -->
    <words name="mode">
      celsius=Celsius fahrenheit=Fahrenheit kelvin=Kelvin metric=metric_units imperial=imperial_units
      asc=ascending_order ascending=ascending_order desc=descending_order descending=descending_order
      json=JSON_format xml=XML_format csv=CSV_format pdf=PDF_format html=HTML_format yaml=YAML_format text=text_format
      markdown=Markdown_format png=PNG_format jpeg=JPEG_format jpg=JPG_format zip=ZIP_format
    </words>
    <words name="language">
      ar=Arabic da=Danish de=German el=Greek en=English es=Spanish fi=Finnish fr=French he=Hebrew hi=Hindi hu=Hungarian
      id=Indonesian it=Italian ja=Japanese ko=Korean nl=Dutch pt=Portuguese ro=Romanian ru=Russian sv=Swedish th=Thai
      tr=Turkish uk=Ukrainian vi=Vietnamese zh=Chinese
    </words>

    <!-- Yes or no -->
    <argument if="is:flag is:manner">
      <modifier when="yes">{manner}</modifier>
      <modifier when="no">"not {manner}"</modifier>
    </argument>
    <argument if="is:flag first:only is:plural-object rest">
      <modifier when="yes">including "only {rest}"</modifier>
    </argument>
    <argument if="is:flag first:include|with|return|show rest">
      <modifier when="yes">including {rest}</modifier>
      <modifier when="no">without {rest}</modifier>
    </argument>
    <argument if="is:flag first:exclude rest">
      <modifier when="yes">excluding {rest}</modifier>
      <modifier when="no">including {rest}</modifier>
    </argument>
    <argument if="is:flag first:@flag-verbs rest">
      <modifier when="yes">{doing} {rest}</modifier>
      <modifier when="no">without "{doing} {rest}"</modifier>
    </argument>
    <argument if="is:flag name:@marks verb:@creating|@changing">
      <modifier>marked as {words}</modifier>
    </argument>
    <argument if="is:flag is:feature">
      <modifier when="yes">with "{words} turned on"</modifier>
      <modifier when="no">with "{words} turned off"</modifier>
    </argument>
    <argument if="is:flag"/>

    <!-- The action's object -->
    <argument if="is:selector">
      <object>the X action</object>
    </argument>
    <argument if="name:@scripts object:@scripts verb:run|execute|evaluate" unless="is:many">
      <object>{thing-with-name}</object>
    </argument>
    <argument if="named:@playable verb:play" unless="is:named-object|of-object|id|numeric">
      <object>{named-with-value}</object>
    </argument>
    <argument if="is:operand verb:@commutative">
      <object>X</object>
    </argument>
    <argument if="is:itself verb:set">
      <modifier>to X</modifier>
    </argument>
    <argument if="is:aspect verb:set,object:@aspects verb:set|update|change" unless="is:measured|many">
      <modifier>to X</modifier>
    </argument>
    <argument if="name:@contents object:@writings verb:@creating|translate|summarize" unless="is:many|named-object">
      <object>{thing-with-name}</object>
    </argument>
    <argument if="is:itself verb:upload">
      <object>{object-with-name}</object>
    </argument>
    <argument if="name:title verb:@naming|schedule|post" unless="is:named-object|plural-object">
      <object>a {whole} titled X</object>
    </argument>
    <argument if="is:of-object is:id" unless="verb:@creating" type="label">
      <object>{object-with-id}</object>
    </argument>
    <argument if="is:of-object is:id verb:@obtaining|add|send|invite|submit" unless="name:@identifier" type="label">
      <object>{object-with-id}</object>
    </argument>
    <argument if="is:of-object is:name verb:@naming" unless="is:many" type="name">
      <object>a {object} named X</object>
    </argument>
    <argument if="is:of-object is:name" unless="verb:@naming">
      <object>{object-with-name}</object>
    </argument>
    <argument if="is:of-object is:counting" unless="first:maximum" type="count">
      <object>X {things}</object>
    </argument>
    <argument if="is:numeric head:amount name:amount verb:@paying object:@funds" unless="is:named-object">
      <object>{quantity}</object>
    </argument>
    <argument if="is:numeric head:amount name:amount verb:@creating object:@funds|charge|deposit|withdrawal|payout">
      <modifier>of {quantity}</modifier>
    </argument>
    <argument if="is:many head:@goods verb:order|buy|purchase">
      <object>X</object>
    </argument>
    <argument if="is:many head:@goods object:order verb:@creating">
      <modifier>for X</modifier>
    </argument>
    <argument if="is:entries is:of-object">
      <object>{object-with-name}</object>
    </argument>

    <!-- Searches -->
    <argument if="name:@queries verb:@searching" unless="is:many|sought">
      <modifier>for X</modifier>
    </argument>
    <argument if="name:@queries verb:@reading" unless="is:many">
      <modifier>matching X</modifier>
    </argument>
    <argument if="name:@limits is:numeric verb:@reading" type="limit"/>
    <argument if="name:@page-sizes is:numeric" type="page-size"/>
    <argument if="name:count|size is:numeric is:per-page verb:@reading" type="page-size"/>
    <argument if="name:count|size|number|n is:numeric is:returned verb:@reading" type="limit"/>
    <argument if="name:page|page_number is:numeric verb:@reading" type="page"/>
    <argument if="name:sort_order|sort_direction|order|sort|sort_by|direction name:sort_order,cue:asc|ascending,verb:sort" type="mode">
      <modifier>in X</modifier>
    </argument>

    <argument if="name:sort_by|order_by|sort|sort_field" unless="cue:asc|ascending is:many">
      <modifier>sorted by X</modifier>
    </argument>

    <!-- "Created after", "directed by" -->
    <argument if="is:participial is:date verb:@reading" type="date">
      <modifier>{words} X</modifier>
    </argument>
    <argument if="is:participial verb:@reading" unless="is:numeric" type="name">
      <modifier>{words} X</modifier>
    </argument>

    <!-- Counts -->
    <argument if="is:counting verb:scale|resize" type="count">
      <modifier>to X {things}</modifier>
    </argument>
    <argument if="is:numeric name:degrees verb:rotate|turn|tilt" type="count">
      <modifier>by X degrees</modifier>
    </argument>
    <argument if="is:numeric first:@spans rest" unless="is:counting" type="count">
      <modifier>with X {first} of {rest}</modifier>
    </argument>
    <argument if="is:counting first:maximum" type="count">
      <modifier>with a maximum of X {things}</modifier>
    </argument>
    <argument if="is:counting is:people|lasting" unless="verb:@changing" type="count">
      <modifier>for X {things}</modifier>
    </argument>
    <argument if="is:counting" type="count">
      <modifier>with X {things}</modifier>
    </argument>

    <!-- Dates -->
    <argument if="is:date cue:new,first:new verb:reschedule|move|postpone" type="date">
      <modifier>to X</modifier>
    </argument>
    <argument if="is:date|epoch,name:start_time name:@starts" unless="verb:@changing" type="date">
      <modifier>starting on X</modifier>
    </argument>
    <argument if="is:date|epoch,name:end_time name:@ends" unless="verb:@changing" type="date">
      <modifier>ending on X</modifier>
    </argument>
    <argument if="is:date name:date verb:@reading" type="date">
      <modifier>for X</modifier>
    </argument>
    <argument if="is:date name:date verb:book|reserve|schedule" type="date">
      <modifier>on X</modifier>
    </argument>
    <argument if="is:date name:date verb:@obtaining" type="date">
      <modifier>for X</modifier>
    </argument>
    <argument if="is:date name:departure_date" unless="verb:@changing" type="date">
      <modifier>departing on X</modifier>
    </argument>
    <argument if="is:date name:return_date" unless="verb:@changing" type="date">
      <modifier>returning on X</modifier>
    </argument>
    <argument if="is:date is:own ending:date verb:@obtaining" type="date">
      <modifier>for X</modifier>
    </argument>
    <argument if="name:time|alarm_time|duration verb:set object:@timers" unless="is:numeric">
      <modifier>for X</modifier>
    </argument>
    <argument if="name:year|month|day|latitude|longitude verb:@reading" type="label">
      <modifier>for {words} X</modifier>
    </argument>
    <argument if="name:time,is:own ending:time verb:book|reserve|schedule" unless="is:numeric|date">
      <modifier>at X</modifier>
    </argument>
    <argument if="name:since|until|before|after verb:@reading" unless="is:numeric">
      <modifier>{first} X</modifier>
    </argument>
    <argument if="is:date|epoch" type="date"/>
    <argument if="is:measured name:duration" unless="verb:@changing">
      <modifier>for X {unit}</modifier>
    </argument>
    <argument if="is:numeric verb:set|preheat name:temperature|target_temperature">
      <modifier>to {quantity}</modifier>
    </argument>
    <!-- Only its noun can take a unit. -->
    <argument if="is:measured"/>

    <!-- A unit, a format or a language -->
    <argument if="name:unit|units|temperature_unit|format|output_format|response_format|data_type verb:@reading|export" unless="is:numeric|many" type="mode">
      <modifier>in X</modifier>
    </argument>
    <argument if="name:unit|units|temperature_unit" unless="is:numeric|many verb:update|edit|modify|change" type="mode">
      <modifier>in X</modifier>
    </argument>
    <argument if="name:source_language|from_language" type="language">
      <modifier>from X</modifier>
    </argument>
    <argument if="name:target_language|to_language" type="language">
      <modifier>into X</modifier>
    </argument>
    <argument if="name:language verb:@reading" unless="verb:translate" type="language">
      <modifier>in X</modifier>
    </argument>

    <!-- From and to -->
    <argument if="name:from is:numeric is:range">
      <modifier>from X</modifier>
    </argument>
    <argument if="name:to is:numeric is:range">
      <modifier>up to X</modifier>
    </argument>
    <argument if="name:from|to is:numeric"/>
    <argument if="name:email|email_address|username verb:reset" unless="is:named-object">
      <modifier>for X</modifier>
    </argument>
    <argument if="name:URL verb:send|post">
      <modifier>to X</modifier>
    </argument>
    <argument if="name:URL verb:@reading|download|scan" unless="is:like-object|many">
      <modifier>at X</modifier>
    </argument>
    <argument if="name:email|email_address|phone|phone_number verb:send|forward">
      <modifier>to X</modifier>
    </argument>
    <argument if="name:username verb:log_in|sign_in">
      <modifier>as X</modifier>
    </argument>
    <argument if="name:username verb:@reading">
      <modifier>for the user X</modifier>
    </argument>
    <argument if="name:value verb:convert object" unless="is:named-object">
      <modifier>of X</modifier>
    </argument>
    <argument if="name:exchange verb:@reading">
      <modifier>on X</modifier>
    </argument>
    <argument if="name:ticker|symbol|stock_symbol|ticker_symbol verb:@reading">
      <modifier>for X</modifier>
    </argument>
    <argument if="first:@origins named:@self-evident" unless="verb:@revising" type="name">
      <modifier>from X</modifier>
    </argument>
    <argument if="first:@targets named:@self-evident" unless="verb:@revising" type="name">
      <modifier>to X</modifier>
    </argument>
    <argument if="first:target is:paired named:@self-evident" type="name">
      <modifier>to X</modifier>
    </argument>
    <argument if="first:target is:paired rest">
      <modifier>to {rest-with-value}</modifier>
    </argument>
    <argument if="first:@origins rest" unless="verb:@revising is:numeric">
      <modifier>from {rest-with-value}</modifier>
    </argument>
    <argument if="first:@targets rest" unless="verb:@revising is:numeric">
      <modifier>to {rest-with-value}</modifier>
    </argument>
    <argument if="name:value|new_value verb:set is:named-object">
      <modifier>to X</modifier>
    </argument>
    <argument if="name:new_name verb:rename">
      <modifier>to X</modifier>
    </argument>

    <!-- The role that a description gives it: "the restaurant from which to order" -->
    <argument if="named:artist|author verb:play,is:plural-object,verb:find|search verb:play|@reading" unless="is:id" type="name">
      <modifier>by X</modifier>
    </argument>
    <argument if="named:restaurant|store|shop|vendor|supplier|seller verb:order|buy|purchase" unless="is:id" type="name">
      <modifier>from X</modifier>
    </argument>
    <argument if="named:@places cue:starting|pickup|origin|departure" unless="verb:@changing" type="name">
      <modifier>from X</modifier>
    </argument>
    <argument if="named:@places verb:@reading is:plural-object verb:@searching" unless="is:id|many" type="name">
      <modifier>in X</modifier>
    </argument>
    <argument if="named:@places verb:@reading object:weather|forecast|temperature" unless="is:id|many" type="name">
      <modifier>for X</modifier>
    </argument>
    <!-- Beside its ID, a thing's name is no second thing. -->
    <argument if="is:second-name" type="name"/>
    <argument if="role:of" unless="is:id">
      <modifier>of {named-with-value}</modifier>
    </argument>
    <argument if="role named:@self-evident" unless="is:id|numeric named:currency verb:@changing" type="name">
      <modifier>{role} X</modifier>
    </argument>
    <argument if="named:@places verb:@reading" unless="is:id|many" type="name">
      <modifier>for X</modifier>
    </argument>
    <argument if="named:@places verb:book|reserve|rent" unless="is:id|many" type="name">
      <modifier>in X</modifier>
    </argument>
    <argument if="role is:id" unless="is:of-object last:@not-named" type="label">
      <modifier>{role} {named-with-value}</modifier>
    </argument>
    <argument if="role" unless="is:numeric|of-object|id verb:@changing" type="label">
      <modifier>{role} {named-with-value}</modifier>
    </argument>
    <argument if="is:person ending:name verb:@reading" unless="is:like-object" type="label">
      <modifier>for {named-with-value}</modifier>
    </argument>
    <argument if="named:@containers" unless="is:numeric|like-object|id|many verb:update|edit|modify|change|move">
      <modifier>in {named-with-value}</modifier>
    </argument>
    <argument if="named:@hosts" unless="is:numeric|like-object|id|many verb:@changing|@naming">
      <modifier>on {named-with-value}</modifier>
    </argument>
    <argument if="is:id is:first verb:@revising" unless="is:like-object|named-object last:@not-named cue:new" type="label">
      <modifier>for {named-with-value}</modifier>
    </argument>
    <argument if="is:id" unless="is:of-object|like-object verb:@changing|@relating last:@not-named" type="label">
      <modifier>for {named-with-value}</modifier>
    </argument>

    <!-- With -->
    <argument if="is:numeric head:status|type|unit|priority|severity|coordinate|mode" unless="is:many" type="label"/>
    <argument if="name:year|month|day" type="text"/>
    <argument if="head:@numbered,is:id" unless="is:many name:phone|phone_number" type="label"/>
    <argument if="named:@self-evident|state|country|county|region|district,head:name" unless="is:numeric" type="name"/>
  </tools>
</grammar>
