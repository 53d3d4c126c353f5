Feature: Improvise

  @cr:702.126a
  Rule: Each tapped artifact pays for one generic mana

    Scenario: Artifacts pay all but the red
      Given Alice has "Enraged Giant" in hand
      And Alice controls 6 "Bonesplitter"
      Then Alice cannot cast "Enraged Giant" tapping 5 "Bonesplitter" for lack of mana
      When Alice applies the effect "Add {R}."
      And Alice casts and resolves "Enraged Giant" tapping 5 "Bonesplitter"
      Then "Enraged Giant" is on the battlefield
      And Alice controls 5 tapped artifacts

  @cr:702.126a
  Rule: Improvise taps artifacts, and does nothing else with them

    Scenario: A creature that is no artifact does not help, nor does a sacrifice
      Given Alice controls "Bonesplitter" and "Grizzly Bears"
      And Alice has "Reverse Engineer" in hand
      And Alice has unlimited mana
      Then Alice can cast "Reverse Engineer" tapping "Bonesplitter"
      And Alice cannot cast "Reverse Engineer" tapping "Grizzly Bears"
      And Alice cannot cast "Reverse Engineer" sacrificing "Bonesplitter"

  @cr:702.126b
  Rule: Improvise applies to the total cost, after increases

    Scenario: A tax can be improvised too
      Given Alice has "Enraged Giant" in hand
      And Alice controls 6 "Bonesplitter"
      And Bob controls "Sphere of Resistance"
      And Alice's mana pool is {R}
      When Alice casts and resolves "Enraged Giant" tapping 6 "Bonesplitter"
      Then "Enraged Giant" is on the battlefield

  @cr:702.126c
  Rule: A second improvise adds nothing

    Scenario: One artifact still pays for one mana
      Given a custom card:
        """
        Scrap Golem {2}
        Artifact Creature — Golem
        Improvise
        Improvise
        2/2
        """
      And Alice has "Scrap Golem" in hand
      And Alice controls "Bonesplitter" and "Ornithopter"
      Then Alice cannot cast "Scrap Golem" tapping "Ornithopter" for lack of mana
      When Alice casts and resolves "Scrap Golem" tapping "Ornithopter" and "Bonesplitter"
      Then "Scrap Golem" is on the battlefield
