Feature: Timeless Witness

  @ruling:timeless-witness:3b42bfe6 @cr:117.3b
  Rule: Its owner can eternalize before opponents act

    Scenario: It dies and returns at once
      Given Alice controls "Timeless Witness"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Timeless Witness"
      Then Alice has priority
      When Alice activates and resolves "Timeless Witness"
      Then the "Timeless Witness" token is on the battlefield

  @ruling:timeless-witness:47b8acdd @cr:702.129a
  Rule: The card is exiled as a cost

    Scenario: There is nothing to exile in response
      Given Alice has "Timeless Witness" in graveyard
      And Bob has "Cremate" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Timeless Witness"
      Then "Timeless Witness" is in exile
      And Bob cannot cast "Cremate" targeting "Timeless Witness"

  @ruling:timeless-witness:dd0004c6 @cr:707.2
  Rule: The token ignores the card's past life

    Scenario: A Witness that died with counters gives a 4/4
      Given Alice controls "Timeless Witness" with 2 +1/+1 counters
      And Alice has unlimited mana
      When Alice applies the effect "Destroy target creature." targeting "Timeless Witness"
      And Alice activates and resolves "Timeless Witness"
      Then the "Timeless Witness" token is 4/4

  @ruling:timeless-witness:0d8c3472 @cr:707.9b
  Rule: The changes are copiable

    Scenario: A Clone is a black 4/4 Zombie with no cost
      Given Alice has "Timeless Witness" in graveyard
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Timeless Witness"
      And Alice casts and resolves "Clone"
      And Alice copies the "Timeless Witness" token
      Then "Clone" is a 4/4 black Zombie Human
      And "Clone" is not green
      And "Clone" has mana value 0
