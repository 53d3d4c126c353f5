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

  @ruling:metalwork-colossus:8ae128c7 @cr:601.2f @cr:601.2i
  Rule: Nobody can remove an artifact before the cost is fixed

    Scenario: Bob's first chance to destroy the Lotus comes after six mana is paid
      Given Alice controls "Gilded Lotus" tapped
      And Alice controls 11 "Forest"
      And Alice has "Metalwork Colossus" in hand
      And Bob has "Disenchant" in hand
      And Bob has unlimited mana
      When Alice casts "Metalwork Colossus"
      Then Bob has no choice to make
      And Alice has priority
      And Alice controls 6 tapped lands
      When Bob casts and resolves "Disenchant" targeting "Gilded Lotus"
      Then "Metalwork Colossus" is on the battlefield
      And Alice controls 6 tapped lands

    Scenario: Destroyed beforehand, the Lotus saves nothing
      Given Alice controls "Gilded Lotus"
      And Alice has "Metalwork Colossus" in hand
      And Bob has "Disenchant" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Disenchant" targeting "Gilded Lotus"
      Then "Metalwork Colossus" would cost {11}

  @ruling:metalwork-colossus:dfda4dc9 @cr:113.6m
  Rule: The return ability works only from the graveyard

    Scenario: Not from the battlefield, the hand or exile
      Given Alice controls "Metalwork Colossus" called "standing"
      And Alice controls 2 "Ornithopter"
      And Alice has "Metalwork Colossus" called "held" in hand
      And Alice has "Metalwork Colossus" called "gone" in exile
      Then Alice cannot activate "standing"
      And Alice cannot activate "held"
      And Alice cannot activate "gone"

    Scenario: From the graveyard it returns
      Given Alice controls 2 "Ornithopter"
      And Alice has "Metalwork Colossus" in graveyard
      When Alice activates and resolves "Metalwork Colossus"
      Then "Metalwork Colossus" is in Alice's hand
