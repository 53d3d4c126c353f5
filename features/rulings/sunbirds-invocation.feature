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
