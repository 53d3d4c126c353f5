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

  @ruling:nykthos-shrine-to-nyx:04529cf0 @cr:700.5 @cr:608.2h
  Rule: Devotion is counted on resolution, the source included if it is still there

    Scenario: Nykthos counts the symbols that are there now
      Given Alice controls "Nykthos, Shrine to Nyx", "Elvish Warrior" and "Grizzly Bears"
      And Alice's mana pool is {2}
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice activates ability 2 of "Nykthos, Shrine to Nyx"
      And Alice chooses green
      Then Alice's mana pool is {G}{G}

    Scenario: Gray Merchant counts itself
      Given Alice controls "Walking Corpse"
      When "Gray Merchant of Asphodel" enters under Alice's control
      And the stack resolves
      Then Bob has 17 life

    Scenario: Killed in response, it does not
      Given Alice controls "Walking Corpse"
      When "Gray Merchant of Asphodel" enters under Alice's control
      And Bob applies the effect "Destroy target creature." targeting "Gray Merchant of Asphodel"
      And the stack resolves
      Then Bob has 19 life
