<?xml version="1.0" encoding="UTF-8"?>
<!-- Categories and states -->
<grammar version="1">
  <inference>

    <!-- The sort of thing, where the value goes before its noun: "a *savings* account" -->
    <concept name="kind" type="category" broad="true" noun="type" if="head:type|kind|genre is:adjectives,name:kind|genre is:of-thing,name:type|kind|genre" unless="is:persons thing:@eatery" order="25">
      <names>type, kind, genre, style, variety, sort, class, category, subtype, flavor, subgenre, variant, product type,
        account type, policy type, membership type, ticket type, room type, event type, plan kind, kind of, subcategory,
        music style, music genre, film genre, movie category, musical style</names>
      <adjective>X</adjective>
      <question>What kind of {thing} would you like?</question>
    </concept>

    <!-- The sort of thing, where the value is itself a noun: "a *dermatologist*", "a *van*" -->
    <concept name="kind-noun" type="category" broad="true" noun="type" if="head:@kind is:persons is:of-person" order="25">
      <names>type, kind, species, breed, specialty, speciality, profession, body type, specialization, vehicle type,
        property type, animal type, dwelling type, trade, discipline, field of expertise, area of expertise, medical
        field, expertise, field of practice</names>
      <object about="thing">a X</object>
      <predicate>be a X</predicate>
      <question>What kind of {thing} are you looking for?</question>
    </concept>

    <!-- A heading that it is filed under, where the value could be any words -->
    <concept name="category" type="category" noun="category" order="69">
      <names>category, subcategory, section, classification, sector, industry, segment, category name</names>
      <modifier>in the X {head}</modifier>
      <predicate>be in the X {head}</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- A choice that is said before its noun: "the *premium* plan", "the *PDF* format" -->
    <concept name="option" type="category" noun="plan" order="69">
      <names>option, template, theme, layout, mode, package, setting, preset, profile, design, menu, add-on,
        configuration</names>
      <modifier>with the X {label}</modifier>
      <predicate>have the X {label}</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- The plan, tier or tariff that it or the user is on -->
    <concept name="plan" type="category" noun="plan" order="69">
      <names>plan, tier, tariff, subscription, plan name, membership tier, membership level, subscription plan, package
        name, current plan, scheme, plan type, bundle</names>
      <modifier>on the X {label}</modifier>
      <predicate>be on the X {label}</predicate>
      <question>Which {label} would you like?</question>
    </concept>

    <!-- A degree said before its noun with no article: "*high* priority", "*express* shipping" -->
    <concept name="degree" type="category" noun="priority" order="69">
      <names>priority, severity, urgency, importance, risk level, intensity, confidence, impact, access, shipping speed,
        quality, priority level, risk, criticality, shipping method, delivery speed, sensitivity, demand, cover
        level</names>
      <modifier>with X {label}</modifier>
      <predicate>have X {label}</predicate>
      <question>What {noun} would you like?</question>
    </concept>

    <!-- The level that it is pitched at: beginner -->
    <concept name="level" type="category" noun="level" order="69">
      <names>level, difficulty, skill level, experience level, proficiency, difficulty level, ability, seniority</names>
      <modifier>at X level</modifier>
      <predicate>be at X level</predicate>
      <question>What level would you like?</question>
    </concept>

    <!-- The class of travel or seating -->
    <concept name="travel-class" type="category" broad="true" noun="class" order="69">
      <names>seating class, cabin class, travel class, class, fare class, class of service, seat class, cabin, ticket
        class, booking class, carriage class, seating section, seating type, service class, cabin type, seating tier,
        fare tier</names>
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- Its colour -->
    <concept name="colour" type="category" noun="color" order="69">
      <names>color, colour, shade, hue, paint color, tint</names>
      <modifier>in X</modifier>
      <predicate>be X</predicate>
      <question>What {head} would you like?</question>
    </concept>

    <!-- A named size: M, 42, large -->
    <concept name="size" type="category" noun="size" order="69">
      <names>size, clothing size, shoe size, size label</names>
      <modifier>in size X</modifier>
      <predicate>be size X</predicate>
      <question>What size would you like?</question>
    </concept>

    <!-- What it is made of -->
    <concept name="material" type="category" noun="material" if="name:material|fabric" unless="is:numeric" order="69">
      <names>material, fabric, made of, composition, made from, finish material, frame material, substance</names>
      <modifier>made of X</modifier>
      <predicate>be made of X</predicate>
      <question>What material would you like?</question>
    </concept>

    <!-- Its model: "a *Corolla*" -->
    <concept name="model" type="name" noun="model" order="28">
      <names>model, model name, make and model</names>
      <object about="thing">a X</object>
      <predicate>be a X</predicate>
      <question>Which model is it?</question>
    </concept>

    <!-- The language that it is in -->
    <concept name="language" type="category" broad="true" noun="language" order="69">
      <names>language, locale, language code, spoken language, tongue</names>
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which language would you like?</question>
    </concept>

    <!-- The language of its subtitles -->
    <concept name="subtitles" type="category" broad="true" noun="subtitle language" order="78">
      <names>subtitle language, subtitles, captions, caption language, subtitles language</names>
      <modifier>with X subtitles</modifier>
      <predicate>have X subtitles</predicate>
      <question>Which language would you like for the subtitles?</question>
    </concept>

    <!-- Its file or media format -->
    <concept name="format" type="category" noun="format" order="69">
      <names>format, file format, output format, file type, export format, media format, encoding</names>
      <modifier>in X format</modifier>
      <predicate>be in X format</predicate>
      <question>Which format would you like?</question>
    </concept>

    <!-- How something is sent or done: email, post, phone -->
    <concept name="channel" type="category" noun="contact method" order="78">
      <names>contact method, delivery method, channel, notification method, send via, communication channel, notify by,
        sent by, medium, notification channel, contact channel, alert channel, reminder method, contact preference,
        preferred contact method, notify via</names>
      <modifier>by X</modifier>
      <predicate>go by X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- The device or platform that it plays or runs on -->
    <concept name="device" type="name" broad="true" noun="device" order="78">
      <names>device, playback device, speaker, output device, player, play on, device name, playback location, playing
        device, listening device, output</names>
      <modifier>on the X</modifier>
      <predicate>be on the X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- A named system that it runs on: Linux, Zoom -->
    <concept name="platform" type="name" noun="platform" order="78">
      <names>platform, operating system, OS, console, runs on, system</names>
      <modifier>on X</modifier>
      <predicate>run on X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- The environment, region or zone of a computer system -->
    <concept name="environment" type="category" noun="environment" order="84">
      <names>environment, region, availability zone, data center, stage, deployment environment</names>
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which {noun} is it?</question>
    </concept>

    <!-- The food that it serves -->
    <concept name="cuisine" type="category" broad="true" noun="cuisine" if="head:@kind|cuisine|food cue:food|cuisine thing:@eatery" order="25">
      <names>cuisine, food, food type, type of food, cuisine type, cooking style, kind of food, culinary style, kitchen
        style, food style, style of food, food category, food served, cookery, fare type</names>
      <adjective acts="offer recommend" intents="{search-intents}">X</adjective>
      <predicate>serve X food</predicate>
      <question>What kind of food would you like?</question>
    </concept>

    <!-- The state of repair that it is in -->
    <concept name="condition" type="category" noun="condition" order="84">
      <names>condition, state of repair, wear, physical condition</names>
      <modifier>in X condition</modifier>
      <predicate>be in X condition</predicate>
      <question>What condition is it in?</question>
    </concept>

    <!-- The part that someone has: admin, nurse -->
    <concept name="role" type="category" noun="role" order="84">
      <names>role, permission level, access level, job title, position title, permission, user role</names>
      <modifier>with the {noun} X</modifier>
      <predicate>have the {noun} X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- Who it is meant for -->
    <concept name="audience" type="category" noun="audience" order="84">
      <names>audience, target audience, age group, suitable for, intended for, aimed at</names>
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>Who is it for?</question>
    </concept>

    <!-- What it is for: the service, job or use that is wanted -->
    <concept name="purpose" type="category" noun="purpose" order="47">
      <names>purpose, use, intended use, service, service type, occasion, service needed, treatment, procedure, job
        type, usage type, reason for visit, visit purpose, work required, task, activity type, request type</names>
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>What is it for?</question>
    </concept>

    <!-- A value that is an adjective true of the thing: private, indoor, annual -->
    <concept name="quality" type="category" noun="visibility" order="25">
      <names>visibility, privacy, privacy setting, sentiment, tone, transmission, orientation</names>
      <adjective>X</adjective>
      <predicate>be X</predicate>
      <question>What {noun} would you like?</question>
    </concept>

    <!-- What results are sorted by -->
    <concept name="sort-order" type="category" noun="sort order" order="84">
      <names>sort by, order by, sort, sort order, sort field, ordering, sorted by</names>
      <modifier>sorted by X</modifier>
      <question>How should I sort them?</question>
    </concept>

    <!-- The state that it has reached -->
    <concept name="status" type="status" noun="status" order="22">
      <names>status, state, current status, current state, stage, phase, progress status, standing, lifecycle state,
        status code</names>
      <predicate when="done">has been X</predicate>
      <predicate when="happened">has X</predicate>
      <predicate when="state">be X</predicate>
      <modifier when="other">with the status X</modifier>
    </concept>

    <!-- How a test or decision came out -->
    <concept name="result" type="category" noun="result" order="22">
      <names>result, outcome, verdict, decision, finding, conclusion, test result</names>
      <predicate>came back X</predicate>
      <modifier>with the {noun} X</modifier>
    </concept>

    <!-- The state that it is being set to -->
    <concept name="new-status" type="category" noun="new status">
      <names>new status, new state, target status, set status, desired state</names>
      <modifier intents="{change-intents}">to X</modifier>
      <question>What should the {head} be?</question>
    </concept>

    <!-- Any other choice -->
    <concept name="choice" type="category" noun="option" general="true" order="84">
      <names>preference, method, strategy, unit, units, direction, scope, fuel type, relationship, diet, policy, grade,
        seat preference, shift, side, surface, terrain, activity, sport, mode of transport, fulfillment, fulfillment
        method, technique, protocol, algorithm, shape, finish, flavor choice, position type, frequency band, discipline
        type, metric</names>
      <adjective if="is:adjectives head:@kind is:exact">X</adjective>
      <adjective if="head:@classifying is:categorical is:exact thing">X</adjective>
      <clause if="is:adjectives head:type" unless="is:exact">it is a X {label}</clause>
      <predicate if="is:adjectives" unless="head:@kind|method|mode|option|preference">have a X {noun}</predicate>
      <modifier if="is:adjectives" unless="head:@kind|method|mode|option|preference">with a X {noun}</modifier>
      <question>Which {noun} would you like?</question>
    </concept>
  </inference>
</grammar>
