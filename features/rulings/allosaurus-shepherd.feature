Feature: Allosaurus Shepherd

  @ruling:allosaurus-shepherd:97a78a17 @cr:101.2
  Rule: Counterspells may still target, and their other effects happen

    Scenario: Dismiss fails against Bears but draws
      Given Alice controls "Allosaurus Shepherd"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Dismiss" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Dismiss" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Bob has 1 card in hand

  @ruling:allosaurus-shepherd:00dbd514 @cr:613.4b @cr:613.7
  Rule: Setting effects go by timestamp

    Scenario: It beats an earlier one and loses to a later one
      Given Alice controls "Allosaurus Shepherd"
      And Alice has unlimited mana
      When Bob applies the effect "Target creature has base power and toughness 0/2 until end of turn." targeting "Allosaurus Shepherd"
      And Alice activates and resolves "Allosaurus Shepherd"
      Then "Allosaurus Shepherd" is 5/5
      When Bob applies the effect "Target creature has base power and toughness 3/3 until end of turn." targeting "Allosaurus Shepherd"
      Then "Allosaurus Shepherd" is 3/3

  @ruling:allosaurus-shepherd:75312e59 @cr:613.4c
  Rule: Earlier bonuses and counters still apply

    Scenario: Giant Growth and a counter make 9/9
      Given Alice controls "Allosaurus Shepherd" with 1 +1/+1 counter
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Allosaurus Shepherd"
      And Alice activates and resolves "Allosaurus Shepherd"
      Then "Allosaurus Shepherd" is 9/9

  @ruling:allosaurus-shepherd:01c95df0
  Rule: The Elves keep their abilities

    Scenario: A Dinosaur Elf taps for green
      Given Alice controls "Allosaurus Shepherd" and "Llanowar Elves"
      And Alice has unlimited mana
      When Alice activates and resolves "Allosaurus Shepherd"
      And Alice taps "Llanowar Elves" for mana
      Then "Llanowar Elves" is a Dinosaur
      And Alice's mana pool is {G}
