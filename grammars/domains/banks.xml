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
      <action acts="request explicit-confirm implicit-confirm">transfer X</action>
    </slot>
    <slot name="account_type" type="category" noun="account type">
      <modifier about="task" acts="confirmation offer outcome follow-up">from your X account</modifier>
      <clause about="task">the money comes from your X account</clause>
      <clause about="thing">that is for your X account</clause>
      <clause intents="CheckBalance" acts="offer">that is for your X account</clause>
      <action acts="request implicit-confirm explicit-confirm">use your X account</action>
      <question>Which account would you like to use?</question>
    </slot>
    <slot name="recipient_account_name" type="name" noun="name of the recipient">
      <modifier about="task">to X</modifier>
      <clause>the recipient is X</clause>
      <question>Who would you like to send the money to?</question>
    </slot>
    <slot name="recipient_account_type" type="category" noun="recipient's account type">
      <modifier about="task">into their X account</modifier>
      <clause>the money goes into their X account</clause>
      <question>What type of account does the recipient have?</question>
    </slot>
  </domain>
</grammar>
