Feature: Forsaken Monument

  @ruling:forsaken-monument:d7f4b007 @cr:106.12
  Rule: Only mana abilities with the tap symbol count

    Scenario: The Altar gets no bonus but Wastes does
      Given Alice controls "Forsaken Monument", "Ashnod's Altar", "Grizzly Bears" and "Wastes"
      And Alice has unlimited mana
      When Alice activates "Ashnod's Altar"
      Then Alice's mana pool is {C}{C}
      When Alice taps "Wastes" for mana
      Then Alice's mana pool is {C}{C}{C}{C}

  @ruling:forsaken-monument:02bdeda7 @cr:106.12a
  Rule: The bonus is one however much was made

    Scenario: Sol Ring gives three
      Given Alice controls "Forsaken Monument" and "Sol Ring"
      When Alice taps "Sol Ring" for mana
      Then Alice's mana pool is {C}{C}{C}

  @ruling:forsaken-monument:614bffea @cr:305.1
  Rule: Lands are not spells

    Scenario: A land gains nothing and Ornithopter gains two
      Given Alice controls "Forsaken Monument"
      And Alice has "Wastes" and "Ornithopter" in hand
      And Alice has unlimited mana
      When Alice plays "Wastes"
      And Alice casts and resolves "Ornithopter"
      Then Alice has 22 life

  @ruling:forsaken-monument:852d4c4f @cr:202.2b
  Rule: An animated land is colorless

    Scenario: Mutavault is 4/4
      Given Alice controls "Forsaken Monument" and "Mutavault"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      Then "Mutavault" is 4/4
