Feature: Veil of Summer

  @ruling:veil-of-summer:87b53599 @cr:101.2
  Rule: Counterspells may still target and keep their other effects

    Scenario: Dismiss only draws a card
      Given Alice has "Veil of Summer" and "Grizzly Bears" in hand
      And Bob has "Dismiss" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Veil of Summer"
      And Alice casts "Grizzly Bears"
      And Bob casts and resolves "Dismiss" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Bob has 1 card in hand

  @ruling:veil-of-summer:bd8ab5b2
  Rule: Several blue or black spells still give one card

    Scenario: Two spells, one card
      Given Bob has "Opt" and "Dark Ritual" in hand
      And Alice has "Veil of Summer" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Opt"
      And Bob casts and resolves "Dark Ritual"
      And Alice casts and resolves "Veil of Summer"
      Then Alice has 1 card in hand
      And "Veil of Summer" is in Alice's graveyard

  @ruling:veil-of-summer:a6259099
  Rule: It protects nothing until it resolves

    Scenario: The Veil is countered, and so is the next spell
      Given Bob has "Counterspell" and "Cancel" in hand
      And Alice has "Veil of Summer" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Veil of Summer"
      And Bob casts and resolves "Counterspell" targeting "Veil of Summer"
      And Alice casts "Grizzly Bears"
      And Bob casts and resolves "Cancel" targeting "Grizzly Bears"
      Then "Veil of Summer" was countered
      And "Grizzly Bears" was countered

    Scenario: Once it has resolved, the next spell is safe
      Given Alice has "Veil of Summer" and "Grizzly Bears" in hand
      And Bob has "Cancel" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Veil of Summer"
      And Alice casts "Grizzly Bears"
      And Bob casts and resolves "Cancel" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
