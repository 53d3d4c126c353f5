Feature: Firebending

  @cr:702.189a
  Rule: Attacking adds red mana that lasts through combat

    Scenario: The mana is there at combat damage and gone afterwards
      Given Alice controls "Fire Sages"
      When Alice attacks Bob with "Fire Sages"
      And combat damage is dealt
      Then Alice's mana pool is {R}
      When combat ends
      Then Alice's mana pool is empty
