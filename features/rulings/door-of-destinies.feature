Feature: Door of Destinies

  @ruling:door-of-destinies:4aa968cd @cr:603.3
  Rule: The counter is there before the creature arrives

    Scenario: The first Bears enter as 3/3
      Given Alice controls "Door of Destinies" with the type Bear chosen
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then "Door of Destinies" has 1 charge counter
      When the top of the stack resolves
      Then "Grizzly Bears" is 3/3

  @ruling:door-of-destinies:c9e20145 @cr:205.3m
  Rule: Either of a creature's types will do

    Scenario: An Elf Druid benefits from Druid
      Given Alice controls "Door of Destinies" with the type Druid chosen
      And Alice has "Llanowar Elves" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Llanowar Elves"
      Then "Llanowar Elves" is 2/2
