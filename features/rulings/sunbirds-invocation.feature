Feature: Sunbird's Invocation

  @ruling:sunbirds-invocation:f9309550 @cr:608.2g
  Rule: The revealed card is cast during the trigger, ignoring only the timing of its type

    Scenario: A creature is cast above the spell that revealed it
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      Then the stack is "Grizzly Bears" and "Divination"

    Scenario: Turned down, it cannot be cast later
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Gray Ogre" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Ogre"
      And Alice declines
      Then "Grizzly Bears" is in Alice's library
      And Alice cannot cast "Grizzly Bears"

    Scenario: A combat-only spell cannot be cast in the main phase
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Surprise Deployment", "Grizzly Bears"
      And Alice has "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts "Hill Giant"
      And the top of the stack resolves
      Then Alice cannot cast "Surprise Deployment"
      And Alice can cast "Grizzly Bears"

  @ruling:sunbirds-invocation:67bb99c7 @cr:603.3 @cr:608.2g
  Rule: The trigger, and what it casts, resolve ahead of the first spell and without it

    Scenario: The revealed Bears arrive before the Giant
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts "Hill Giant"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is on the stack

    Scenario: The Bears arrive though the Giant was countered
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has "Hill Giant" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Hill Giant"
      And Bob casts "Counterspell" targeting "Hill Giant"
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the stack resolves
      Then "Hill Giant" was countered
      And "Grizzly Bears" is on the battlefield

  @ruling:sunbirds-invocation:2a84347b @cr:202.3e
  Rule: The X of the spell counts toward its mana value

    Scenario: Blaze for three reaches a Hill Giant four cards down, but not a five-drop
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Serra Angel", 2 "Forest", "Hill Giant"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts "Blaze" with X=3 targeting Bob
      And the top of the stack resolves
      Then Alice can cast "Hill Giant"
      And Alice cannot cast "Serra Angel"

  @ruling:sunbirds-invocation:528ee09b @cr:202.3
  Rule: A spell of mana value zero reveals nothing

    Scenario: Ornithopter leaves the Memnite on top
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Memnite"
      And Alice has "Ornithopter" in hand
      When Alice casts and resolves "Ornithopter"
      Then "Sunbird's Invocation" has triggered 1 time
      And the top of Alice's library is "Memnite"
      And "Memnite" was not revealed

  @ruling:sunbirds-invocation:50ad26f2 @cr:118.9a @cr:118.9d
  Rule: The free spell takes additional costs but no alternative one

    Scenario: Burst Lightning is kicked for four mana
      Given Alice controls "Sunbird's Invocation" and 7 "Mountain"
      And the top of Alice's library is "Burst Lightning"
      And Alice has "Gray Ogre" in hand
      When Alice casts and resolves "Gray Ogre"
      And Alice casts "Burst Lightning" kicked targeting Bob
      Then Bob has 16 life
      And Alice controls 7 tapped lands

    Scenario: Cyclonic Rift cannot be overloaded
      Given Alice controls "Sunbird's Invocation"
      And Bob controls "Grizzly Bears"
      And the top of Alice's library is "Cyclonic Rift"
      And Alice has "Gray Ogre" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Ogre"
      Then Alice cannot cast "Cyclonic Rift" using overload
      And Alice can cast "Cyclonic Rift" targeting "Grizzly Bears"

    Scenario: Costly Plunder still takes its sacrifice
      Given Alice controls "Sunbird's Invocation" and "Grizzly Bears"
      And the top of Alice's library is "Costly Plunder"
      And Alice has "Gray Ogre" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Ogre"
      And Alice casts "Costly Plunder"
      Then "Grizzly Bears" was sacrificed
      And Alice has 2 cards in hand

    Scenario: With nothing to sacrifice it stays uncast
      Given Alice controls "Sunbird's Invocation"
      And the top of Alice's library is "Costly Plunder"
      And Alice has "Gray Ogre" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Ogre"
      Then "Costly Plunder" was not cast
      And "Costly Plunder" was revealed
