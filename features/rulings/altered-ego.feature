Feature: Altered Ego

  @ruling:altered-ego:3481112e @cr:704.5f
  Rule: Copying nothing, it gets no counters either

    Scenario: With X of three it dies
      Given Bob controls "Grizzly Bears"
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=3
      And Alice copies nothing
      Then "Altered Ego" died

  @ruling:altered-ego:968b2c38 @cr:707.2
  Rule: Only printed values are copied

    Scenario: Tapped, grown Bears give a 3/3 for X of one
      Given Bob controls "Grizzly Bears" tapped with 4 +1/+1 counters
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=1
      And Alice copies "Grizzly Bears"
      Then "Altered Ego" is 3/3 and untapped

  @ruling:altered-ego:30403d59 @cr:707.8 @cr:701.27c
  Rule: It copies the face that is up, and cannot transform

    Scenario: It stays an Aberration
      Given Bob controls "Insectile Aberration"
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=0
      And Alice copies "Insectile Aberration"
      And Alice applies the effect "Transform target creature." targeting "Altered Ego"
      Then "Altered Ego" is 3/2 and named "Insectile Aberration"

  @ruling:altered-ego:79dd50ff @cr:707.3
  Rule: A copy is copied as what it imitates

    Scenario: Through a Clone it becomes a Giant
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Altered Ego" with X=1
      And Alice copies "Clone"
      Then "Altered Ego" is 4/4 and named "Hill Giant"

  @ruling:altered-ego:9f1dd53b @cr:707.2
  Rule: Copying a token does not make it one

    Scenario: It is a nontoken Soldier
      Given Bob controls 1 1/1 white Soldier creature token
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=1
      And Alice copies the "Soldier" token
      Then "Altered Ego" is a 2/2 Soldier
      And "Altered Ego" is not a token

  @ruling:altered-ego:33596529 @cr:707.5
  Rule: The copied entry abilities work

    Scenario: A copied Visionary draws
      Given Bob controls "Elvish Visionary"
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=1
      And Alice copies "Elvish Visionary"
      Then Alice has 1 card in hand
      And "Altered Ego" is 2/2

  @ruling:altered-ego:4d86e13d @cr:614.12a
  Rule: It cannot copy a creature entering with it

    Scenario: Only the Giant already there is offered
      Given Bob controls "Hill Giant"
      When "Altered Ego" and "Grizzly Bears" enter together under Alice's control
      Then Alice cannot copy "Grizzly Bears"
      And Alice can copy "Hill Giant"

  @ruling:altered-ego:1d89d4c0 @cr:107.3a
  Rule: X may be zero

    Scenario: It is plain Bears
      Given Bob controls "Grizzly Bears"
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=0
      And Alice copies "Grizzly Bears"
      Then "Altered Ego" is 2/2
      And "Altered Ego" has no counters

  @ruling:altered-ego:685f6af7 @cr:107.3j
  Rule: The X it was cast for feeds its own counters, and a copied X is zero
    Read alone, rule 107.3m would hand the spell's X to every entry ability of the permanent, copied ones included,
    so an Altered Ego cast for three would get six counters as an Endless One. We follow the ruling, which gives three.
    Rule 107.3j agrees with it: an X in an ability gained through a copy effect is zero. Both rules are exceptions to
    107.3i and neither says that it beats the other, so the ruling decides, and it is not listed as overtaken.

    Scenario: As an Endless One it gets three counters, not six
      Given Bob controls "Endless One" with 5 +1/+1 counters
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=3
      And Alice copies "Endless One"
      Then "Altered Ego" has 3 +1/+1 counters and mana value 0

    Scenario: As a Hydroid Krasis it gets two counters, and only the coloured symbols count toward its mana value
      Given Bob controls "Hydroid Krasis" with 5 +1/+1 counters
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=2
      And Alice copies "Hydroid Krasis"
      Then "Altered Ego" has 2 +1/+1 counters and mana value 2
