<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Banks_1">
  <case acts="offer(account_type=savings, balance=$90)" intent="CheckBalance">
    <can>You have $90 in your savings account.</can>
    <never>How about</never>
  </case>
  <case acts="confirm(amount=$40, account_type=checking, recipient_account_name=Ana, recipient_account_type=savings)"
        intent="TransferMoney">
    <can>Please confirm: you would like to make a transfer of $40 from your checking account to Ana's savings account.</can>
  </case>
  <case acts="request(amount)" intent="TransferMoney">
    <can>How much would you like to transfer?</can>
  </case>
</testbed>
