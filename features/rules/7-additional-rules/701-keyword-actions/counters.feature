Feature: Keyword actions that add counters

  @cr:701.34a
  Rule: Proliferating adds one of each kind to whatever is chosen

    Scenario: The Bears and Bob get more, and Jace is left out
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And "Grizzly Bears" has 2 charge counters
      And Bob controls "Jace Beleren"
      And Bob has 1 poison counter
      When Alice applies the effect "Proliferate."
      And Alice chooses "Grizzly Bears" and Bob
      Then "Grizzly Bears" has 2 +1/+1 counters and 3 charge counters
      And Bob has 2 poison counters
      And "Jace Beleren" has 3 loyalty

  @cr:701.34a
  Rule: Proliferate offers only what has a counter

    Scenario: The bare creature and the bare player are not on offer
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Hill Giant"
      And Bob has 2 poison counters
      And Bob has 1 energy counter
      When Alice applies the effect "Proliferate."
      Then Alice must choose from "Grizzly Bears" and Bob
      When Alice chooses Bob
      Then Bob has 3 poison counters
      And Bob has 2 energy counters
      And "Grizzly Bears" has 1 +1/+1 counter

  @cr:701.37a
  Rule: Monstrosity works once

    Scenario: A second activation adds nothing
      Given Alice controls "Nessian Asp"
      And Alice has unlimited mana
      When Alice activates and resolves "Nessian Asp"
      And Alice activates and resolves "Nessian Asp"
      Then "Nessian Asp" is 8/9 and monstrous

  @cr:701.37b
  Rule: Being monstrous is not copied, and ends on leaving the battlefield

    Scenario: Neither a Clone nor the blinked Asp is monstrous
      Given Alice controls "Nessian Asp"
      And Alice has "Clone" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Nessian Asp"
      And Alice casts and resolves "Clone"
      And Alice copies "Nessian Asp"
      Then "Nessian Asp" is monstrous
      And "Clone" is not monstrous
      When Alice casts and resolves "Cloudshift" targeting "Nessian Asp"
      Then "Nessian Asp" is not monstrous

  @cr:701.37c
  Rule: Other abilities share the X of monstrosity

    Scenario: Hydra Broodmaster makes three 3/3s
      Given Alice controls "Hydra Broodmaster"
      And Alice has unlimited mana
      When Alice activates and resolves "Hydra Broodmaster" with X=3
      Then Alice controls 3 3/3 Hydra tokens

  @cr:701.39a
  Rule: Bolstering picks among your least tough creatures

    Scenario: The Bears or the Drake, but not the Giant or Bob's Elves
      Given Alice controls "Grizzly Bears", "Wind Drake" and "Hill Giant"
      And Bob controls "Llanowar Elves"
      When Alice applies the effect "Bolster 2."
      Then Alice must choose from "Grizzly Bears" and "Wind Drake"
      When Alice chooses "Wind Drake"
      Then "Wind Drake" is 4/4

  @cr:701.41a
  Rule: A permanent supports other creatures only

    Scenario: The Auxiliary cannot pick itself
      Given Alice controls "Joraga Auxiliary", "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      Then Alice cannot activate "Joraga Auxiliary" targeting "Joraga Auxiliary" and "Grizzly Bears"
      When Alice activates and resolves "Joraga Auxiliary" targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" is 3/3
      And "Hill Giant" is 4/4

  @cr:701.46a
  Rule: Adapting needs a creature without +1/+1 counters

    Scenario: Aeromunculus adapts again only after losing its counter
      Given Alice controls "Aeromunculus"
      And Alice has unlimited mana
      When Alice activates and resolves "Aeromunculus"
      And Alice activates and resolves "Aeromunculus"
      Then "Aeromunculus" has 1 +1/+1 counter
      When Alice applies the effect "Remove a +1/+1 counter from target creature." targeting "Aeromunculus"
      And Alice activates and resolves "Aeromunculus"
      Then "Aeromunculus" has 1 +1/+1 counter

  @cr:701.56a
  Rule: Time travel adds or removes a time counter

    @pending
    Scenario: A suspended Ancestral Vision goes to three or five
      Given Alice has "Ancestral Vision" in hand
      And Alice has unlimited mana
      When Alice suspends "Ancestral Vision"
      And Alice applies the effect "Time travel."
      Then it is possible that "Ancestral Vision" has 3 time counters
      And it is possible that "Ancestral Vision" has 5 time counters

  @cr:701.63a
  Rule: Enduring gives counters or a Spirit

    Scenario: The Kin-Guard can take either
      When "Fortress Kin-Guard" enters under Alice's control
      And the stack resolves
      Then it is possible that "Fortress Kin-Guard" is 2/3
      And it is possible that Alice controls 1 1/1 white Spirit token

    Scenario: A creature that has left makes the Spirit
      When "Fortress Kin-Guard" enters under Alice's control
      And Bob applies the effect "Destroy target creature." targeting "Fortress Kin-Guard"
      And the stack resolves
      Then Alice controls 1 Spirit token

  @cr:701.63b
  Rule: Endure 0 does nothing

    Scenario: No Spirit enters
      Given Alice controls "Soul Warden"
      When Alice applies the effect "Target creature you control endures 0. Draw a card." targeting "Soul Warden"
      Then Alice has 1 card in hand
      And "Soul Warden" has not triggered

  @cr:701.68a
  Rule: Blighting puts -1/-1 counters on one of your own creatures

    Scenario: Alice shrinks her Giant and cannot pick Bob's Wurm
      Given Alice controls "Hill Giant" and "Grizzly Bears"
      And Bob controls "Craw Wurm"
      When Alice applies the effect "Blight 2."
      Then Alice must choose from "Hill Giant" and "Grizzly Bears"
      When Alice chooses "Hill Giant"
      Then "Hill Giant" is 1/1

  @cr:701.68b
  Rule: A player with no creature cannot choose to blight

    Scenario: Alice draws only once she has one
      When Alice applies the effect "You may blight 1. If you do, draw a card."
      Then Alice has no cards in hand
      When "Hill Giant" enters under Alice's control
      And Alice applies the effect "You may blight 1. If you do, draw a card."
      And Alice chooses yes
      Then Alice has 1 card in hand

  @cr:701.68c
  Rule: The blighted creature is the one that got the counters

    Scenario: The Giant that Alice picks gains flying
      Given Alice controls "Hill Giant" and "Grizzly Bears"
      When Alice applies the effect "Blight 1. The blighted creature gains flying until end of turn."
      And Alice chooses "Hill Giant"
      Then "Hill Giant" has flying
      And "Grizzly Bears" does not have flying

  @cr:701.68d
  Rule: A blight trigger follows the blighting

    @pending
    Scenario: Alice gains life for it
      Given a custom card:
        """
        Thorn Chime {1}
        Artifact
        Whenever you blight, you gain 2 life.
        """
      And Alice controls "Thorn Chime" and "Hill Giant"
      When Alice applies the effect "Blight 1."
      And the stack resolves
      Then Alice has 22 life

  @cr:701.37b
  Rule: Other abilities can tell that a permanent is monstrous

    Scenario: Fleecemane Lion is protected by monstrosity, and not by a counter alone
      Given Alice controls "Fleecemane Lion" with 1 +1/+1 counter
      And Alice has unlimited mana
      Then "Fleecemane Lion" does not have hexproof and indestructible
      When Alice activates and resolves "Fleecemane Lion"
      Then "Fleecemane Lion" has hexproof and indestructible
