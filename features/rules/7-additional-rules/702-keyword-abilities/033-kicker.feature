Feature: Kicker

  @cr:702.33a @cr:702.33d @cr:702.33e
  Rule: Paying the kicker makes the spell kicked, which its other abilities read

    Scenario: Kicked Burst Lightning deals four
      Given Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      Then "Burst Lightning" would cost {4}{R} kicked
      When Alice casts "Burst Lightning" kicked targeting Bob
      Then "Burst Lightning" is kicked
      When the stack resolves
      Then Bob has 16 life

    Scenario: Unkicked it deals two
      Given Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Burst Lightning" targeting Bob
      Then Bob has 18 life

    Scenario: A kicker is paid at most once
      Given Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Burst Lightning" kicked 2 times targeting Bob
      When Alice casts and resolves "Burst Lightning" kicked targeting Bob
      Then Bob has 16 life

  @cr:702.33b @cr:702.33f
  Rule: Two kickers are separate, and each has its own linked ability

    Scenario: Only the red kicker's ability triggers
      Given Alice has "Thornscape Battlemage" in hand
      And Bob controls "Sol Ring"
      And Alice's mana pool is {G}{G}{G}{R}
      When Alice casts and resolves "Thornscape Battlemage" kicked
      And Alice targets Bob
      Then Bob has 18 life
      And "Sol Ring" is on the battlefield

  @cr:702.33b
  Rule: Of two kicker costs, a player who kicks once picks which

    Scenario: Thornscape Battlemage is kicked for white alone
      Given Alice has "Thornscape Battlemage" in hand
      And Bob controls "Sol Ring"
      And Alice's mana pool is {G}{G}{G}{W}
      When Alice casts and resolves "Thornscape Battlemage" kicked
      And Alice chooses the option "{W}"
      Then "Sol Ring" was destroyed
      And Bob has 20 life

  @cr:702.33c
  Rule: Multikicker is a kicker that can be paid many times

    Scenario: Three kicks give three counters
      Given Alice has "Gnarlid Pack" in hand
      And Alice has unlimited mana
      Then "Gnarlid Pack" would cost {4}{G}{G}{G}{G} kicked 3 times
      When Alice casts and resolves "Gnarlid Pack" kicked 3 times
      Then "Gnarlid Pack" has 3 +1/+1 counter

  @cr:702.33g
  Rule: A target of the kicked part is chosen only when kicked

    Scenario: Unkicked Orim's Thunder needs no creature
      Given Alice has "Orim's Thunder" in hand
      And Bob controls "Sol Ring"
      And Alice has unlimited mana
      Then Alice cannot cast "Orim's Thunder" kicked targeting "Sol Ring"
      When Alice casts and resolves "Orim's Thunder" targeting "Sol Ring"
      Then "Sol Ring" is in Bob's graveyard

    Scenario: Kicked it takes both targets
      Given Alice has "Orim's Thunder" in hand
      And Bob controls "Sol Ring" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Orim's Thunder" kicked targeting "Sol Ring" and "Grizzly Bears"
      Then "Grizzly Bears" has 1 damage

  @cr:702.33c
  Rule: Multikicker is a kicker cost under another name

    Scenario: Gnarlid Pack with its multikicker paid twice is kicked and 4/4
      Given Alice has "Gnarlid Pack" in hand
      And Alice's mana pool is {3}{G}{G}{G}
      When Alice casts and resolves "Gnarlid Pack" using multikicker 2 times
      Then "Gnarlid Pack" is 4/4 and kicked
      And Alice's mana pool is empty
