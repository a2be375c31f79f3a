<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="podcast_player" thing="episode">
    <intent name="find_ep">
      <goal>find an episode</goal>
    </intent>
    <intent name="play_ep" transactional="true">
      <goal>play the episode</goal>
      <success>the episode is playing</success>
    </intent>
    <intent name="dl_ep" transactional="true">
      <goal>download the episode</goal>
      <success>the episode has been downloaded</success>
    </intent>
    <slot name="ep_title" concept="name" type="name" noun="episode title" mention="X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="show" concept="container" type="name" noun="podcast">
      <modifier>of X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="host_nm" concept="host" type="name" noun="host">
      <predicate>be hosted by X</predicate>
    </slot>
    <slot name="guest" concept="participants" type="name" noun="guest">
      <predicate>feature X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="topic" concept="topic" type="text" noun="topic">
      <predicate>be about X</predicate>
      <modifier>about X</modifier>
    </slot>
    <slot name="len_min" concept="duration" type="duration" noun="length" unit="minutes" less="short" more="long">
      <predicate>run for X minutes</predicate>
      <adjective>X-minute</adjective>
    </slot>
    <slot name="rem_min" concept="amount-left" type="measure" noun="time left" unit="minutes">
      <clause>you have X minutes left to hear</clause>
    </slot>
    <slot name="pub_dt" concept="published-date" type="date" noun="publication date">
      <predicate>came out on X</predicate>
    </slot>
    <slot name="size_mb" concept="file-size" type="measure" noun="file size" unit="MB" less="small" more="large">
      <predicate>take up X MB</predicate>
    </slot>
    <slot name="spd" concept="speed" type="measure" noun="playback speed">
      <modifier>at X speed</modifier>
      <predicate>play at X speed</predicate>
    </slot>
    <slot name="out_dev" concept="device" type="name" noun="output device">
      <modifier>on the X</modifier>
      <question>Where should I play it?</question>
    </slot>
    <slot name="expl" concept="does" type="boolean" noun="contain explicit language">
      <predicate>contain explicit language</predicate>
    </slot>
    <slot name="has_tx" concept="has" type="boolean" noun="a transcript">
      <predicate>have a transcript</predicate>
    </slot>
    <slot name="subs_only" concept="is" type="boolean" noun="for subscribers only">
      <predicate>be for subscribers only</predicate>
    </slot>
  </domain>
  <domain name="news_articles" thing="article">
    <intent name="searchArticles">
      <goal>find an article</goal>
    </intent>
    <intent name="subscribeDigest" transactional="true">
      <goal>subscribe to the digest</goal>
      <success>you are subscribed to the digest</success>
    </intent>
    <slot name="headline" concept="name" type="name" noun="headline" mention="X" identifies="true">
      <modifier>headlined X</modifier>
    </slot>
    <slot name="query" concept="query" type="text" noun="search term">
      <modifier>about X</modifier>
      <question>What would you like to read about?</question>
    </slot>
    <slot name="outlet" concept="publisher" type="name" noun="outlet">
      <predicate>appeared in X</predicate>
      <modifier>from X</modifier>
    </slot>
    <slot name="byline" concept="creator" type="name" noun="author">
      <predicate>be by X</predicate>
      <modifier>by X</modifier>
    </slot>
    <slot name="section" concept="category" type="category" noun="section">
      <predicate>be in the X section</predicate>
      <modifier>in the X section</modifier>
    </slot>
    <slot name="publishedAt" concept="published-date" type="date" noun="publication date">
      <predicate>was published on X</predicate>
    </slot>
    <slot name="updatedAt" concept="updated-date" type="date" noun="last update date">
      <predicate>was last updated on X</predicate>
    </slot>
    <slot name="fromDate" concept="from-date" type="date" noun="earliest date">
      <modifier>since X</modifier>
      <question>How far back should I look?</question>
    </slot>
    <slot name="readingMinutes" concept="time-taken" type="duration" noun="reading time" unit="minutes" less="short" more="long">
      <predicate>take X minutes to read</predicate>
    </slot>
    <slot name="commentCount" concept="parts" type="count" noun="number of comments" unit="comments">
      <predicate>have X comments</predicate>
    </slot>
    <slot name="freeArticlesLeft" concept="remaining" type="count" noun="number of free articles left" unit="free articles">
      <clause>you have X free articles left</clause>
    </slot>
    <slot name="digestFrequency" concept="frequency" type="text" noun="digest frequency" of="digest">
      <clause>the digest goes out X</clause>
      <question>How often would you like the digest?</question>
    </slot>
    <slot name="email" concept="own-email" type="text" noun="email address">
      <modifier>at X</modifier>
      <clause>it goes to X</clause>
    </slot>
    <slot name="isPaywalled" concept="is" type="boolean" noun="behind a paywall">
      <predicate>be behind a paywall</predicate>
    </slot>
    <slot name="isOpinion" concept="is" type="boolean" noun="an opinion piece">
      <predicate>be an opinion piece</predicate>
    </slot>
  </domain>
  <domain name="social_scheduler" thing="post" mention="your post">
    <intent name="put_up_later" transactional="true">
      <goal>schedule a post</goal>
      <success>your post is scheduled</success>
    </intent>
    <intent name="how_did_it_do" reports="true">
      <goal>see how a post is doing</goal>
    </intent>
    <intent name="take_down" transactional="true">
      <goal>delete the post</goal>
      <success>your post has been deleted</success>
    </intent>
    <slot name="post_nr" concept="identifier" type="code" noun="post number" mention="post X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="words" concept="message" type="text" noun="text">
      <modifier>saying X</modifier>
      <predicate>say X</predicate>
      <question>What should it say?</question>
    </slot>
    <slot name="which_site" concept="platform" type="name" noun="site">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
      <question>Which site should it go on?</question>
    </slot>
    <slot name="as_who" concept="sender" type="name" noun="account">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="go_out_day" concept="date" type="date" noun="posting day">
      <modifier>for X</modifier>
      <predicate>go out on X</predicate>
    </slot>
    <slot name="go_out_hour" concept="time" type="time" noun="posting time">
      <modifier>at X</modifier>
      <predicate>go out at X</predicate>
    </slot>
    <slot name="hash_tags" concept="tags" type="text" noun="hashtags">
      <predicate>be tagged X</predicate>
      <modifier>tagged X</modifier>
    </slot>
    <slot name="who_sees" concept="audience" type="category" noun="audience">
      <predicate>be visible to X</predicate>
      <question>Who should be able to see it?</question>
    </slot>
    <slot name="hearts" concept="parts" type="count" noun="number of likes" unit="likes" more="popular">
      <predicate>have X likes</predicate>
    </slot>
    <slot name="passed_on" concept="parts" type="count" noun="number of shares" unit="shares">
      <predicate>has been shared X times</predicate>
    </slot>
    <slot name="eyeballs" concept="parts" type="count" noun="number of views" unit="views">
      <predicate>has reached X people</predicate>
    </slot>
    <slot name="why_refused" concept="reason" type="reason" noun="reason for the refusal">
      <clause>it was refused because X</clause>
    </slot>
    <slot name="can_reply" concept="allows" type="boolean" noun="comments">
      <predicate>allow comments</predicate>
    </slot>
    <slot name="stuck_on_top" concept="is" type="boolean" noun="pinned">
      <predicate>be pinned to your profile</predicate>
    </slot>
  </domain>
  <domain name="photo_library" thing="photo">
    <intent name="search_photos">
      <goal>find a photo</goal>
    </intent>
    <intent name="share_album" transactional="true">
      <goal>share the album</goal>
      <success>the album has been shared</success>
    </intent>
    <intent name="move_photos" transactional="true">
      <goal>move the photos</goal>
      <success>the photos have been moved</success>
    </intent>
    <slot name="file_name" concept="name" type="name" noun="file name" mention="X" identifies="true">
      <modifier>named X</modifier>
    </slot>
    <slot name="album" concept="container" type="name" noun="album">
      <predicate>be in the X album</predicate>
      <modifier>in the X album</modifier>
    </slot>
    <slot name="target_album" concept="target" type="name" noun="target album">
      <modifier>to X</modifier>
      <question>Which album should they go in?</question>
    </slot>
    <slot name="taken_on" concept="created-date" type="date" noun="date taken head=date">
      <predicate>was taken on X</predicate>
      <modifier>from X</modifier>
    </slot>
    <slot name="taken_in" concept="city" type="place" noun="location">
      <predicate>was taken in X</predicate>
      <modifier>taken in X</modifier>
    </slot>
    <slot name="people" concept="participants" type="name" noun="people">
      <predicate>show X</predicate>
      <modifier>of X</modifier>
    </slot>
    <slot name="camera" concept="none" type="name" noun="camera">
      <predicate>was shot on a X</predicate>
    </slot>
    <slot name="megapixels" concept="measure" type="measure" noun="resolution" unit="megapixels" more="sharp">
      <predicate>have a resolution of X megapixels</predicate>
    </slot>
    <slot name="file_format" concept="format" type="category" noun="file format">
      <predicate>be a X file</predicate>
      <adjective>X</adjective>
    </slot>
    <slot name="photo_count" concept="quantity" type="count" noun="number of photos" unit="photos">
      <object>X photos</object>
    </slot>
    <slot name="share_with" concept="recipient" type="name" noun="recipient">
      <modifier>with X</modifier>
      <question>Who do you want to share it with?</question>
    </slot>
    <slot name="storage_used_gb" concept="usage" type="measure" noun="storage used head=storage" unit="GB">
      <clause>you have used X GB of storage</clause>
    </slot>
    <slot name="is_favorite" concept="is" type="boolean" noun="a favorite">
      <predicate>be one of your favorites</predicate>
    </slot>
    <slot name="backed_up" concept="has-been" type="boolean" noun="backed up">
      <predicate>has been backed up</predicate>
    </slot>
  </domain>
  <domain name="game_store" thing="game">
    <intent name="findgame">
      <goal>find a game</goal>
    </intent>
    <intent name="BUYGAME" transactional="true">
      <goal>buy the game</goal>
      <success>the game is in your library</success>
    </intent>
    <intent name="PlayStats" reports="true">
      <goal>see your progress</goal>
    </intent>
    <slot name="GameTitle" concept="name" type="name" noun="game title" mention="X" identifies="true">
      <object>X</object>
    </slot>
    <slot name="genre" concept="kind" type="category" noun="genre">
      <adjective>X</adjective>
      <predicate>be a X game</predicate>
    </slot>
    <slot name="devstudio" concept="maker" type="name" noun="developer">
      <predicate>be made by X</predicate>
      <modifier>from X</modifier>
    </slot>
    <slot name="PLATFORM" concept="platform" type="name" noun="platform">
      <modifier>for X</modifier>
      <predicate>run on X</predicate>
    </slot>
    <slot name="saleprice" concept="price" type="money" noun="sale price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
      <modifier>for X</modifier>
    </slot>
    <slot name="listprice" concept="other-money" type="money" noun="list price">
      <predicate>normally cost X</predicate>
    </slot>
    <slot name="releasedate" concept="release-date" type="date" noun="release date">
      <predicate>come out on X</predicate>
    </slot>
    <slot name="MinAge" concept="minimum-age" type="measure" noun="minimum age">
      <predicate>be for ages X and up</predicate>
    </slot>
    <slot name="maxplayers" concept="maximum-count" type="count" noun="maximum number of players" unit="players">
      <predicate>support up to X players</predicate>
    </slot>
    <slot name="INSTALLGB" concept="file-size" type="measure" noun="install size" unit="GB" less="small" more="large">
      <predicate>need X GB of space</predicate>
    </slot>
    <slot name="userscore" concept="rating" type="rating" noun="user score">
      <predicate>be rated X out of 10</predicate>
    </slot>
    <slot name="hoursplayed" concept="usage" type="measure" noun="play time" unit="hours">
      <action>have played for X hours</action>
    </slot>
    <slot name="CROSSPLAY" concept="does" type="boolean" noun="support cross-play">
      <predicate>support cross-play</predicate>
    </slot>
    <slot name="isgift" concept="is" type="boolean" noun="a gift">
      <modifier>as a gift</modifier>
      <predicate>be a gift</predicate>
    </slot>
    <slot name="NeedsInternet" concept="requires" type="boolean" noun="an internet connection">
      <predicate>need an internet connection</predicate>
    </slot>
  </domain>
</grammar>
