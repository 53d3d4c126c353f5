Feature: Amplify

  @cr:702.38a
  Rule: It enters with counters for each card of its kind revealed from hand

    Scenario: Two Beasts give two counters
      Given Alice has "Glowering Rogon", "Barkhide Mauler", "War Behemoth" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Glowering Rogon"
      Then Alice cannot choose "Grizzly Bears"
      When Alice chooses "Barkhide Mauler" and "War Behemoth"
      Then "Glowering Rogon" is 6/6
      And "War Behemoth" was revealed

    Scenario: It can't reveal itself
      Given Alice has "Glowering Rogon" in hand
      When "Glowering Rogon" enters under Alice's control
      Then "Glowering Rogon" is 4/4
      And "Glowering Rogon" has amplify

  @cr:702.38b
  Rule: Each amplify works separately

    Scenario: One card is revealed to both
      Given a custom card:
        """
        Echoing Ox {G}
        Creature — Beast
        Amplify 1
        Amplify 2
        1/1
        """
      And Alice has "Echoing Ox" and "War Behemoth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Echoing Ox"
      And Alice chooses "War Behemoth"
      And Alice chooses "War Behemoth"
      Then "Echoing Ox" has 3 +1/+1 counter
