<?xml version="1.0" encoding="UTF-8"?>
<!-- Measures. {unit} is the unit that the schema gives, if it gives one. -->
<grammar version="1">
  <inference>

    <!-- Any measured property of the thing, with its noun: voltage, mileage, interest rate, score -->
    <concept name="measure" type="measure" noun="reading" general="true">
      <names>interest rate, mileage, voltage, pressure, humidity, score, exchange rate, volume, power, range,
        resolution, yield, APR, efficiency, accuracy, latency, bandwidth, battery level, moisture, depth, dose, density,
        success rate, ratio, threshold, strength, concentration, dosage, flow rate, frequency reading, load, torque,
        altitude, elevation, elevation gain, gradient, diameter, thickness, capacity liters, signal strength,
        brightness, noise level, output, emissions, fuel economy, throughput, utilization, uptime, error rate, tax rate,
        commission rate, occupancy rate, pace, tolerance, wattage, energy, pH</names>
      <predicate>have a {noun} of X {unit} {per}</predicate>
      <modifier>with a {noun} of X {unit} {per}</modifier>
    </concept>

    <!-- A measured property of the user: credit score, heart rate -->
    <concept name="own-measure" type="measure" noun="score">
      <names>credit score, heart rate, blood pressure, GPA, BMI, body weight, grade point average, test score</names>
      <clause>you have a {noun} of X {unit} {per}</clause>
      <modifier>with a {noun} of X {unit} {per}</modifier>
      <question>What is your {noun}?</question>
    </concept>

    <!-- A measure of something else, which is best just stated -->
    <concept name="other-measure" type="measure" noun="level">
      <names>latitude, longitude, wind speed, rainfall, UV index, reading, offset, average, index, precipitation</names>
      <modifier>with a {noun} of X {unit} {per}</modifier>
    </concept>

    <!-- What it weighs -->
    <concept name="weight" type="measure" noun="weight" less="light" more="heavy">
      <names>weight, mass, gross weight, total weight, weight kg, weighs, how heavy</names>
      <predicate>weigh X {unit}</predicate>
      <modifier>weighing X {unit}</modifier>
      <question>How much does it weigh?</question>
    </concept>

    <!-- How long it is, in space -->
    <concept name="length" type="measure" noun="length" less="short" more="long">
      <names>length, length in meters, how long, overall length</names>
      <predicate>be X {unit} long</predicate>
      <modifier>with a length of X {unit}</modifier>
      <question>How long is it?</question>
    </concept>

    <!-- How wide it is -->
    <concept name="width" type="measure" noun="width" less="narrow" more="wide">
      <names>width, breadth, how wide</names>
      <predicate>be X {unit} wide</predicate>
      <modifier>with a width of X {unit}</modifier>
      <question>How wide is it?</question>
    </concept>

    <!-- How high it is -->
    <concept name="height" type="measure" noun="height">
      <names>height, how tall, tallness, how high</names>
      <predicate>be X {unit} high</predicate>
      <modifier>with a height of X {unit}</modifier>
      <question>How high is it?</question>
    </concept>

    <!-- Its area or dimensions -->
    <concept name="dimensions" type="measure" noun="size" less="small" more="large">
      <names>dimensions, area, floor area, square feet, square meters, size, square footage, surface area, measurements,
        acreage</names>
      <predicate>measure X {unit}</predicate>
      <modifier>measuring X {unit}</modifier>
      <question>How big is it?</question>
    </concept>

    <!-- The storage that it takes -->
    <concept name="file-size" type="measure" noun="size" less="small" more="large">
      <names>file size, size in bytes, size mb, bytes, download size, storage size</names>
      <predicate>take up X {unit}</predicate>
      <modifier>with a size of X {unit}</modifier>
    </concept>

    <!-- How far away it is -->
    <concept name="distance" type="measure" noun="distance" less="close">
      <names>distance, distance away, how far, proximity, distance km, miles away</names>
      <predicate if="cue:away|from|nearby|proximity,thing:@premises,is:of-person">be X {unit} away</predicate>
      <predicate unless="cue:away|from|nearby|proximity,thing:@premises,is:of-person">have a distance of X {unit}</predicate>
      <modifier>with a distance of X {unit}</modifier>
    </concept>

    <!-- How far to search -->
    <concept name="radius" type="measure" noun="radius" order="46">
      <names>radius, search radius, maximum distance, within, within miles</names>
      <modifier>within X {unit}</modifier>
      <question>How far should I search?</question>
    </concept>

    <!-- How fast it is -->
    <concept name="speed" type="measure" noun="speed" less="slow" more="fast">
      <names>speed, download speed, upload speed, top speed, velocity, maximum speed, average speed</names>
      <predicate>have a {noun} of X {unit}</predicate>
      <modifier>with a {noun} of X {unit}</modifier>
    </concept>

    <!-- How warm it is -->
    <concept name="temperature" type="measure" noun="temperature" unit="degrees">
      <names>temperature, degrees, target temperature, current temperature, water temperature</names>
      <modifier>at X {unit}</modifier>
      <question>What {noun} would you like?</question>
    </concept>

    <!-- How much of something comes with it: "20 GB of data" -->
    <concept name="allowance" type="measure" noun="allowance">
      <names>data allowance, storage, memory, RAM, data, disk space, baggage allowance, storage quota, data limit,
        included data</names>
      <predicate>come with X {unit} of {label} {per}</predicate>
      <modifier>with X {unit} of {label} {per}</modifier>
      <question>How much {label} do you need?</question>
    </concept>

    <!-- How much the user has used -->
    <concept name="usage" type="measure" noun="usage">
      <names>usage, data used, consumption, amount used, storage used, data usage, consumed</names>
      <clause>you have used X {unit}</clause>
      <modifier>with X {unit} used</modifier>
    </concept>

    <!-- How much the user has left -->
    <concept name="amount-left" type="measure" noun="amount left">
      <names>data remaining, data left, remaining storage, remaining allowance, time remaining, time left, remaining
        quota</names>
      <clause>you have X {unit} left</clause>
      <modifier>with X {unit} left</modifier>
    </concept>

    <!-- How far it has got, as a percentage -->
    <concept name="progress" type="measure" noun="progress">
      <names>progress, percent complete, completion, completion percentage, percent done</names>
      <predicate>be X {unit} complete</predicate>
    </concept>

    <!-- How likely something is: "chance of rain" -->
    <concept name="chance" type="measure" noun="chance">
      <names>chance, probability, likelihood, chance of rain, odds, risk</names>
      <clause>there is a {noun} of X {unit}</clause>
    </concept>

    <!-- What reviewers gave it -->
    <concept name="rating" type="rating" noun="rating">
      <names>rating, average rating, review score, user rating, customer rating, review rating, overall rating, reviews
        average, satisfaction rating, aggregate rating, score out of five, feedback score, reviewer score, guest rating,
        audience score, diner score, client score, customer score, client rating, user score, viewer rating, viewer
        score, critic score, guest score, average score, mean score, review mark, reputation, average review, review
        grade, average stars</names>
      <predicate>have a rating of X</predicate>
      <modifier about="thing" acts="result confirmation">with a rating of X</modifier>
      <question>What rating would you like?</question>
    </concept>

    <!-- Its number of stars -->
    <concept name="stars" type="rating" broad="true" noun="star rating" order="24">
      <names>stars, star rating, number of stars, star level, star count, hotel class, star class, star ranking, star
        grade, star score</names>
      <adjective>X-star</adjective>
      <predicate>have X stars</predicate>
      <question>How many stars would you like?</question>
    </concept>
  </inference>
</grammar>
