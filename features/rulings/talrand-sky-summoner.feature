Feature: Talrand, Sky Summoner

  @ruling:talrand-sky-summoner:ab225690 @cr:113.7a
  Rule: The Drake comes even if the spell is countered

    Scenario: Shock is countered
      Given Alice controls "Talrand, Sky Summoner"
      And Alice has "Shock" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts and resolves "Counterspell" targeting "Shock"
      Then Alice controls 1 Drake token
      And Bob has 20 life
