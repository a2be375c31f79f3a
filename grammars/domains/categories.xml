<?xml version="1.0" encoding="UTF-8"?>
<!-- Kinds of category whose values differ in the words that they take. -->
<grammar version="1">
  <!-- A dish names the food itself: a place serves Thai food, but it serves sushi. -->
  <type name="cuisine" like="category">
    <class name="dish">
      .*food|sushi|pizza|pasta|ramen|steak|fish|burgers?|sandwich(es)?|noodles?|tacos?|tapas|dim sum|barbe[cq]ue|bbq|
      breakfast|brunch|coffee|buffets?
    </class>
  </type>

  <!-- MultiWOZ copies its values from what people wrote, so a kind of place may come in the plural. -->
  <type name="kind" like="category">
    <class name="plural">.*[a-z](?&lt;![isu])s</class>
  </type>

  <!-- A level may be a word, as in "a high rating", or a figure, as in "a rating of 3 out of 5". -->
  <type name="level" like="category">
    <class name="figure">.*\d.*</class>
  </type>
</grammar>
