Feature: Bonus Round

  @ruling:bonus-round:9d9157ab @cr:707.10
  Rule: Spells without targets are copied too

    Scenario: Divination draws four
      Given Alice has "Bonus Round" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bonus Round"
      And Alice casts and resolves "Divination"
      Then Alice has 4 cards in hand

  @ruling:bonus-round:bb5ba099 @cr:707.10
  Rule: The caster controls the copy

    Scenario: Bob's Revitalize gives Bob six
      Given Alice has "Bonus Round" in hand
      And Bob has "Revitalize" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Bonus Round"
      And Bob casts and resolves "Revitalize"
      Then Bob has 26 life
      And Alice has 20 life

  @ruling:bonus-round:2e6189a7 @cr:608.2h
  Rule: A countered spell is still copied

    Scenario: Divination draws two through Counterspell
      Given Alice has "Bonus Round" and "Divination" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Bonus Round"
      And Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      And Bob keeps the targets
      Then "Divination" was countered
      And Alice has 2 cards in hand

  @ruling:bonus-round:fcd51e3d @cr:707.10c
  Rule: The copy's controller picks any new target

    Scenario: Bob aims his second Bolt at the Bears
      Given Alice controls "Grizzly Bears"
      And Alice has "Bonus Round" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Bonus Round"
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      And Bob changes the target to "Grizzly Bears"
      Then Alice has "Grizzly Bears" in graveyard
      And Alice has 17 life

  @ruling:bonus-round:8607ee73 @cr:700.2g
  Rule: The copy has the same mode

    Scenario: Both Boros Charms deal four
      Given Alice has "Bonus Round" and "Boros Charm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bonus Round"
      And Alice casts and resolves "Boros Charm" choosing mode 1 targeting Bob
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:bonus-round:ef2e9c6c @cr:707.10
  Rule: Costs paid for the original count for the copy

    Scenario: A kicked Burst Lightning is copied kicked
      Given Alice has "Bonus Round" and "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bonus Round"
      And Alice casts and resolves "Burst Lightning" kicked targeting Bob
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:bonus-round:739acc77 @cr:707.10
  Rule: The copy is not cast, so it is not copied again

    Scenario: Revitalize resolves exactly twice
      Given Alice has "Bonus Round" and "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bonus Round"
      And Alice casts and resolves "Revitalize"
      Then Alice has 26 life
