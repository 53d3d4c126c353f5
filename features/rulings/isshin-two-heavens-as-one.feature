Feature: Isshin, Two Heavens as One

  @ruling:isshin-two-heavens-as-one:fc097985 @cr:603.2d
  Rule: Only triggers about attacking are doubled

    Scenario: Hellrider doubles and Fallowsage does not
      Given Alice controls "Isshin, Two Heavens as One", "Hellrider" and "Fallowsage"
      When Alice attacks Bob with "Fallowsage"
      Then "Hellrider" has triggered 2 times
      And "Fallowsage" has triggered 1 time

  @ruling:isshin-two-heavens-as-one:5ce4de23 @cr:603.2d @cr:603.3d
  Rule: Each instance picks its own target

    Scenario: Master of Diversion taps two creatures
      Given Alice controls "Isshin, Two Heavens as One" and "Master of Diversion"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Master of Diversion"
      And Alice targets "Grizzly Bears"
      And Alice targets "Hill Giant"
      And the stack resolves
      Then Bob controls 2 tapped creatures
