Feature: Instants

  @cr:304.1 @cr:304.2
  Rule: An instant is cast with priority, does what it says and goes to the graveyard

    Scenario: Bob Bolts in Alice's end step
      Given Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When the game moves to the end step
      And Bob casts "Lightning Bolt" targeting Alice
      Then Alice has 20 life
      When the stack resolves
      Then Alice has 17 life
      And "Lightning Bolt" is in Bob's graveyard

  @cr:304.3
  Rule: Instants have spell types

    Scenario: Hisoka's Defiance can counter only the Arcane one
      Given Alice has "Glacial Ray" and "Lightning Bolt" in hand
      And Bob has "Hisoka's Defiance" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Glacial Ray" targeting Bob
      And Alice casts "Lightning Bolt" targeting Bob
      Then Bob can cast "Hisoka's Defiance" targeting "Glacial Ray"
      And Bob cannot cast "Hisoka's Defiance" targeting "Lightning Bolt"

  @cr:304.4
  Rule: An instant cannot enter the battlefield

    Scenario: A blinked manifested Bolt stays in exile
      Given the top of Alice's library is "Lightning Bolt"
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Manifest the top card of your library."
      And Alice casts and resolves "Cloudshift" targeting "Lightning Bolt"
      Then "Lightning Bolt" is in exile

  @cr:304.5
  Rule: "As an instant" asks only for priority

    Scenario: Silence does not stop Lion's Eye Diamond
      Given Alice controls "Lion's Eye Diamond"
      And Bob has "Silence" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Silence"
      And Alice activates "Lion's Eye Diamond"
      And Alice chooses red
      Then Alice's mana pool is {R}{R}{R}
