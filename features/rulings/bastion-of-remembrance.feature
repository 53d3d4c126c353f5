Feature: Bastion of Remembrance

  @ruling:bastion-of-remembrance:a77150da @cr:603.10a
  Rule: It sees creatures that die as it leaves

    Scenario: One sweep of everything drains twice
      Given Alice controls "Bastion of Remembrance" and 2 "Grizzly Bears"
      And Alice has "Akroma's Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Akroma's Vengeance"
      Then Alice has "Bastion of Remembrance" in graveyard
      And Bob has 18 life
      And Alice has 22 life

  @ruling:bastion-of-remembrance:40d8cf86 @cr:704.3 @cr:704.5a
  Rule: Lethal damage to you ends the game before the drain

    Scenario: Earthquake kills Alice with her Bears
      Given Alice controls "Bastion of Remembrance" and "Grizzly Bears"
      And Alice has 2 life
      And Alice has "Earthquake" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Earthquake" with X=2
      Then Alice has lost the game
      And Bob has 18 life

    Scenario: One more life and the drain happens
      Given Alice controls "Bastion of Remembrance" and "Grizzly Bears"
      And Alice has 3 life
      And Alice has "Earthquake" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Earthquake" with X=2
      Then Alice has 2 life
      And Bob has 17 life

  @ruling:bastion-of-remembrance:51f190ec @cr:810.9
  Rule: In Two-Headed Giant the other team loses twice what is gained

    Scenario: A death takes 2 and gives 1
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Bastion of Remembrance" and "Grizzly Bears"
      When Carol applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Dave has 28 life
      And Alice has 31 life
