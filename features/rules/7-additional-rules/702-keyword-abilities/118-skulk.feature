Feature: Skulk

  @cr:702.118a @cr:702.118b
  Rule: Creatures with more power can't block it

    Scenario: Equal power blocks and greater power does not
      Given Alice controls "Furtive Homunculus"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Furtive Homunculus"
      Then Bob cannot block "Furtive Homunculus" with "Hill Giant"
      And Bob can block "Furtive Homunculus" with "Grizzly Bears"
