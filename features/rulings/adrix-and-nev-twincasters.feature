Feature: Adrix and Nev, Twincasters

  @ruling:adrix-and-nev-twincasters:845b3b75 @cr:614.1a
  Rule: Extra tokens follow the same instructions

    Scenario: All four Soldiers are attacking
      Given Alice controls "Adrix and Nev, Twincasters" and "Hero of Bladehold"
      When Alice attacks Bob with "Hero of Bladehold"
      And the stack resolves
      Then Alice controls 4 attacking Soldier tokens
