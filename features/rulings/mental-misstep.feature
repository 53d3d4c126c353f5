Feature: Mental Misstep

  @ruling:mental-misstep:f13bc71a @cr:202.2d
  Rule: It is blue even when paid with life

    Scenario: Red Elemental Blast can counter it
      Given Bob has unlimited mana
      And Bob has "Shock" and "Red Elemental Blast" in hand
      And Alice has "Mental Misstep" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts "Mental Misstep" targeting "Shock"
      And Bob casts and resolves "Red Elemental Blast" choosing mode 1 targeting "Mental Misstep"
      Then "Mental Misstep" was countered
      And Alice has 16 life

  @ruling:mental-misstep:20e7bcfc @cr:202.3g
  Rule: A Phyrexian symbol adds one to mana value

    Scenario: It can counter Gut Shot
      Given Bob has "Gut Shot" in hand
      And Alice has "Mental Misstep" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Gut Shot" targeting Alice
      And Alice casts and resolves "Mental Misstep" targeting "Gut Shot"
      Then "Gut Shot" was countered

  @ruling:mental-misstep:13206787 @cr:119.4
  Rule: Two life cannot be paid from one

    Scenario: At one life it needs mana
      Given Alice has 1 life
      And Bob has unlimited mana
      And Alice has "Mental Misstep" in hand
      And Bob has "Shock" in hand
      When Bob casts "Shock" targeting Alice
      Then Alice cannot cast "Mental Misstep" targeting "Shock" for lack of mana
      When Alice applies the effect "You gain 2 life."
      And Alice casts and resolves "Mental Misstep" targeting "Shock"
      Then Alice has 1 life
      And "Shock" was countered

  @ruling:mental-misstep:31a07775 @cr:202.3e
  Rule: X on the stack has its chosen value

    Scenario: Endless One for one is a legal target
      Given Alice has "Endless One" in hand
      And Bob has "Mental Misstep" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Endless One" with X=1
      And Bob casts and resolves "Mental Misstep" targeting "Endless One"
      Then "Endless One" was countered

    Scenario: Blaze for two is not
      Given Bob has "Mental Misstep" in hand
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Blaze" with X=2 targeting Bob
      Then Bob cannot cast "Mental Misstep" targeting "Blaze"
      And "Blaze" is on the stack

  @ruling:mental-misstep:d071b7e3 @cr:202.3g
  Rule: Its own mana value is one however it was paid

    Scenario: One Misstep answers another
      Given Bob has unlimited mana
      And Alice has "Mental Misstep" called "first Misstep" in hand
      And Bob has "Mental Misstep" called "second Misstep" in hand
      And Bob has "Shock" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts "first Misstep" targeting "Shock"
      And Bob casts and resolves "second Misstep" targeting "first Misstep"
      Then "first Misstep" was countered
      And Alice has 16 life

  @ruling:mental-misstep:1dc6d1b8 @cr:601.2b @cr:107.4f
  Rule: Mana or life is picked on announcing, before the total cost is worked out

    Scenario: Having picked life, Alice still owes Trinisphere three mana
      Given Bob controls "Trinisphere" and 3 "Mountain"
      And Alice controls 3 "Forest"
      And Bob has "Shock" in hand
      And Alice has "Mental Misstep" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Mental Misstep" targeting "Shock"
      Then "Shock" was countered
      And Alice has 18 life
      And Alice controls 3 tapped lands

    Scenario: Having picked blue, she pays three mana and no life
      Given Bob controls "Trinisphere" and 3 "Mountain"
      And Alice controls 3 "Island"
      And Bob has "Shock" in hand
      And Alice has "Mental Misstep" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Mental Misstep" targeting "Shock" paying {U}{U}{U}
      Then "Shock" was countered
      And Alice has 20 life
      And Alice controls 3 tapped lands

    Scenario: Life pays for the symbol, and mana for Thalia's tax
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice controls "Forest"
      And Bob has "Shock" in hand
      And Alice has "Mental Misstep" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts "Mental Misstep" targeting "Shock"
      Then Alice has 18 life
      And "Forest" is tapped
      When the stack resolves
      Then "Shock" was countered

    Scenario: An activated ability is paid one way or the other before it resolves
      Given Alice controls "Moltensteel Dragon" and "Mountain"
      When Alice activates "Moltensteel Dragon" paying {R}
      Then Alice has 20 life
      When Alice activates "Moltensteel Dragon"
      Then Alice has 18 life
      And the stack has 2 objects

  @ruling:mental-misstep:1ac46999 @cr:107.4f @cr:105.1
  Rule: Phyrexian mana is neither a color nor a kind of mana to add

    Scenario: The card is only blue, and is paid for with ordinary blue mana
      Given Alice controls "Birds of Paradise"
      And Alice has "Mental Misstep" in hand
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      Then "Mental Misstep" is blue and monocolored
      And "Birds of Paradise" could produce {W}, {U}, {B}, {R} and {G}
      When Bob casts "Shock" targeting Alice
      And Alice taps "Birds of Paradise" for {U}
      And Alice casts and resolves "Mental Misstep" targeting "Shock" paying {U}
      Then "Shock" was countered
      And Alice has 20 life
