Feature: Kindred Discovery

  @ruling:kindred-discovery:f95640d0 @cr:614.12a @cr:603.6a
  Rule: The type is chosen in time for creatures entering with it

    Scenario: Bears arriving together draw a card
      When "Kindred Discovery" and "Grizzly Bears" enter together under Alice's control
      And Alice chooses the type Bear
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:kindred-discovery:aed61da6 @cr:205.3e
  Rule: Only a real creature type can be chosen

    Scenario: Warrior is allowed, and a card type or a supertype is not
      Given Alice has "Kindred Discovery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kindred Discovery"
      Then Alice cannot choose the type Artifact
      And Alice cannot choose the type Legendary
      When Alice chooses the type Warrior
      And "Elvish Warrior" enters under Alice's control
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:kindred-discovery:337705bf @cr:607.5a
  Rule: With no type chosen it never triggers

    Scenario: A creature with no creature type enters and attacks
      Given a custom card:
        """
        Nameless Thing {1}
        Creature
        Haste
        2/2
        """
      And Alice controls "Kindred Discovery"
      And Alice has "Nameless Thing" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nameless Thing"
      And Alice attacks Bob with "Nameless Thing"
      Then "Kindred Discovery" has not triggered

    Scenario: Nor does a changeling trigger it
      Given Alice controls "Kindred Discovery"
      When "Woodland Changeling" enters under Alice's control
      Then "Kindred Discovery" has not triggered

    Scenario: With a type chosen the changeling does
      Given Alice controls "Kindred Discovery" with the type Goblin chosen
      When "Woodland Changeling" enters under Alice's control
      And the stack resolves
      Then Alice has 1 card in hand
