Feature: Power-up

  @cr:702.193a @cr:702.193b
  Rule: A power-up is used once, and is cheaper by the mana cost in the turn the permanent entered

    Scenario: A new Doombot pays five
      Given Alice has "Aerial Doombot" in hand
      And Alice's mana pool is {U}{U}{U}{U}{U}{U}
      When Alice casts and resolves "Aerial Doombot"
      And Alice activates and resolves "Aerial Doombot"
      Then "Aerial Doombot" has 3 +1/+1 counter
      And Alice's mana pool is empty
      And Alice cannot activate "Aerial Doombot"

    Scenario: An old one pays six
      Given Alice controls "Aerial Doombot"
      And Alice's mana pool is {U}{U}{U}{U}{U}{U}
      When Alice activates and resolves "Aerial Doombot"
      Then "Aerial Doombot" has 3 +1/+1 counter
      And Alice's mana pool is empty
