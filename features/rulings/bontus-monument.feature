Feature: Bontu's Monument

  @ruling:bontus-monument:d6863a43
  Rule: The drain is for creature spells of any color

    Scenario: Green Bears drain though they get no discount
      Given Alice controls "Bontu's Monument"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then "Grizzly Bears" would cost {1}{G}
      When Alice casts and resolves "Grizzly Bears"
      Then Bob has 19 life
      And Alice has 21 life

  @ruling:bontus-monument:3d1f6bdc @cr:105.2b
  Rule: A gold spell that is partly black is discounted

    Scenario: Lord of Extinction costs one less
      Given Alice controls "Bontu's Monument"
      And Alice has "Lord of Extinction" in hand
      Then "Lord of Extinction" would cost {2}{B}{G}

  @ruling:bontus-monument:ec4c1614 @cr:601.2f @cr:202.3
  Rule: The discount follows taxes and leaves mana value alone

    Scenario: It cancels a tax on Blood Pet
      Given Alice controls "Bontu's Monument"
      And Bob controls "Sphere of Resistance"
      And Alice has "Blood Pet" in hand
      And Alice has unlimited mana
      Then "Blood Pet" would cost {B}
      When Alice casts "Blood Pet"
      Then "Blood Pet" has mana value 1
      And "Blood Pet" is on the stack

  @ruling:bontus-monument:68350faa @cr:603.3 @cr:113.7a
  Rule: The drain comes first and survives a counter

    Scenario: The Bears are countered and Bob is drained
      Given Alice controls "Bontu's Monument"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Counterspell" targeting "Grizzly Bears"
      Then Alice has "Grizzly Bears" in graveyard
      And Bob has 19 life

  @ruling:bontus-monument:a5b04131 @cr:810.9
  Rule: In Two-Headed Giant the other team loses two and yours gains one

    Scenario: Alice casts the Bears
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Bontu's Monument"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then Carol has 28 life
      And Alice has 31 life
