Feature: Bloodchief Ascension

  @ruling:bloodchief-ascension:f1f3af44 @cr:603.4
  Rule: The life must be lost before the end step begins

    Scenario: A Shock in the end step is too late
      Given Alice controls "Bloodchief Ascension"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When the game moves to the end step
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life
      And "Bloodchief Ascension" has not triggered

    Scenario: A Shock beforehand is in time
      Given Alice controls "Bloodchief Ascension"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And the game moves to the end step
      And the stack resolves
      And Alice chooses yes
      Then "Bloodchief Ascension" has 1 quest counter

  @ruling:bloodchief-ascension:2f574405
  Rule: Life lost before it arrived counts

    Scenario: Shock, then the Ascension
      Given Alice has "Shock" and "Bloodchief Ascension" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Bloodchief Ascension"
      And the game moves to the end step
      And the stack resolves
      And Alice chooses yes
      Then "Bloodchief Ascension" has 1 quest counter

  @ruling:bloodchief-ascension:f95233cf
  Rule: One opponent must lose the two

    Scenario: One life each from two opponents is not enough
      Given the players are Alice, Bob and Carol
      And Alice controls "Bloodchief Ascension"
      When Alice applies the effect "Each opponent loses 1 life."
      And the game moves to the end step
      Then Carol has 19 life
      And "Bloodchief Ascension" has not triggered

    Scenario: Two each is a single trigger
      Given the players are Alice, Bob and Carol
      And Alice controls "Bloodchief Ascension"
      When Alice applies the effect "Each opponent loses 2 life."
      And the game moves to the end step
      Then "Bloodchief Ascension" has triggered 1 time

  @ruling:bloodchief-ascension:9ff1dcaf
  Rule: Life gained is not subtracted

    Scenario: Bob ends up ahead and it still triggers
      Given Alice controls "Bloodchief Ascension"
      And Alice has "Shock" in hand
      And Bob has "Revitalize" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Bob casts and resolves "Revitalize"
      And the game moves to the end step
      Then Bob has 21 life
      And "Bloodchief Ascension" has triggered 1 time

  @ruling:bloodchief-ascension:3aae8ee5 @cr:603.6c
  Rule: It does not look back when destroyed along with something

    Scenario: A sweep of everything does not trigger it
      Given Alice controls "Bloodchief Ascension" with 3 quest counters
      And Bob controls "Grizzly Bears"
      And Alice has "Akroma's Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Akroma's Vengeance"
      Then Bob has "Grizzly Bears" in graveyard
      And "Bloodchief Ascension" has not triggered

    Scenario: A creature sweep does
      Given Alice controls "Bloodchief Ascension" with 3 quest counters
      And Bob controls "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      And Alice chooses yes
      Then Bob has 18 life
