Feature: Temur Sabertooth

  @ruling:temur-sabertooth:0417b83d @cr:608.2d @cr:115.10a
  Rule: The creature is picked on resolution, without targeting

    Scenario: A creature with shroud that came in response can be returned
      Given Alice controls "Temur Sabertooth"
      And Alice has unlimited mana
      When Alice activates "Temur Sabertooth"
      And "Blastoderm" enters under Alice's control
      And the stack resolves
      And Alice chooses "Blastoderm"
      Then "Blastoderm" is in Alice's hand
      And "Temur Sabertooth" has indestructible

    Scenario: Returning nothing gives nothing
      Given Alice controls "Temur Sabertooth" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Temur Sabertooth"
      And Alice chooses nothing
      Then "Temur Sabertooth" does not have indestructible
