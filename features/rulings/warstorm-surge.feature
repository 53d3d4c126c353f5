Feature: Warstorm Surge

  @ruling:warstorm-surge:19001feb @cr:608.2h
  Rule: Damage is the creature's current or last power

    Scenario: Bears pumped and then killed deal five
      Given Alice controls "Warstorm Surge"
      When "Grizzly Bears" enters under Alice's control
      And Alice targets Bob
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob has 15 life

  @ruling:warstorm-surge:dbb91878 @cr:120.7
  Rule: The Surge targets but the creature deals the damage

    Scenario: Lifelink applies and protection from red stops the targeting
      Given Alice controls "Warstorm Surge"
      And Bob controls "Silver Knight"
      When "Child of Night" enters under Alice's control
      Then Alice cannot target "Silver Knight"
      When Alice targets Bob
      And the stack resolves
      Then Alice has 22 life
      And Bob has 18 life
