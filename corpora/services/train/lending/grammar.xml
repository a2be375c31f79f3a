<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="credit_card_account" thing="card" mention="your card">
    <intent name="get_statement" reports="true">
      <goal>check your statement</goal>
    </intent>
    <intent name="pay_bill" transactional="true">
      <goal>pay your bill</goal>
      <success>your payment has gone through</success>
    </intent>
    <intent name="raise_limit" transactional="true">
      <goal>raise your limit</goal>
      <success>your limit has been raised</success>
    </intent>
    <slot name="card_name" concept="name" type="name" noun="card name" mention="your X card" identifies="true">
      <modifier>for your X card</modifier>
    </slot>
    <slot name="credit_limit" concept="money-limit" type="money" noun="credit limit">
      <predicate>have a credit limit of X</predicate>
      <action>can spend up to X</action>
    </slot>
    <slot name="requested_limit" concept="other-money" type="money" noun="requested limit">
      <modifier>to X</modifier>
      <question>What limit would you like?</question>
    </slot>
    <slot name="amount_owed" concept="amount-due" type="money" noun="amount owed">
      <clause>you owe X</clause>
    </slot>
    <slot name="minimum_payment" concept="payment" type="money" noun="minimum payment">
      <action>need to pay at least X</action>
      <predicate>have a minimum payment of X</predicate>
    </slot>
    <slot name="payment_due_date" concept="due-date" type="date" noun="payment due date" of="payment">
      <clause>your payment is due on X</clause>
    </slot>
    <slot name="payment_amount" concept="amount" type="money" noun="payment amount">
      <object>X</object>
      <question>How much would you like to pay?</question>
    </slot>
    <slot name="purchase_apr" concept="measure" type="measure" noun="purchase APR">
      <predicate>charge X on purchases</predicate>
    </slot>
    <slot name="reward_points" concept="own-count" type="count" noun="number of reward points" unit="points">
      <action>have X reward points</action>
    </slot>
    <slot name="decline_reason" concept="reason" type="reason" noun="decline reason">
      <question>Why was it declined?</question>
    </slot>
    <slot name="autopay" concept="enabled" type="boolean" noun="automatic payments">
      <predicate>have autopay turned on</predicate>
    </slot>
    <slot name="is_frozen" concept="is" type="boolean" noun="frozen">
      <predicate>be frozen</predicate>
    </slot>
    <slot name="foreign_fees" concept="does" type="boolean" noun="charge foreign transaction fees">
      <predicate>charge foreign transaction fees</predicate>
    </slot>
  </domain>
  <domain name="mortgage_sourcing" thing="mortgage">
    <intent name="source_products">
      <goal>find a mortgage</goal>
    </intent>
    <intent name="submit_dip" transactional="true">
      <goal>apply for a decision in principle</goal>
      <success>your application has been submitted</success>
    </intent>
    <intent name="case_tracking" reports="true">
      <goal>check your application</goal>
    </intent>
    <slot name="lender" concept="supplier" type="name" noun="lender">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="rate_basis" concept="kind" type="category" noun="rate basis">
      <adjective>X</adjective>
      <question>What kind of rate would you like?</question>
    </slot>
    <slot name="pay_rate" concept="measure" type="measure" noun="initial rate">
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
    </slot>
    <slot name="svr" concept="measure" type="measure" noun="reversion rate">
      <predicate>revert to X</predicate>
    </slot>
    <slot name="max_ltv" concept="measure" type="measure" noun="maximum loan-to-value" unit="percent">
      <predicate>lend up to X% of the property's value</predicate>
    </slot>
    <slot name="advance" concept="amount" type="money" noun="advance">
      <modifier>of X</modifier>
      <action>borrow X</action>
      <question>How much do you need to borrow?</question>
    </slot>
    <slot name="term_yrs" concept="term" type="duration" noun="term" unit="years">
      <modifier>over X years</modifier>
      <predicate>run for X years</predicate>
    </slot>
    <slot name="cmi" concept="payment" type="money" noun="monthly instalment">
      <predicate>cost X a month</predicate>
      <action>pay X a month</action>
    </slot>
    <slot name="arr_fee" concept="fee" type="money" noun="arrangement fee">
      <predicate>have an arrangement fee of X</predicate>
      <predicate when="zero">have no arrangement fee</predicate>
    </slot>
    <slot name="valuation" concept="worth" type="money" noun="valuation" of="property">
      <clause>the property is valued at X</clause>
    </slot>
    <slot name="case_stage" concept="status" type="status" noun="case stage" of="application">
      <clause when="done">your application has been X</clause>
      <clause when="state">your application is X</clause>
    </slot>
    <slot name="erc_applies" concept="has" type="boolean" noun="an early repayment charge">
      <predicate>have an early repayment charge</predicate>
    </slot>
    <slot name="portable" concept="is" type="boolean" noun="portable">
      <predicate>can be moved to a new home</predicate>
    </slot>
    <slot name="ftb" concept="user-is" type="boolean" noun="a first-time buyer">
      <clause>you are a first-time buyer</clause>
      <question>Is this your first home?</question>
    </slot>
  </domain>
  <domain name="personalLoanApi" thing="loan">
    <intent name="getQuotes">
      <goal>get a loan quote</goal>
    </intent>
    <intent name="createApplication" transactional="true">
      <goal>apply for a loan</goal>
      <success>your application is in</success>
    </intent>
    <intent name="getLoan" reports="true">
      <goal>check your loan</goal>
    </intent>
    <slot name="loanId" concept="identifier" type="code" noun="loan ID" mention="loan X" identifies="true">
      <modifier>for loan X</modifier>
    </slot>
    <slot name="principal" concept="amount" type="money" noun="principal">
      <modifier>of X</modifier>
      <predicate>be for X</predicate>
      <question>How much would you like to borrow?</question>
    </slot>
    <slot name="termMonths" concept="term" type="duration" noun="repayment term" unit="months">
      <modifier>over X months</modifier>
      <predicate>run for X months</predicate>
    </slot>
    <slot name="loanPurpose" concept="purpose" type="category" noun="loan purpose">
      <modifier>for X</modifier>
      <question>What is the loan for?</question>
    </slot>
    <slot name="apr" concept="measure" type="measure" noun="APR" unit="percent">
      <modifier>at X% APR</modifier>
      <predicate>have an APR of X%</predicate>
    </slot>
    <slot name="totalRepayable" concept="total" type="money" noun="total repayable" less="cheap" more="expensive">
      <action>repay X in total</action>
      <predicate>come to X in all</predicate>
    </slot>
    <slot name="paymentsRemaining" concept="remaining" type="count" noun="number of payments remaining" unit="payments">
      <action>have X payments left</action>
    </slot>
    <slot name="nextPaymentDate" concept="event-date" type="date" noun="next payment date" of="next payment">
      <clause>your next payment is on X</clause>
    </slot>
    <slot name="creditScore" concept="own-measure" type="measure" noun="credit score">
      <clause>your credit score is X</clause>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="failureReason" concept="reason" type="reason" noun="failure reason">
      <question>What went wrong?</question>
    </slot>
    <slot name="requiresGuarantor" concept="requires" type="boolean" noun="a guarantor">
      <predicate>need a guarantor</predicate>
    </slot>
    <slot name="allowsOverpayments" concept="allows" type="boolean" noun="overpayments">
      <predicate>allow overpayments</predicate>
    </slot>
    <slot name="isHomeowner" concept="user-is" type="boolean" noun="a homeowner">
      <action>own your home</action>
    </slot>
  </domain>
  <domain name="workplace_pension" thing="pension" mention="your pension">
    <intent name="view_pension" reports="true">
      <goal>check your pension</goal>
    </intent>
    <intent name="change_contribution" transactional="true">
      <goal>change your contribution</goal>
      <success>your contribution has been changed</success>
    </intent>
    <intent name="switch_fund" transactional="true">
      <goal>switch funds</goal>
      <success>your pension has been moved</success>
    </intent>
    <slot name="policy_number" concept="identifier" type="code" noun="policy number" mention="pension X" identifies="true">
      <modifier>for pension X</modifier>
    </slot>
    <slot name="pot_value" concept="worth" type="money" noun="pot value">
      <predicate>be worth X</predicate>
    </slot>
    <slot name="employee_contribution" concept="own-measure" type="measure" noun="employee contribution">
      <action>pay in X</action>
      <question>How much would you like to pay in?</question>
    </slot>
    <slot name="employer_contribution" concept="other-measure" type="measure" noun="employer contribution">
      <clause>your employer pays in X</clause>
    </slot>
    <slot name="employer_name" concept="employer" type="name" noun="employer name">
      <modifier>with X</modifier>
      <predicate>be through X</predicate>
    </slot>
    <slot name="current_fund" concept="container" type="name" noun="current fund">
      <predicate>be invested in X</predicate>
      <modifier>from X</modifier>
    </slot>
    <slot name="new_fund" concept="target" type="name" noun="new fund">
      <modifier>to X</modifier>
      <question>Which fund would you like to move to?</question>
    </slot>
    <slot name="risk_level" concept="degree" type="category" noun="risk level">
      <predicate>be X risk</predicate>
    </slot>
    <slot name="retirement_age" concept="own-measure" type="measure" noun="retirement age">
      <action>retire at X</action>
    </slot>
    <slot name="projected_annual_income" concept="income" type="money" noun="projected annual income" per="per year">
      <predicate>could pay X a year</predicate>
    </slot>
    <slot name="beneficiary" concept="person" type="name" noun="beneficiary">
      <clause>X is your beneficiary</clause>
    </slot>
    <slot name="effective_date" concept="start-date" type="date" noun="effective date" of="change">
      <modifier>from X</modifier>
      <clause>the change takes effect on X</clause>
    </slot>
    <slot name="salary_sacrifice" concept="does" type="boolean" noun="use salary sacrifice">
      <predicate>use salary sacrifice</predicate>
    </slot>
    <slot name="lump_sum_taken" concept="fact" type="boolean" noun="the lump sum has been taken">
      <clause>you have taken your lump sum</clause>
    </slot>
  </domain>
  <domain name="travel_money_desk" thing="order">
    <intent name="ask_rate" reports="true">
      <goal>check a rate</goal>
    </intent>
    <intent name="order_cash" transactional="true">
      <goal>order currency</goal>
      <success>your currency is ordered</success>
    </intent>
    <intent name="find_shop">
      <goal>find an exchange office</goal>
    </intent>
    <slot name="have_money" concept="source" type="name" noun="currency you have" head="currency">
      <modifier>from X</modifier>
      <question>Which currency are you changing?</question>
    </slot>
    <slot name="want_money" concept="target" type="name" noun="currency you want" head="currency">
      <modifier>into X</modifier>
      <question>Which currency do you need?</question>
    </slot>
    <slot name="how_much" concept="amount" type="money" noun="sum">
      <object>X</object>
      <question>How much would you like to change?</question>
    </slot>
    <slot name="gets_back" concept="other-money" type="money" noun="sum you receive" head="sum">
      <action>get X</action>
    </slot>
    <slot name="todays_course" concept="other-measure" type="measure" noun="exchange rate">
      <modifier>at a rate of X</modifier>
      <clause>the rate is X</clause>
    </slot>
    <slot name="our_cut" concept="fee" type="money" noun="commission">
      <modifier>with X commission</modifier>
      <predicate when="zero">be commission-free</predicate>
    </slot>
    <slot name="shop" concept="pickup-place" type="place" noun="shop">
      <modifier>for collection at X</modifier>
      <action>collect it at X</action>
    </slot>
    <slot name="shop_far" concept="distance" type="measure" noun="distance to the shop" head="distance" of="shop">
      <clause>the shop is X away</clause>
    </slot>
    <slot name="shop_shuts" concept="closing-time" type="time" noun="closing time" of="shop">
      <clause>the shop closes at X</clause>
    </slot>
    <slot name="ready_day" concept="ready-date" type="date" noun="ready day">
      <predicate>will be ready on X</predicate>
    </slot>
    <slot name="order_code" concept="reference" type="code" noun="order code">
      <clause>your order code is X</clause>
    </slot>
    <slot name="small_notes" concept="wants" type="boolean" noun="small notes">
      <modifier>in small notes</modifier>
      <question>Would you like small notes?</question>
    </slot>
    <slot name="need_passport" concept="requires" type="boolean" noun="a passport">
      <clause>you need to show your passport</clause>
    </slot>
    <slot name="buy_back" concept="includes" type="boolean" noun="a buy-back guarantee">
      <predicate>include a buy-back guarantee</predicate>
    </slot>
  </domain>
</grammar>
