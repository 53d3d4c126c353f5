Feature: Eldrazi Conscription

  @ruling:eldrazi-conscription:0b4fd67a @cr:308.2
  Rule: The Aura is an Eldrazi but its bearer is not

    Scenario: The Bears stay Bears
      Given Alice controls "Grizzly Bears"
      And Alice has "Eldrazi Conscription" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Eldrazi Conscription" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 12/12
      And "Grizzly Bears" is not an Eldrazi
      And "Eldrazi Conscription" is an Eldrazi

  @ruling:eldrazi-conscription:d81912ca @cr:702.86b
  Rule: Each annihilator triggers

    Scenario: Two Conscriptions take four permanents
      Given Alice controls "Grizzly Bears"
      And Alice controls "Eldrazi Conscription" attached to "Grizzly Bears"
      And Alice controls "Eldrazi Conscription" attached to "Grizzly Bears"
      And Bob controls 5 "Forest"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then Bob controls 1 land
