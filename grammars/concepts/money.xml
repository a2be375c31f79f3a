<?xml version="1.0" encoding="UTF-8"?>
<!-- Money. {per} is the period or item that the schema gives: "per month", "per person". -->
<grammar version="1">
  <inference>

    <!-- What the thing costs -->
    <concept name="price" type="money" noun="price" less="cheap" more="expensive">
      <names>price, cost, fare, rate, unit price, price per night, nightly rate, hourly rate, daily rate, monthly price,
        monthly cost, tariff, how much, charge, asking price, list price, price per person, pricing, expense, selling
        price, price tag, price each, ticket price, ticket cost, cost per ticket, seat price, seat cost, cost per night,
        nightly cost, nightly charge, cost per day, price per day, cost per person, fee per person, amount charged,
        ticket fare</names>
      <predicate>cost X {unit} {per}</predicate>
      <clause if="head:cost|price|fare">{activity} costs X {unit} {per}</clause>
      <modifier acts="offer confirm">for X {unit} {per}</modifier>
    </concept>

    <!-- What it all comes to -->
    <concept name="total" type="money" noun="total" less="cheap" more="expensive" order="81">
      <names>total, total price, total cost, total amount, grand total, total charge, overall cost, total fare, sum
        total, full price, total sum, overall price, full cost, complete cost, entire cost, whole cost, total fee, total
        bill, final price, final cost, full charge, aggregate cost, all-in price</names>
      <predicate if="thing:order|bill|invoice|basket|cart|booking|quote">come to X {unit}</predicate>
      <predicate unless="thing:order|bill|invoice|basket|cart|booking|quote">cost X {unit} in total</predicate>
      <modifier>for a total of X {unit}</modifier>
    </concept>

    <!-- What it is expected to cost -->
    <concept name="estimate" type="money" noun="estimated cost">
      <names>estimated cost, estimate, quote, quoted price, estimated price, approximate cost, cost estimate, estimated
        fare, expected cost</names>
      <predicate>cost an estimated X {unit} {per}</predicate>
      <modifier>at an estimated X {unit} {per}</modifier>
    </concept>

    <!-- The lowest price on offer -->
    <concept name="starting-price" type="money" noun="starting price">
      <names>starting price, price from, from price, lowest price, starts from</names>
      <predicate>start at X {unit} {per}</predicate>
      <modifier>from X {unit} {per}</modifier>
    </concept>

    <!-- The most that the user will pay -->
    <concept name="budget" type="money" noun="budget">
      <names>budget, maximum price, maximum budget, price limit, maximum cost, spending limit, price ceiling, price cap,
        maximum spend</names>
      <modifier>for up to X {unit} {per}</modifier>
      <action>spend up to X {unit} {per}</action>
      <clause>your budget is X {unit} {per}</clause>
    </concept>

    <!-- The sum that is sent, paid, borrowed or claimed -->
    <concept name="amount" type="money" broad="true" noun="amount" order="10">
      <names>amount, sum, payment amount, transfer amount, amount of money, money, funds, amount requested, value, cash
        amount, principal, transaction amount, amount to send, sum to transfer, amount to transfer, transfer value,
        payment value, sum to send, amount to pay, transfer sum, dollar amount, remittance</names>
      <object intents="{money-intents}">X</object>
      <modifier about="task" intents="{payment-intents}">of X {unit}</modifier>
      <modifier unless="task:@money|@payment">for X {unit}</modifier>
      <predicate unless="thing:account|card|wallet">be for X {unit}</predicate>
      <question>How much would you like to {money-verb}?</question>
      <question unless="task:@money">How much is it for?</question>
    </concept>

    <!-- A charge besides the price, with its noun: late fee, deposit, tax, excess -->
    <concept name="fee" type="money" noun="fee" order="81">
      <names>fee, late fee, service fee, deposit, tax, surcharge, penalty, cancellation fee, annual fee, booking fee,
        delivery fee, shipping fee, fine, commission, setup fee, excess, deductible, duty, admin fee, entry fee, service
        charge, toll, copay, co-payment, levy, premium surcharge, handling fee, processing fee, joining fee, membership
        fee, application fee, filing fee, transfer fee, exit fee, call-out charge, call-out fee, postage, shipping cost,
        delivery charge, gratuity, VAT, security deposit, no-show fee, standing charge, late charge, overage charge,
        restocking fee</names>
      <clause if="head:cost|price|fare">{activity} costs X {unit} {per}</clause>
      <clause unless="head:cost|price|fare">there is a {noun} of X {unit} {per}</clause>
      <modifier>with a {noun} of X {unit} {per}</modifier>
      <question>How much is the {noun}?</question>
    </concept>

    <!-- What the user pays regularly: premium, rent, instalment -->
    <concept name="payment" type="money" noun="monthly payment" order="81">
      <names>monthly payment, premium, rent, installment, instalment, repayment, minimum payment, contribution, monthly
        rent, monthly premium, down payment, subscription fee, monthly fee, annual premium, monthly installment, weekly
        rent, dues, tuition, mortgage payment, monthly repayment, monthly contribution, retainer</names>
      <predicate>have a {noun} of X {unit} {per}</predicate>
      <modifier>with a {noun} of X {unit} {per}</modifier>
      <question>How much is the {noun}?</question>
    </concept>

    <!-- What is in an account or on a card -->
    <concept name="balance" type="money" noun="balance">
      <names>balance, current balance, available balance, remaining balance, account balance, available credit, funds
        available, closing balance, available funds, funds in account, money in account, account funds, holdings, cash
        on hand, amount available</names>
      <predicate>have a {noun} of X {unit}</predicate>
      <modifier>with a {noun} of X {unit}</modifier>
    </concept>

    <!-- What the user owes -->
    <concept name="amount-due" type="money" noun="amount due">
      <names>amount due, balance due, outstanding amount, amount owed, outstanding balance, owed, total due, due amount,
        arrears, amount owing, amount payable, to pay</names>
      <clause>you owe X {unit}</clause>
      <modifier>with X {unit} due</modifier>
    </concept>

    <!-- What the user has paid -->
    <concept name="amount-paid" type="money" noun="amount paid">
      <names>amount paid, paid amount, total paid, paid so far, paid to date</names>
      <clause>you have paid X {unit}</clause>
      <modifier>with X {unit} paid</modifier>
    </concept>

    <!-- What the user gets: refund, payout, rebate, bonus -->
    <concept name="refund" type="money" noun="refund">
      <names>refund, refund amount, payout, rebate, bonus, cashback, reimbursement, compensation, grant, award, credit
        amount, settlement, benefit, allowance payment, stipend, dividend, prize, prize money, reward, winnings, voucher
        value, trade-in value, subsidy, scholarship</names>
      <clause>you get a {noun} of X {unit} {per}</clause>
      <modifier>with a {noun} of X {unit} {per}</modifier>
    </concept>

    <!-- A reduction, as a sum or a percentage -->
    <concept name="discount" type="measure" noun="discount">
      <names>discount, discount percent, discount amount, reduction, markdown, discount rate, percent off</names>
      <predicate>come with a {noun} of X {unit}</predicate>
      <modifier>with a {noun} of X {unit}</modifier>
    </concept>

    <!-- What the user saves -->
    <concept name="savings" type="money" noun="savings">
      <names>savings, amount saved, saving, you save</names>
      <clause>you save X {unit} {per}</clause>
      <modifier>saving X {unit} {per}</modifier>
    </concept>

    <!-- What a job pays -->
    <concept name="salary" type="money" noun="salary">
      <names>salary, wage, pay, pay rate, hourly pay, annual salary, remuneration, hourly wage</names>
      <predicate>pay X {unit} {per}</predicate>
      <modifier>paying X {unit} {per}</modifier>
    </concept>

    <!-- What the user earns -->
    <concept name="income" type="money" noun="income">
      <names>income, annual income, earnings, monthly income, household income, gross pay, net pay, gross income,
        taxable income</names>
      <modifier>with a {noun} of X {unit} {per}</modifier>
      <clause>you have a {noun} of X {unit} {per}</clause>
      <question>What is your {noun}?</question>
    </concept>

    <!-- What it is worth -->
    <concept name="worth" type="money" noun="value">
      <names>value, worth, market value, valuation, declared value, current value, face value, monetary value</names>
      <predicate>be worth X {unit}</predicate>
      <modifier>worth X {unit}</modifier>
      <question>How much is it worth?</question>
    </concept>

    <!-- The most that it covers -->
    <concept name="coverage" type="money" noun="coverage">
      <names>coverage, coverage amount, sum insured, cover amount, coverage limit, insured amount, cover limit</names>
      <predicate>cover up to X {unit} {per}</predicate>
      <modifier>covering up to X {unit} {per}</modifier>
    </concept>

    <!-- A limit on spending or borrowing, with its noun -->
    <concept name="money-limit" type="money" noun="limit">
      <names>limit, credit limit, daily limit, spending cap, withdrawal limit, overdraft limit, daily budget, reserve
        price, cap, minimum bid, minimum spend, cover limit amount, liability limit, claim limit, price floor, maximum
        payout, allowance cap, minimum order, minimum deposit</names>
      <predicate>have a {noun} of X {unit} {per}</predicate>
      <modifier>with a {noun} of X {unit} {per}</modifier>
      <question>What {noun} would you like?</question>
    </concept>

    <!-- Any other sum -->
    <concept name="other-money" type="money" noun="amount" general="true">
      <names>subtotal, revenue, profit, tip, highest bid, current bid, original price, net amount, gross amount, spend,
        interest, previous price, renewal price, sale price, bid, offer price, base price, markup, margin amount,
        turnover, loss, equity, overdraft, death benefit, labor cost, parts cost</names>
      <clause if="head:cost|price|fare">{activity} costs X {unit} {per}</clause>
      <predicate unless="is:of-activity">have a {noun} of X {unit} {per}</predicate>
      <modifier>with a {noun} of X {unit} {per}</modifier>
    </concept>

    <!-- The currency that it is in -->
    <concept name="currency" type="text" noun="currency">
      <names>currency, currency code, denomination, ISO currency</names>
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which currency would you like?</question>
    </concept>

    <!-- How the user pays -->
    <concept name="payment-method" type="category" noun="payment method" order="78">
      <names>payment method, pay with, payment type, method of payment, payment option, pay by, payment mode, paid
        with</names>
      <modifier>paid by X</modifier>
      <action>pay by X</action>
      <question>How would you like to pay?</question>
    </concept>

    <!-- A band of prices: cheap, moderate -->
    <concept name="price-range" type="category" broad="true" noun="price range" order="78">
      <names>price range, price level, price category, price band, price bracket, affordability, cost level,
        expensiveness, price tier, cost range, cost category, budget level, spend bracket, price point, price class,
        cost bracket, priciness</names>
      <modifier>in the X price range</modifier>
      <predicate>be in the X price range</predicate>
      <question>What price range would you like?</question>
    </concept>
  </inference>
</grammar>
