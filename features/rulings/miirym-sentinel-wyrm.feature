Feature: Miirym, Sentinel Wyrm

  @ruling:miirym-sentinel-wyrm:54e00a46 @cr:707.2
  Rule: Pumps are not copied

    Scenario: The token is a plain 5/5
      Given Alice controls "Miirym, Sentinel Wyrm"
      When "Shivan Dragon" enters under Alice's control
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Shivan Dragon"
      And the stack resolves
      Then the "Shivan Dragon" token is 5/5

  @ruling:miirym-sentinel-wyrm:08289d24 @cr:707.3
  Rule: A Dragon that is a copy passes on what it copies

    Scenario: A Clone of Shivan Dragon gives a token Dragon
      Given Alice controls "Miirym, Sentinel Wyrm"
      And Bob controls "Shivan Dragon"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Shivan Dragon"
      Then the "Shivan Dragon" token is 5/5
