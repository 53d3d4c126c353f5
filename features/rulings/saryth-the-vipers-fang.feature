Feature: Saryth, the Viper's Fang

  @ruling:saryth-the-vipers-fang:8b7f78e7
  Rule: Her own status is irrelevant

    Scenario: Tapped, she grants both abilities
      Given Alice controls "Saryth, the Viper's Fang" and "Grizzly Bears"
      And Alice controls "Hill Giant" tapped
      And Alice controls "Forest" tapped
      And Alice has unlimited mana
      When Alice activates and resolves "Saryth, the Viper's Fang" targeting "Forest"
      Then "Saryth, the Viper's Fang" is tapped
      And "Grizzly Bears" has hexproof
      And "Hill Giant" has deathtouch
