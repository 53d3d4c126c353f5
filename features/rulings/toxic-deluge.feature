Feature: Toxic Deluge

  @ruling:toxic-deluge:cebad581 @cr:611.2c
  Rule: Later arrivals are not shrunk

    Scenario: Bears that enter afterwards stay 2/2
      Given Bob controls "Hill Giant"
      And Alice has "Toxic Deluge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Toxic Deluge" with X=2
      And "Grizzly Bears" enters under Alice's control
      Then "Hill Giant" is 1/1
      And "Grizzly Bears" is 2/2
      And Alice has 18 life

  @ruling:toxic-deluge:d695db82 @cr:107.3a
  Rule: X is still chosen and paid when the spell is free

    Scenario: Omniscience does not force X to zero
      Given Alice controls "Omniscience"
      And Bob controls "Hill Giant"
      And Alice has "Toxic Deluge" in hand
      When Alice casts and resolves "Toxic Deluge" using "Omniscience" with X=3
      Then "Hill Giant" is in Bob's graveyard
      And Alice has 17 life
