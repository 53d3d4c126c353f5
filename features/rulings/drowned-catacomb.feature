Feature: Drowned Catacomb

  @ruling:drowned-catacomb:90c8163b @cr:205.3i
  Rule: It looks for land types, basic or not

    Scenario: Badlands lets it enter untapped
      Given Alice controls "Badlands"
      And Alice has "Drowned Catacomb" in hand
      When Alice plays "Drowned Catacomb"
      Then "Drowned Catacomb" is untapped and on the battlefield

    Scenario: A Mountain does not
      Given Alice controls "Mountain"
      And Alice has "Drowned Catacomb" in hand
      When Alice plays "Drowned Catacomb"
      Then "Drowned Catacomb" is tapped
