Feature: Gilded Goose

  @ruling:gilded-goose:5e22fc46 @cr:205.3g
  Rule: Any Food will do, token or not

    Scenario: Gingerbrute is eaten for mana
      Given Alice controls "Gilded Goose" and "Gingerbrute"
      When Alice taps "Gilded Goose" for {U}
      Then Alice has "Gingerbrute" in graveyard
      And Alice's mana pool is {U}

  @ruling:gilded-goose:a6644889 @cr:118.10
  Rule: One Food pays one cost

    Scenario: After it is eaten for life the Goose has nothing
      Given Alice has "Gilded Goose" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gilded Goose"
      And the game moves to Alice's next upkeep
      Then Alice can tap "Gilded Goose" for mana
      When Alice activates the "Food" token
      Then Alice cannot tap "Gilded Goose" for mana

  @ruling:gilded-goose:d9521f79 @cr:205.3g
  Rule: Food is an artifact type, never a creature type

    Scenario: The Goose eats Gingerbrute but cannot eat a changeling
      Given Alice controls "Gilded Goose", "Gingerbrute" and "Universal Automaton"
      Then "Universal Automaton" is not a Food
      When Alice taps "Gilded Goose" for {G}
      Then "Gingerbrute" was sacrificed
      And Alice's mana pool is {G}

    Scenario: Losing its creature types leaves Gingerbrute a Food
      Given Alice controls "Gingerbrute"
      And Alice controls "Conspiracy" with the type Goblin chosen
      Then "Gingerbrute" is a Food Goblin
      And "Gingerbrute" is not a Golem
