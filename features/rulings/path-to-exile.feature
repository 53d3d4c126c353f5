Feature: Path to Exile

  @ruling:path-to-exile:5b39e758 @cr:608.2b
  Rule: No land is fetched if the target is gone

    Scenario: The Bears are bounced in response
      Given Bob controls "Grizzly Bears"
      And the top of Bob's library is "Forest"
      And Alice has "Path to Exile" in hand
      And Alice has unlimited mana
      When Alice casts "Path to Exile" targeting "Grizzly Bears"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in Bob's hand
      And Bob controls no lands
      And Bob's library was not shuffled

  @ruling:path-to-exile:daa6d61f
  Rule: Declining the search also skips the shuffle

    Scenario: Bob keeps his library as it is
      Given Bob controls "Grizzly Bears"
      And the top of Bob's library is "Forest"
      And Alice has "Path to Exile" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Path to Exile" targeting "Grizzly Bears"
      And Bob chooses no
      Then "Grizzly Bears" is in exile
      And Bob's library was not shuffled
      And the top of Bob's library is "Forest"
