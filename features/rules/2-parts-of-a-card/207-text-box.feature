Feature: Text box

  @cr:207.1 @cr:207.2 @cr:207.2a
  Rule: Reminder text does nothing

    Scenario: A creature with only a reminder has no abilities
      Given a custom card:
        """
        Plain Ox {1}{G}
        Creature — Ox
        (This creature is an Ox.)
        2/2
        """
      And Alice controls "Muraganda Petroglyphs"
      And Alice has "Plain Ox" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Plain Ox"
      Then "Plain Ox" is 4/4

  @cr:207.2c
  Rule: An ability word adds no meaning

    Scenario: A landfall label does not make the ability about lands
      Given a custom card:
        """
        Odd Sprout {G}
        Creature — Plant
        Landfall — Whenever another creature you control enters, you gain 1 life.
        0/1
        """
      And Alice controls "Odd Sprout"
      And Alice has "Forest" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      And the stack resolves
      Then Alice has 20 life
      When Alice casts and resolves "Grizzly Bears"
      Then Alice has 21 life

  @cr:207.2d
  Rule: Nor does a flavor word

    Scenario: The labelled ability works as written
      Given a custom card:
        """
        Camp Cook {W}
        Creature — Dwarf
        Hearty Stew — When this creature enters, you gain 3 life.
        1/1
        """
      And Alice has "Camp Cook" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Camp Cook"
      Then Alice has 23 life
