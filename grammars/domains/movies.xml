<?xml version="1.0" encoding="UTF-8"?>
<!-- Movies in the Schema-Guided Dialogue corpus, streamed at home or shown in a theater. -->
<grammar version="1">
  <domain name="movie-base" abstract="true" thing="movie">
    <intent name="FindMovies">
      <goal>find a movie</goal>
    </intent>

    <slot name="title" type="name" identifies="true" noun="title" wh="which movie">
      <clause>the movie is X</clause>
      <question>Which movie would you like to watch?</question>
    </slot>
    <slot name="genre" type="category" noun="genre">
      <adjective acts="confirmation request offer result outcome">X</adjective>
      <predicate acts="statement" intents="FindMovies PlayMovie">be a X movie</predicate>
      <clause>the genre is X</clause>
      <question>What kind of movie would you like to watch?</question>
      <question>Which genre are you interested in?</question>
    </slot>
  </domain>

  <domain name="Media_1" extends="movie-base">
    <intent name="PlayMovie" transactional="true">
      <goal>play the movie</goal>
      <goal acts="confirm">watch the movie</goal>
      <success weight="2">the movie is now playing</success>
      <success>your movie has started</success>
    </intent>

    <slot name="directed_by" type="name" noun="name of the director">
      <modifier>directed by X</modifier>
      <predicate>be directed by X</predicate>
      <clause>the director is X</clause>
      <question>Which director are you interested in?</question>
    </slot>
    <slot name="subtitles" type="boolean" noun="subtitles">
      <modifier>with subtitles</modifier>
      <clause>subtitles will be shown</clause>
      <question>Would you like subtitles?</question>
    </slot>
  </domain>

  <domain name="Movies_1" extends="movie-base">
    <intent name="GetTimesForMovie" thing="showing">
      <goal>find showtimes</goal>
    </intent>
    <intent name="BuyMovieTickets" transactional="true">
      <goal weight="2">buy tickets</goal>
      <goal>book tickets</goal>
      <success>your booking has been confirmed</success>
    </intent>

    <slot name="number_of_tickets" type="count" noun="number of tickets" before="title">
      <object>X tickets</object>
      <clause>the booking is for X tickets</clause>
      <question>How many tickets would you like?</question>
    </slot>
    <slot name="movie_name" renames="title">
      <modifier about="task">for X</modifier>
      <clause>the title is X</clause>
      <question>Which movie would you like to see?</question>
    </slot>
    <slot name="show_type" type="category" noun="type of show">
      <adjective about="both">X</adjective>
      <clause>the screening is a X show</clause>
      <question>What type of show would you like?</question>
    </slot>
    <slot name="theater_name" type="place" noun="theater" wh="which theater">
      <modifier>at X</modifier>
      <clause>the theater is X</clause>
      <action acts="request implicit-confirm explicit-confirm">go to X</action>
    </slot>
    <slot name="location" type="place" noun="city">
      <modifier>in X</modifier>
      <clause>the theater is in X</clause>
      <question>Which city should I search in?</question>
      <question>Where would you like to see a movie?</question>
    </slot>
    <slot name="show_date" type="date" noun="date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
      <action acts="request implicit-confirm explicit-confirm">go on X</action>
    </slot>
    <slot name="show_time" type="time" noun="showtime">
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
      <action acts="request implicit-confirm explicit-confirm">go at X</action>
    </slot>
    <slot name="price" type="money" less="cheap" noun="ticket price">
      <clause>each ticket costs X</clause>
      <clause>the price is X per ticket</clause>
    </slot>
    <slot name="street_address" type="place" noun="address">
      <clause>the theater is located at X</clause>
      <clause>the address is X</clause>
    </slot>
  </domain>
</grammar>
