Feature: Faeburrow Elder

  @ruling:faeburrow-elder:82fd2658 @cr:105.1
  Rule: Five colors is the limit

    Scenario: With every color and an artifact it is 5/5
      Given Alice controls "Faeburrow Elder", "Fusion Elemental" and "Ornithopter"
      When Alice taps "Faeburrow Elder" for mana
      Then "Faeburrow Elder" is 5/5
      And Alice's mana pool is {W}{U}{B}{R}{G}

  @ruling:faeburrow-elder:7fb0c9c0
  Rule: It counts its own colors

    Scenario: Alone it is 2/2 and makes two
      Given Alice controls "Faeburrow Elder"
      When Alice taps "Faeburrow Elder" for mana
      Then "Faeburrow Elder" is 2/2
      And Alice's mana pool is {G}{W}
