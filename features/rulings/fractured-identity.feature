Feature: Fractured Identity

  @ruling:fractured-identity:73fd741b @cr:707.2
  Rule: Only printed values are copied

    Scenario: Tapped, grown Bears give a fresh 2/2
      Given Bob controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Fractured Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fractured Identity" targeting "Grizzly Bears"
      Then Alice's "Grizzly Bears" token is 2/2 and untapped

  @ruling:fractured-identity:520b1f1a @cr:107.3g
  Rule: X is zero for the token

    Scenario: A token Endless One dies at once
      Given Bob controls "Endless One" with 3 +1/+1 counters
      And Alice has "Fractured Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fractured Identity" targeting "Endless One"
      Then the "Endless One" token died

  @ruling:fractured-identity:83c24c47 @cr:707.3 @cr:608.2h
  Rule: A copy is copied as what it imitated

    Scenario: A Clone of Hill Giant yields a Giant
      Given Bob controls "Hill Giant"
      And Alice has "Fractured Identity" in hand
      And Alice has unlimited mana
      When "Clone" enters under Bob's control
      And Bob copies "Hill Giant"
      And Alice casts and resolves "Fractured Identity" targeting "Clone"
      Then Alice controls 1 token named "Hill Giant"

  @ruling:fractured-identity:06d747c6 @cr:707.2 @cr:111.3
  Rule: A token is copied as it was created

    Scenario: Bob's grown Soldier gives Alice a plain one
      Given Bob controls 1 1/1 white Soldier creature token called "recruit"
      And "recruit" has 1 +1/+1 counter
      And Alice has "Fractured Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fractured Identity" targeting "recruit"
      Then Alice controls 1 1/1 Soldier token

  @ruling:fractured-identity:2702a181 @cr:707.5
  Rule: The tokens' entry abilities work

    Scenario: Alice and Carol each draw
      Given the players are Alice, Bob and Carol
      And Bob controls "Elvish Visionary"
      And Alice has "Fractured Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fractured Identity" targeting "Elvish Visionary"
      Then Alice has 1 card in hand
      And Carol has 1 card in hand
      And Bob has no cards in hand

  @ruling:fractured-identity:15ac7ffb @cr:903.3
  Rule: A token copy of a commander is no commander

    Scenario: Bastion Protector ignores it
      Given it is a Commander game
      And Alice controls "Bastion Protector"
      And Bob controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Bob's commander
      And Alice has "Fractured Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fractured Identity" targeting "Isamaru, Hound of Konda"
      Then the "Isamaru, Hound of Konda" token is 2/2
