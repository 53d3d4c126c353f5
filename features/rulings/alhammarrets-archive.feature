Feature: Alhammarret's Archive

  @ruling:alhammarrets-archive:3238c821 @cr:119.5
  Rule: Setting life higher is a gain, and is doubled

    Scenario: From three, becoming ten ends at seventeen
      Given Alice controls "Alhammarret's Archive"
      And Alice has 3 life
      When Alice applies the effect "Your life total becomes 10."
      Then Alice has 17 life

  @ruling:alhammarrets-archive:ee7bf012 @cr:614.5
  Rule: Two Archives quadruple life gain

    Scenario: Three life becomes twelve
      Given Alice controls "Mirror Gallery" and 2 "Alhammarret's Archive"
      When Alice applies the effect "You gain 3 life."
      Then Alice has 32 life

  @ruling:alhammarrets-archive:040f614c @cr:614.5
  Rule: Two Archives quadruple draws

    Scenario: One card becomes four
      Given Alice controls "Mirror Gallery" and 2 "Alhammarret's Archive"
      When Alice applies the effect "Draw a card."
      Then Alice has 4 cards in hand

  @ruling:alhammarrets-archive:85b69444 @cr:810.9
  Rule: A teammate's life gain is not doubled

    Scenario: Bob gains 3 and Alice gains 6
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Alhammarret's Archive"
      When Bob applies the effect "You gain 3 life."
      Then Alice has 33 life
      When Alice applies the effect "You gain 3 life."
      Then Alice has 39 life
