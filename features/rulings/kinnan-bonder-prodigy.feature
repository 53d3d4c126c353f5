Feature: Kinnan, Bonder Prodigy

  @ruling:kinnan-bonder-prodigy:0c565151 @cr:106.12
  Rule: Only mana abilities with the tap symbol count

    Scenario: The Altar gets no bonus but Sol Ring does
      Given Alice controls "Kinnan, Bonder Prodigy", "Ashnod's Altar", "Grizzly Bears" and "Sol Ring"
      And Alice has unlimited mana
      When Alice activates "Ashnod's Altar" sacrificing "Grizzly Bears"
      Then Alice's mana pool is {C}{C}
      When Alice taps "Sol Ring" for mana
      Then Alice's mana pool is {C}{C}{C}{C}{C}

  @ruling:kinnan-bonder-prodigy:ad1913fb @cr:106.12b
  Rule: The extra mana is Kinnan's own

    Scenario: Mana Reflection does not double it
      Given Alice controls "Kinnan, Bonder Prodigy", "Llanowar Elves" and "Mana Reflection"
      When Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}{G}{G}

  @ruling:kinnan-bonder-prodigy:1220660c @cr:106.6
  Rule: The extra mana is unrestricted

    Scenario: Beside mana for creatures only, it pays for Shock
      Given Alice controls "Kinnan, Bonder Prodigy" and "Beastcaller Savant"
      And Alice has "Shock" in hand
      When Alice taps "Beastcaller Savant" for {R}
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life
