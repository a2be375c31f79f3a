<?xml version="1.0" encoding="UTF-8"?>
<!-- Songs in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="music-base" abstract="true" thing="song">
    <intent name="LookupSong">
      <goal>find a song</goal>
    </intent>
    <intent name="PlaySong" transactional="true">
      <goal>play the song</goal>
      <success weight="2">the song is now playing</success>
      <success>your song has started</success>
    </intent>

    <slot name="song_name" type="name" identifies="true" noun="name of the song" wh="which song">
      <clause>the song is X</clause>
      <question>Which song would you like to hear?</question>
    </slot>
    <slot name="artist" type="name" noun="name of the artist">
      <modifier weight="2">by X</modifier>
      <predicate>be by X</predicate>
      <question>Which artist would you like to hear?</question>
    </slot>
    <slot name="album" type="name" noun="album">
      <modifier weight="2">from the album X</modifier>
      <predicate>appear on the album X</predicate>
      <question>Which album would you like to hear?</question>
    </slot>
    <slot name="genre" type="category" noun="genre">
      <adjective>X</adjective>
      <predicate acts="statement">be a X song</predicate>
      <question>What kind of music would you like?</question>
    </slot>
    <slot name="playback_device" type="category" noun="device">
      <modifier about="task">on the X</modifier>
      <clause>the song will play on the X</clause>
      <question>Which device should I play it on?</question>
    </slot>
  </domain>

  <domain name="Music_1" extends="music-base">
    <slot name="year" type="name" noun="release year" before="playback_device">
      <modifier>released in X</modifier>
      <clause>the song was released in X</clause>
      <question>Which year should the song be from?</question>
    </slot>
  </domain>

  <domain name="Music_2" extends="music-base">
    <intent name="LookupMusic" renames="LookupSong"/>
    <intent name="PlayMedia" renames="PlaySong"/>
  </domain>
</grammar>
