Feature: Everflowing Chalice

  @ruling:everflowing-chalice:116c9c32 @cr:702.33c
  Rule: Unkicked it makes no mana

    Scenario: A free Chalice taps for nothing
      Given Alice has "Everflowing Chalice" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Everflowing Chalice"
      And Alice taps "Everflowing Chalice" for mana
      Then "Everflowing Chalice" is tapped
      And Alice's mana pool is empty
