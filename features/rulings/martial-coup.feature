Feature: Martial Coup

  @ruling:martial-coup:8c323714 @cr:107.3a
  Rule: It reads X, not the mana spent

    Scenario: A taxed four destroys nothing
      Given Alice controls "Sphere of Resistance"
      And Bob controls "Grizzly Bears"
      And Alice has "Martial Coup" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Martial Coup" with X=4
      Then "Grizzly Bears" is on the battlefield
      And Alice controls 4 Soldier tokens

  @ruling:martial-coup:8d513918 @cr:608.2c
  Rule: The Soldiers arrive before the sweep

    Scenario: A doomed Soul Warden sees all five
      Given Bob controls "Soul Warden"
      And Alice has "Martial Coup" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Martial Coup" with X=5
      Then Bob has 25 life
      And "Soul Warden" is in Bob's graveyard
      And Alice controls 5 Soldier tokens

  @ruling:martial-coup:0aae0a72 @cr:117.2e
  Rule: Nobody acts between the two parts

    Scenario: The Seer is dead by the time Alice has priority
      Given Alice controls "Viscera Seer"
      And Alice has "Martial Coup" in hand
      And Alice has unlimited mana
      When Alice casts "Martial Coup" with X=5
      And the top of the stack resolves
      Then "Viscera Seer" is in Alice's graveyard
      And Alice controls 5 Soldier tokens
