Feature: Laelia, the Blade Reforged

  @ruling:laelia-the-blade-reforged:4f9ae114
  Rule: It does not matter who does the exiling

    Scenario: Bob's Cremate grows her
      Given Alice controls "Laelia, the Blade Reforged"
      And Alice has "Grizzly Bears" in graveyard
      And Bob has "Cremate" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Cremate" targeting "Grizzly Bears"
      Then "Laelia, the Blade Reforged" has 1 +1/+1 counter

  @ruling:laelia-the-blade-reforged:404dac16 @cr:406.3
  Rule: Her card is exiled face up

    Scenario: The Forest is visible
      Given Alice controls "Laelia, the Blade Reforged"
      And the top of Alice's library is "Forest"
      When Alice attacks Bob with "Laelia, the Blade Reforged"
      And the stack resolves
      Then "Forest" is in exile
      And "Forest" is not face down

  @ruling:laelia-the-blade-reforged:07ef1719 @cr:603.2c
  Rule: Many cards at once give one counter

    Scenario: A whole graveyard is exiled
      Given Alice controls "Laelia, the Blade Reforged"
      And Alice has 3 cards in graveyard
      When Alice applies the effect "Exile all graveyards."
      And the stack resolves
      Then "Laelia, the Blade Reforged" has 1 +1/+1 counter

  @ruling:laelia-the-blade-reforged:33cd859e @cr:305.2
  Rule: The usual limits apply

    Scenario: A second land cannot be played
      Given Alice controls "Laelia, the Blade Reforged"
      And the top of Alice's library is "Forest"
      And Alice has "Island" in hand
      When Alice plays "Island"
      And Alice attacks Bob with "Laelia, the Blade Reforged"
      And combat ends
      Then "Forest" is in exile
      And Alice cannot play "Forest"

  @ruling:laelia-the-blade-reforged:7006c4ce @cr:400.7
  Rule: A card exiled again cannot be replayed

    Scenario: Shock is cast and then exiled
      Given Alice controls "Laelia, the Blade Reforged"
      And the top of Alice's library is "Shock"
      And Alice has unlimited mana
      When Alice attacks Bob with "Laelia, the Blade Reforged"
      And the stack resolves
      And Alice casts and resolves "Shock" targeting Bob
      And Alice applies the effect "Exile target card from a graveyard." targeting "Shock"
      And the stack resolves
      Then Alice cannot cast "Shock" targeting Bob
      And Bob has 18 life
