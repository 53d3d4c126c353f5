Feature: Mox Opal

  @ruling:mox-opal:24d87d78 @cr:704.5j
  Rule: The legend rule strikes before a second Mox can give metalcraft

    Scenario: The kept Mox cannot be tapped
      Given Alice controls "Ornithopter"
      And Alice controls "Mox Opal" called "old Mox"
      And Alice has "Mox Opal" called "new Mox" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "new Mox"
      And Alice keeps "new Mox"
      Then "old Mox" is in Alice's graveyard
      And Alice cannot tap "new Mox" for mana
      When "Sol Ring" enters under Alice's control
      Then Alice can tap "new Mox" for mana
