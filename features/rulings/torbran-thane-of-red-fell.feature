Feature: Torbran, Thane of Red Fell

  @ruling:torbran-thane-of-red-fell:749831d6 @cr:120.7
  Rule: The extra damage comes from the original source

    Scenario: A red lifelinker gains the extra too
      Given Alice controls "Torbran, Thane of Red Fell" and "Hill Giant"
      And Alice controls "Lifelink" attached to "Hill Giant"
      When Alice attacks Bob with "Hill Giant"
      And combat damage is dealt
      Then Bob has 15 life
      And Alice has 25 life

  @ruling:torbran-thane-of-red-fell:d01f27d9 @cr:616.1
  Rule: The damaged player orders it against prevention

    Scenario: Preventing all of Shock first leaves nothing to raise
      Given Alice controls "Torbran, Thane of Red Fell"
      And Bob controls "Sphere of Law"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Bob applies "Sphere of Law" first
      Then Bob has 20 life

    Scenario: Raising first lets two through
      Given Alice controls "Torbran, Thane of Red Fell"
      And Bob controls "Sphere of Law"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Bob applies "Torbran, Thane of Red Fell" first
      Then Bob has 18 life

  @ruling:torbran-thane-of-red-fell:071fe739
  Rule: Damage is divided before each share is raised

    Scenario: One and one become three and three
      Given Alice controls "Torbran, Thane of Red Fell"
      And Bob controls "Craw Wurm"
      And Alice has "Forked Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Forked Bolt" dividing 1 to Bob and 1 to "Craw Wurm"
      Then Bob has 17 life
      And "Craw Wurm" has 3 damage
