Feature: Stridehangar Automaton

  @ruling:stridehangar-automaton:af1bf2d6 @cr:616.1b @cr:616.1g
  Rule: Who creates the tokens is settled before the Automaton looks, and who receives them afterwards

    Scenario: Crafty Cutpurse takes the tokens before their maker's Automaton can add to them
      Given Alice controls "Stridehangar Automaton"
      And Alice has "Servo Exhibition" in hand
      And Bob has "Crafty Cutpurse" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Crafty Cutpurse"
      And Alice casts and resolves "Servo Exhibition"
      Then Bob controls 2 Servo tokens
      And Bob controls no Thopter tokens
      And Alice controls no tokens

    Scenario: Crafty Cutpurse brings the tokens within reach of the thief's Automaton
      Given Bob controls "Stridehangar Automaton"
      And Alice has "Servo Exhibition" in hand
      And Bob has "Crafty Cutpurse" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Crafty Cutpurse"
      And Alice casts and resolves "Servo Exhibition"
      Then Bob controls 2 Servo tokens
      And Bob controls 1 Thopter token
      And Alice controls no tokens

    Scenario: Gather Specimens takes the tokens after their maker's Automaton has added a Thopter
      Given Alice controls "Stridehangar Automaton"
      And Alice has "Servo Exhibition" in hand
      And Bob has "Gather Specimens" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Gather Specimens"
      And Alice casts and resolves "Servo Exhibition"
      Then Bob controls 2 Servo tokens
      And Bob controls 1 1/1 Thopter token
      And Alice controls no tokens

    Scenario: Gather Specimens comes too late for the thief's Automaton
      Given Bob controls "Stridehangar Automaton"
      And Alice has "Servo Exhibition" in hand
      And Bob has "Gather Specimens" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Gather Specimens"
      And Alice casts and resolves "Servo Exhibition"
      Then Bob controls 2 Servo tokens
      And Bob controls no Thopter tokens
      And Alice controls no tokens

  @ruling:stridehangar-automaton:bc563326 @cr:614.1a
  Rule: The Thopter shares the instructions given for the tokens, but not their abilities

    Scenario: Haste and an exile ability written into a Heat Shimmer token skip the Thopter
      Given Alice controls "Stridehangar Automaton" and "Alpha Myr"
      And Alice has "Heat Shimmer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Heat Shimmer" targeting "Alpha Myr"
      Then the "Alpha Myr" token has haste
      And the "Thopter" token does not have haste
      When the game moves to the end step
      And the stack resolves
      Then the "Alpha Myr" token was exiled
      And the "Thopter" token is on the battlefield

    Scenario: Flamerush Rider's Thopter is tapped, attacks and is exiled after combat
      Given Alice controls "Stridehangar Automaton", "Flamerush Rider" and "Alpha Myr"
      When Alice attacks Bob with "Flamerush Rider" and "Alpha Myr"
      And the stack resolves
      Then the "Thopter" token is tapped and attacking
      When combat ends
      Then Bob has 11 life
      And the "Thopter" token was exiled
      And the "Alpha Myr" token was exiled

    Scenario: Haste that Molten Duplication grants afterwards reaches the Thopter, as does the sacrifice
      Given Alice controls "Stridehangar Automaton" and "Grizzly Bears"
      And Alice has "Molten Duplication" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Molten Duplication" targeting "Grizzly Bears"
      Then the "Thopter" token has haste
      When the game moves to the end step
      And the stack resolves
      Then the "Thopter" token was sacrificed
      And Alice controls no tokens

    Scenario: Splinter Twin's Thopter misses the haste but not the exile
      Given Alice controls "Stridehangar Automaton" and "Alpha Myr"
      And Alice controls "Splinter Twin" attached to "Alpha Myr"
      When Alice activates and resolves "Alpha Myr"
      Then the "Alpha Myr" token has haste
      And the "Thopter" token does not have haste
      When the game moves to the end step
      And the stack resolves
      Then the "Thopter" token was exiled
      And Alice controls no tokens

  @ruling:stridehangar-automaton:19b62a41 @cr:111.13 @cr:608.3f
  Rule: A copied permanent spell turns into a token without one being created

    Scenario: Double Major on an Ornithopter spell adds no third Thopter
      Given Alice controls "Stridehangar Automaton"
      And Alice has "Ornithopter" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Ornithopter"
      And Alice casts and resolves "Double Major" targeting "Ornithopter"
      Then Alice controls 1 token
      And the "Ornithopter" token is 1/3

    Scenario: Cackling Counterpart on an Ornithopter in play does add one
      Given Alice controls "Stridehangar Automaton" and "Ornithopter"
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Ornithopter"
      Then Alice controls 2 tokens
      And the "Thopter" token is 2/2

  @ruling:stridehangar-automaton:f33ba7df @cr:616.1 @cr:614.5
  Rule: The player getting the tokens orders the Automaton among other token effects

    Scenario: Procession first gives four Servos and one Thopter
      Given Alice controls "Stridehangar Automaton" and "Anointed Procession"
      And Alice has "Servo Exhibition" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Servo Exhibition"
      And Alice applies "Anointed Procession" first
      Then Alice controls 4 Servo tokens
      And Alice controls 1 Thopter token

    Scenario: Automaton first gives four Servos and two Thopters
      Given Alice controls "Stridehangar Automaton" and "Anointed Procession"
      And Alice has "Servo Exhibition" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Servo Exhibition"
      And Alice applies "Stridehangar Automaton" first
      Then Alice controls 4 Servo tokens
      And Alice controls 2 Thopter tokens

    Scenario: The order is chosen afresh for each batch
      Given Alice controls "Stridehangar Automaton" and "Anointed Procession"
      And Alice has "Servo Exhibition" and "Master's Call" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Servo Exhibition"
      And Alice applies "Stridehangar Automaton" first
      And Alice casts and resolves "Master's Call"
      And Alice applies "Anointed Procession" first
      Then Alice controls 4 Myr tokens
      And Alice controls 3 Thopter tokens

    Scenario: With Chatterfang either three Squirrels or two can result
      Given Alice controls "Stridehangar Automaton" and "Chatterfang, Squirrel General"
      And Alice has "Master's Call" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Master's Call"
      Then Alice controls 1 Thopter token
      And it is possible that Alice controls 3 Squirrel tokens
      And it is possible that Alice controls 2 Squirrel tokens

  @ruling:stridehangar-automaton:f4a3b9a3 @cr:111.2
  Rule: What counts is who gets the tokens, not whose spell makes them

    Scenario: A Clue from Bob's spell brings Alice a Thopter
      Given Alice controls "Stridehangar Automaton" and "Grizzly Bears"
      And Bob has "Fateful Absence" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Fateful Absence" targeting "Grizzly Bears"
      Then Alice controls 1 Clue token
      And Alice controls 1 Thopter token

    Scenario: A Clue that Alice's spell gives to Bob brings nobody a Thopter
      Given Alice controls "Stridehangar Automaton"
      And Bob controls "Grizzly Bears"
      And Alice has "Fateful Absence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fateful Absence" targeting "Grizzly Bears"
      Then Bob controls 1 Clue token
      And Bob controls no Thopter tokens
      And Alice controls no tokens
