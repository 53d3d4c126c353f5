Feature: Nadir Kraken

  Background:
    Given Alice controls "Nadir Kraken"
    And Alice has "Reach Through Mists" in hand
    And Alice has unlimited mana

  @ruling:nadir-kraken:2fa1d4a3
  Rule: The Tentacle can still be bought after the Kraken has gone

    Scenario: A Kraken bounced in response leaves a Tentacle and gets no counter
      Given Bob has "Unsummon" in hand
      And Bob has unlimited mana
      When Alice casts "Reach Through Mists"
      And "Reach Through Mists" resolves
      And Bob casts and resolves "Unsummon" targeting "Nadir Kraken"
      And Alice pays
      Then Alice controls 1 Tentacle token
      And "Nadir Kraken" is in Alice's hand
      And "Nadir Kraken" has no counters

    Scenario: A Kraken that stays gets the counter as well
      When Alice casts and resolves "Reach Through Mists"
      And Alice pays
      Then Alice controls 1 Tentacle token
      And "Nadir Kraken" has 1 +1/+1 counter
