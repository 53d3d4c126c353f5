Feature: Ward

  @cr:702.21a
  Rule: An opponent's spell or ability that targets it is countered unless they pay

    Scenario: Shock is countered when Bob declines
      Given Alice controls "Tomakul Honor Guard"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Tomakul Honor Guard"
      And Bob declines
      Then "Shock" was countered
      And "Tomakul Honor Guard" is on the battlefield

    Scenario: Shock resolves when Bob pays two more
      Given Alice controls "Tomakul Honor Guard"
      And Bob has "Shock" in hand
      And Bob's mana pool is {R}{R}{R}
      When Bob casts and resolves "Shock" targeting "Tomakul Honor Guard"
      And Bob pays
      Then "Tomakul Honor Guard" is in Alice's graveyard
      And Bob's mana pool is empty

    Scenario: An ability is countered too
      Given Alice controls "Tomakul Honor Guard"
      And Bob controls "Prodigal Pyromancer"
      When Bob activates and resolves "Prodigal Pyromancer" targeting "Tomakul Honor Guard"
      Then "Tomakul Honor Guard" is on the battlefield

    Scenario: Its controller's own spell does not trigger it
      Given Alice controls "Tomakul Honor Guard"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Tomakul Honor Guard"
      Then "Tomakul Honor Guard" has not triggered
      And "Tomakul Honor Guard" is 6/4
      And "Tomakul Honor Guard" has ward

    Scenario: The cost may be life
      Given Alice controls "Owlin Shieldmage"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Owlin Shieldmage"
      And Bob pays
      Then Bob has 17 life
      And "Owlin Shieldmage" is in Alice's graveyard

  @cr:702.21a
  Rule: Ward triggers once for a spell that targets the permanent several times

    Scenario: Seeds of Strength meets one trigger
      Given Bob controls "Tomakul Honor Guard"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts "Seeds of Strength" targeting "Tomakul Honor Guard"; "Tomakul Honor Guard"; "Tomakul Honor Guard"
      Then "Tomakul Honor Guard" has triggered 1 time

  @cr:702.21b
  Rule: A variable ward cost is worked out on resolution

    Scenario: Life gained in response raises the price
      Given a custom card:
        """
        Gilded Idol {3}
        Artifact Creature — Golem
        This creature has ward {X}, where X is your life total.
        1/1
        """
      And Alice controls "Gilded Idol"
      And Alice has 1 life
      And Bob has "Shock" in hand
      And Bob's mana pool is {R}{R}{R}{R}
      When Bob casts "Shock" targeting "Gilded Idol"
      And Alice applies the effect "You gain 2 life."
      And the stack resolves
      And Bob pays
      Then Bob's mana pool is empty
      And "Gilded Idol" is in Alice's graveyard
