Feature: Spellseeker

  @ruling:spellseeker:51ab9328 @cr:202.3e
  Rule: X counts as zero in the library

    Scenario: It finds Blaze
      Given the top of Alice's library is "Blaze"
      And Alice has "Spellseeker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spellseeker"
      And Alice chooses "Blaze"
      Then "Blaze" is in Alice's hand
