Feature: Commander

  @cr:903.2 @cr:903.6 @cr:903.7
  Rule: Players start on forty life with their commanders in the command zone

    Scenario: Isamaru is cast from there and attacks across a table of four
      Given the players are Alice, Bob, Carol and Dave
      And it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Fervor" and "Plains"
      Then "Isamaru, Hound of Konda" is in the command zone
      When Alice casts and resolves "Isamaru, Hound of Konda"
      And Alice attacks Carol with "Isamaru, Hound of Konda"
      And combat damage is dealt
      Then Carol has 38 life

  @cr:903.3 @example:903.3:1
  Rule: Being a commander belongs to the card

    Scenario: A face-down commander is still one
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Bastion Protector"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice applies the effect "Turn target creature face down." targeting "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" is 4/4 and face down

    Scenario: A commander that copies a Giant is still one
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda", "Hill Giant" and "Bastion Protector"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice applies the effect "Target creature becomes a copy of another target creature until end of turn." targeting "Isamaru, Hound of Konda" and "Hill Giant"
      Then "Isamaru, Hound of Konda" is 5/5
      And "Hill Giant" is 3/3

    Scenario: A copy of a commander is not
      Given it is a Commander game
      And Bob controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Bob's commander
      And Alice controls "Bastion Protector"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Isamaru, Hound of Konda"
      Then "Clone" is 2/2 and on the battlefield

  @cr:903.3b
  Rule: A melded commander is the commander

    @pending
    Scenario: Brisela gets the Protector's bonus
      Given it is a Commander game
      And Alice controls "Gisela, the Broken Blade", "Bruna, the Fading Light" and "Bastion Protector"
      And "Gisela, the Broken Blade" is Alice's commander
      When the game moves to the end step
      And the stack resolves
      Then Alice controls 1 11/12 creature named "Brisela, Voice of Nightmares"

  @cr:903.3c
  Rule: A merged commander is the commander

    @pending
    Scenario: Gemrazer on top of Isamaru gets the Protector's bonus
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Bastion Protector"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has "Gemrazer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gemrazer" using mutate targeting "Isamaru, Hound of Konda"
      And Alice puts "Gemrazer" on top
      Then Alice controls 1 6/6 creature named "Gemrazer"

  @cr:903.3d
  Rule: Controlling a commander means having one on the battlefield

    Scenario: Deadly Rollick is free only once Isamaru has resolved
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Plains"
      And Alice has "Deadly Rollick" in hand
      And Bob controls "Grizzly Bears"
      When Alice casts "Isamaru, Hound of Konda"
      Then Alice cannot cast "Deadly Rollick" using its alternative cost targeting "Grizzly Bears"
      When the stack resolves
      And Alice casts and resolves "Deadly Rollick" using its alternative cost targeting "Grizzly Bears"
      Then "Grizzly Bears" is in exile

  @cr:903.3e
  Rule: A commander's characteristics are found even in a hidden zone

    Scenario: The mana value of a commander in hand is read
      Given it is a Commander game
      And Alice has "Zada, Hedron Grinder" in hand
      And "Zada, Hedron Grinder" is Alice's commander
      When Alice applies the effect "You gain life equal to your commander's mana value."
      Then Alice has 44 life

  @cr:903.4
  Rule: Color identity takes in the symbols in the rules text

    @example:903.4:1
    Scenario: Colorless Bosh makes Command Tower red
      Given it is a Commander game
      And "Bosh, Iron Golem" is Alice's commander
      And Alice controls "Command Tower"
      When Alice taps "Command Tower" for mana
      Then Alice's mana pool is {R}

    Scenario: Hybrid symbols give both colors
      Given it is a Commander game
      And "Wort, the Raidmother" is Alice's commander
      And Alice has "Command Tower" in hand
      When Alice plays "Command Tower"
      Then "Command Tower" is on the battlefield
      And "Command Tower" could produce {R} and {G}

  @cr:903.4a
  Rule: Color identity does not change during the game

    Scenario: A blue Isamaru still gives white mana
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Command Tower"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice applies the effect "Target creature becomes blue until end of turn." targeting "Isamaru, Hound of Konda"
      And Alice taps "Command Tower" for mana
      Then Alice's mana pool is {W}

  @cr:903.4c
  Rule: Reminder text adds no color

    Scenario: A symbol in brackets does not make a white commander black
      Given a custom card:
        """
        Orsa, Toll Keeper {1}{W}
        Legendary Creature — Human Cleric
        Vigilance (Even {B} cannot tire her.)
        2/2
        """
      And it is a Commander game
      And "Orsa, Toll Keeper" is Alice's commander
      And Alice controls "Command Tower"
      When Alice taps "Command Tower" for mana
      Then Alice's mana pool is {W}

  @cr:903.4d @example:903.4d:1
  Rule: The back face counts

    Scenario: Archangel Avacyn's red back lets the Tower make red
      Given it is a Commander game
      And "Archangel Avacyn" is Alice's commander
      And Alice controls "Command Tower"
      Then "Command Tower" could produce {W} and {R}
      When Alice taps "Command Tower" for {R}
      Then Alice's mana pool is {R}

  @cr:903.4e
  Rule: An Adventure counts

    Scenario: Kellan's white Adventure lets the Tower make white
      Given it is a Commander game
      And "Kellan, the Fae-Blooded" is Alice's commander
      And Alice controls "Command Tower"
      When Alice taps "Command Tower" for {W}
      Then Alice's mana pool is {W}

  @cr:903.4f
  Rule: Without a commander there is no color identity

    Scenario: Command Tower adds nothing
      Given Alice controls "Command Tower"
      When Alice taps "Command Tower" for mana
      Then "Command Tower" is tapped
      And Alice's mana pool is empty

    Scenario: War Room's cost cannot be paid
      Given Alice has "War Room" in hand
      And Alice has unlimited mana
      When Alice plays "War Room"
      Then "War Room" is on the battlefield
      And Alice cannot activate the "{3}" ability of "War Room" because of rule 903.4f

  @cr:903.8
  Rule: Each earlier cast from the command zone adds two to the next

    Scenario: Isamaru costs one, then three, then five
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has unlimited mana
      When Alice casts and resolves "Isamaru, Hound of Konda"
      And Bob applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" would cost {2}{W}
      When Alice casts and resolves "Isamaru, Hound of Konda"
      And Bob applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" would cost {4}{W}

    Scenario: A cast from hand neither pays the tax nor raises it
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has unlimited mana
      When Alice casts and resolves "Isamaru, Hound of Konda"
      And Bob applies the effect "Return target creature to its owner's hand." targeting "Isamaru, Hound of Konda"
      And Alice chooses no
      Then "Isamaru, Hound of Konda" would cost {W}
      When Alice casts and resolves "Isamaru, Hound of Konda"
      And Bob applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" would cost {2}{W}

    Scenario: Only its owner can cast it
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob has unlimited mana
      When the game moves to Bob's main phase
      Then it is Bob's main phase
      And Bob cannot cast "Isamaru, Hound of Konda"

  @cr:903.9 @cr:903.9a
  Rule: A commander goes home from a graveyard or exile only after getting there

    Scenario: Its death is seen
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Zulaport Cutthroat"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Bob applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      And the stack resolves
      Then "Isamaru, Hound of Konda" is in the command zone
      And Bob has 39 life

    Scenario: The offer is made once for each arrival
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Bob applies the effect "Destroy target creature." targeting "Isamaru, Hound of Konda"
      And Alice chooses no
      And the turn ends
      Then "Isamaru, Hound of Konda" is in Alice's graveyard
      When Bob applies the effect "Exile target card from a graveyard." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" is in the command zone

    Scenario: A blink is over before the offer is made
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cloudshift" targeting "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" was exiled
      And "Isamaru, Hound of Konda" is on the battlefield

  @cr:903.9b
  Rule: A commander can go home instead of to a hand or library

    Scenario: Alice, not the thief, redirects the bounce
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Bob applies the effect "Gain control of target creature." targeting "Isamaru, Hound of Konda"
      And Bob applies the effect "Return target creature to its owner's hand." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" is in the command zone

    Scenario: Alice may let it go to her library
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Bob applies the effect "Put target creature on top of its owner's library." targeting "Isamaru, Hound of Konda"
      And Alice chooses no
      Then the top of Alice's library is "Isamaru, Hound of Konda"

  @cr:903.9b
  Rule: Only a commander on its way to a hand or library is offered the command zone instead

    Scenario: A commander that is flickered, and another creature that is bounced, leave no choice
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Grizzly Bears"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Bob applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Isamaru"
      Then Alice has no choice to make
      And "Isamaru" was exiled
      When Bob applies the effect "Return target creature to its owner's hand." targeting "Grizzly Bears"
      Then Alice has no choice to make

  @cr:903.9c
  Rule: Only the commander card of a merged permanent goes home

    @pending
    Scenario: Gemrazer goes to hand and Isamaru to the command zone
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has "Gemrazer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gemrazer" using mutate targeting "Isamaru, Hound of Konda"
      And Alice puts "Gemrazer" on top
      And Bob applies the effect "Return target creature to its owner's hand." targeting "Isamaru, Hound of Konda"
      And Alice chooses yes
      Then "Isamaru, Hound of Konda" is in the command zone
      And "Gemrazer" is in Alice's hand

  @cr:903.10 @cr:903.10a
  Rule: Twenty-one combat damage from one commander loses the game

    Scenario: The total carries across turns and a blink
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 17 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat ends
      And Alice casts and resolves "Cloudshift" targeting "Isamaru, Hound of Konda"
      And the game moves to Alice's next upkeep
      Then the game is not over
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat damage is dealt
      Then Bob has lost the game

    Scenario: Twenty is not enough
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 18 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Isamaru, Hound of Konda" and "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 18 life
      And the game is not over

    Scenario: Two commanders do not add up
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 10 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob controls "Zada, Hedron Grinder" with 10 +1/+1 counters
      And "Zada, Hedron Grinder" is Bob's commander
      When Alice applies the effect "Gain control of target creature until end of turn. It gains haste until end of turn." targeting "Zada"
      And Alice attacks Bob with "Isamaru, Hound of Konda" and "Zada"
      And combat damage is dealt
      Then Bob has 15 life
      And the game is not over

    Scenario: Damage outside combat does not count
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 19 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice applies the effect "Target creature you control deals damage equal to its power to target player." targeting "Isamaru, Hound of Konda" and Bob
      Then Bob has 19 life
      And the game is not over

  @cr:903.10a
  Rule: Only combat damage from the commander itself counts toward 21

    Scenario: Twenty-one points from an ability, or from another creature, do not end the game
      Given it is a Commander game
      And Bob has 60 life
      And Alice controls "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Grizzly Bears" with 19 +1/+1 counters
      When Alice applies the effect "Target creature deals 21 damage to each opponent." targeting "Isamaru"
      And Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 18 life
      And Bob has not lost the game

  @cr:903.10a
  Rule: Damage from two commanders is counted apart

    Scenario: Eleven from each is not 21 from one
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" with 9 +1/+1 counters
      And Alice controls "Yargle, Glutton of Urborg" with 2 +1/+1 counters
      And "Isamaru, Hound of Konda" is Alice's commander
      And "Yargle, Glutton of Urborg" is Alice's commander
      When Alice attacks Bob with "Isamaru" and "Yargle"
      And combat damage is dealt
      Then Bob has 18 life
      And Bob has not lost the game

  @cr:903.8
  Rule: Casts from the command zone are counted for the whole game

    Scenario: Commander's Insignia grows with each cast of Isamaru
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Commander's Insignia" and "Grizzly Bears"
      And Alice has unlimited mana
      Then "Grizzly Bears" is 2/2
      When Alice casts and resolves "Isamaru"
      Then "Grizzly Bears" is 3/3
      When Bob applies the effect "Destroy target creature." targeting "Isamaru"
      And Alice chooses yes
      And Alice casts and resolves "Isamaru"
      Then "Grizzly Bears" is 4/4

  @cr:903.8
  Rule: A commander that an effect takes from the command zone and returns has not been cast

    Scenario: Hellkite Courser lends Isamaru for a turn, with no tax afterwards
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      When "Hellkite Courser" enters under Alice's control
      And the stack resolves
      And Alice chooses "Isamaru"
      Then "Isamaru" has haste
      When the turn ends
      Then "Isamaru" is in the command zone
      And "Isamaru" would cost {W}

  @cr:903.8
  Rule: The tax counts casts from the command zone, and is owed only there

    Scenario: A commander cast from hand pays no tax and adds none
      Given it is a Commander game
      And Alice has "Isamaru, Hound of Konda" in hand
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has unlimited mana
      When Alice casts and resolves "Isamaru"
      And Alice applies the effect "Destroy target creature." targeting "Isamaru"
      And Alice chooses yes
      Then "Isamaru" is in the command zone
      And "Isamaru" would cost {W}

    Scenario: Bob cannot cast Alice's commander
      Given it is a Commander game
      And it is Bob's turn
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob has unlimited mana
      Then Bob cannot cast "Isamaru" because of rule 601.3
