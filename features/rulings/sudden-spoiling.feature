Feature: Sudden Spoiling

  @ruling:sudden-spoiling:f7927810 @cr:611.2c
  Rule: Only the creatures that the player has on resolution are spoiled

    Scenario: A later Angel is untouched
      Given Bob controls "Air Elemental"
      And Alice has "Sudden Spoiling" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sudden Spoiling" targeting Bob
      And "Serra Angel" enters under Bob's control
      Then "Air Elemental" is 0/2
      And "Air Elemental" has no abilities
      And "Serra Angel" is 4/4
      And "Serra Angel" has flying

  @ruling:sudden-spoiling:5c5b7a21 @cr:613.4b @cr:613.4c @cr:613.4d
  Rule: It replaces set sizes, and pumps, counters and switches apply on top

    Scenario: Bears made 7/7, with a counter, a pump and a switch, end up 6/4
      Given Bob controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has "Sudden Spoiling" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Target creature has base power and toughness 7/7 until end of turn." targeting "Grizzly Bears"
      And Bob applies the effect "Switch target creature's power and toughness until end of turn." targeting "Grizzly Bears"
      And Bob applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Sudden Spoiling" targeting Bob
      Then "Grizzly Bears" is 6/4
