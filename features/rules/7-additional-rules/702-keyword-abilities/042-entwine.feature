Feature: Entwine

  @cr:702.42a @cr:702.42b
  Rule: Paying entwine takes every mode, in printed order

    Scenario: Dream's Grip taps and then untaps
      Given Alice has "Dream's Grip" in hand
      And Bob controls "Grizzly Bears"
      And Alice's mana pool is {U}{U}
      When Alice casts and resolves "Dream's Grip" using entwine targeting "Grizzly Bears" and "Grizzly Bears"
      Then "Grizzly Bears" is untapped
      And Alice's mana pool is empty

    Scenario: Both modes happen to different targets
      Given Alice has "Dream's Grip" in hand
      And Bob controls "Grizzly Bears"
      And Alice controls "Hill Giant" tapped
      And Alice has unlimited mana
      When Alice casts and resolves "Dream's Grip" using entwine targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" is tapped
      And "Hill Giant" is untapped
