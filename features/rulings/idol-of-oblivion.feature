Feature: Idol of Oblivion

  @ruling:idol-of-oblivion:0fc55507 @cr:602.5
  Rule: A token made earlier counts, even if it is gone

    Scenario: The Soldiers die before the Idol arrives
      Given Alice has "Raise the Alarm", "Pyroclasm" and "Idol of Oblivion" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      And Alice casts and resolves "Pyroclasm"
      And Alice casts and resolves "Idol of Oblivion"
      And Alice activates and resolves ability 1 of "Idol of Oblivion"
      Then Alice has 1 card in hand
