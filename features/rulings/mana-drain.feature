Feature: Mana Drain

  @ruling:mana-drain:79b086cb @cr:608.2b
  Rule: The mana needs a legal target, but not a successful counter

    Scenario: An uncounterable spell still pays out
      Given Alice has "Carnage Tyrant" and "Mana Drain" in hand
      And Alice has unlimited mana
      When Alice casts "Carnage Tyrant"
      And Alice casts and resolves "Mana Drain" targeting "Carnage Tyrant"
      And the game moves to the second main phase
      And the stack resolves
      Then "Carnage Tyrant" is on the battlefield
      And Alice's mana pool is {C}{C}{C}{C}{C}{C}

    Scenario: A vanished target pays nothing
      Given Alice has "Grizzly Bears" and "Mana Drain" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice casts "Mana Drain" targeting "Grizzly Bears"
      And Alice applies the effect "Counter target spell." targeting "Grizzly Bears"
      And the game moves to the second main phase
      And the stack resolves
      Then Alice's mana pool is empty
      And "Mana Drain" is in Alice's graveyard

  @ruling:mana-drain:499d1c7b @cr:603.7
  Rule: Cast before combat on its controller's turn, it pays out after combat

    Scenario: The mana arrives in the second main phase
      Given Bob has "Shock" in hand
      And Alice has "Mana Drain" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Mana Drain" targeting "Shock"
      And the game moves to the second main phase
      And the stack resolves
      Then Alice's mana pool is {C}
      And Alice has 20 life
