Feature: Champion

  @cr:702.72a @cr:702.72b
  Rule: It stays only by exiling another, which returns when it leaves

    Scenario: The Bears come back when the Titan dies
      Given Alice has "Changeling Titan" in hand
      And Alice controls "Grizzly Bears"
      And Alice has "Hill Giant" in exile
      And Alice has unlimited mana
      When Alice casts and resolves "Changeling Titan"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is in exile
      And "Changeling Titan" is on the battlefield
      When Bob applies the effect "Destroy target creature." targeting "Changeling Titan"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in exile

    Scenario: With nothing to champion it is sacrificed
      Given Alice has "Changeling Titan" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Changeling Titan"
      Then "Changeling Titan" was sacrificed
