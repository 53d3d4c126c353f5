Feature: Chandra, Torch of Defiance

  @ruling:chandra-torch-of-defiance:12e0ccc2 @cr:305.9
  Rule: An exiled land cannot be played, so she deals damage

    Scenario: A Forest means two damage
      Given Alice controls "Chandra, Torch of Defiance"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "Chandra, Torch of Defiance"
      Then Bob has 18 life
      And Alice cannot play "Forest"

  @ruling:chandra-torch-of-defiance:dc31a0b6 @cr:608.2g
  Rule: The card is cast at once or never

    Scenario: Declined Bears are stuck in exile
      Given Alice controls "Chandra, Torch of Defiance"
      And the top of Alice's library is "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "Chandra, Torch of Defiance"
      And Alice declines
      Then Bob has 18 life
      And Alice cannot cast "Grizzly Bears"

  @ruling:chandra-torch-of-defiance:e16508e7 @cr:601.2f
  Rule: The card is paid for

    Scenario: The Bears take two mana
      Given Alice controls "Chandra, Torch of Defiance"
      And the top of Alice's library is "Grizzly Bears"
      And Alice's mana pool is {G}{G}
      When Alice activates ability 1 of "Chandra, Torch of Defiance"
      And the top of the stack resolves
      And Alice casts "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And Alice's mana pool is empty
      And Bob has 20 life

  @ruling:chandra-torch-of-defiance:01a1521a @cr:605.1a
  Rule: Her mana comes by way of the stack

    Scenario: Stifle stops it
      Given Alice controls "Chandra, Torch of Defiance"
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates ability 2 of "Chandra, Torch of Defiance"
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then Alice's mana pool is empty
      And "Chandra, Torch of Defiance" has 5 loyalty

  @ruling:chandra-torch-of-defiance:1714b142 @cr:114.3
  Rule: The emblem is colorless

    Scenario: It kills a creature with protection from red
      Given Alice controls "Chandra, Torch of Defiance"
      And "Chandra, Torch of Defiance" has 7 loyalty
      And Bob controls "Silver Knight"
      And Alice has "Sol Ring" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "-7" ability of "Chandra, Torch of Defiance"
      And Alice casts and resolves "Sol Ring"
      And Alice targets "Silver Knight"
      Then Bob has "Silver Knight" in graveyard

  @ruling:chandra-torch-of-defiance:a9963b75 @cr:603.3
  Rule: The emblem's damage comes before the spell

    Scenario: Bob is hit with Sol Ring still on the stack
      Given Alice controls "Chandra, Torch of Defiance"
      And "Chandra, Torch of Defiance" has 7 loyalty
      And Alice has "Sol Ring" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "-7" ability of "Chandra, Torch of Defiance"
      And Alice casts "Sol Ring"
      And Alice targets Bob
      And the top of the stack resolves
      Then Bob has 15 life
      And "Sol Ring" is on the stack

  @ruling:chandra-torch-of-defiance:610c2aef @cr:810.9
  Rule: In Two-Headed Giant the first ability hits both opponents

    Scenario: An uncast card costs the other team 4
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Chandra, Torch of Defiance"
      And the top of Alice's library is "Forest"
      When Alice activates and resolves ability 1 of "Chandra, Torch of Defiance"
      Then Carol has 26 life
      And Bob has 30 life
