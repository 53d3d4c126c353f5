Feature: Krenko, Tin Street Kingpin

  @ruling:krenko-tin-street-kingpin:bf3b3adb @cr:608.2h
  Rule: If he is gone, his last power sets the count

    Scenario: Killed in response he leaves one Goblin
      Given Alice controls "Krenko, Tin Street Kingpin"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Krenko, Tin Street Kingpin"
      And Bob casts and resolves "Shock" targeting "Krenko, Tin Street Kingpin"
      Then Alice controls 1 Goblin token

  @ruling:krenko-tin-street-kingpin:54ecd0aa @cr:508.1a
  Rule: The Goblins are not attacking

    Scenario: Only Krenko deals damage
      Given Alice controls "Krenko, Tin Street Kingpin"
      When Alice attacks Bob with "Krenko, Tin Street Kingpin"
      And combat ends
      Then Alice controls 2 Goblin tokens
      And Bob has 18 life
