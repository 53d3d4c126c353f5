Feature: Sublime Epiphany

  @ruling:sublime-epiphany:440dee1a @cr:707.2
  Rule: The token has the printed values and nothing more

    Scenario: Tapped, enchanted, pumped and recoloured Bears give plain Bears
      Given Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice controls "Flight" attached to "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Sublime Epiphany", "Giant Growth" and "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Cerulean Wisps" targeting "Grizzly Bears"
      And Alice applies the effect "Tap target creature." targeting "Grizzly Bears"
      And Alice casts and resolves "Sublime Epiphany" choosing mode 4 targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2, green and untapped
      And the "Grizzly Bears" token has no counters
      And the "Grizzly Bears" token does not have flying
      And "Grizzly Bears" is 9/7, blue and tapped

  @ruling:sublime-epiphany:6487eaa9 @cr:608.2c
  Rule: The chosen modes happen in printed order

    Scenario: Baral sees the spell countered before he is returned
      Given Alice controls "Baral, Chief of Compliance"
      And Alice has "Sublime Epiphany" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts "Sublime Epiphany" choosing modes 1, 3 and 5 targeting "Shock", "Baral" and Alice
      And the top of the stack resolves
      Then "Baral" is in Alice's hand
      And "Baral" has triggered 1 time

    Scenario: Underworld Dreams is gone before the card is drawn
      Given Bob controls "Underworld Dreams"
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sublime Epiphany" choosing modes 3 and 5 targeting "Underworld Dreams" and Alice
      Then Alice has 1 card in hand
      And Alice has 20 life

  @ruling:sublime-epiphany:d5e28786 @cr:701.6a
  Rule: The second mode stops one ability that is on the stack, and no other

    Scenario: Shivan Dragon can be pumped again
      Given Bob controls "Shivan Dragon"
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob activates "Shivan Dragon"
      And Alice casts and resolves "Sublime Epiphany" choosing mode 2 targeting the top of the stack
      Then "Shivan Dragon" is 5/5
      When Bob activates and resolves "Shivan Dragon"
      Then "Shivan Dragon" is 6/5
      And "Shivan Dragon" has flying

    Scenario: Soul Warden triggers again
      Given Bob controls "Soul Warden"
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When "Grizzly Bears" enters under Bob's control
      And Alice casts and resolves "Sublime Epiphany" choosing mode 2 targeting the top of the stack
      And "Hill Giant" enters under Bob's control
      And the stack resolves
      Then Bob has 21 life

    Scenario: A static ability gives it nothing to target
      Given Bob controls "Glorious Anthem"
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Sublime Epiphany" choosing mode 2
      And Alice can cast "Sublime Epiphany" choosing mode 3

  @ruling:sublime-epiphany:f4ca98fe @cr:707.2
  Rule: A token is copied as it was first described

    Scenario: A grown Soldier gives a 1/1 Soldier
      Given Alice controls 1 1/1 white Soldier creature token with flying called "veteran"
      And "veteran" has 2 +1/+1 counters
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sublime Epiphany" choosing mode 4 targeting "veteran"
      Then Alice controls 1 1/1 white Soldier token with flying
      And "veteran" is 3/3

  @ruling:sublime-epiphany:dedc0fba @cr:605.3b @cr:605.4a
  Rule: Mana abilities are out of the second mode's reach

    Scenario: A Forest with Wild Growth leaves nothing to target
      Given Bob controls "Forest"
      And Bob controls "Wild Growth" attached to "Forest"
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Bob taps "Forest" for mana
      Then Bob's mana pool is {G}{G}
      And Alice cannot cast "Sublime Epiphany" choosing mode 2

    Scenario: Deathrite Shaman's ability has a target, so it can be countered
      Given Bob controls "Deathrite Shaman"
      And Bob has "Forest" in graveyard
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Bob activates ability 1 of "Deathrite Shaman" targeting "Forest"
      And Alice casts and resolves "Sublime Epiphany" choosing mode 2 targeting the top of the stack
      Then Bob's mana pool is empty
      And "Forest" is in Bob's graveyard

    Scenario: A loyalty ability that adds mana can be countered
      Given Alice controls "Chandra, Torch of Defiance"
      And Bob has "Sublime Epiphany" in hand
      And Bob has unlimited mana
      When Alice activates ability 2 of "Chandra"
      And Bob casts and resolves "Sublime Epiphany" choosing mode 2 targeting the top of the stack
      Then Alice's mana pool is empty

  @ruling:sublime-epiphany:4adcb440 @cr:614.1c @cr:614.1d
  Rule: Replacement effects on entering give the second mode nothing to counter

    Scenario: Entering tapped, with counters or with a choice uses no stack
      Given Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When "Diregraf Ghoul" enters under Bob's control
      Then Alice cannot cast "Sublime Epiphany" choosing mode 2
      When "Spike Feeder" enters under Bob's control
      Then Alice cannot cast "Sublime Epiphany" choosing mode 2
      When "Voice of All" enters under Bob's control
      And Bob chooses red
      Then Alice cannot cast "Sublime Epiphany" choosing mode 2
      When "Elvish Visionary" enters under Bob's control
      And Alice casts and resolves "Sublime Epiphany" choosing mode 2 targeting the top of the stack
      Then Bob has no cards in hand
      And "Diregraf Ghoul" is tapped
      And "Spike Feeder" has 2 +1/+1 counters

  @ruling:sublime-epiphany:2290f47d @cr:603.7b
  Rule: A countered delayed trigger does not come again

    Scenario: Kiki-Jiki's token outlives the next end step too
      Given Alice controls "Kiki-Jiki, Mirror Breaker" and "Grizzly Bears"
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Kiki-Jiki" targeting "Grizzly Bears"
      And the game moves to the end step
      And Alice casts and resolves "Sublime Epiphany" choosing mode 2 targeting the top of the stack
      And the game moves to Alice's next upkeep
      Then the "Grizzly Bears" token is on the battlefield

  @ruling:sublime-epiphany:57b13813 @cr:602.1 @cr:702.6a
  Rule: Keywords such as equip are activated abilities that it can counter

    Scenario: Bonesplitter stays unattached
      Given Alice controls "Bonesplitter" and "Grizzly Bears"
      And Bob has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Bonesplitter" targeting "Grizzly Bears"
      And Bob casts and resolves "Sublime Epiphany" choosing mode 2 targeting the top of the stack
      Then "Bonesplitter" is not attached
      And "Sublime Epiphany" is in Bob's graveyard

  @ruling:sublime-epiphany:c0be56a0 @cr:707.3
  Rule: A copy is copied as what it imitates

    Scenario: A Clone of a Giant gives a Giant
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Sublime Epiphany" choosing mode 4 targeting "Clone"
      Then Alice controls 1 3/3 token named "Hill Giant"

  @ruling:sublime-epiphany:1ab10fc8 @cr:707.5
  Rule: The token has the copied creature's entry abilities

    Scenario: A copy of Elvish Visionary draws
      Given Alice controls "Elvish Visionary"
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sublime Epiphany" choosing mode 4 targeting "Elvish Visionary"
      Then Alice has 1 card in hand

    Scenario: A copy of Voice of All picks its own color
      Given Alice controls "Voice of All" with red chosen
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sublime Epiphany" choosing mode 4 targeting "Voice of All"
      And Alice chooses green
      Then the "Voice of All" token has protection from green
      And the "Voice of All" token does not have protection from red

    Scenario: A copy of Spike Feeder enters with two counters
      Given Alice controls "Spike Feeder" with 1 +1/+1 counter
      And Alice has "Sublime Epiphany" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sublime Epiphany" choosing mode 4 targeting "Spike Feeder"
      Then the "Spike Feeder" token has 2 +1/+1 counters
