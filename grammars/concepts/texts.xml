<?xml version="1.0" encoding="UTF-8"?>
<!-- Free text and lists -->
<grammar version="1">
  <inference>

    <!-- Why it happened or is asked for -->
    <concept name="reason" type="reason" noun="reason">
      <names>reason, cause, why, failure reason, cancellation reason, rejection reason, explanation, justification,
        error, error message, reason for, decline reason, delay reason, root cause</names>
      <modifier when="clause" acts="confirm">because X</modifier>
      <modifier when="noun" acts="confirm">because of X</modifier>
      <clause when="clause">that is because X</clause>
      <clause when="noun">that is due to X</clause>
      <question unless="is:of-activity">What is the {noun}?</question>
      <question>What is the reason for {activity}?</question>
    </concept>

    <!-- What it is about -->
    <concept name="topic" type="text" noun="topic" order="35">
      <names>topic, subject matter, about, theme, regarding, subject area, concerning</names>
      <modifier>about X</modifier>
      <predicate>be about X</predicate>
      <question>What is it about?</question>
    </concept>

    <!-- A subject line or heading -->
    <concept name="title" type="text" noun="subject">
      <names>subject, subject line, headline, heading, caption, summary</names>
      <modifier>with the {head} X</modifier>
      <predicate>have the {head} X</predicate>
      <question>What should the {head} be?</question>
    </concept>

    <!-- A note, comment, description or message, said as it is -->
    <concept name="message" type="text" noun="message">
      <names>message, note, notes, comment, description, text, body, content, remarks, instructions, memo, feedback,
        details, special instructions, message text, special requests</names>
      <modifier>with the {noun} X</modifier>
      <clause>the {noun} says X</clause>
      <question>What should the {noun} say?</question>
    </concept>

    <!-- What is searched for -->
    <concept name="query" type="text" noun="search term" order="35">
      <names>query, search term, keyword, keywords, search, search query, search text, filter, search string,
        pattern</names>
      <modifier>matching X</modifier>
      <question>What should I search for?</question>
    </concept>

    <!-- What is wrong: a fault, a symptom -->
    <concept name="problem" type="text" noun="problem">
      <names>problem, issue, symptom, symptoms, fault, complaint, defect, damage, issue description, diagnosis, trouble,
        side effects, defect type, fault description, error description, concern, condition reported</names>
      <question>What is the {head}?</question>
    </concept>

    <!-- Its tags or labels -->
    <concept name="tags" type="text" noun="tags">
      <names>tags, tag, labels, hashtags, tagged</names>
      <modifier>tagged X</modifier>
      <predicate>be tagged X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- What it comes with: amenities, extras -->
    <concept name="features" type="text" noun="features">
      <names>features, amenities, extras, facilities, perks, benefits, add-ons, inclusions, equipment, accessories,
        toppings, options included, services included, facilities available, highlights</names>
      <modifier>with X</modifier>
      <predicate>come with X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- What is in it -->
    <concept name="contents" type="text" noun="contents">
      <names>contents, ingredients, items, goods, cargo, contains, allergens, commodity</names>
      <modifier>containing X</modifier>
      <predicate>contain X</predicate>
      <question>What does it contain?</question>
    </concept>

    <!-- What it covers -->
    <concept name="covers" type="text" noun="coverage">
      <names>covers, covered, what is covered, perils, covered items</names>
      <modifier>covering X</modifier>
      <predicate>cover X</predicate>
      <question>What should it cover?</question>
    </concept>

    <!-- What it needs first: documents, prerequisites, skills -->
    <concept name="requirements" type="text" noun="requirements">
      <names>requirements, prerequisites, required documents, documents needed, skills required, qualifications,
        dependencies, requires, eligibility, documents required, entry requirements, what to bring</names>
      <modifier>requiring X</modifier>
      <predicate>require X</predicate>
    </concept>

    <!-- The goods or item that a task or record concerns -->
    <concept name="item" type="name" noun="item" if="head:name named:@merchandise" unless="is:of-thing" order="21">
      <names>item, item name, product, article, goods, item description, part, merchandise, drug, drug name, medication,
        medication name, medicine, dish, dish name, equipment name, vehicle, insured vehicle, crop, asset, part name,
        material name</names>
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>Which {label} is it for?</question>
    </concept>

    <!-- No model chooses the rest. These two are added to a slot that an intent changes. -->
    <concept name="changed-from">
      <modifier about="task" intents="{intent}" acts="confirm outcome" weight="20" prior="2">from X {measure}</modifier>
    </concept>

    <concept name="changed-to">
      <modifier about="task" intents="{intent}" acts="confirm outcome" weight="20" prior="2">to X {measure}</modifier>
      <object intents="{intent}" acts="offer recommend" weight="20" prior="2">X {measure}</object>
    </concept>

    <concept name="task-object">
      <object about="task" intents="{intent}" weight="20" prior="2">X</object>
    </concept>

    <!-- These two complete the entry of a slot that has no modifier. -->
    <concept name="plain" type="unknown">
      <predicate if="type:unknown" when="amount">have a {noun} of X</predicate>
      <modifier if="type:unknown" when="amount">with a {noun} of X</modifier>
      <modifier if="type:code|phone" acts="confirmation offer result outcome">with {noun} X</modifier>
      <modifier if="type:date|time|money|measure|duration|rating is:simple" acts="confirmation offer result outcome">with a {noun} of X {measure}</modifier>
      <modifier if="type:unknown|text|name|place|category" acts="confirmation offer result outcome">with X as the {noun}</modifier>
    </concept>

    <!-- Numbers count the plural noun. Any other value is plain. -->
    <concept name="plain-plural" type="measure">
      <clause if="type:unknown" when="zero|one|many">there are X {noun}</clause>
      <modifier if="type:unknown" when="zero|one|many">with X {noun}</modifier>
    </concept>
  </inference>
</grammar>
