Feature: Morph

  @cr:702.37a @cr:702.37c
  Rule: A card with morph is cast face down for {3} as a nameless 2/2

    Scenario: The Behemoth arrives face down
      Given Alice has "War Behemoth" in hand
      And Alice's mana pool is {C}{C}{C}
      When Alice casts "War Behemoth" face down
      Then "War Behemoth" has no name and mana value 0
      When the stack resolves
      Then "War Behemoth" is face down, colorless and 2/2
      And Alice's mana pool is empty

    Scenario: Cost changes see the face-down spell
      Given a custom card:
        """
        White Tax {1}
        Enchantment
        White spells cost {2} more to cast.
        """
      And Alice has "War Behemoth" in hand
      And Bob controls "White Tax"
      And Alice's mana pool is {C}{C}{C}
      When Alice casts and resolves "War Behemoth" face down
      Then "War Behemoth" is on the battlefield

  @cr:702.37b
  Rule: Megamorph adds a counter when its cost turns the creature up

    Scenario: The Charger comes up with a counter
      Given Alice controls "Sandstorm Charger"
      And "Sandstorm Charger" is face down
      And Alice has unlimited mana
      When Alice turns "Sandstorm Charger" face up
      Then "Sandstorm Charger" is 4/5

    Scenario: Turned up by an effect it gets none
      Given Alice controls "Sandstorm Charger"
      And "Sandstorm Charger" is face down
      When Alice applies the effect "Turn target face-down creature face up." targeting "Sandstorm Charger"
      Then "Sandstorm Charger" is 3/4

  @cr:702.37b
  Rule: Only megamorph adds a counter

    Scenario: A plain morph comes up without one
      Given Alice controls "Battering Craghorn" and "Ainok Survivalist"
      And "Battering Craghorn" is face down
      And "Ainok Survivalist" is face down
      And Alice has unlimited mana
      When Alice turns "Battering Craghorn" face up
      And Alice turns "Ainok Survivalist" face up
      Then "Battering Craghorn" has no counters
      And "Ainok Survivalist" has 1 +1/+1 counter

  @cr:702.37c
  Rule: Casting a card with its morph ability is casting it face down

    Scenario: Naming the keyword is enough
      Given Alice has "Battering Craghorn" in hand
      And Alice's mana pool is {G}{G}{G}
      When Alice casts and resolves "Battering Craghorn" using morph
      Then "Battering Craghorn" is face down and 2/2
      And Alice's mana pool is empty

  @cr:702.37d
  Rule: Only morph and its like allow casting face down

    Scenario: The Bears can't be cast face down
      Given Alice has "Grizzly Bears" and "War Behemoth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "War Behemoth" face down
      Then "War Behemoth" is face down and on the battlefield
      And Alice cannot cast "Grizzly Bears" face down

  @cr:702.37e
  Rule: Paying the morph cost turns it face up at once

    Scenario: It happens in response to a spell and nothing enters
      Given Alice controls "War Behemoth" and "Soul Warden"
      And "War Behemoth" is face down
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      And Alice's mana pool is {W}{W}{W}{W}{W}
      When Bob casts "Shock" targeting "War Behemoth"
      And Alice turns "War Behemoth" face up
      Then the stack is "Shock"
      And "War Behemoth" is 3/6
      And Alice's mana pool is empty

    Scenario: It can't be done if the face-up card would have no abilities
      Given Alice controls "War Behemoth"
      And "War Behemoth" is face down
      And Alice has "Humility" in hand
      And Alice has unlimited mana
      Then Alice can turn "War Behemoth" face up
      When Alice casts and resolves "Humility"
      Then Alice cannot turn "War Behemoth" face up

  @cr:702.37f
  Rule: Other abilities use the X of the morph cost

    Scenario: Bane of the Living shrinks everything by X
      Given Alice controls "Bane of the Living"
      And "Bane of the Living" is face down
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice turns "Bane of the Living" face up
      And Alice chooses 2
      And the stack resolves
      Then "Hill Giant" is 1/1
