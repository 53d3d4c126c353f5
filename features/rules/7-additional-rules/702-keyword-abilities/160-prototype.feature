Feature: Prototype

  @cr:702.160a @cr:718.3 @cr:718.3b
  Rule: A prototyped spell and its permanent have the smaller cost and size, and that cost's color

    Scenario: The Warplow is cast as a black 1/1
      Given Alice has "Goring Warplow" in hand
      And Alice's mana pool is {B}{B}
      When Alice casts and resolves "Goring Warplow" using prototype
      Then "Goring Warplow" is black and 1/1
      And "Goring Warplow" has deathtouch and mana value 2

  @cr:718.4 @cr:718.5
  Rule: Anywhere else, or cast normally, it has its normal characteristics

    Scenario: A blink restores the full size
      Given Alice has "Goring Warplow" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Goring Warplow" using prototype
      Then "Goring Warplow" is black and 1/1
      When Alice casts and resolves "Cloudshift" targeting "Goring Warplow"
      Then "Goring Warplow" is colorless and 5/4
      And "Goring Warplow" has deathtouch

  @cr:718.2a @cr:718.3c @cr:718.3d
  Rule: Copies of a prototyped spell or permanent are prototyped

    Scenario: A copy of the spell and a Clone are both 1/1
      Given Alice has "Goring Warplow" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts "Goring Warplow" using prototype
      And Alice applies the effect "Copy target spell." targeting "Goring Warplow"
      And the stack resolves
      And Alice casts and resolves "Clone"
      And Alice copies "Goring Warplow"
      Then Alice controls 3 1/1 black creatures

  @cr:718.3a
  Rule: Only the prototype's characteristics decide whether it can be cast

    Scenario: A ban on dear spells lets the prototype through
      Given a custom card:
        """
        Thrift Law {W}
        Enchantment
        Players can't cast spells with mana value 4 or greater.
        """
      And Alice has "Goring Warplow" in hand
      And Bob controls "Thrift Law"
      And Alice has unlimited mana
      Then Alice cannot cast "Goring Warplow"
      When Alice casts and resolves "Goring Warplow" using prototype
      Then "Goring Warplow" is on the battlefield

  @cr:702.160a
  Rule: Only a card with prototype is cast prototyped

    Scenario: Juggernaut has no smaller version
      Given Alice has "Juggernaut" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Juggernaut" using prototype because of rule 702.160a
