Feature: Hideaway

  @cr:702.75a
  Rule: One of the top cards is exiled face down and the rest go under

    Scenario: The Watcher hides a card and gives it up on leaving
      Given Alice has "Watcher for Tomorrow" in hand
      And the top of Alice's library is 3 "Forest", "Grizzly Bears", "Island"
      And Alice has unlimited mana
      When Alice casts and resolves "Watcher for Tomorrow"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is in exile
      And "Grizzly Bears" is face down
      And the top of Alice's library is "Island"
      When Bob applies the effect "Destroy target creature." targeting "Watcher for Tomorrow"
      And the stack resolves
      Then "Grizzly Bears" is in Alice's hand

  @cr:702.75b
  Rule: Hideaway itself does not tap the permanent

    Scenario: Clive's Hideaway enters untapped
      Given Alice has "Clive's Hideaway" in hand
      When Alice plays "Clive's Hideaway"
      And the stack resolves
      Then "Clive's Hideaway" is untapped
      And Alice has 1 card in exile
