Feature: Brudiclad, Telchor Engineer

  @ruling:brudiclad-telchor-engineer:aa991378 @cr:707.2
  Rule: Tokens of every type are converted

    Scenario: A Treasure becomes a Myr
      Given Alice controls "Brudiclad, Telchor Engineer"
      And Alice controls 1 Treasure token
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice chooses the "Phyrexian Myr" token
      Then Alice controls 2 Myr tokens
      And Alice controls no Treasure tokens

  @ruling:brudiclad-telchor-engineer:01c7e865 @cr:707.2
  Rule: Counters and tapped status are not copied

    Scenario: The Myr becomes a plain untapped Soldier
      Given Alice controls "Brudiclad, Telchor Engineer"
      And Alice controls 1 tapped 1/1 white Soldier creature token called "recruit"
      And "recruit" has 2 +1/+1 counters
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice chooses "recruit"
      Then Alice controls 1 untapped 1/1 Soldier token

  @ruling:brudiclad-telchor-engineer:bbfd9cb3 @cr:707.3
  Rule: A token that is a copy passes on what it copies

    Scenario: The Myr becomes a Giant
      Given Alice controls "Brudiclad, Telchor Engineer" and "Hill Giant"
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Hill Giant"
      And the game moves to the beginning of combat step
      And the stack resolves
      And Alice chooses the "Hill Giant" token
      Then Alice controls 2 tokens named "Hill Giant"

  @ruling:brudiclad-telchor-engineer:210f7b48 @cr:611.2a
  Rule: The change outlasts Brudiclad

    Scenario: The former Treasure is still a Myr next turn
      Given Alice controls "Brudiclad, Telchor Engineer"
      And Alice controls 1 Treasure token
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice chooses the "Phyrexian Myr" token
      And Bob casts and resolves "Murder" targeting "Brudiclad, Telchor Engineer"
      And the turn ends
      Then Alice controls 2 Myr tokens

  @ruling:brudiclad-telchor-engineer:15ec3ece @cr:608.2c
  Rule: The new Myr is converted too

    Scenario: Choosing a Treasure leaves two Treasures
      Given Alice controls "Brudiclad, Telchor Engineer"
      And Alice controls 1 Treasure token
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice chooses the "Treasure" token
      Then Alice controls 2 Treasure tokens
      And Alice controls no Myr tokens

  @ruling:brudiclad-telchor-engineer:1a5e1df9 @cr:506.4a
  Rule: Losing haste does not stop an attack under way

    Scenario: The Myr connects after Brudiclad dies
      Given Alice controls "Brudiclad, Telchor Engineer"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice attacks Bob with the "Phyrexian Myr" token
      And Bob casts and resolves "Murder" targeting "Brudiclad, Telchor Engineer"
      And combat ends
      Then Bob has 18 life
