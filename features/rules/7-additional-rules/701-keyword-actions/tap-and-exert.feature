Feature: Tap, untap and exert

  @cr:701.26a
  Rule: Only an untapped permanent can be tapped

    Scenario: The Lookout triggers for the first tap only
      Given Alice controls "Night Market Lookout"
      When Bob applies the effect "Tap target creature." targeting "Night Market Lookout"
      And Bob applies the effect "Tap target creature." targeting "Night Market Lookout"
      And the stack resolves
      Then "Night Market Lookout" is tapped
      And Bob has 19 life

  @cr:701.26b
  Rule: Only a tapped permanent can be untapped

    Scenario: Mesmeric Orb mills for the first untap only
      Given Alice controls "Grizzly Bears" tapped
      And Bob controls "Mesmeric Orb"
      When Alice applies the effect "Untap target creature." targeting "Grizzly Bears"
      And Alice applies the effect "Untap target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is untapped
      And Alice has 1 card in graveyard

  @cr:701.43a @cr:701.43d
  Rule: A creature exerted as it attacks gets its bonus and misses an untap

    Scenario: The Initiate hits for four and stays tapped
      Given Alice controls "Glory-Bound Initiate"
      When Alice attacks Bob with "Glory-Bound Initiate", exerting "Glory-Bound Initiate"
      And the game moves to Alice's next upkeep
      Then Bob has 16 life
      And Alice has 24 life
      And "Glory-Bound Initiate" is tapped

    Scenario: Without exerting it does neither
      Given Alice controls "Glory-Bound Initiate"
      When Alice attacks Bob with "Glory-Bound Initiate"
      And the game moves to Alice's next upkeep
      Then Bob has 17 life
      And "Glory-Bound Initiate" is untapped

  @cr:701.43b
  Rule: Exerting twice costs one untap step

    Scenario: The Steward is back two turns later
      Given Alice controls "Steward of Solidarity"
      When Alice activates and resolves "Steward of Solidarity"
      And Alice applies the effect "Untap target creature." targeting "Steward of Solidarity"
      And Alice activates and resolves "Steward of Solidarity"
      And the game moves to Alice's next upkeep
      Then Alice controls 2 tokens
      And "Steward of Solidarity" is tapped
      When the game moves to Alice's next upkeep
      Then "Steward of Solidarity" is untapped

  @cr:701.43d
  Rule: Only a creature that says so is exerted as it attacks

    Scenario: Grizzly Bears can't be exerted beside Glorybringer
      Given Alice controls "Grizzly Bears" and "Glorybringer"
      Then Alice cannot attack Bob with "Grizzly Bears" and "Glorybringer", exerting "Grizzly Bears" because of rule 701.43d
      And Alice can attack Bob with "Grizzly Bears" and "Glorybringer", exerting "Glorybringer"

  @cr:701.43a
  Rule: Exerting holds a creature only in the untap step of the player who exerted it

    Scenario: It untaps for a new controller
      Given Alice controls "Gust Walker"
      When Alice attacks Bob with "Gust Walker", exerting "Gust Walker"
      And combat ends
      And Bob applies the effect "Gain control of target creature." targeting "Gust Walker"
      Then "Gust Walker" is controlled by Bob and tapped
      When the turn ends
      Then "Gust Walker" is untapped
