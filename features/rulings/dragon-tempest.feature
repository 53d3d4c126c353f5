Feature: Dragon Tempest

  @ruling:dragon-tempest:e63ba4a6 @cr:608.2h
  Rule: Dragons are counted on resolution

    Scenario: Killing the other Dragon leaves one damage
      Given Alice controls "Dragon Tempest" and "Shivan Dragon"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When "Furnace Whelp" enters under Alice's control
      And Alice targets Bob
      And Bob casts and resolves "Murder" targeting "Shivan Dragon"
      Then Bob has 19 life

  @ruling:dragon-tempest:f9bc00ad @cr:608.2h
  Rule: A Dragon that has left still deals the damage

    Scenario: The Whelp is killed and Bob takes one for the other Dragon
      Given Alice controls "Dragon Tempest" and "Shivan Dragon"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When "Furnace Whelp" enters under Alice's control
      And Alice targets Bob
      And Bob casts and resolves "Murder" targeting "Furnace Whelp"
      Then Bob has 19 life

  @ruling:dragon-tempest:1b6ae482 @cr:603.2
  Rule: A flying Dragon triggers both abilities

    Scenario: Shivan Dragon gains haste and deals one
      Given Alice controls "Dragon Tempest"
      And Alice has "Shivan Dragon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shivan Dragon"
      And Alice targets Bob
      Then Bob has 19 life
      And "Shivan Dragon" has haste
