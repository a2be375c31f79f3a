<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="current_accounts" thing="account" mention="your account">
    <intent name="check_balance" reports="true">
      <goal>check your balance</goal>
    </intent>
    <intent name="move_money" transactional="true">
      <goal>move money</goal>
      <success>the money has been moved</success>
    </intent>
    <slot name="account_name" concept="name" type="name" noun="account name" mention="your X account" identifies="true">
      <modifier>in your X account</modifier>
    </slot>
    <slot name="balance" concept="balance" type="money" noun="balance">
      <predicate>have a balance of X</predicate>
      <action>have X</action>
    </slot>
    <slot name="pending_amount" concept="other-money" type="money" noun="pending amount">
      <clause>you have X in pending payments</clause>
    </slot>
    <slot name="overdraft_limit" concept="money-limit" type="money" noun="overdraft limit">
      <predicate>have an overdraft limit of X</predicate>
      <predicate when="zero">have no overdraft</predicate>
    </slot>
    <slot name="from_account" concept="source" type="name" noun="source account">
      <modifier>from your X account</modifier>
      <question>Which account should it come from?</question>
    </slot>
    <slot name="to_account" concept="target" type="name" noun="destination account">
      <modifier>to your X account</modifier>
      <question>Which account should it go to?</question>
    </slot>
    <slot name="amount" concept="amount" type="money" noun="amount">
      <object>X</object>
      <question>How much would you like to move?</question>
    </slot>
    <slot name="monthly_fee" concept="fee" type="money" noun="monthly fee" per="per month" less="cheap" more="expensive">
      <predicate>cost X a month</predicate>
      <predicate when="zero">have no monthly fee</predicate>
    </slot>
    <slot name="last_deposit_date" concept="past-event-date" type="date" noun="last deposit date" of="last deposit">
      <clause>your last deposit was on X</clause>
    </slot>
    <slot name="failure_reason" concept="reason" type="reason" noun="failure reason">
      <question>Why did it fail?</question>
    </slot>
    <slot name="is_joint" concept="is" type="boolean" noun="a joint account">
      <predicate>be a joint account</predicate>
    </slot>
    <slot name="paperless" concept="enabled" type="boolean" noun="paperless statements">
      <predicate>have paperless statements</predicate>
    </slot>
  </domain>
  <domain name="xborder_wires" thing="transfer" mention="your transfer">
    <intent name="init_wire" transactional="true">
      <goal>send money abroad</goal>
      <success>your transfer has been sent</success>
    </intent>
    <intent name="gpi_trace" reports="true">
      <goal>track your transfer</goal>
    </intent>
    <slot name="e2e_ref" concept="identifier" type="code" noun="transfer reference" mention="transfer X" identifies="true">
      <modifier>with reference X</modifier>
    </slot>
    <slot name="bene_nm" concept="recipient" type="name" noun="recipient">
      <modifier>to X</modifier>
      <predicate>be going to X</predicate>
      <question>Who is the money for?</question>
    </slot>
    <slot name="bene_fi" concept="target" type="name" noun="recipient's bank">
      <modifier>at X</modifier>
      <question>Which bank do they use?</question>
    </slot>
    <slot name="dest_ctry" concept="destination" type="place" noun="destination country">
      <modifier>in X</modifier>
      <question>Which country is it going to?</question>
    </slot>
    <slot name="instd_amt" concept="amount" type="money" noun="amount">
      <object>X</object>
      <predicate>be for X</predicate>
      <question>How much would you like to send?</question>
    </slot>
    <slot name="fx_rt" concept="measure" type="measure" noun="exchange rate">
      <modifier>at a rate of X</modifier>
      <predicate>use an exchange rate of X</predicate>
    </slot>
    <slot name="chgs" concept="fee" type="money" noun="fee" less="cheap" more="expensive">
      <predicate>carry a fee of X</predicate>
      <predicate when="zero">be free</predicate>
    </slot>
    <slot name="val_dt" concept="expected-date" type="date" noun="arrival date">
      <predicate>should arrive on X</predicate>
    </slot>
    <slot name="cutoff" concept="closing-time" type="time" noun="cut-off time">
      <clause>the cut-off for same-day transfers is X</clause>
    </slot>
    <slot name="rmt_inf" concept="message" type="text" noun="payment note">
      <modifier>with the note X</modifier>
      <question>What note should go with it?</question>
    </slot>
    <slot name="tx_sts" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="cop_ok" concept="fact" type="boolean" noun="the recipient has been verified">
      <clause>the recipient has been verified</clause>
    </slot>
    <slot name="rcl" concept="can-be" type="boolean" noun="recalled">
      <predicate>can be recalled</predicate>
    </slot>
  </domain>
  <domain name="savingsProductsApi" thing="savings account">
    <intent name="listSavingsProducts">
      <goal>find a savings account</goal>
    </intent>
    <intent name="openAccount" transactional="true">
      <goal>open a savings account</goal>
      <success>your account is open</success>
    </intent>
    <slot name="productName" concept="name" type="name" noun="account name" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="aer" concept="measure" type="measure" noun="interest rate" unit="percent">
      <modifier>at X%</modifier>
      <predicate>pay X% interest</predicate>
    </slot>
    <slot name="termMonths" concept="term" type="duration" noun="term" unit="months" less="short" more="long">
      <modifier>for X months</modifier>
      <predicate>be fixed for X months</predicate>
    </slot>
    <slot name="minDeposit" concept="other-money" type="money" noun="minimum deposit">
      <predicate>need at least X to open</predicate>
    </slot>
    <slot name="maxBalance" concept="money-limit" type="money" noun="maximum balance">
      <predicate>can hold up to X</predicate>
    </slot>
    <slot name="initialDeposit" concept="amount" type="money" noun="opening deposit">
      <modifier>with X</modifier>
      <question>How much would you like to pay in?</question>
    </slot>
    <slot name="noticeDays" concept="time-span" type="duration" noun="notice period" unit="days">
      <predicate>need X days of notice for withdrawals</predicate>
      <predicate when="zero">need no notice</predicate>
    </slot>
    <slot name="withdrawalsPerYear" concept="maximum-count" type="count" noun="yearly withdrawal limit" unit="withdrawals">
      <predicate>allow X withdrawals a year</predicate>
    </slot>
    <slot name="interestFrequency" concept="frequency" type="text" noun="interest frequency">
      <predicate>pay interest X</predicate>
    </slot>
    <slot name="maturityDate" concept="expiry-date" type="date" noun="maturity date">
      <predicate>mature on X</predicate>
    </slot>
    <slot name="minAge" concept="minimum-age" type="measure" noun="minimum age">
      <action>must be at least X</action>
    </slot>
    <slot name="taxFree" concept="is" type="boolean" noun="tax-free">
      <adjective>tax-free</adjective>
      <predicate>be tax-free</predicate>
    </slot>
  </domain>
  <domain name="card_disputes" thing="dispute" mention="your dispute">
    <intent name="dispute_charge" transactional="true">
      <goal>dispute a charge</goal>
      <success>your dispute has been opened</success>
    </intent>
    <intent name="dispute_status" reports="true">
      <goal>check your dispute</goal>
    </intent>
    <intent name="replace_card" transactional="true">
      <goal>replace your card</goal>
      <success>your new card has been ordered</success>
    </intent>
    <slot name="case_id" concept="identifier" type="code" noun="case number" mention="case X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="merchant" concept="supplier" type="name" noun="merchant">
      <modifier>with X</modifier>
      <predicate>be with X</predicate>
      <question>Who charged you?</question>
    </slot>
    <slot name="disputed_amount" concept="amount" type="money" noun="disputed amount">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>How much was the charge?</question>
    </slot>
    <slot name="charge_date" concept="past-event-date" type="date" noun="charge date" of="charge">
      <clause>the charge was made on X</clause>
    </slot>
    <slot name="dispute_reason" concept="reason" type="reason" noun="reason for the dispute" head="reason">
      <question>What is wrong with the charge?</question>
    </slot>
    <slot name="stage" concept="status" type="status" noun="stage">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="provisional_credit" concept="refund" type="money" noun="provisional credit">
      <clause>you have a provisional credit of X</clause>
    </slot>
    <slot name="evidence_needed" concept="requirements" type="text" noun="evidence needed" head="evidence">
      <clause>we need X</clause>
    </slot>
    <slot name="respond_by" concept="deadline" type="date" noun="reply deadline">
      <clause>you need to reply by X</clause>
    </slot>
    <slot name="case_handler" concept="handler" type="name" noun="case handler">
      <predicate>be being handled by X</predicate>
    </slot>
    <slot name="card_blocked" concept="fact" type="boolean" noun="your card has been blocked">
      <clause>your card has been blocked</clause>
    </slot>
    <slot name="has_card" concept="user-has" type="boolean" noun="the card">
      <action>have the card with you</action>
      <question>Do you have the card with you?</question>
    </slot>
  </domain>
  <domain name="atm_loc" thing="ATM">
    <intent name="find_atm">
      <goal>find an ATM</goal>
    </intent>
    <intent name="cash_code" transactional="true">
      <goal>get cash without a card</goal>
      <success>your cash is ready to collect</success>
    </intent>
    <slot name="site" concept="venue-name" type="name" noun="location" mention="the ATM at X" identifies="true">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="area" concept="city" type="place" noun="area">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="op" concept="operator" type="name" noun="operator">
      <predicate>be run by X</predicate>
    </slot>
    <slot name="walk_min" concept="time-away" type="duration" noun="walking time" unit="minutes" less="close" more="far">
      <predicate>be X minutes away on foot</predicate>
    </slot>
    <slot name="fee" concept="fee" type="money" noun="fee" less="cheap" more="expensive">
      <predicate>charge X a withdrawal</predicate>
      <predicate when="zero">be free to use</predicate>
    </slot>
    <slot name="max_wd" concept="money-limit" type="money" noun="withdrawal limit">
      <predicate>give out up to X</predicate>
    </slot>
    <slot name="hrs" concept="opening-hours" type="text" noun="opening hours">
      <predicate>be open X</predicate>
    </slot>
    <slot name="ccy" concept="features" type="text" noun="currencies">
      <predicate>dispense X</predicate>
    </slot>
    <slot name="amt" concept="amount" type="money" noun="amount">
      <object>X</object>
      <question>How much cash do you need?</question>
    </slot>
    <slot name="ttl_min" concept="validity" type="duration" noun="code validity" unit="minutes" of="code">
      <clause>your code is valid for X minutes</clause>
    </slot>
    <slot name="dep" concept="does" type="boolean" noun="take deposits">
      <predicate>take deposits</predicate>
    </slot>
    <slot name="audio" concept="has" type="boolean" noun="audio guidance">
      <predicate>have audio guidance</predicate>
    </slot>
  </domain>
</grammar>
