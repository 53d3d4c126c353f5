Feature: Loyalty

  @cr:209.1
  Rule: The printed loyalty is what a planeswalker enters with

    Scenario: A reanimated Ajani has four
      Given Alice has "Ajani Goldmane" in graveyard
      When Alice applies the effect "Return target planeswalker card from your graveyard to the battlefield." targeting "Ajani Goldmane"
      Then "Ajani Goldmane" has 4 loyalty counters

  @cr:209.2
  Rule: Loyalty abilities are for your own main phase with an empty stack

    Scenario: Ajani cannot respond to a spell
      Given Alice controls "Ajani Goldmane"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Alice cannot activate the "+1" ability of "Ajani Goldmane"
      When the stack resolves
      Then Alice can activate the "+1" ability of "Ajani Goldmane"
