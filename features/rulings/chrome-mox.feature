Feature: Chrome Mox

  @ruling:chrome-mox:ba5c8742 @cr:607.2a @cr:106.5
  Rule: With nothing colored imprinted it makes no mana

    Scenario: An empty Mox taps for nothing
      Given Alice controls "Chrome Mox"
      When Alice taps "Chrome Mox" for mana
      Then "Chrome Mox" is tapped
      And Alice's mana pool is empty

  @ruling:chrome-mox:e221f038 @cr:607.2a
  Rule: A gold card offers a fresh choice each time

    Scenario: Watchwolf gives green and then white
      Given Alice has "Watchwolf" in hand
      And Alice has "Chrome Mox" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Chrome Mox"
      And Alice chooses "Watchwolf"
      And Alice taps "Chrome Mox" for {G}
      And Alice applies the effect "Untap target artifact." targeting "Chrome Mox"
      And Alice taps "Chrome Mox" for {W}
      Then Alice's mana pool is {G}{W}
