Feature: Kalonian Hydra

  @ruling:kalonian-hydra:b057bc59 @cr:701.10e
  Rule: Doubling is putting on that many more

    Scenario: Hardened Scales makes four into nine
      Given Alice controls "Kalonian Hydra" with 4 +1/+1 counters
      And Alice controls "Hardened Scales"
      When Alice attacks Bob with "Kalonian Hydra"
      And the stack resolves
      Then "Kalonian Hydra" has 9 +1/+1 counters
