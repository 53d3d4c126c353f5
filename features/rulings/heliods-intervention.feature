Feature: Heliod's Intervention

  @ruling:heliods-intervention:b65d4e2f @cr:119.9
  Rule: Twice X is one gain

    Scenario: Ajani's Pridemate gets one counter
      Given Alice controls "Ajani's Pridemate"
      And Alice has "Heliod's Intervention" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heliod's Intervention" with X=2 choosing mode 2 targeting Alice
      Then Alice has 24 life
      And "Ajani's Pridemate" has triggered 1 time
