Feature: Archivist of Oghma

  @ruling:archivist-of-oghma:9d5e9f4a
  Rule: Only an opponent searching their own library counts

    Scenario: Bribery does not trigger it but a tutor does
      Given it is Bob's turn
      And Alice controls "Archivist of Oghma"
      And the top of Alice's library is "Grizzly Bears"
      And Bob has "Bribery" and "Demonic Tutor" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Bribery" targeting Alice
      And Bob chooses "Grizzly Bears"
      Then "Archivist of Oghma" has not triggered
      When Bob casts and resolves "Demonic Tutor"
      Then Alice has 21 life
      And Alice has 1 card in hand

  @ruling:archivist-of-oghma:1c27623f @cr:603.3b
  Rule: Its trigger waits for the search to end, and is stacked with the others in turn order

    Scenario: On Alice's turn Bob's Archivist resolves before her landfall
      Given Bob controls "Archivist of Oghma"
      And Alice controls "Steppe Lynx"
      And the top of Alice's library is "Forest"
      And Alice has "Rampant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Rampant Growth"
      And the top of the stack resolves
      And Alice chooses "Forest"
      Then the stack is the triggered ability of "Archivist of Oghma" and the triggered ability of "Steppe Lynx"
