Feature: Kodama of the West Tree

  @ruling:kodama-of-the-west-tree:866b2ef8 @cr:700.9
  Rule: An opponent's Aura is no modification

    Scenario: Only the creature with Alice's Aura tramples
      Given Alice controls "Kodama of the West Tree", "Grizzly Bears" and "Hill Giant"
      And Bob controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Unholy Strength" attached to "Hill Giant"
      Then "Grizzly Bears" does not have trample
      And "Hill Giant" has trample

  @ruling:kodama-of-the-west-tree:398b9f9d @cr:700.9
  Rule: Any counter from anyone is a modification

    Scenario: Bob's -1/-1 counter grants trample
      Given Alice controls "Kodama of the West Tree" and "Hill Giant"
      When Bob applies the effect "Put a -1/-1 counter on target creature." targeting "Hill Giant"
      Then "Hill Giant" has trample

  @ruling:kodama-of-the-west-tree:0bfc540c @cr:700.9
  Rule: Anyone's Equipment is a modification

    Scenario: Bob's Bonesplitter grants trample
      Given Alice controls "Kodama of the West Tree" and "Grizzly Bears"
      And Bob controls "Bonesplitter" attached to "Grizzly Bears"
      Then "Grizzly Bears" has trample
