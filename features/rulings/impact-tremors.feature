Feature: Impact Tremors

  @ruling:impact-tremors:1630cd6b @cr:603.2c
  Rule: Each creature of a batch triggers it

    Scenario: Two Soldiers are two triggers
      Given Alice controls "Impact Tremors"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then "Impact Tremors" has triggered 2 times
      And Bob has 18 life
