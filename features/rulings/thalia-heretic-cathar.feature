Feature: Thalia, Heretic Cathar

  @ruling:thalia-heretic-cathar:886e91da @cr:614.1d
  Rule: A land's own condition does not beat her

    Scenario: Rootbound Crag enters tapped despite a Forest
      Given Bob controls "Thalia, Heretic Cathar"
      And Alice controls "Forest"
      And Alice has "Rootbound Crag" in hand
      When Alice plays "Rootbound Crag"
      Then "Rootbound Crag" is tapped

  @ruling:thalia-heretic-cathar:155da9a2 @cr:614.12
  Rule: She does not affect what enters with her

    Scenario: Bears returned together are untapped and a later Giant is not
      Given Alice has "Thalia, Heretic Cathar" in graveyard
      And Bob has "Grizzly Bears" in graveyard
      When Alice applies the effect "Each player returns all creature cards from their graveyard to the battlefield."
      And "Hill Giant" enters under Bob's control
      Then "Grizzly Bears" is untapped
      And "Hill Giant" is tapped
