Feature: Mystic Forge

  @ruling:mystic-forge:a811b00a @cr:601.3
  Rule: Normal timing applies on top of the library

    Scenario: Sol Ring waits for the main phase
      Given it is Alice's draw step
      And Alice controls "Mystic Forge"
      And the top of Alice's library is "Sol Ring"
      And Alice has unlimited mana
      Then Alice cannot cast "Sol Ring"
      When the game moves to the first main phase
      And Alice casts and resolves "Sol Ring"
      Then "Sol Ring" is on the battlefield

  @ruling:mystic-forge:c05a93ef @cr:601.2f
  Rule: The spell is paid for as usual

    Scenario: Sol Ring taps a land
      Given Alice controls "Mystic Forge"
      And the top of Alice's library is "Sol Ring"
      And Alice has "Forest" in hand
      Then Alice cannot cast "Sol Ring" for lack of mana
      When Alice plays "Forest"
      And Alice casts and resolves "Sol Ring"
      Then "Forest" is tapped
      And "Sol Ring" is on the battlefield

  @ruling:mystic-forge:a642f4e2 @cr:305.9
  Rule: An artifact land cannot be played with it

    Scenario: Seat of the Synod is stuck on top
      Given Alice controls "Mystic Forge"
      And the top of Alice's library is "Sol Ring", "Seat of the Synod"
      And Alice has unlimited mana
      When Alice casts and resolves "Sol Ring"
      Then Alice cannot play "Seat of the Synod"
      And "Sol Ring" is on the battlefield

  @ruling:mystic-forge:2dd54912 @cr:702.37c
  Rule: A colored morph card can be cast face down

    Scenario: Exalted Angel comes off the top as a 2/2
      Given Alice controls "Mystic Forge"
      And the top of Alice's library is "Exalted Angel"
      And Alice has unlimited mana
      When Alice casts and resolves "Exalted Angel" face down
      Then "Exalted Angel" is 2/2, face down and on the battlefield

  @ruling:mystic-forge:bb776983
  Rule: The top card can be seen at any time, without priority

    Scenario: Alice looks while Bob holds priority over his spell
      Given it is Bob's turn
      And Alice controls "Mystic Forge"
      And the top of Alice's library is "Shock"
      And Bob has "Ornithopter" in hand
      When Bob casts "Ornithopter"
      And Alice looks at "Shock"
      Then Bob has priority
      And the stack is "Ornithopter"
