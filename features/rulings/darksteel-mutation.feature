Feature: Darksteel Mutation

  @ruling:darksteel-mutation:9660d5e2 @cr:613.4a @cr:613.4b
  Rule: It overrides a defined power and toughness

    Scenario: Maro becomes 0/1
      Given Bob controls "Maro"
      And Bob has 4 cards in hand
      And Alice has "Darksteel Mutation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Darksteel Mutation" targeting "Maro"
      Then "Maro" is 0/1

  @ruling:darksteel-mutation:5e3d7d26 @cr:613.4b @cr:613.7
  Rule: Setting effects apply in timestamp order

    Scenario: It beats an earlier one and loses to a later one
      Given Bob controls "Grizzly Bears"
      And Alice has "Darksteel Mutation" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Target creature has base power and toughness 4/4 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Darksteel Mutation" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 0/1
      When Bob applies the effect "Target creature has base power and toughness 5/5 until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/5

  @ruling:darksteel-mutation:aefabed0 @cr:613.4c
  Rule: Bonuses and counters still apply

    Scenario: An anthem and a counter make it 2/3
      Given Bob controls "Glorious Anthem"
      And Bob controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has "Darksteel Mutation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Darksteel Mutation" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/3

  @ruling:darksteel-mutation:a7056930 @cr:205.1a
  Rule: Other card types and creature types go

    Scenario: An enchantment creature becomes a plain artifact Insect
      Given Bob controls "Nyxborn Courser"
      And Alice has "Darksteel Mutation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Darksteel Mutation" targeting "Nyxborn Courser"
      Then "Nyxborn Courser" has the type line "Artifact Creature — Insect"

  @ruling:darksteel-mutation:041258f4 @cr:205.1a
  Rule: Artifact subtypes stay and land subtypes go

    Scenario: Gingerbrute is still a Food
      Given Bob controls "Gingerbrute"
      And Alice has "Darksteel Mutation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Darksteel Mutation" targeting "Gingerbrute"
      Then "Gingerbrute" is a Food Insect
      And "Gingerbrute" is not a Golem

  @ruling:darksteel-mutation:f59cd6c4 @cr:205.4b
  Rule: Supertypes stay

    Scenario: Isamaru is a legendary Insect
      Given Bob controls "Isamaru, Hound of Konda"
      And Alice has "Darksteel Mutation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Darksteel Mutation" targeting "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" has the type line "Legendary Artifact Creature — Insect"

  @ruling:darksteel-mutation:dc8e07bf
  Rule: Colors stay

    Scenario: The Bears are a green artifact
      Given Bob controls "Grizzly Bears"
      And Alice has "Darksteel Mutation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Darksteel Mutation" targeting "Grizzly Bears"
      Then "Grizzly Bears" is green and an artifact

  @ruling:darksteel-mutation:d5f22379 @cr:613.1f @cr:613.7
  Rule: Abilities gained later work

    Scenario: The Angel loses flying and Jump gives it back
      Given Bob controls "Serra Angel"
      And Alice has "Darksteel Mutation" in hand
      And Bob has "Jump" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Darksteel Mutation" targeting "Serra Angel"
      Then "Serra Angel" does not have flying
      When Bob casts and resolves "Jump" targeting "Serra Angel"
      Then "Serra Angel" has flying and indestructible
