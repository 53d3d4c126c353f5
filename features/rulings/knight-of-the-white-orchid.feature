Feature: Knight of the White Orchid

  @ruling:knight-of-the-white-orchid:d026682a @cr:603.4
  Rule: An opponent must be ahead on lands on entry and on resolution

    Scenario: Catching up in response cancels the search
      Given Bob controls "Forest"
      And the top of Alice's library is "Plains"
      And Alice has "Knight of the White Orchid" in hand
      And Alice has unlimited mana
      When Alice casts "Knight of the White Orchid"
      And the top of the stack resolves
      And "Island" enters under Alice's control
      And the stack resolves
      Then "Knight of the White Orchid" has triggered 1 time
      And "Plains" is in Alice's library

  @ruling:knight-of-the-white-orchid:b089abfc @cr:205.3i
  Rule: A nonbasic Plains can be found

    Scenario: It fetches Tundra
      Given Bob controls "Forest"
      And the top of Alice's library is "Tundra"
      And Alice has "Knight of the White Orchid" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Knight of the White Orchid"
      And Alice chooses "Tundra"
      Then "Tundra" is on the battlefield
