Feature: Battlefield

  @cr:403.2
  Rule: Effects look only at the battlefield unless they say more

    Scenario: An anthem and a sweeper both miss the card in hand
      Given Alice controls "Glorious Anthem" and "Grizzly Bears"
      And Alice has "Hill Giant" in hand
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then "Grizzly Bears" is in Alice's graveyard
      And "Hill Giant" is 3/3 and in Alice's hand

  @cr:403.3
  Rule: Whatever is on the battlefield is a permanent, and nothing else is

    Scenario: Boomerang can take a token or a land but not a spell
      Given Bob controls "Forest"
      And Bob controls 1 Treasure token
      And Alice has "Grizzly Bears" and "Boomerang" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Alice can cast "Boomerang" targeting "Forest"
      And Alice can cast "Boomerang" targeting the "Treasure" token
      And Alice cannot cast "Boomerang" targeting "Grizzly Bears"
      When the stack resolves
      Then Alice can cast "Boomerang" targeting "Grizzly Bears"

  @cr:403.4
  Rule: A returning permanent has no past

    Scenario: A blinked Ajani can be used again
      Given Alice controls "Ajani Goldmane"
      When Alice activates and resolves the "+1" ability of "Ajani Goldmane"
      And Alice applies the effect "Exile target permanent, then return it to the battlefield under its owner's control." targeting "Ajani Goldmane"
      And Alice activates and resolves the "+1" ability of "Ajani Goldmane"
      Then Alice has 24 life
      And "Ajani Goldmane" has 5 loyalty
