Feature: Puresteel Paladin

  @ruling:puresteel-paladin:2b37ae3a @cr:702.6d
  Rule: The printed equip ability stays available

    Scenario: Bonesplitter has both and the dearer one works
      Given Alice controls "Puresteel Paladin", "Bonesplitter", 2 "Ornithopter" and "Forest"
      When Alice activates and resolves the "{1}" ability of "Bonesplitter" targeting "Puresteel Paladin"
      Then "Bonesplitter" has 2 activated abilities
      And "Forest" is tapped
      And "Puresteel Paladin" is 4/2

  @ruling:puresteel-paladin:3a9f1e64 @cr:113.7a
  Rule: A free equip resolves even if the Paladin dies

    Scenario: The Bears are still equipped
      Given Alice controls "Puresteel Paladin", "Bonesplitter", "Grizzly Bears" and 2 "Ornithopter"
      When Alice activates the "{0}" ability of "Bonesplitter" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Puresteel Paladin"
      And the stack resolves
      Then "Grizzly Bears" is 4/2
