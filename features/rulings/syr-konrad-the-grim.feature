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
