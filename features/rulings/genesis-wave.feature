Feature: Genesis Wave

  @ruling:genesis-wave:dc8a4465 @cr:609.3
  Rule: A short library is revealed whole

    Scenario: Two cards for X of five
      Given Alice's library is "Grizzly Bears" and "Lightning Bolt"
      And Alice has "Genesis Wave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Genesis Wave" with X=5
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Alice has "Lightning Bolt" in graveyard

  @ruling:genesis-wave:5f5f23fa @cr:202.3a
  Rule: Lands always qualify

    Scenario: X of one puts in a Forest
      Given the top of Alice's library is "Forest"
      And Alice has "Genesis Wave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Genesis Wave" with X=1
      And Alice chooses "Forest"
      Then "Forest" is on the battlefield

  @ruling:genesis-wave:ed11af77
  Rule: Any of them may be passed over

    Scenario: The Bears go to the graveyard
      Given the top of Alice's library is "Grizzly Bears" and "Forest"
      And Alice has "Genesis Wave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Genesis Wave" with X=2
      And Alice chooses "Forest"
      Then "Forest" is on the battlefield
      And Alice has "Grizzly Bears" in graveyard

  @ruling:genesis-wave:a9969cdf @cr:603.6a
  Rule: They enter together and see each other

    Scenario: Soul Warden sees the Bears
      Given the top of Alice's library is "Grizzly Bears" and "Soul Warden"
      And Alice has "Genesis Wave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Genesis Wave" with X=2
      And Alice chooses "Grizzly Bears" and "Soul Warden"
      Then Alice has 21 life
