Feature: Flip cards

  @cr:710.1 @cr:710.1a @cr:710.1b @cr:710.2
  Rule: The bottom half applies only to a flipped permanent

    @example:710.2:1
    Scenario: Only Tok-Tok gets the bonus for legends
      Given Alice controls "Akki Lavarunner" and "Day of Destiny"
      Then "Akki Lavarunner" is 1/1
      When Alice attacks Bob with "Akki Lavarunner"
      And combat damage is dealt
      And the stack resolves
      Then "Akki Lavarunner" is 4/4, legendary and named "Tok-Tok, Volcano Born"
      And "Akki Lavarunner" does not have haste

    Scenario: A search for a legendary card misses Akki Lavarunner
      Given Alice's library is "Akki Lavarunner", "Isamaru, Hound of Konda"
      When Alice applies the effect "Search your library for a legendary card, put it into your hand, then shuffle."
      Then Alice cannot choose "Akki Lavarunner"
      When Alice chooses "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" is in Alice's hand

  @cr:710.1c
  Rule: Flipping keeps the cost, the color and outside effects

    Scenario: Tomoya is still a blue two-drop with Giant Growth
      Given Alice controls "Jushi Apprentice"
      And Alice has "Giant Growth" in hand
      And Alice has 8 cards in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Jushi Apprentice"
      And Alice activates and resolves "Jushi Apprentice"
      Then "Jushi Apprentice" is 5/6 and blue
      And "Jushi Apprentice" has mana cost {1}{U}

  @cr:710.4
  Rule: Flipping is one way, until the permanent leaves

    Scenario: A second flip does nothing, and a blink undoes the first
      Given Alice controls "Jushi Apprentice"
      And Alice has "Cloudshift" in hand
      And Alice has 9 cards in hand
      And Alice has unlimited mana
      When Alice activates "Jushi Apprentice"
      And Alice applies the effect "Untap target creature." targeting "Jushi Apprentice"
      And Alice activates and resolves "Jushi Apprentice"
      Then "Jushi Apprentice" is named "Tomoya the Revealer"
      When Alice casts and resolves "Cloudshift" targeting "Jushi Apprentice"
      Then "Jushi Apprentice" is 1/2 and named "Jushi Apprentice"

  @cr:710.5
  Rule: The flipped name can be chosen

    Scenario: Pithing Needle on Tomoya lets the Apprentice work until it flips
      Given Alice controls "Jushi Apprentice"
      And Alice has 8 cards in hand
      And Alice has unlimited mana
      When "Pithing Needle" enters under Bob's control
      And Bob chooses the name "Tomoya the Revealer"
      And Alice activates and resolves "Jushi Apprentice"
      And Alice applies the effect "Untap target creature." targeting "Jushi Apprentice"
      Then Alice has 9 cards in hand
      And Alice cannot activate "Jushi Apprentice"

  @cr:710.2
  Rule: A flipped permanent has only its alternative characteristics

    Scenario: Kenzo is a legendary 3/4 that keeps Bushi Tenderfoot's cost
      Given Alice controls "Kenzo the Hardhearted"
      Then "Bushi Tenderfoot" is 3/4, legendary and white
      And "Bushi Tenderfoot" has double strike and mana value 1
