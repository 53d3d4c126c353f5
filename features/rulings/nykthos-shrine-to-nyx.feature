Feature: Nykthos, Shrine to Nyx

  @ruling:nykthos-shrine-to-nyx:ccfca80f @cr:605.3b
  Rule: The devotion ability is a mana ability

    Scenario: The mana is there at once
      Given Alice controls "Nykthos, Shrine to Nyx" and "Craw Wurm"
      And Alice has unlimited mana
      When Alice activates ability 2 of "Nykthos, Shrine to Nyx"
      And Alice chooses green
      Then the stack is empty
      And Alice's mana pool is {G}{G}

  @ruling:nykthos-shrine-to-nyx:5adcc7ce @cr:700.5
  Rule: Generic mana adds no devotion

    Scenario: Hill Giant is worth one red
      Given Alice controls "Nykthos, Shrine to Nyx", "Hill Giant" and "Sol Ring"
      And Alice has unlimited mana
      When Alice activates ability 2 of "Nykthos, Shrine to Nyx"
      And Alice chooses red
      Then Alice's mana pool is {R}

  @ruling:nykthos-shrine-to-nyx:bc08a47b @cr:700.5
  Rule: Symbols in rules text add no devotion

    Scenario: Llanowar Elves is worth one green
      Given Alice controls "Nykthos, Shrine to Nyx" and "Llanowar Elves"
      And Alice has unlimited mana
      When Alice activates ability 2 of "Nykthos, Shrine to Nyx"
      And Alice chooses green
      Then Alice's mana pool is {G}

  @ruling:nykthos-shrine-to-nyx:1e5c6e89 @cr:700.5
  Rule: Hybrid and Phyrexian symbols add devotion

    Scenario: Kitchen Finks and Porcelain Legionnaire make three white
      Given Alice controls "Nykthos, Shrine to Nyx", "Kitchen Finks" and "Porcelain Legionnaire"
      And Alice has unlimited mana
      When Alice activates ability 2 of "Nykthos, Shrine to Nyx"
      And Alice chooses white
      Then Alice's mana pool is {W}{W}{W}
