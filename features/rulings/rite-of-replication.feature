Feature: Rite of Replication

  @ruling:rite-of-replication:6d25b59f @cr:608.2b
  Rule: A lost target means no tokens

    Scenario: The Bears die in response
      Given Alice controls "Grizzly Bears"
      And Alice has "Rite of Replication" in hand
      And Alice has unlimited mana
      When Alice casts "Rite of Replication" kicked targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice controls no tokens
      And "Rite of Replication" is in Alice's graveyard

  @ruling:rite-of-replication:bcdb2330 @cr:707.2
  Rule: Counters and pumps are not copied

    Scenario: A grown Bears gives a 2/2
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And Alice has "Rite of Replication" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Rite of Replication" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2

  @ruling:rite-of-replication:87e94d6f @cr:603.6a
  Rule: The five tokens see each other

    Scenario: Five Soul Wardens gain twenty
      Given Bob controls "Soul Warden"
      And Alice has "Rite of Replication" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rite of Replication" kicked targeting "Soul Warden"
      Then Alice has 40 life
      And Bob has 25 life
