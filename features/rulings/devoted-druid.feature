Feature: Devoted Druid

  @ruling:devoted-druid:4856e135 @cr:602.2b @cr:704.5f
  Rule: The counter is a cost

    Scenario: The second activation kills it before it untaps
      Given Alice controls "Devoted Druid" tapped with 1 -1/-1 counter
      And Alice has unlimited mana
      When Alice activates "Devoted Druid"
      Then Alice has "Devoted Druid" in graveyard
      And the stack has 1 object

  @ruling:devoted-druid:31df3042 @cr:614.17b @cr:118.11
  Rule: A forbidden counter cannot be paid, a reduced one can

    Scenario: Solemnity shuts the ability off
      Given Alice controls "Devoted Druid" tapped
      And Alice controls "Solemnity"
      And Alice has unlimited mana
      Then Alice cannot activate "Devoted Druid"

    Scenario: Vizier of Remedies makes it free
      Given Alice controls "Devoted Druid" tapped
      And Alice controls "Vizier of Remedies"
      And Alice has unlimited mana
      When Alice activates and resolves "Devoted Druid"
      Then "Devoted Druid" is untapped
      And "Devoted Druid" has no counters
