Feature: Reflections of Littjara

  @ruling:reflections-of-littjara:8f0c5c7a @cr:205.3m
  Rule: Only a real creature type may be named

    Scenario: Aura is refused and Angel accepted
      Given Alice has "Reflections of Littjara" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reflections of Littjara"
      Then Alice cannot choose the type Aura
      And Alice can choose the type Angel

  @ruling:reflections-of-littjara:a81d3291 @cr:405.5
  Rule: The copy resolves ahead of the original

    Scenario: The token arrives while the card waits
      Given Alice controls "Reflections of Littjara" with the type Bear chosen
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And the top of the stack resolves
      Then the "Grizzly Bears" token is on the battlefield
      And "Grizzly Bears" is on the stack

  @ruling:reflections-of-littjara:b1b9c9e1 @cr:707.10f
  Rule: A copied creature spell becomes a token

    Scenario: The token Visionary draws too
      Given Alice controls "Reflections of Littjara" with the type Elf chosen
      And Alice has "Elvish Visionary" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Elvish Visionary"
      Then Alice controls 1 Elf token
      And Alice has 2 cards in hand

  @ruling:reflections-of-littjara:a24985f7 @cr:111.13
  Rule: That token is not created

    Scenario: Parallel Lives does not double it
      Given Alice controls "Reflections of Littjara" with the type Bear chosen
      And Alice controls "Parallel Lives"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then Alice controls 1 Bear token

  @ruling:reflections-of-littjara:f74da1bf @cr:308.2
  Rule: Kindred spells of the type are copied

    Scenario: Tarfire hits twice
      Given Alice controls "Reflections of Littjara" with the type Goblin chosen
      And Alice has "Tarfire" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tarfire" targeting Bob
      Then Bob has 16 life
