Feature: Feed the Swarm

  @ruling:feed-the-swarm:c380a13a @cr:202.3e
  Rule: X counts as zero on the battlefield

    Scenario: Destroying Endless One costs no life
      Given Bob controls "Endless One" with 4 +1/+1 counters
      And Alice has "Feed the Swarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Feed the Swarm" targeting "Endless One"
      Then Bob has "Endless One" in graveyard
      And Alice has 20 life

  @ruling:feed-the-swarm:c9080e8d @cr:608.2b
  Rule: Life is lost if the target is legal, destroyed or not

    Scenario: A bounced target costs nothing
      Given Bob controls "Grizzly Bears"
      And Alice has "Feed the Swarm" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Feed the Swarm" targeting "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice has "Feed the Swarm" in graveyard
      And Alice has 20 life

    Scenario: An indestructible target costs its mana value
      Given Bob controls "Darksteel Myr"
      And Alice has "Feed the Swarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Feed the Swarm" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      And Alice has 17 life

  @ruling:feed-the-swarm:89375c14 @cr:608.2h
  Rule: The mana value is the one it had on the battlefield

    Scenario: A Clone of Grizzly Bears costs two life
      Given Alice controls "Grizzly Bears"
      And Alice has "Feed the Swarm" in hand
      And Alice has unlimited mana
      When "Clone" enters under Bob's control
      And Bob copies "Grizzly Bears"
      And Alice casts and resolves "Feed the Swarm" targeting "Clone"
      Then Bob has "Clone" in graveyard
      And Alice has 18 life
