Feature: Blade of Selves

  @ruling:blade-of-selves:5c7470c9 @cr:702.116b
  Rule: Each myriad triggers

    Scenario: Two Blades send two tokens at Carol
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      And combat ends
      Then Carol has 16 life

  @ruling:blade-of-selves:f0755814 @cr:704.5j
  Rule: Legendary tokens enter before the legend rule takes them

    Scenario: The Isamaru token is seen by Soul Warden
      Given the players are Alice, Bob and Carol
      And Alice controls "Isamaru, Hound of Konda" and "Soul Warden"
      And Alice controls "Blade of Selves" attached to "Isamaru, Hound of Konda"
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And the stack resolves
      And Alice chooses yes
      And Alice keeps "Isamaru, Hound of Konda"
      Then Alice has 21 life
      And Alice controls no tokens

  @ruling:blade-of-selves:daf656dd @cr:702.116a @cr:508.5
  Rule: Attacking a planeswalker makes its controller the defender

    Scenario: The token goes at Carol only
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      And combat ends
      Then Bob has 20 life
      And Carol has 18 life

  @ruling:blade-of-selves:9a2a6203 @cr:702.116a
  Rule: With one opponent there are no tokens

    Scenario: The trigger does nothing in a duel
      Given Alice controls "Grizzly Bears"
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" has triggered 1 time
      And Alice controls no tokens

  @ruling:blade-of-selves:2caf60ee @cr:702.116a @cr:508.4
  Rule: The token may attack a planeswalker

    Scenario: It goes at Carol's Jace
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      And Carol controls "Jace Beleren"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses "Jace Beleren"
      And combat ends
      Then "Jace Beleren" has 1 loyalty
      And Carol has 20 life

  @ruling:blade-of-selves:057b816f @cr:508.4 @cr:508.3a
  Rule: The tokens were not declared as attackers

    Scenario: Hellrider triggers once
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hellrider"
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      Then Alice controls 1 attacking token
      And "Hellrider" has triggered 1 time

  @ruling:blade-of-selves:0134bcc1 @cr:707.2
  Rule: Counters are not copied

    Scenario: The token is a plain 2/2
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      Then the "Grizzly Bears" token is 2/2

  @ruling:blade-of-selves:070d6722 @cr:707.5
  Rule: The token's entry abilities work

    Scenario: A token Visionary draws
      Given the players are Alice, Bob and Carol
      And Alice controls "Elvish Visionary"
      And Alice controls "Blade of Selves" attached to "Elvish Visionary"
      When Alice attacks Bob with "Elvish Visionary"
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand

  @ruling:blade-of-selves:1ec8a2a0 @cr:702.116a @cr:603.6a
  Rule: The tokens enter together

    Scenario: Two Soul Warden tokens each see the other arrive
      Given the players are Alice, Bob, Carol and Dave
      And Alice controls "Soul Warden"
      And Alice controls "Blade of Selves" attached to "Soul Warden"
      When Alice attacks Bob with "Soul Warden"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then Alice controls 2 tokens
      And Alice has 24 life

  @ruling:blade-of-selves:1e96c75b @cr:702.116a @cr:508.4
  Rule: Doubled tokens each pick the player or a planeswalker

    Scenario: One token hits Carol and the other her Jace
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Doubling Season"
      And Alice controls "Blade of Selves" attached to "Grizzly Bears"
      And Carol controls "Jace Beleren"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses Carol
      And Alice chooses "Jace Beleren"
      And combat ends
      Then Carol has 18 life
      And "Jace Beleren" has 1 loyalty
