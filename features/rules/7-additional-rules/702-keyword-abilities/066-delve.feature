Feature: Delve

  @cr:702.66a
  Rule: Each card exiled from the graveyard pays for one generic mana

    Scenario: The Angler costs six cards and a black mana
      Given Alice has "Gurmag Angler" in hand
      And Alice has 7 "Forest" in graveyard
      Then Alice cannot cast "Gurmag Angler" exiling 6 "Forest" for lack of mana
      When Alice applies the effect "Add {B}."
      And Alice casts and resolves "Gurmag Angler" exiling 6 "Forest"
      Then "Gurmag Angler" is on the battlefield
      And Alice has 6 cards in exile

  @cr:702.66a
  Rule: Delve exiles cards from the caster's own graveyard and from nowhere else

    Scenario: Bob's graveyard, Alice's hand and her creatures do not pay
      Given Alice has "Shock" in graveyard
      And Bob has "Opt" in graveyard
      And Alice controls "Grizzly Bears"
      And Alice has "Gurmag Angler" and "Forest" in hand
      And Alice has unlimited mana
      Then Alice can cast "Gurmag Angler" exiling "Shock"
      And Alice cannot cast "Gurmag Angler" exiling "Opt"
      And Alice cannot cast "Gurmag Angler" exiling "Forest"
      And Alice cannot cast "Gurmag Angler" exiling "Grizzly Bears"
      And Alice cannot cast "Gurmag Angler" tapping "Grizzly Bears"
      And Alice cannot cast "Gurmag Angler" returning "Shock"

  @cr:702.66b
  Rule: Delve applies to the total cost, after increases

    Scenario: A tax can be delved away too
      Given Alice has "Gurmag Angler" in hand
      And Alice has 7 "Forest" in graveyard
      And Bob controls "Sphere of Resistance"
      And Alice's mana pool is {B}
      When Alice casts and resolves "Gurmag Angler" exiling 7 "Forest"
      Then "Gurmag Angler" is on the battlefield

  @cr:702.66c
  Rule: A second delve adds nothing

    Scenario: One card still pays for one mana
      Given a custom card:
        """
        Grave Golem {2}
        Artifact Creature — Golem
        Delve
        Delve
        2/2
        """
      And Alice has "Grave Golem" in hand
      And Alice has "Forest" and "Island" in graveyard
      Then Alice cannot cast "Grave Golem" exiling "Forest" for lack of mana
      When Alice casts and resolves "Grave Golem" exiling "Forest" and "Island"
      Then "Grave Golem" is on the battlefield
