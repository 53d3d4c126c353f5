Feature: Cabal Coffers

  @ruling:cabal-coffers:130b05f6 @cr:205.3i
  Rule: Every land with the Swamp type counts

    Scenario: A Swamp and a Bayou make two
      Given Alice controls "Cabal Coffers", "Swamp" and "Bayou"
      And Alice's mana pool is {C}{C}
      When Alice activates "Cabal Coffers"
      Then Alice's mana pool is {B}{B}
