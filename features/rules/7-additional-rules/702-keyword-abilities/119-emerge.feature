Feature: Emerge

  @cr:702.119a @cr:702.119c
  Rule: The emerge cost falls by the mana value of the sacrificed creature

    Scenario: A Hill Giant takes four off the Gryff
      Given Alice has "Wretched Gryff" in hand
      And Alice controls "Hill Giant"
      And Alice's mana pool is {U}{U}
      When Alice casts and resolves "Wretched Gryff" using emerge sacrificing "Hill Giant"
      Then "Wretched Gryff" is on the battlefield
      And "Hill Giant" was sacrificed
      And Alice's mana pool is empty

  @cr:702.119b
  Rule: Emerge from a quality takes a permanent of that quality

    Scenario: Crabomination emerges from an artifact and not from a creature
      Given Alice controls "Hedron Archive" and "Hill Giant"
      And Alice has "Crabomination" in hand
      And Alice's mana pool is {B}{B}{B}
      Then Alice cannot cast "Crabomination" using emerge sacrificing "Hill Giant"
      When Alice casts "Crabomination" using emerge sacrificing "Hedron Archive"
      Then Alice's mana pool is empty
      And "Hedron Archive" was sacrificed
