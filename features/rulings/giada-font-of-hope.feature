Feature: Giada, Font of Hope

  @ruling:giada-font-of-hope:a9666d1b @cr:614.12
  Rule: The count includes Giada and not the newcomer

    Scenario: The first Angel gets one counter
      Given Alice controls "Giada, Font of Hope"
      And Alice has "Serra Angel" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Serra Angel"
      Then "Serra Angel" has 1 +1/+1 counter
