Feature: Massacre Wurm

  @ruling:massacre-wurm:1aa6bd72 @cr:603.10a
  Rule: It sees creatures that die with it

    Scenario: A sweeper costs Bob two
      Given Alice controls "Massacre Wurm"
      And Bob controls "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Bob has 18 life

  @ruling:massacre-wurm:0d60d2fb @cr:704.3
  Rule: Its controller's loss comes before its trigger

    Scenario: Both at two life, Alice loses first
      Given it is Bob's turn
      And Alice has 2 life
      And Bob has 2 life
      And Alice controls "Massacre Wurm"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Bob attacks Alice with "Grizzly Bears" and "Hill Giant"
      And Alice blocks "Grizzly Bears" with "Massacre Wurm"
      And combat damage is dealt
      Then Alice has lost the game
      And Bob has 2 life

    Scenario: With life to spare she wins instead
      Given it is Bob's turn
      And Alice has 4 life
      And Bob has 2 life
      And Alice controls "Massacre Wurm"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Bob attacks Alice with "Grizzly Bears" and "Hill Giant"
      And Alice blocks "Grizzly Bears" with "Massacre Wurm"
      And combat damage is dealt
      And the stack resolves
      Then Alice has won the game

  @ruling:massacre-wurm:572d5dca @cr:611.2c
  Rule: Later arrivals are not shrunk

    Scenario: Bears that enter afterwards live
      Given Bob controls "Hill Giant"
      And Alice has "Massacre Wurm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Massacre Wurm"
      And "Grizzly Bears" enters under Bob's control
      Then "Hill Giant" is 1/1
      And "Grizzly Bears" is 2/2

  @ruling:massacre-wurm:4c1477e9 @cr:700.4
  Rule: Deaths from its own shrinking count

    Scenario: Two small creatures cost Bob four
      Given Bob controls "Grizzly Bears" and "Llanowar Elves"
      And Alice has "Massacre Wurm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Massacre Wurm"
      Then Bob has 16 life
