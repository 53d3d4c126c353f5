Feature: Propaganda

  @ruling:propaganda:6d0806d3 @cr:508.1h @cr:508.1j
  Rule: The toll is paid as attackers are declared

    Scenario: Two lands are tapped by the time the Bears attack
      Given Alice controls "Grizzly Bears" and 2 "Forest"
      And Bob controls "Propaganda"
      When Alice attacks Bob with "Grizzly Bears"
      Then "Grizzly Bears" is attacking
      And Alice controls 2 tapped lands
      And it is Alice's declare attackers step

  @ruling:propaganda:19eaae8f @cr:508.1h
  Rule: Two copies charge twice

    Scenario: One attacker costs four
      Given Alice controls "Grizzly Bears" and 5 "Forest"
      And Bob controls 2 "Propaganda"
      When Alice attacks Bob with "Grizzly Bears"
      Then Alice controls 4 tapped lands

  @ruling:propaganda:9fe9ec24 @cr:508.1h
  Rule: Every combat charges anew

    Scenario: A second attack costs two more
      Given Alice controls "Serra Angel" and 5 "Forest"
      And Bob controls "Propaganda"
      When Alice attacks Bob with "Serra Angel"
      And combat ends
      And Alice applies the effect "After this main phase, there is an additional combat phase followed by an additional main phase."
      And Alice attacks Bob with "Serra Angel"
      Then Alice controls 4 tapped lands

  @ruling:propaganda:88f632db @cr:508.1j
  Rule: The toll is a cost and never uses the stack

    Scenario: Nothing waits on the stack after the attack
      Given Alice controls "Grizzly Bears" and 2 "Forest"
      And Bob controls "Propaganda"
      When Alice attacks Bob with "Grizzly Bears"
      Then the stack is empty
      And "Propaganda" has not triggered
      And Alice controls 2 tapped lands

  @ruling:propaganda:e69877eb @cr:508.1h
  Rule: Planeswalkers are not covered

    Scenario: With no mana the Bears can go only after Jace
      Given Alice controls "Grizzly Bears"
      And Bob controls "Propaganda" and "Jace Beleren"
      Then Alice cannot attack Bob with "Grizzly Bears" for lack of mana
      When Alice attacks "Jace Beleren" with "Grizzly Bears"
      And combat damage is dealt
      Then "Jace Beleren" has 1 loyalty

  @ruling:propaganda:e36e14f5 @cr:508.1h
  Rule: In Two-Headed Giant each creature is paid for once

    Scenario: Two attackers cost four
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Carol controls "Propaganda"
      And Alice controls "Grizzly Bears", "Hill Giant" and 8 "Forest"
      When Alice attacks Carol with "Grizzly Bears" and "Hill Giant"
      Then Alice controls 4 tapped lands
      And Alice controls 2 attacking creatures

    Scenario: Each teammate pays for their own attacker
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Carol controls "Propaganda"
      And Alice controls "Grizzly Bears" and 4 "Forest"
      And Bob controls "Hill Giant" and 4 "Mountain"
      When Alice attacks Carol with "Grizzly Bears" and "Hill Giant"
      Then Alice controls 2 tapped lands
      And Bob controls 2 tapped lands
