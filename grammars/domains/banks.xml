<?xml version="1.0" encoding="UTF-8"?>
<!-- Bank accounts in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="Banks_1" thing="account">
    <intent name="CheckBalance" reports="true">
      <goal>check your balance</goal>
    </intent>
    <intent name="TransferMoney" transactional="true">
      <goal weight="2">make a transfer</goal>
      <goal acts="offer-intent">transfer money</goal>
      <success weight="2">your transfer has been made</success>
      <success>the transfer was successful</success>
    </intent>

    <slot name="balance" type="money" noun="balance">
      <clause>the balance is X</clause>
    </slot>
    <slot name="amount" type="money" noun="amount">
      <modifier about="task">of X</modifier>
      <clause>the amount is X</clause>
      <action acts="request implicit-confirm explicit-confirm">transfer X</action>
    </slot>
    <slot name="account_type" type="category" noun="account type" follows="balance">
      <modifier about="task" acts="confirmation offer outcome follow-up">from your X account</modifier>
      <clause about="task">the money comes from your X account</clause>
      <clause about="thing">this is your X account</clause>
      <clause intents="CheckBalance" acts="offer">this is your X account</clause>
      <action acts="request implicit-confirm explicit-confirm">use your X account</action>
      <question>Which account would you like to use?</question>
    </slot>
    <slot name="recipient_account_name" type="name" noun="name of the recipient">
      <modifier about="task">to X</modifier>
      <clause>the recipient is X</clause>
      <question>Who would you like to send the money to?</question>
    </slot>
    <slot name="recipient_account_type" type="category" noun="account type of the recipient"
          follows="recipient_account_name">
      <modifier about="task">into their X account</modifier>
      <clause>the money goes into their X account</clause>
      <question>What type of account does the recipient have?</question>
    </slot>
  </domain>

  <!-- An account and its balance are one fact, and so are a recipient and their account. -->
  <operation name="account" stage="unit">
    <rule>
      <first>be.v[declarative](I: ?balance=balance.n, II: ?amount.value)</first>
      <second>be.v[declarative](I: ?this, II: ?account=account.n(?kind...))</second>
      <result>have.v(I: you, II: ?amount, ATTR: in(II: ?account(?kind...)))</result>
    </rule>
    <rule>
      <first>?s{to(II: ?recipient.value)}</first>
      <second>?t{into(II: ?account=account.n(POSS: ?owner, ?kind...))}</second>
      <result>?s{to(II: ?account(POSS: ?recipient, ?kind...))}</result>
    </rule>
    <example domain="Banks_1" intent="CheckBalance" first="inform(balance=$90)" second="inform(account_type=savings)">
      You have $90 in your savings account.
    </example>
  </operation>
</grammar>
