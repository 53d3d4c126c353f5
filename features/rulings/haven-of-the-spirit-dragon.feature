Feature: Haven of the Spirit Dragon

  @ruling:haven-of-the-spirit-dragon:d65182cd @cr:106.6
  Rule: Its mana can pay a Dragon's alternative cost

    Scenario: It helps dash Kolaghan
      Given Alice controls "Haven of the Spirit Dragon"
      And Alice's mana pool is {R}{R}{R}{R}
      And Alice has "Kolaghan, the Storm's Fury" in hand
      When Alice taps "Haven of the Spirit Dragon" for {B}
      And Alice casts and resolves "Kolaghan, the Storm's Fury" using dash
      Then "Kolaghan, the Storm's Fury" has haste
