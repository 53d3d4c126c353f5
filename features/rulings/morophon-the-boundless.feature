Feature: Morophon, the Boundless

  @ruling:morophon-the-boundless:dc544404 @cr:205.3m
  Rule: Only a real creature type may be named

    @pending
    Scenario: Forest is refused and Sliver accepted
      Given Alice has "Morophon, the Boundless" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Morophon, the Boundless"
      Then Alice cannot choose the type Forest
      And Alice can choose the type Sliver

  @ruling:morophon-the-boundless:f4d329a0 @cr:118.7
  Rule: It removes one mana of each color at most

    @pending
    Scenario: Serra Angel keeps one white
      Given Alice has "Serra Angel" in hand
      And Alice has "Morophon, the Boundless" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Morophon, the Boundless"
      And Alice chooses the type Angel
      Then "Serra Angel" would cost {3}{W}

  @ruling:morophon-the-boundless:4d20937a @cr:601.2b
  Rule: Hybrid halves are chosen before the discount

    @pending
    Scenario: Burning-Tree Emissary is free
      Given Alice controls "Morophon, the Boundless" with the type Shaman chosen
      And Alice has "Burning-Tree Emissary" in hand
      When Alice casts "Burning-Tree Emissary"
      Then "Burning-Tree Emissary" is on the stack

  @ruling:morophon-the-boundless:29b08f9e @cr:601.2f
  Rule: It reduces additional costs too

    @pending
    Scenario: An off-color kicker is absorbed
      Given Alice has "Benalish Emissary" in hand
      And Alice has "Morophon, the Boundless" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Morophon, the Boundless"
      And Alice chooses the type Wizard
      Then "Benalish Emissary" would cost {3} kicked

  @ruling:morophon-the-boundless:363e944b @cr:120.6
  Rule: Losing it can make old damage lethal

    @pending
    Scenario: Shocked Bears die with it
      Given Alice controls "Morophon, the Boundless" with the type Bear chosen
      And Alice controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      When Alice applies the effect "Destroy target creature." targeting "Morophon, the Boundless"
      Then "Grizzly Bears" is in Alice's graveyard
