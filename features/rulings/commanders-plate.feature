Feature: Commander's Plate

  @ruling:commanders-plate:a3d7ede8 @cr:903.4
  Rule: A colorless commander means protection from every color

    @pending
    Scenario: Karn cannot be Shocked or Unsummoned
      Given it is a Commander game
      And Alice controls "Karn, Silver Golem"
      And "Karn, Silver Golem" is Alice's commander
      And Alice controls "Commander's Plate" attached to "Karn, Silver Golem"
      And Bob has "Shock" and "Unsummon" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Shock" targeting "Karn, Silver Golem"
      And Bob cannot cast "Unsummon" targeting "Karn, Silver Golem"

  @ruling:commanders-plate:6dbbdd8e @cr:903.4f
  Rule: With no commander there is no protection

    @pending
    Scenario: The Bears are 5/5 and can be Shocked
      Given Alice controls "Grizzly Bears"
      And Alice controls "Commander's Plate" attached to "Grizzly Bears"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/5
      And "Grizzly Bears" has 2 damage
