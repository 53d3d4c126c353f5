Feature: Metalwork Colossus

  @ruling:metalwork-colossus:432e87a6 @cr:601.2f @cr:601.2g
  Rule: The discount is locked in before mana abilities are used

    Scenario: Ironworks eats itself to pay the seven that it left
      Given Alice controls "Krark-Clan Ironworks"
      And Alice has "Metalwork Colossus" in hand
      And Alice's mana pool is {5}
      When Alice casts and resolves "Metalwork Colossus", tapping "Krark-Clan Ironworks" for {C}{C} while paying
      Then "Metalwork Colossus" is on the battlefield
      And "Krark-Clan Ironworks" was sacrificed
