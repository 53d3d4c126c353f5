Feature: Spelunking

  @ruling:spelunking:079dc64b @cr:614.12
  Rule: It does not help a land that enters with it

    Scenario: The Guildgate is tapped
      When "Spelunking" and "Simic Guildgate" enter together under Alice's control
      And the stack resolves
      Then "Simic Guildgate" is tapped
      And Alice has 1 card in hand

  @ruling:spelunking:3103100e @cr:616.1
  Rule: A land put in tapped enters untapped, and a tapland's controller chooses

    Scenario: Rampant Growth's Forest is untapped
      Given Alice controls "Spelunking"
      And the top of Alice's library is "Forest"
      And Alice has "Rampant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampant Growth"
      And Alice chooses "Forest"
      Then "Forest" is on the battlefield and untapped

    Scenario: Applying the Guildgate first leaves it untapped
      Given Alice controls "Spelunking"
      And Alice has "Simic Guildgate" in hand
      When Alice plays "Simic Guildgate"
      And Alice applies "Simic Guildgate" first
      Then "Simic Guildgate" is untapped
