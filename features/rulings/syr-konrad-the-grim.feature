Feature: Syr Konrad, the Grim

  @ruling:syr-konrad-the-grim:af8081d5 @cr:603.10a
  Rule: He triggers for each creature that dies with him

    Scenario: A sweeper with two others deals two
      Given Alice controls "Syr Konrad, the Grim" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Bob has 18 life

  @ruling:syr-konrad-the-grim:3d3de590 @cr:810.9
  Rule: In Two-Headed Giant it deals one damage to each of two players

    Scenario: One death costs the team two, and Curiosity sees two hits
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Syr Konrad, the Grim" and "Grizzly Bears"
      And Alice controls "Curiosity" attached to "Syr Konrad, the Grim"
      When Carol applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Carol has 28 life
      And "Curiosity" has triggered 2 times
