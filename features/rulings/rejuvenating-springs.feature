Feature: Rejuvenating Springs

  @ruling:rejuvenating-springs:52971b24
  Rule: Only the opponents still playing are counted

    Scenario: Four players down to two
      Given the players are Alice, Bob, Carol and Dave
      And Alice has "Rejuvenating Springs" in hand
      When Carol concedes
      And Dave concedes
      And Alice plays "Rejuvenating Springs"
      Then "Rejuvenating Springs" is tapped

    Scenario: Four players down to three
      Given the players are Alice, Bob, Carol and Dave
      And Alice has "Rejuvenating Springs" in hand
      When Dave concedes
      And Alice plays "Rejuvenating Springs"
      Then "Rejuvenating Springs" is on the battlefield and untapped

  @ruling:rejuvenating-springs:6df98960
  Rule: Having two opponents does not overrule an effect that taps it

    Scenario: Put in tapped, it stays tapped
      Given the players are Alice, Bob and Carol
      And Alice has "Rejuvenating Springs" in hand
      When Alice applies the effect "You may put a land card from your hand onto the battlefield tapped."
      And Alice chooses "Rejuvenating Springs"
      Then "Rejuvenating Springs" is tapped
      And "Rejuvenating Springs" could produce {G} and {U}
