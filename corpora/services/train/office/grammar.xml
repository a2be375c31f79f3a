<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="mtg_rooms" thing="room">
    <intent name="find_rm">
      <goal>find a room</goal>
    </intent>
    <intent name="book_rm" transactional="true">
      <goal>book a room</goal>
      <success>your room is booked</success>
    </intent>
    <intent name="rel_rm" transactional="true">
      <goal>release the room</goal>
      <success>the room has been released</success>
    </intent>
    <slot name="rm_nm" concept="venue-name" type="name" noun="room name" mention="X" identifies="true">
      <modifier>in X</modifier>
      <action>meet in X</action>
    </slot>
    <slot name="bldg" concept="venue" type="place" noun="building">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="flr" concept="floor" type="code" noun="floor">
      <modifier>on floor X</modifier>
      <predicate>be on floor X</predicate>
    </slot>
    <slot name="cap" concept="capacity" type="count" noun="capacity" unit="people">
      <predicate>seat X people</predicate>
      <modifier>for up to X people</modifier>
    </slot>
    <slot name="att_cnt" concept="party-size" type="count" noun="number of attendees" unit="attendees">
      <modifier>for X attendees</modifier>
      <question>How many people are coming?</question>
    </slot>
    <slot name="mtg_dt" concept="date" type="date" noun="meeting date">
      <modifier>on X</modifier>
    </slot>
    <slot name="st_tm" concept="start-time" type="time" noun="start time" of="meeting">
      <modifier>from X</modifier>
      <action>start at X</action>
    </slot>
    <slot name="end_tm" concept="end-time" type="time" noun="end time" of="meeting">
      <modifier>until X</modifier>
      <action>finish at X</action>
    </slot>
    <slot name="equip" concept="features" type="text" noun="equipment">
      <predicate>have X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="org" concept="host" type="name" noun="organiser" of="meeting">
      <predicate>be booked by X</predicate>
      <clause>X is the organiser</clause>
    </slot>
    <slot name="cost_ctr" concept="related-id" type="code" noun="cost centre">
      <modifier>on cost centre X</modifier>
      <predicate>be charged to cost centre X</predicate>
    </slot>
    <slot name="vc" concept="has" type="boolean" noun="video conferencing">
      <predicate>have video conferencing</predicate>
      <modifier>with video conferencing</modifier>
    </slot>
    <slot name="whlchr" concept="has" type="boolean" noun="wheelchair access">
      <predicate>have wheelchair access</predicate>
    </slot>
    <slot name="cater" concept="wants" type="boolean" noun="catering">
      <modifier>with catering</modifier>
      <question>Would you like catering?</question>
    </slot>
  </domain>
  <domain name="mailboxTools" thing="email">
    <intent name="searchMessages">
      <goal>search your email</goal>
    </intent>
    <intent name="sendMessage" transactional="true">
      <goal>send an email</goal>
      <success>your email has been sent</success>
    </intent>
    <intent name="moveMessage" transactional="true">
      <goal>move an email</goal>
      <success>the email has been moved</success>
    </intent>
    <slot name="from" concept="sender" type="name" noun="sender">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="to" concept="recipient" type="name" noun="recipient">
      <modifier>to X</modifier>
      <question>Who should it go to?</question>
    </slot>
    <slot name="cc" concept="participants" type="name" noun="CC list">
      <modifier>with X copied in</modifier>
      <action>copy in X</action>
    </slot>
    <slot name="subject" concept="title" type="text" noun="subject">
      <modifier>with the subject X</modifier>
      <predicate>have the subject X</predicate>
    </slot>
    <slot name="body" concept="message" type="text" noun="body">
      <predicate>say X</predicate>
      <modifier>saying X</modifier>
      <question>What should it say?</question>
    </slot>
    <slot name="query" concept="query" type="text" noun="search query">
      <modifier>matching X</modifier>
      <modifier>that mention X</modifier>
    </slot>
    <slot name="folder" concept="container" type="name" noun="folder">
      <modifier>in X</modifier>
      <predicate>be in the X folder</predicate>
    </slot>
    <slot name="destinationFolder" concept="target" type="name" noun="destination folder">
      <modifier>to the X folder</modifier>
    </slot>
    <slot name="receivedDate" concept="received-date" type="date" noun="date received" head="date">
      <predicate>arrived on X</predicate>
      <modifier>received on X</modifier>
    </slot>
    <slot name="scheduledSendTime" concept="time" type="time" noun="send time">
      <modifier>at X</modifier>
      <predicate>go out at X</predicate>
    </slot>
    <slot name="attachmentCount" concept="parts" type="count" noun="number of attachments" unit="attachments">
      <predicate>have X attachments</predicate>
      <modifier>with X attachments</modifier>
    </slot>
    <slot name="importance" concept="degree" type="category" noun="importance">
      <modifier>with X importance</modifier>
      <predicate>be marked X importance</predicate>
    </slot>
    <slot name="bounceReason" concept="reason" type="reason" noun="bounce reason">
      <predicate>bounced because of X</predicate>
    </slot>
    <slot name="isRead" concept="has-been" type="boolean" noun="read">
      <predicate>has been read</predicate>
    </slot>
    <slot name="isFlagged" concept="is" type="boolean" noun="flagged">
      <predicate>be flagged</predicate>
    </slot>
    <slot name="requestReadReceipt" concept="wants" type="boolean" noun="a read receipt">
      <modifier>with a read receipt</modifier>
    </slot>
  </domain>
  <domain name="shared_drive_files" thing="file">
    <intent name="find_files">
      <goal>find a file</goal>
    </intent>
    <intent name="share_file" transactional="true">
      <goal>share a file</goal>
      <success>the file has been shared</success>
    </intent>
    <intent name="file_info" reports="true">
      <goal>look up a file</goal>
    </intent>
    <slot name="file_name" concept="name" type="name" noun="file name" mention="X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="parent_folder" concept="container" type="name" noun="parent folder">
      <modifier>in X</modifier>
      <predicate>be in the X folder</predicate>
    </slot>
    <slot name="owner" concept="owner" type="name" noun="owner">
      <predicate>belong to X</predicate>
      <modifier>owned by X</modifier>
    </slot>
    <slot name="shared_with" concept="recipient" type="name" noun="recipient">
      <modifier>with X</modifier>
      <predicate>be shared with X</predicate>
      <question>Who would you like to share it with?</question>
    </slot>
    <slot name="permission" concept="degree" type="category" noun="permission">
      <modifier>with X permission</modifier>
      <predicate>give X access</predicate>
    </slot>
    <slot name="size_mb" concept="file-size" type="measure" noun="size" unit="MB" less="small" more="large">
      <predicate>take up X MB</predicate>
      <predicate>be X MB</predicate>
    </slot>
    <slot name="file_type" concept="format" type="category" noun="file type">
      <adjective>X</adjective>
      <predicate>be a X file</predicate>
    </slot>
    <slot name="last_modified" concept="updated-date" type="date" noun="last modified date">
      <predicate>was last modified on X</predicate>
    </slot>
    <slot name="modified_by" concept="person" type="name" noun="last editor">
      <predicate>was last edited by X</predicate>
      <modifier>edited by X</modifier>
    </slot>
    <slot name="version" concept="version" type="code" noun="version">
      <predicate>be on version X</predicate>
    </slot>
    <slot name="share_url" concept="link" type="text" noun="share URL">
      <clause>you can find it at X</clause>
    </slot>
    <slot name="link_expiry" concept="expiry-date" type="date" noun="link expiry date" of="link">
      <clause>the link expires on X</clause>
    </slot>
    <slot name="password_protected" concept="is" type="boolean" noun="password-protected">
      <predicate>be password-protected</predicate>
    </slot>
    <slot name="allow_download" concept="can-be" type="boolean" noun="downloaded">
      <predicate>can be downloaded</predicate>
    </slot>
    <slot name="notify_people" concept="wants-to" type="boolean" noun="notify people">
      <clause>people will be notified</clause>
      <modifier>with a notification</modifier>
    </slot>
  </domain>
  <domain name="team_todo_lists" thing="task">
    <intent name="add_task" transactional="true">
      <goal>add a task</goal>
      <success>the task has been added</success>
    </intent>
    <intent name="list_tasks">
      <goal>look through your tasks</goal>
    </intent>
    <intent name="postpone_task" transactional="true">
      <goal>postpone a task</goal>
      <success>the task has been postponed</success>
    </intent>
    <slot name="task_title" concept="name" type="name" noun="task title" mention="X" identifies="true">
      <modifier>called X</modifier>
      <question>What is the task?</question>
    </slot>
    <slot name="list_name" concept="container" type="name" noun="list">
      <modifier>on the X list</modifier>
      <predicate>be on the X list</predicate>
    </slot>
    <slot name="assignee" concept="assignee" type="name" noun="assignee">
      <predicate>be assigned to X</predicate>
      <modifier>for X</modifier>
    </slot>
    <slot name="created_by" concept="created-by" type="name" noun="creator">
      <predicate>was added by X</predicate>
    </slot>
    <slot name="due_date" concept="due-date" type="date" noun="due date">
      <predicate>be due on X</predicate>
      <modifier>due on X</modifier>
    </slot>
    <slot name="new_due_date" concept="new-date" type="date" noun="new due date">
      <modifier>to X</modifier>
      <modifier>until X</modifier>
    </slot>
    <slot name="priority" concept="degree" type="category" noun="priority">
      <adjective>X-priority</adjective>
      <predicate>be X priority</predicate>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="state">be X</predicate>
      <predicate when="done">has been X</predicate>
    </slot>
    <slot name="estimated_hours" concept="time-taken" type="duration" noun="estimated effort" unit="hours">
      <predicate>should take X hours</predicate>
    </slot>
    <slot name="subtask_count" concept="parts" type="count" noun="number of subtasks" unit="subtasks">
      <predicate>have X subtasks</predicate>
    </slot>
    <slot name="labels" concept="tags" type="text" noun="labels">
      <predicate>be labelled X</predicate>
      <modifier>labelled X</modifier>
    </slot>
    <slot name="repeat" concept="frequency" type="text" noun="repeat interval">
      <predicate>repeat X</predicate>
      <modifier>repeating X</modifier>
    </slot>
    <slot name="overdue" concept="is" type="boolean" noun="overdue">
      <predicate>be overdue</predicate>
      <adjective>overdue</adjective>
    </slot>
    <slot name="private" concept="is" type="boolean" noun="private">
      <predicate>be private</predicate>
      <adjective>private</adjective>
    </slot>
    <slot name="reminder" concept="wants" type="boolean" noun="a reminder">
      <modifier>with a reminder</modifier>
    </slot>
  </domain>
  <domain name="electronic_signature_requests" thing="document">
    <intent name="send_document_for_signature" transactional="true">
      <goal>send a document for signature</goal>
      <success>the document has been sent for signature</success>
    </intent>
    <intent name="check_signing_progress" reports="true">
      <goal>check on a document</goal>
    </intent>
    <intent name="void_signature_request" transactional="true">
      <goal>void the request</goal>
      <success>the request has been voided</success>
    </intent>
    <slot name="title_of_the_document" concept="name" type="name" noun="title of the document" mention="the X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="envelope_identifier" concept="related-id" type="code" noun="envelope identifier">
      <modifier>in envelope X</modifier>
      <predicate>be in envelope X</predicate>
    </slot>
    <slot name="name_of_next_signer" concept="recipient" type="name" noun="next signer">
      <modifier>to X</modifier>
      <predicate>be waiting for X to sign</predicate>
    </slot>
    <slot name="email_address_of_signer" concept="email" type="text" noun="email address of the signer" of="signer">
      <modifier>at X</modifier>
      <clause>the invitation goes to X</clause>
    </slot>
    <slot name="most_recently_signed_by" concept="signed-by" type="name" noun="most recent signer">
      <predicate>was last signed by X</predicate>
    </slot>
    <slot name="number_of_signatures_required" concept="required-count" type="count" noun="number of signatures required" unit="signatures">
      <predicate>need X signatures</predicate>
    </slot>
    <slot name="number_of_signatures_collected" concept="parts" type="count" noun="number of signatures collected" unit="signatures">
      <predicate>have X signatures so far</predicate>
    </slot>
    <slot name="current_signing_status" concept="status" type="status" noun="signing status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="reason_for_declining_or_voiding" concept="reason" type="reason" noun="reason for declining or voiding" head="reason">
      <clause>the reason given was X</clause>
    </slot>
    <slot name="date_sent_for_signature" concept="sent-date" type="date" noun="date sent" head="date">
      <predicate>was sent on X</predicate>
      <predicate>went out on X</predicate>
    </slot>
    <slot name="last_day_to_sign" concept="deadline" type="date" noun="last day to sign" head="day">
      <predicate>must be signed by X</predicate>
      <modifier>to be signed by X</modifier>
    </slot>
    <slot name="identity_verification_method" concept="channel" type="category" noun="identity verification method" of="verification">
      <clause>signers are verified by X</clause>
      <modifier>with verification by X</modifier>
    </slot>
    <slot name="must_be_signed_in_order" concept="does" type="boolean" noun="have to be signed in order">
      <predicate>must be signed in order</predicate>
    </slot>
    <slot name="requires_a_witness" concept="requires" type="boolean" noun="a witness">
      <predicate>need a witness</predicate>
    </slot>
    <slot name="send_automatic_reminders" concept="enabled" type="boolean" noun="automatic reminders">
      <modifier>with automatic reminders</modifier>
      <predicate>have automatic reminders turned on</predicate>
    </slot>
  </domain>
</grammar>
