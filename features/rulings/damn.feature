Feature: Damn

  @ruling:damn:4f3f3dbd @cr:702.96b
  Rule: Overloaded it has no targets

    Scenario: It destroys a hexproof creature too
      Given Bob controls "Gladecover Scout" and "Grizzly Bears"
      And Alice has "Damn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Damn" using overload
      Then Bob has "Gladecover Scout" and "Grizzly Bears" in graveyard

  @ruling:damn:5db189d2 @cr:702.96a @cr:307.1
  Rule: Overload keeps sorcery timing

    Scenario: No overload in the end step
      Given Bob controls "Grizzly Bears"
      And Alice has "Damn" in hand
      And Alice has unlimited mana
      Then Alice can cast "Damn" using overload
      When the game moves to the end step
      Then Alice cannot cast "Damn" using overload

  @ruling:damn:f5d80d23 @cr:118.9c
  Rule: Overload leaves the mana cost alone

    Scenario: The overloaded spell is still a black two-drop
      Given Alice has "Damn" in hand
      And Alice's mana pool is {W}{W}{W}{W}
      When Alice casts "Damn" using overload
      Then "Damn" has mana cost {B}{B} and mana value 2
      And "Damn" is black and on the stack
      And Alice's mana pool is empty

  @ruling:damn:82c9e16f @cr:118.9d
  Rule: Cost changes apply to overload

    Scenario: A tax raises it to five
      Given Alice has "Damn" in hand
      And Bob controls "Sphere of Resistance"
      Then "Damn" would cost {3}{W}{W} using overload
