Feature: Diregraf Colossus

  @ruling:diregraf-colossus:6d526340 @cr:614.12
  Rule: Coming from the graveyard, it counts itself and the Zombies that come with it

    Scenario: Zombify gives it one counter
      Given Alice has "Diregraf Colossus" in graveyard
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Zombify" targeting "Diregraf Colossus"
      Then "Diregraf Colossus" has 1 +1/+1 counter

    Scenario: Rising with a Walking Corpse gives it two
      Given Alice has "Walking Corpse" and "Diregraf Colossus" in graveyard
      And Alice has "Rise of the Dark Realms" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rise of the Dark Realms"
      Then "Diregraf Colossus" has 2 +1/+1 counters

  @ruling:diregraf-colossus:1519d7f3 @cr:113.6
  Rule: Casting it does not trigger its own ability

    Scenario: Only the next Zombie makes a token
      Given Alice has "Diregraf Colossus" and "Walking Corpse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Diregraf Colossus"
      Then Alice controls no tokens
      When Alice casts and resolves "Walking Corpse"
      Then Alice controls 1 tapped Zombie token
