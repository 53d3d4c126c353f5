Feature: Rhox Faithmender

  @ruling:rhox-faithmender:2299d1ee @cr:616.1
  Rule: Several of them multiply

    Scenario: Two make one life into four, and three make it eight
      Given Alice controls 2 "Rhox Faithmender"
      When Alice applies the effect "You gain 1 life."
      Then Alice has 24 life
      When Alice applies the effect "Create a token that's a copy of target creature." targeting the first "Rhox Faithmender"
      And Alice applies the effect "You gain 1 life."
      Then Alice has 32 life

  @ruling:rhox-faithmender:ed0c6387 @cr:119.5
  Rule: Setting a life total higher is a gain, which it doubles

    Scenario: From three, a total of ten becomes seventeen
      Given Alice controls "Rhox Faithmender"
      And Alice has 3 life
      When Alice applies the effect "Your life total becomes 10."
      Then Alice has 17 life

    Scenario: From twenty it is just ten
      Given Alice controls "Rhox Faithmender"
      When Alice applies the effect "Your life total becomes 10."
      Then Alice has 10 life
