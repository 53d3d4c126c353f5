Feature: Shared team turns

  Background:
    Given the players are Alice, Bob, Carol and Dave
    And it is a Two-Headed Giant game

  @cr:805.4 @cr:805.4a
  Rule: Teams take turns

    Scenario: The other team's turn follows, and then the first team's again
      When the turn ends
      Then it is Carol's turn
      And it is Dave's turn
      When the turn ends
      Then it is Alice's turn
      And it is Bob's turn

    Scenario: Both teammates untap, and their opponents do not
      Given Carol controls "Forest" tapped
      And Dave controls "Island" tapped
      And Bob controls "Swamp" tapped
      When the turn ends
      Then "Forest" is untapped
      And "Island" is untapped
      And "Swamp" is tapped

    Scenario: Dave's new creature can attack in the team's next turn
      Given Dave controls "Grizzly Bears" summoning sick
      When the turn ends
      Then Dave can attack Alice with "Grizzly Bears"

    Scenario: Both teammates discard down to seven
      Given Alice has 8 cards in hand
      And Bob has 9 cards in hand
      When the turn ends
      Then Alice has 7 cards in hand
      And Bob has 7 cards in hand

    @cr:502.2a
    Scenario: One spell from each teammate does not end the night
      Given it is night
      And Alice has "Memnite" in hand
      And Bob has "Ornithopter" in hand
      When Alice casts and resolves "Memnite"
      And Bob casts and resolves "Ornithopter"
      And the turn ends
      Then it is night

    @cr:502.2a
    Scenario: Bob's spell keeps it day
      Given it is day
      And Bob has "Ornithopter" in hand
      When Bob casts and resolves "Ornithopter"
      And the turn ends
      Then it is day

  @cr:805.4b
  Rule: Each teammate draws in the draw step

    Scenario: Carol and Dave draw one card each
      When the game moves to Dave's draw step
      Then Carol has 1 card in hand
      And Dave has 1 card in hand
      And Bob has 0 cards in hand

  @cr:805.4c
  Rule: Each teammate has a land play

    Scenario: Bob plays one land after Alice's, but not two
      Given Alice has "Forest" in hand
      And Bob has "Island" and "Swamp" in hand
      When Alice plays "Forest"
      And Bob plays "Island"
      Then Bob cannot play "Swamp"

  @cr:805.4d
  Rule: A shared step triggers an ability for each teammate only if it speaks of that player

    Scenario: Sulfuric Vortex burns both teammates
      Given Alice controls "Sulfuric Vortex"
      When the turn ends
      And the stack resolves
      Then "Sulfuric Vortex" has triggered 2 times
      And Carol has 26 life

    Scenario: Tendershoot Dryad makes one Saproling
      Given Alice controls "Tendershoot Dryad"
      When the turn ends
      And the stack resolves
      Then Alice controls 1 Saproling token

    Scenario: Dave's own upkeep trigger comes once, for him
      Given Dave controls "Phyrexian Arena"
      When the turn ends
      And the stack resolves
      Then Dave has 1 card in hand
      And Carol has 0 cards in hand

  @cr:805.5 @cr:805.5a
  Rule: Either teammate acts while the team has priority

    Scenario: Bob casts a creature in the shared main phase, and Carol cannot
      Given Bob has "Ornithopter" in hand
      And Carol has "Memnite" in hand
      Then Bob has priority
      And Bob can cast "Ornithopter"
      And Carol cannot cast "Memnite"

  @cr:805.5b
  Rule: A spell resolves once both teams have passed

    Scenario: Two passes resolve Ornithopter
      Given Bob has "Ornithopter" in hand
      When Bob casts "Ornithopter"
      And Bob passes priority
      Then Dave has priority
      And "Ornithopter" is on the stack
      When Dave passes priority
      Then "Ornithopter" is on the battlefield
      And Alice has priority

  @cr:805.7
  Rule: A team orders all its triggers together, the active team first

    Scenario: Alice's trigger can go above Bob's, but Carol's is on top
      Given Alice controls "Soul Warden"
      And Bob controls "Essence Warden"
      And Carol controls "Soul's Attendant"
      When "Grizzly Bears" enters under Alice's control
      And Bob orders "Soul Warden" to resolve first
      Then the stack is the triggered ability of "Soul's Attendant", the triggered ability of "Soul Warden" and the triggered ability of "Essence Warden"

  @cr:805.8
  Rule: A team takes or skips what one of its players would

    Scenario: Bob's extra turn is Alice's too
      When Bob applies the effect "Take an extra turn after this one."
      And the game moves to the next draw step
      Then Alice has 1 card in hand
      And Bob has 1 card in hand
      When the turn ends
      Then it is Carol's turn

    Scenario: Dave's Necropotence costs Carol her draw
      Given Dave controls "Necropotence"
      When the game moves to Carol's main phase
      Then Carol has 0 cards in hand

    Scenario: Dave's skipped turn is skipped by Carol
      When Dave applies the effect "You skip your next turn."
      And the turn ends
      Then it is Alice's turn

    Scenario: One effect on both teammates skips one turn
      When Alice applies the effect "Each opponent skips their next turn."
      And the turn ends
      Then it is Alice's turn
      When the turn ends
      Then it is Carol's turn

  @cr:805.10a @cr:805.10b
  Rule: A team makes one attack, which is legal or not as a whole

    Scenario: Alice's and Bob's creatures attack different opponents at once
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Bob attacks Carol with "Grizzly Bears"; Dave with "Hill Giant"
      And combat damage is dealt
      Then Carol has 25 life

    Scenario: A teammate's attacker is company for Mogg Flunkies
      Given Alice controls "Mogg Flunkies"
      And Bob controls "Hill Giant"
      Then Alice cannot attack Carol with "Mogg Flunkies"
      And Alice can attack Carol with "Mogg Flunkies" and "Hill Giant"

  @cr:805.10d
  Rule: A team makes one block, against attackers aimed at either player

    Scenario: Dave blocks a creature that attacks Carol
      Given Alice controls "Grizzly Bears"
      And Dave controls "Wall of Wood"
      When Alice attacks Carol with "Grizzly Bears"
      And Dave blocks "Grizzly Bears" with "Wall of Wood"
      And combat damage is dealt
      Then Carol has 30 life

    Scenario: One blocker from each teammate is enough against menace
      Given Alice controls "Boggart Brute"
      And Carol controls "Grizzly Bears"
      And Dave controls "Wall of Wood"
      When Alice attacks Carol with "Boggart Brute"
      And Carol blocks "Boggart Brute" with "Grizzly Bears"
      And Dave blocks "Boggart Brute" with "Wall of Wood"
      Then "Boggart Brute" is blocked

  @cr:805.10e
  Rule: An attacker's defending player is the one it attacks

    Scenario: Carol's Swamp keeps Dave from blocking a swampwalker that attacks her
      Given Alice controls "Bog Wraith"
      And Carol controls "Swamp"
      And Dave controls "Wall of Wood"
      When Alice attacks Carol with "Bog Wraith"
      Then Dave cannot block "Bog Wraith" with "Wall of Wood"

    Scenario: It does not matter when Dave is attacked
      Given Alice controls "Bog Wraith"
      And Carol controls "Swamp" and "Wall of Wood"
      When Alice attacks Dave with "Bog Wraith"
      Then Carol can block "Bog Wraith" with "Wall of Wood"

  @cr:805.6a
  Rule: The team says which teammate draws first

    Background:
      Given a custom card:
        """
        Thin Ration {1}
        Artifact
        {0}: The next time a player would draw a card this turn, that player gains 1 life instead.
        """
      And Alice controls "Thin Ration"
      When Alice activates and resolves "Thin Ration"
      And Alice applies the effect "Each player draws a card."

    Scenario: Either teammate may be the one who goes without
      Then it is possible that Alice has 0 cards in hand
      And it is possible that Bob has 0 cards in hand

    Scenario: Bob, sent first, loses his draw
      When Bob orders Bob to act first
      Then Bob has 0 cards in hand
      And Alice has 1 card in hand

  @cr:805.7
  Rule: The order of a team's triggers is a choice for both teammates

    Scenario: Bob may put Alice's two triggers in order
      Given Alice controls "Soul Warden" and "Soul's Attendant"
      When "Grizzly Bears" enters under Carol's control
      Then Bob can order "Soul Warden" to resolve first
      And Carol has no choice to make

  @cr:805.8
  Rule: One effect that gives both teammates an extra turn gives the team one

    Scenario: Alice's team takes a single extra turn
      When Carol applies the effect "Each opponent takes an extra turn after this one."
      And the turn ends
      Then it is Bob's turn
      When the turn ends
      Then it is Carol's turn

  @cr:805.10f
  Rule: Either teammate may announce the team's combat damage

    Scenario: Bob divides the damage of Alice's Giant
      Given Alice controls "Hill Giant"
      And Carol controls "Grizzly Bears"
      And Dave controls "Gray Ogre"
      When Alice attacks Carol with "Hill Giant"
      And Carol blocks "Hill Giant" with "Grizzly Bears" and "Gray Ogre"
      And combat damage is dealt
      And Bob assigns 1 damage to "Grizzly Bears" and 2 damage to "Gray Ogre"
      Then "Gray Ogre" died
      And "Grizzly Bears" has 1 damage
