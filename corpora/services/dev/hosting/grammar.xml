<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="compute_instances" thing="instance">
    <intent name="createInstance" transactional="true">
      <goal>launch an instance</goal>
      <success>your instance has been launched</success>
    </intent>
    <intent name="listInstances">
      <goal>list your instances</goal>
    </intent>
    <intent name="resizeInstance" transactional="true">
      <goal>resize the instance</goal>
      <success>the instance has been resized</success>
    </intent>
    <slot name="hostname" concept="name" type="name" noun="hostname" mention="X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="region" concept="environment" type="category" noun="region">
      <modifier>in X</modifier>
      <predicate>run in X</predicate>
    </slot>
    <slot name="osImage" concept="platform" type="name" noun="operating system image">
      <predicate>run X</predicate>
      <modifier>running X</modifier>
    </slot>
    <slot name="machineType" concept="option" type="category" noun="machine type">
      <predicate>be a X machine</predicate>
      <modifier>on the X machine type</modifier>
    </slot>
    <slot name="newMachineType" concept="target" type="name" noun="new machine type">
      <modifier>to X</modifier>
      <question>Which machine type should it move to?</question>
    </slot>
    <slot name="vcpuCount" concept="parts" type="count" noun="number of vCPUs" unit="vCPUs">
      <predicate>have X vCPUs</predicate>
      <modifier>with X vCPUs</modifier>
    </slot>
    <slot name="memoryGb" concept="allowance" type="measure" noun="memory" unit="GB">
      <predicate>have X GB of memory</predicate>
      <modifier>with X GB of memory</modifier>
    </slot>
    <slot name="publicIp" concept="code" type="code" noun="public IP address">
      <predicate>be reachable at X</predicate>
    </slot>
    <slot name="hourlyCost" concept="price" type="money" noun="hourly cost" unit="dollars" per="an hour" less="cheap" more="expensive">
      <predicate>cost X dollars an hour</predicate>
    </slot>
    <slot name="uptimeDays" concept="time-span" type="duration" noun="uptime" unit="days">
      <predicate>has been up for X days</predicate>
    </slot>
    <slot name="state" concept="status" type="status" noun="state">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="errorReason" concept="reason" type="reason" noun="error reason">
      <clause>it failed because X</clause>
    </slot>
    <slot name="preemptible" concept="is" type="boolean" noun="preemptible">
      <predicate>be preemptible</predicate>
    </slot>
    <slot name="deletionProtection" concept="enabled" type="boolean" noun="deletion protection">
      <predicate>have deletion protection turned on</predicate>
    </slot>
  </domain>
  <domain name="domain_registrar" thing="domain">
    <intent name="check_domain">
      <goal>look for a domain</goal>
    </intent>
    <intent name="register_domain" transactional="true">
      <goal>register the domain</goal>
      <success>the domain is registered</success>
    </intent>
    <intent name="transfer_domain" transactional="true">
      <goal>transfer the domain</goal>
      <success>the transfer has started</success>
    </intent>
    <slot name="domain_name" concept="name" type="name" noun="domain name" mention="X" identifies="true">
      <object>X</object>
    </slot>
    <slot name="registrant" concept="owner" type="name" noun="registrant">
      <predicate>be registered to X</predicate>
      <modifier>in the name of X</modifier>
    </slot>
    <slot name="first_year_price" concept="price" type="money" noun="first-year price" per="for the first year" less="cheap" more="expensive">
      <predicate>cost X for the first year</predicate>
    </slot>
    <slot name="renewal_price" concept="payment" type="money" noun="renewal price" per="a year">
      <predicate>renew at X a year</predicate>
    </slot>
    <slot name="years" concept="term" type="duration" noun="number of years" unit="years">
      <modifier>for X years</modifier>
      <question>For how many years?</question>
    </slot>
    <slot name="expires_on" concept="expiry-date" type="date" noun="expiry date">
      <predicate>expire on X</predicate>
    </slot>
    <slot name="registered_on" concept="created-date" type="date" noun="registration date">
      <predicate>was registered on X</predicate>
    </slot>
    <slot name="current_registrar" concept="source" type="name" noun="current registrar">
      <modifier>from X</modifier>
      <predicate>be with X</predicate>
    </slot>
    <slot name="new_registrar" concept="target" type="name" noun="new registrar">
      <modifier>to X</modifier>
    </slot>
    <slot name="auth_code" concept="secret" type="code" noun="authorization code">
      <modifier>with authorization code X</modifier>
    </slot>
    <slot name="nameservers" concept="none" type="name" noun="nameservers">
      <predicate>point to X</predicate>
    </slot>
    <slot name="auto_renew" concept="does" type="boolean" noun="renew automatically">
      <predicate>renew automatically</predicate>
    </slot>
    <slot name="whois_privacy" concept="enabled" type="boolean" noun="WHOIS privacy">
      <predicate>have WHOIS privacy</predicate>
      <modifier>with WHOIS privacy</modifier>
    </slot>
    <slot name="is_locked" concept="is" type="boolean" noun="locked">
      <predicate>be locked</predicate>
    </slot>
  </domain>
  <domain name="backup_vault" thing="backup">
    <intent name="job_report" reports="true">
      <goal>check a backup</goal>
    </intent>
    <intent name="run_adhoc" transactional="true">
      <goal>run a backup</goal>
      <success>the backup has started</success>
    </intent>
    <intent name="restore_pit" transactional="true">
      <goal>restore the backup</goal>
      <success>the backup has been restored</success>
    </intent>
    <slot name="snap_id" concept="identifier" type="code" noun="snapshot ID" mention="backup X" identifies="true">
      <modifier>with ID X</modifier>
    </slot>
    <slot name="src_vol" concept="source" type="name" noun="source volume">
      <modifier>of X</modifier>
      <predicate>be of X</predicate>
      <question>Which volume?</question>
    </slot>
    <slot name="restore_tgt" concept="target" type="name" noun="restore target">
      <modifier>to X</modifier>
      <question>Where should I restore it to?</question>
    </slot>
    <slot name="bk_type" concept="kind" type="category" noun="backup type">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="stor_tier" concept="plan" type="category" noun="storage tier">
      <predicate>be in X storage</predicate>
      <modifier>in X storage</modifier>
    </slot>
    <slot name="post_dedup_gb" concept="file-size" type="measure" noun="size" unit="GB" less="small" more="large">
      <predicate>take up X GB</predicate>
    </slot>
    <slot name="retention_d" concept="time-span" type="duration" noun="retention period" unit="days">
      <predicate>be kept for X days</predicate>
    </slot>
    <slot name="rto_min" concept="time-span" type="duration" noun="recovery time objective" unit="minutes">
      <predicate>have a recovery time objective of X minutes</predicate>
    </slot>
    <slot name="last_ok" concept="past-event-date" type="date" noun="last successful run date" of="last successful run">
      <predicate>last succeeded on X</predicate>
    </slot>
    <slot name="next_run" concept="event-time" type="time" noun="next run time" of="next run">
      <clause>the next run is at X</clause>
    </slot>
    <slot name="pct_done" concept="progress" type="measure" noun="progress" unit="percent">
      <predicate>be X percent complete</predicate>
    </slot>
    <slot name="exit_rsn" concept="reason" type="reason" noun="cause">
      <clause>it failed because X</clause>
    </slot>
    <slot name="enc_at_rest" concept="is" type="boolean" noun="encrypted">
      <predicate>be encrypted</predicate>
    </slot>
    <slot name="worm" concept="is" type="boolean" noun="immutable">
      <predicate>be immutable</predicate>
    </slot>
    <slot name="verified" concept="has-been" type="boolean" noun="verified">
      <predicate>has been verified</predicate>
    </slot>
  </domain>
  <domain name="uptime_alerts" thing="alert">
    <lexicon>
      <verb lemma="fire" is-a="intransitive"/>
    </lexicon>
    <intent name="ls_alerts">
      <goal>list alerts</goal>
    </intent>
    <intent name="mk_rule" transactional="true">
      <goal>set up an alert</goal>
      <success>the alert is set up</success>
    </intent>
    <intent name="mute" transactional="true">
      <goal>mute the alert</goal>
      <success>the alert is muted</success>
    </intent>
    <slot name="alert_id" concept="identifier" type="code" noun="alert ID" mention="alert X" identifies="true">
      <modifier>with ID X</modifier>
    </slot>
    <slot name="svc" concept="related-name" type="name" noun="service">
      <modifier>for X</modifier>
      <predicate>affect X</predicate>
    </slot>
    <slot name="metric" concept="topic" type="text" noun="metric">
      <modifier>on X</modifier>
      <predicate>watch X</predicate>
    </slot>
    <slot name="sev" concept="kind" type="category" noun="severity">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="thresh" concept="measure" type="measure" noun="threshold">
      <predicate>fire above X</predicate>
      <modifier>with a threshold of X</modifier>
    </slot>
    <slot name="cur_val" concept="other-measure" type="measure" noun="latest reading">
      <clause>the latest reading is X</clause>
    </slot>
    <slot name="fired_at" concept="start-time" type="time" noun="trigger time">
      <predicate>fired at X</predicate>
    </slot>
    <slot name="oncall" concept="assignee" type="name" noun="on-call engineer">
      <predicate>be assigned to X</predicate>
      <clause>X is on call</clause>
    </slot>
    <slot name="notif_ch" concept="channel" type="category" noun="notification channel">
      <modifier>by X</modifier>
      <predicate>be sent by X</predicate>
    </slot>
    <slot name="mute_min" concept="term" type="duration" noun="mute duration" unit="minutes">
      <modifier>for X minutes</modifier>
      <predicate>be muted for X minutes</predicate>
    </slot>
    <slot name="n_hosts" concept="parts" type="count" noun="number of affected hosts" unit="affected hosts">
      <predicate>affect X hosts</predicate>
    </slot>
    <slot name="st" concept="status" type="status" noun="state">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="ackd" concept="has-been" type="boolean" noun="acknowledged">
      <predicate>has been acknowledged</predicate>
    </slot>
    <slot name="auto_esc" concept="does" type="boolean" noun="escalate automatically">
      <predicate>escalate automatically</predicate>
    </slot>
  </domain>
  <domain name="it_service_desk" thing="ticket" mention="your ticket">
    <intent name="open_a_new_support_ticket" transactional="true">
      <goal>open a ticket</goal>
      <success>your ticket has been opened</success>
    </intent>
    <intent name="check_progress_of_a_ticket" reports="true">
      <goal>check on a ticket</goal>
    </intent>
    <intent name="escalate_an_existing_ticket" transactional="true">
      <goal>escalate the ticket</goal>
      <success>your ticket has been escalated</success>
    </intent>
    <slot name="support_ticket_number" concept="identifier" type="code" noun="ticket number" mention="ticket X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="summary_of_the_problem" concept="problem" type="text" noun="problem">
      <modifier>about X</modifier>
      <predicate>be about X</predicate>
      <question>What's going wrong?</question>
    </slot>
    <slot name="asset_tag_of_the_device" concept="related-id" type="code" noun="asset tag">
      <modifier>for device X</modifier>
      <predicate>concern device X</predicate>
    </slot>
    <slot name="employee_who_reported_it" concept="reported-by" type="name" noun="reporter">
      <predicate>was raised by X</predicate>
    </slot>
    <slot name="technician_working_on_it" concept="assignee" type="name" noun="technician">
      <predicate>be assigned to X</predicate>
      <clause>X is working on it</clause>
    </slot>
    <slot name="team_responsible_for_it" concept="group" type="name" noun="responsible team">
      <predicate>be with the X team</predicate>
      <modifier>to the X team</modifier>
    </slot>
    <slot name="priority_of_the_ticket" concept="degree" type="category" noun="priority">
      <predicate>have X priority</predicate>
      <adjective>X-priority</adjective>
    </slot>
    <slot name="current_state_of_the_ticket" concept="status" type="status" noun="state">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="date_the_ticket_was_opened" concept="created-date" type="date" noun="opening date">
      <predicate>was opened on X</predicate>
    </slot>
    <slot name="date_a_fix_is_expected" concept="expected-date" type="date" noun="expected fix date" of="fix">
      <predicate>should be fixed by X</predicate>
    </slot>
    <slot name="number_of_tickets_ahead" concept="existing-count" type="count" noun="number of tickets ahead head=number" unit="tickets ahead">
      <clause>there are X tickets ahead of yours</clause>
    </slot>
    <slot name="reason_for_delay_or_escalation" concept="reason" type="reason" noun="reason">
      <modifier>because X</modifier>
    </slot>
    <slot name="remote_access_is_permitted" concept="fact" type="boolean" noun="remote access is permitted">
      <clause>you allow remote access</clause>
    </slot>
    <slot name="a_loan_laptop_is_needed" concept="wants" type="boolean" noun="a loan laptop">
      <clause>you need a loan laptop</clause>
    </slot>
  </domain>
</grammar>
