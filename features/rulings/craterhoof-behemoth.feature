Feature: Craterhoof Behemoth

  @ruling:craterhoof-behemoth:b9ba6102 @cr:608.2h @cr:611.2d
  Rule: X is fixed on resolution and counts the Behemoth

    Scenario: The bonus stays two after the Behemoth dies
      Given Alice controls "Grizzly Bears"
      And Alice has "Craterhoof Behemoth" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Craterhoof Behemoth"
      And Bob casts and resolves "Murder" targeting "Craterhoof Behemoth"
      Then "Grizzly Bears" is 4/4

  @ruling:craterhoof-behemoth:1930b62b @cr:611.2c
  Rule: Later creatures get nothing

    Scenario: Bears cast afterwards are 2/2
      Given Alice has "Craterhoof Behemoth" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Craterhoof Behemoth"
      And Alice casts and resolves "Grizzly Bears"
      Then "Craterhoof Behemoth" is 6/6
      And "Grizzly Bears" is 2/2
      And "Grizzly Bears" does not have trample
