Feature: 605 Mana abilities

  @cr:605.1 @cr:605.1a
  Rule: An activated mana ability makes mana without a target, loyalty or a library move

    Scenario: A side effect does not stop Ancient Tomb's being one
      Given Alice controls "Ancient Tomb"
      When Alice taps "Ancient Tomb" for mana
      Then the stack is empty
      And Alice's mana pool is {C}{C}
      And Alice has 18 life

    Scenario: Chandra's mana comes from a loyalty ability and waits on the stack
      Given Alice controls "Chandra, Torch of Defiance"
      When Alice activates ability 2 of "Chandra, Torch of Defiance"
      Then the stack has 1 object
      And Alice's mana pool is empty
      When the stack resolves
      Then Alice's mana pool is {R}{R}

    Scenario: Millikin mills for its cost, so its mana waits on the stack
      Given Alice controls "Millikin"
      When Alice activates "Millikin"
      Then the stack has 1 object
      And Alice's mana pool is empty
      When the stack resolves
      Then Alice's mana pool is {C}

  @cr:605.1a
  Rule: An ability that adds mana is no mana ability if it targets or costs loyalty

    Scenario: Deathrite Shaman and Chandra use the stack, and the Elves do not
      Given Alice controls "Deathrite Shaman", "Chandra, Torch of Defiance" and "Llanowar Elves"
      And Alice has "Forest" in graveyard
      When Alice activates ability 2 of "Chandra"
      And Alice activates ability 1 of "Deathrite Shaman" targeting "Forest"
      And Alice taps "Llanowar Elves" for mana
      Then the stack has 2 objects
      And Alice's mana pool is {G}

  @cr:605.1b @cr:605.4 @cr:605.4a
  Rule: A trigger that adds mana off a mana ability resolves at once

    Scenario: Wild Growth's mana arrives without the stack
      Given Alice controls "Forest"
      And Alice controls "Wild Growth" attached to "Forest"
      When Alice taps "Forest" for mana
      Then the stack is empty
      And Alice's mana pool is {G}{G}

    @example:605.4a:1
    Scenario: Mana Flare's extra mana helps pay for the spell being cast
      Given Alice controls "Forest"
      And Bob controls "Mana Flare"
      And Alice has "Grizzly Bears" in hand
      When Alice casts and resolves "Grizzly Bears" tapping "Forest" for {G} while paying
      Then "Grizzly Bears" is on the battlefield

  @cr:605.1b
  Rule: A trigger on mana is a mana ability only if it adds mana and has no target

    Scenario: A trigger that gains life when a land is tapped waits on the stack
      Given a custom card:
        """
        Tithe Stone {2}
        Artifact
        Whenever you tap a land for mana, you gain 1 life.
        """
      And Alice controls "Tithe Stone" and "Forest"
      When Alice taps "Forest" for mana
      Then the stack has 1 object
      And Alice has 20 life

  @cr:605.2
  Rule: A mana ability is one even when it would make nothing

    @example:605.2:1
    Scenario: An empty Cradle skips the stack and Suppression Field's tax
      Given Alice controls "Gaea's Cradle"
      And Bob controls "Suppression Field"
      When Alice activates "Gaea's Cradle"
      Then "Gaea's Cradle" is tapped
      And the stack is empty

  @cr:605.3 @cr:605.3a
  Rule: Mana abilities can be used whenever a payment is asked for

    Scenario: Lands are tapped in the middle of Mana Leak's resolution
      Given Alice controls 3 "Forest"
      And Alice has "Memnite" in hand
      And Bob has "Mana Leak" in hand
      And Bob has unlimited mana
      When Alice casts "Memnite"
      And Bob casts and resolves "Mana Leak" targeting "Memnite"
      And Alice pays
      Then "Memnite" is on the battlefield
      And Alice controls 3 tapped lands

  @cr:605.3b
  Rule: An activated mana ability resolves at once and cannot be answered

    Scenario: Stifle has nothing to aim at
      Given Alice controls "Llanowar Elves"
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}
      And the stack is empty
      And Bob cannot cast "Stifle"

  @cr:605.3c
  Rule: A mana ability cannot be used to pay for itself

    Scenario: A filter that would turn a profit still needs a first mana
      Given a custom card:
        """
        Echo Prism {2}
        Artifact
        {1}: Add {C}{C}.
        """
      And Alice controls "Echo Prism"
      And Alice has "Forest" in hand
      Then Alice cannot activate "Echo Prism" for lack of mana
      When Alice plays "Forest"
      And Alice activates "Echo Prism"
      Then Alice's mana pool is {C}{C}

  @cr:605.5 @cr:605.5a
  Rule: Other abilities that touch mana use the stack

    Scenario: Deathrite Shaman targets and can be Stifled
      Given Alice controls "Deathrite Shaman"
      And Alice has "Forest" in graveyard
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When Alice activates ability 1 of "Deathrite Shaman" targeting "Forest"
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Deathrite Shaman" is tapped
      And Alice's mana pool is empty
      And "Forest" is in Alice's graveyard

    Scenario: Mana from an arrival trigger waits
      When "Burning-Tree Emissary" enters under Alice's control
      Then the stack has 1 object
      And Alice's mana pool is empty

    Scenario: A trigger on tapping for mana that makes none waits
      Given Alice controls "Forest" and "Manabarbs"
      When Alice taps "Forest" for mana
      Then the stack has 1 object
      And Alice has 20 life

  @cr:605.5b
  Rule: A spell is never a mana ability

    Scenario: Dark Ritual can be countered
      Given Alice controls "Swamp"
      And Alice has "Dark Ritual" in hand
      And Bob has "Cancel" in hand
      And Bob has unlimited mana
      When Alice casts "Dark Ritual"
      And Bob casts and resolves "Cancel" targeting "Dark Ritual"
      Then "Dark Ritual" was countered
      And Alice's mana pool is empty
