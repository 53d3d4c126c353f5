Feature: Simulacrum Synthesizer

  @ruling:simulacrum-synthesizer:564ea151
  Rule: The Construct counts itself

    Scenario: With the other artifacts gone it is 1/1
      Given Alice controls "Simulacrum Synthesizer"
      When "Gilded Lotus" enters under Alice's control
      And the stack resolves
      Then the "Construct" token is 3/3
      When Bob applies the effect "Destroy all noncreature artifacts."
      Then the "Construct" token is 1/1 and on the battlefield
