Feature: Attach

  @cr:701.3a
  Rule: Attaching moves the object from where it was

    Scenario: Magnetic Theft takes the axe from the Bears to the Giant
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Magnetic Theft" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Magnetic Theft" targeting "Bonesplitter" and "Hill Giant"
      Then "Hill Giant" is 5/3
      And "Grizzly Bears" is 2/2

  @cr:701.3b
  Rule: An impossible attachment leaves the object where it is

    Scenario: The axe does not move to a land
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Attach target Equipment to target permanent. You gain 1 life." targeting "Bonesplitter" and "Forest"
      Then "Bonesplitter" is attached to "Grizzly Bears"
      And Alice has 21 life

    Scenario: Equipping the current bearer does not unattach the Wargear
      Given Alice controls "Grizzly Bears"
      And Alice controls "Grafted Wargear" attached to "Grizzly Bears"
      When Alice activates "Grafted Wargear" targeting "Grizzly Bears"
      Then the stack has 1 object
      When the stack resolves
      Then "Grizzly Bears" is 5/4 and on the battlefield

  @cr:701.3b
  Rule: Attaching an Equipment where it already is, or where it cannot go, does nothing

    Scenario: The Equipment stays on the Bears when aimed at a land
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Attach target Equipment to target permanent." targeting "Bonesplitter" and "Forest"
      Then "Bonesplitter" is attached to "Grizzly Bears"

    Scenario: Grafted Wargear does not come off when it is equipped to the same creature
      Given Alice controls "Grizzly Bears"
      And Alice controls "Grafted Wargear" attached to "Grizzly Bears"
      When Alice activates "Grafted Wargear" targeting "Grizzly Bears"
      Then the stack has 1 object
      When the stack resolves
      Then "Grafted Wargear" has not triggered
      And "Grizzly Bears" is 5/4

  @cr:701.3c
  Rule: Moving to a new bearer gives a new timestamp

    Scenario: Cobbled Wings beat a later Gravity Sphere once they move
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Cobbled Wings" attached to "Grizzly Bears"
      And Bob controls "Gravity Sphere"
      And Alice has unlimited mana
      When Alice activates and resolves "Cobbled Wings" targeting "Grizzly Bears"
      Then "Grizzly Bears" does not have flying
      When Alice activates and resolves "Cobbled Wings" targeting "Hill Giant"
      Then "Hill Giant" has flying

  @cr:701.3d
  Rule: Leaving the battlefield is a way of becoming unattached

    Scenario: Destroying Grafted Wargear costs the Bears their life
      Given Alice controls "Grizzly Bears"
      And Alice controls "Grafted Wargear" attached to "Grizzly Bears"
      When Bob applies the effect "Destroy target artifact." targeting "Grafted Wargear"
      And the stack resolves
      Then "Grizzly Bears" was sacrificed
