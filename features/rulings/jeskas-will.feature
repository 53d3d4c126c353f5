Feature: Jeska's Will

  @ruling:jeskas-will:1441ec15 @cr:605.5b
  Rule: It is a spell, not a mana ability

    Scenario: Counterspell stops the mana
      Given Bob has 3 cards in hand
      And Alice has "Jeska's Will" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Jeska's Will" choosing mode 1 targeting Bob
      And Bob casts and resolves "Counterspell" targeting "Jeska's Will"
      Then "Jeska's Will" was countered
      And Alice's mana pool is empty

  @ruling:jeskas-will:913cd38b @cr:608.2h
  Rule: The hand is counted on resolution

    Scenario: Bob's response shrinks the yield
      Given Bob has 2 cards in hand
      And Alice has "Jeska's Will" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Jeska's Will" choosing mode 1 targeting Bob
      And Bob casts and resolves "Shock" targeting Alice
      Then Alice's mana pool is {R}{R}

  @ruling:jeskas-will:45467a0c @cr:305.2
  Rule: Exiled lands still need a land drop

    Scenario: After a land is played the exiled Forest must stay
      Given the top of Alice's library is "Forest"
      And Alice has "Jeska's Will" and "Island" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jeska's Will" choosing mode 2
      Then Alice can play "Forest"
      When Alice plays "Island"
      Then Alice cannot play "Forest"

  @ruling:jeskas-will:700a57e7 @cr:601.2f
  Rule: The exiled spells are not free

    Scenario: With no mana left the Bears cannot be cast
      Given the top of Alice's library is "Grizzly Bears"
      And Alice's mana pool is {R}{R}{R}
      And Alice has "Jeska's Will" in hand
      When Alice casts and resolves "Jeska's Will" choosing mode 2
      Then "Grizzly Bears" is in exile
      And Alice cannot cast "Grizzly Bears" for lack of mana

  @ruling:jeskas-will:3299affe
  Rule: Unplayed cards stay exiled

    Scenario: The Bolt is stranded next turn
      Given the top of Alice's library is "Lightning Bolt"
      And Alice has "Jeska's Will" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jeska's Will" choosing mode 2
      And the turn ends
      Then "Lightning Bolt" is in exile
      And Alice cannot cast "Lightning Bolt"

  @ruling:jeskas-will:f9b4c0eb @cr:903.3d
  Rule: Any commander unlocks both modes

    Scenario: Isamaru is enough
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob has 2 cards in hand
      And Alice has "Jeska's Will" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jeska's Will" choosing modes 1 and 2 targeting Bob
      Then Alice's mana pool is {R}{R}
      And Alice has 3 cards in exile

  @ruling:jeskas-will:a7455943 @cr:903.3d
  Rule: The commander may be someone else's

    Scenario: Bob's Isamaru under Alice's control unlocks both modes
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" owned by Bob
      And "Isamaru, Hound of Konda" is Bob's commander
      And Bob has 1 card in hand
      And Alice has "Jeska's Will" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jeska's Will" choosing modes 1 and 2 targeting Bob
      Then Alice's mana pool is {R}
      And Alice has 3 cards in exile

  @ruling:jeskas-will:a543546d @cr:601.2b
  Rule: Losing the commander afterwards changes nothing

    Scenario: Both modes happen after Isamaru is bounced
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob has 1 card in hand
      And Alice has "Jeska's Will" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Jeska's Will" choosing modes 1 and 2 targeting Bob
      And Bob casts and resolves "Unsummon" targeting "Isamaru, Hound of Konda"
      Then Alice's mana pool is {R}
      And Alice has 3 cards in exile

  @ruling:jeskas-will:bf3f9ef1 @cr:700.2d
  Rule: A second commander adds nothing

    Scenario: With two, each mode still happens once
      Given it is a Commander game
      And Alice controls "Rograkh, Son of Rohgahh" and "Isamaru, Hound of Konda"
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob has 2 cards in hand
      And Alice has "Jeska's Will" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Jeska's Will" choosing modes 1, 1 and 2
      When Alice casts and resolves "Jeska's Will" choosing modes 1 and 2 targeting Bob
      Then Alice's mana pool is {R}{R}
      And Alice has 3 cards in exile
