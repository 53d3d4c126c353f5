Feature: Squad

  @cr:702.157a
  Rule: It makes a token copy for each time squad was paid

    Scenario: Two payments make two tokens, which make no more
      Given Alice has "Galadhrim Brigade" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Galadhrim Brigade" using squad 2 times
      Then Alice controls 3 4/4 creatures
      And Alice controls 2 tokens
