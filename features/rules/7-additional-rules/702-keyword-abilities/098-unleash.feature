Feature: Unleash

  @cr:702.98a
  Rule: It may enter with a counter, and can't block while it has one

    Scenario: An unleashed Cackler is 2/2 and can't block
      Given Alice has "Rakdos Cackler" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Rakdos Cackler"
      And Alice chooses yes
      And the game moves to Bob's main phase
      And Bob attacks Alice with "Grizzly Bears"
      Then "Rakdos Cackler" is 2/2
      And Alice cannot block "Grizzly Bears" with "Rakdos Cackler"

    Scenario: A leashed one blocks
      Given Alice has "Rakdos Cackler" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Rakdos Cackler"
      And Alice chooses no
      And the game moves to Bob's main phase
      And Bob attacks Alice with "Grizzly Bears"
      Then "Rakdos Cackler" is 1/1
      And Alice can block "Grizzly Bears" with "Rakdos Cackler"
