Feature: Brass Knuckles

  @ruling:brass-knuckles:9d408c04 @cr:702.4e
  Rule: Double strike twice is still two hits

    Scenario: Bears with both Knuckles deal four
      Given Alice controls "Grizzly Bears"
      And Alice controls "Brass Knuckles" attached to "Grizzly Bears"
      And Alice controls "Brass Knuckles" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Bob has 16 life

  @ruling:brass-knuckles:4b4063c4 @cr:111.13 @cr:608.3f
  Rule: The copy becomes a token without being created

    Scenario: Parallel Lives does not double it
      Given Alice controls "Parallel Lives"
      And Alice has "Brass Knuckles" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Brass Knuckles"
      Then Alice controls 1 token
      And Alice controls 2 Equipment
