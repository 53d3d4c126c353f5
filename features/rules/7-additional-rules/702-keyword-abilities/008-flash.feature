Feature: Flash

  @cr:702.8a
  Rule: A card with flash is cast whenever an instant could be

    Scenario: Only the Bear with flash arrives in the opponent's turn
      Given Bob has "Ashcoat Bear" and "Grizzly Bears" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Grizzly Bears"
      When Bob casts and resolves "Ashcoat Bear"
      Then "Ashcoat Bear" is on the battlefield

    Scenario: Flash works from the top of a library
      Given Bob controls "Garruk's Horde"
      And the top of Bob's library is "Ashcoat Bear"
      And Bob has unlimited mana
      When Bob casts and resolves "Ashcoat Bear"
      Then "Ashcoat Bear" is on the battlefield
