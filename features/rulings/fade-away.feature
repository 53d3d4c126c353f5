Feature: Fade Away

  @ruling:fade-away:4cc04d94
  Rule: One permanent is owed for each creature not paid for, and they all go at once

    Scenario: Two unpaid creatures cost two different permanents, which see each other die
      Given Bob controls "Zulaport Cutthroat" and "Grizzly Bears"
      And Alice has "Fade Away" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fade Away"
      Then Bob controls no permanents
      And Alice has 18 life
