Feature: Disallow

  @ruling:disallow:c12e0005 @cr:702.6a
  Rule: Equip is an activated ability

    Scenario: Bonesplitter stays unattached
      Given it is Bob's turn
      And Bob controls "Bonesplitter" and "Grizzly Bears"
      And Alice has "Disallow" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob activates "Bonesplitter" targeting "Grizzly Bears"
      And Alice casts and resolves "Disallow" targeting the top of the stack
      Then "Bonesplitter" is not attached
      And Alice has "Disallow" in graveyard

  @ruling:disallow:8f7f2790 @cr:702.108a
  Rule: Prowess is a triggered ability

    Scenario: The Swiftspear stays 1/2
      Given Bob controls "Monastery Swiftspear"
      And Bob has "Shock" in hand
      And Alice has "Disallow" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Disallow" targeting the triggered ability of "Monastery Swiftspear"
      Then "Monastery Swiftspear" is 1/2
      And Alice has 18 life

  @ruling:disallow:f3119d77 @cr:603.7b
  Rule: A countered delayed trigger does not come back

    Scenario: Kiki-Jiki's token stays
      Given Alice controls "Kiki-Jiki, Mirror Breaker" and "Grizzly Bears"
      And Alice has "Disallow" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
      And the game moves to the end step
      And Alice casts and resolves "Disallow" targeting the top of the stack
      And the game moves to Bob's end step
      And the stack resolves
      Then Alice controls 1 token

  @ruling:disallow:dbf9c24b @cr:605.3b
  Rule: Mana abilities cannot be targeted

    Scenario: Tapping Elves offers nothing to counter, a ping does
      Given Bob controls "Llanowar Elves" and "Prodigal Sorcerer"
      And Alice has "Disallow" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob taps "Llanowar Elves" for mana
      Then Alice cannot cast "Disallow"
      When Bob activates "Prodigal Sorcerer" targeting Alice
      Then Alice can cast "Disallow"

  @ruling:disallow:33cc9d8e @cr:614.1c
  Rule: Entering tapped is not an ability on the stack

    Scenario: A Guildgate offers nothing to counter, a Fountain does
      Given Alice has "Selesnya Guildgate" in hand
      And Bob has "Disallow" in hand
      And Bob has unlimited mana
      When Alice plays "Selesnya Guildgate"
      Then Bob cannot cast "Disallow"
      When "Radiant Fountain" enters under Alice's control
      Then Bob can cast "Disallow"
