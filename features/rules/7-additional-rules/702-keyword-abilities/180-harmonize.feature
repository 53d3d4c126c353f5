Feature: Harmonize

  @cr:702.180a @cr:702.180b
  Rule: It is cast from the graveyard, cheaper by a tapped creature's power, and is then exiled

    Scenario: A Hill Giant takes three off
      Given Alice has "Unending Whisper" in graveyard
      And Alice controls "Hill Giant"
      And Alice's mana pool is {U}{U}{U}
      When Alice casts and resolves "Unending Whisper" using harmonize tapping "Hill Giant"
      Then Alice has 1 card in hand
      And "Unending Whisper" is in exile
      And "Hill Giant" is tapped
      And Alice's mana pool is empty
