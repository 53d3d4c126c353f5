Feature: Grim Haruspex

  @ruling:grim-haruspex:47c594c3 @cr:702.37c @cr:708.4
  Rule: Face down it is a three-mana spell with mana value zero

    Scenario: Three colorless mana casts it
      Given Alice's mana pool is {C}{C}{C}
      And Alice has "Grim Haruspex" in hand
      When Alice casts "Grim Haruspex" face down
      Then "Grim Haruspex" has mana value 0
      And Alice's mana pool is empty

  @ruling:grim-haruspex:ac7e0ec4 @cr:702.37a @cr:702.37e
  Rule: It is cast face down and later turned up for the morph cost

    Scenario: Three mana and then one black
      Given Alice's mana pool is {C}{C}{C}
      And Alice has "Grim Haruspex" in hand
      When Alice casts and resolves "Grim Haruspex" face down
      And Alice applies the effect "Add {B}."
      And Alice turns "Grim Haruspex" face up
      Then "Grim Haruspex" is 3/2
      And Alice's mana pool is empty

  @ruling:grim-haruspex:946961b2 @cr:708.2a
  Rule: Face down it is a blank 2/2 that other effects can improve

    Scenario: An anthem makes it 3/3
      Given Alice controls "Glorious Anthem"
      And Alice has "Grim Haruspex" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grim Haruspex" face down
      Then "Grim Haruspex" is 3/3 and colorless
      And "Grim Haruspex" has no name and no abilities

  @ruling:grim-haruspex:f09110e8 @cr:702.37e @cr:116.2b
  Rule: Turning up does not use the stack

    Scenario: Unmasked in response to a kill spell it draws
      Given Alice controls "Grim Haruspex" and "Grizzly Bears"
      And "Grim Haruspex" is face down
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting "Grizzly Bears"
      And Alice turns "Grim Haruspex" face up
      Then the stack is "Shock"
      When the stack resolves
      Then Alice has 1 card in hand

  @ruling:grim-haruspex:dd33d563 @cr:708.9
  Rule: It is shown when it leaves the battlefield

    Scenario: A bounced morph is revealed
      Given Alice has "Grim Haruspex" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Grim Haruspex" face down
      And Bob casts and resolves "Unsummon" targeting "Grim Haruspex"
      Then "Grim Haruspex" was revealed
