Feature: Oko, Thief of Crowns

  @ruling:oko-thief-of-crowns:d1cd8ea2 @cr:205.1a @cr:105.3
  Rule: The Elk loses its other colours and types but keeps its supertypes

    Scenario: Sharuum is just a legendary green Elk
      Given Alice controls "Oko, Thief of Crowns"
      And Bob controls "Sharuum the Hegemon"
      When Alice activates and resolves the "+1" ability of "Oko, Thief of Crowns" targeting "Sharuum the Hegemon"
      Then "Sharuum the Hegemon" has the type line "Legendary Creature — Elk"
      And "Sharuum the Hegemon" is green and monocolored

  @ruling:oko-thief-of-crowns:816b1ec3 @cr:611.2a
  Rule: The exchange is for good

    Scenario: Alice keeps the Giant after it grows and the turn ends
      Given Alice controls "Oko, Thief of Crowns" and "Ornithopter"
      And "Oko, Thief of Crowns" has 5 loyalty
      And Bob controls "Hill Giant"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "-5" ability of "Oko, Thief of Crowns" targeting "Ornithopter" and "Hill Giant"
      And Alice casts and resolves "Giant Growth" targeting "Hill Giant"
      And the turn ends
      Then Alice controls "Hill Giant"
      And Bob controls "Ornithopter"

  @ruling:oko-thief-of-crowns:d917643f @cr:613.7
  Rule: The Elk keeps abilities that it gains later

    Scenario: Jump makes it fly
      Given Alice controls "Oko, Thief of Crowns" and "Serra Angel"
      And Alice has "Jump" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Oko, Thief of Crowns" targeting "Serra Angel"
      And Alice casts and resolves "Jump" targeting "Serra Angel"
      Then "Serra Angel" has flying
      And "Serra Angel" does not have vigilance

  @ruling:oko-thief-of-crowns:34870863 @cr:611.2a
  Rule: Something that was a creature for a turn stays an Elk

    Scenario: Mutavault is still an Elk next turn
      Given Alice controls "Oko, Thief of Crowns" and "Mutavault"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice activates and resolves the "+1" ability of "Oko, Thief of Crowns" targeting "Mutavault"
      And the turn ends
      Then "Mutavault" is a 3/3 green Elk creature

  @ruling:oko-thief-of-crowns:582daa73 @cr:301.5d @cr:303.4e
  Rule: Attachments neither change hands nor fall off in the exchange

    Scenario: Bob keeps what is on the Bears he loses
      Given Alice controls "Oko, Thief of Crowns" and "Ornithopter"
      And "Oko, Thief of Crowns" has 5 loyalty
      And Bob controls "Grizzly Bears"
      And Bob controls "Flight" attached to "Grizzly Bears"
      And Bob controls "Short Sword" attached to "Grizzly Bears"
      When Alice activates and resolves the "-5" ability of "Oko, Thief of Crowns" targeting "Ornithopter" and "Grizzly Bears"
      Then Alice controls "Grizzly Bears"
      And Bob controls "Flight" and "Short Sword"
      And "Short Sword" is attached to "Grizzly Bears"

    Scenario: The Bonesplitter that Alice gives away stays put until Bob equips it
      Given Alice controls "Oko, Thief of Crowns" and "Hill Giant"
      And "Oko, Thief of Crowns" has 5 loyalty
      And Alice controls "Bonesplitter" attached to "Hill Giant"
      And Bob controls "Grizzly Bears" and "Craw Wurm"
      And Bob has unlimited mana
      When Alice activates and resolves the "-5" ability of "Oko, Thief of Crowns" targeting "Bonesplitter" and "Grizzly Bears"
      Then "Bonesplitter" is controlled by Bob and attached to "Hill Giant"
      When the game moves to Bob's main phase
      And Bob activates and resolves "Bonesplitter" targeting "Craw Wurm"
      Then "Bonesplitter" is attached to "Craw Wurm"

  @ruling:oko-thief-of-crowns:650e2f09 @cr:613.4b @cr:613.7
  Rule: Of effects that set base power and toughness, the latest wins

    Scenario: The Elk overrides an earlier Frog
      Given Alice controls "Oko, Thief of Crowns"
      And Bob controls "Craw Wurm"
      And Alice has "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Turn to Frog" targeting "Craw Wurm"
      And Alice activates and resolves the "+1" ability of "Oko, Thief of Crowns" targeting "Craw Wurm"
      Then "Craw Wurm" is 3/3

    Scenario: A later Frog overrides the Elk
      Given Alice controls "Oko, Thief of Crowns"
      And Bob controls "Craw Wurm"
      And Alice has "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Oko, Thief of Crowns" targeting "Craw Wurm"
      And Alice casts and resolves "Turn to Frog" targeting "Craw Wurm"
      Then "Craw Wurm" is 1/1
