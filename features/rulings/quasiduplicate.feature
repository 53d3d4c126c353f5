Feature: Quasiduplicate

  @ruling:quasiduplicate:84e4f677 @cr:707.2
  Rule: Status, counters and pumps are not copied

    Scenario: The token is an untapped 2/2
      Given Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Quasiduplicate" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Quasiduplicate" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2 and untapped

  @ruling:quasiduplicate:24144d1a @cr:707.2
  Rule: A token is copied as it was made

    Scenario: A second Soldier appears
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice has "Quasiduplicate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Quasiduplicate" targeting the "Soldier" token
      Then Alice controls 2 1/1 white Soldier tokens

  @ruling:quasiduplicate:4953d659 @cr:702.133a
  Rule: Jump-start keeps sorcery timing

    Scenario: It waits for the main phase
      Given it is Alice's draw step
      And Alice controls "Grizzly Bears"
      And Alice has "Quasiduplicate" in graveyard
      And Alice has 1 card in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Quasiduplicate" using jump-start targeting "Grizzly Bears"
      When the game moves to the first main phase
      And Alice casts and resolves "Quasiduplicate" using jump-start targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is on the battlefield

  @ruling:quasiduplicate:68c5b7ff @cr:702.133a
  Rule: A jump-started spell is exiled however it leaves the stack

    Scenario: Remand sends it to exile
      Given Alice controls "Grizzly Bears"
      And Alice has "Quasiduplicate" in graveyard
      And Alice has 1 card in hand
      And Bob has "Remand" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Quasiduplicate" using jump-start targeting "Grizzly Bears"
      And Bob casts and resolves "Remand" targeting "Quasiduplicate"
      Then "Quasiduplicate" is in exile

  @ruling:quasiduplicate:f5892966 @cr:117.3b
  Rule: It can be jump-started before opponents act

    Scenario: Two tokens in a row
      Given Alice controls "Grizzly Bears"
      And Alice has 1 card in hand
      And Alice has "Quasiduplicate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Quasiduplicate" targeting "Grizzly Bears"
      Then Alice has priority
      When Alice casts and resolves "Quasiduplicate" using jump-start targeting "Grizzly Bears"
      Then Alice controls 2 Bear tokens
