Feature: Deflecting Palm

  @ruling:deflecting-palm:910e4b99 @cr:609.7a
  Rule: It has no target, and the source is picked on resolution

    Scenario: A creature with shroud is picked, and its controller has shroud too
      Given it is Bob's turn
      And Bob controls "Blurred Mongoose" and "True Believer"
      And Alice has "Deflecting Palm" in hand
      And Alice has unlimited mana
      When Bob attacks Alice with "Blurred Mongoose"
      And Alice casts and resolves "Deflecting Palm"
      And Alice chooses "Blurred Mongoose"
      And combat ends
      Then Alice has 20 life
      And Bob has 18 life

    Scenario: A creature that arrives while it is on the stack can be picked
      Given Bob controls "Grizzly Bears"
      And Alice has "Deflecting Palm" in hand
      And Alice has unlimited mana
      When Alice casts "Deflecting Palm"
      And "Prodigal Sorcerer" enters under Bob's control
      And the stack resolves
      Then Alice can choose "Prodigal Sorcerer"

  @ruling:deflecting-palm:4eb46775 @cr:616.1
  Rule: The player being dealt the damage orders it with other effects

    Scenario: Doubling first sends back four, which is doubled again
      Given Bob controls "Furnace of Rath"
      And Bob has "Shock" in hand
      And Alice has "Deflecting Palm" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Deflecting Palm"
      And Alice chooses "Shock"
      And Alice applies "Furnace of Rath" first
      Then Alice has 20 life
      And Bob has 12 life

    Scenario: Preventing first sends back two, which is doubled
      Given Bob controls "Furnace of Rath"
      And Bob has "Shock" in hand
      And Alice has "Deflecting Palm" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Deflecting Palm"
      And Alice chooses "Shock"
      And Alice applies "Deflecting Palm" first
      Then Alice has 20 life
      And Bob has 16 life
