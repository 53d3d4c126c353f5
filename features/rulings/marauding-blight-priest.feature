Feature: Marauding Blight-Priest

  @ruling:marauding-blight-priest:d6dd8bcc @cr:119.9
  Rule: Life gained per object is one event

    Scenario: Three creatures drain one
      Given Alice controls "Marauding Blight-Priest", "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "You gain 1 life for each creature you control."
      And the stack resolves
      Then Bob has 19 life
      And Alice has 23 life

  @ruling:marauding-blight-priest:422517a2 @cr:119.9
  Rule: The size of the gain is irrelevant

    Scenario: Seven life drains one
      Given Alice controls "Marauding Blight-Priest"
      And Alice has "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      Then Bob has 19 life

  @ruling:marauding-blight-priest:28d8ac48 @cr:702.15e
  Rule: Each lifelinker is its own life gain

    Scenario: Two attackers drain two
      Given Alice controls "Marauding Blight-Priest" and 2 "Child of Night"
      When Alice attacks Bob with 2 "Child of Night"
      And combat damage is dealt
      And the stack resolves
      Then Bob has 14 life
