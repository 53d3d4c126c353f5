Feature: Stoneforge Mystic

  @ruling:stoneforge-mystic:86b7e619
  Rule: Any Equipment in hand may be put in, unattached

    Scenario: Bonesplitter was never searched for
      Given Alice controls "Stoneforge Mystic"
      And Alice has "Bonesplitter" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Stoneforge Mystic"
      And Alice chooses "Bonesplitter"
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached
