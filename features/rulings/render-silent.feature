Feature: Render Silent

  Background:
    Given Alice has "Divination", "Shock" and "Mountain" in hand
    And Alice controls "Prodigal Sorcerer"
    And Alice has unlimited mana
    And Bob has "Render Silent" in hand
    And Bob has unlimited mana

  @ruling:render-silent:52a01653
  Rule: The silenced player keeps abilities and land plays

    Scenario: Alice can ping and play a land, but not cast
      When Alice casts "Divination"
      And Bob casts and resolves "Render Silent" targeting "Divination"
      Then Alice can activate "Prodigal Sorcerer"
      And Alice can play "Mountain"
      But Alice cannot cast "Shock"

    Scenario: After an ordinary counterspell she can cast too
      Given Bob has "Cancel" in hand
      When Alice casts "Divination"
      And Bob casts and resolves "Cancel" targeting "Divination"
      Then Alice can cast "Shock"
