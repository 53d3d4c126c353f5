Feature: Spark Double

  @ruling:spark-double:69c3a374 @cr:107.3g @cr:107.3m
  Rule: An X in the copied mana cost counts as zero

    Scenario: A Double of an Endless One cast for four gets only its own bonus counter
      Given Alice has "Endless One" and "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=4
      And Alice casts and resolves "Spark Double"
      And Alice copies "Endless One"
      Then "Endless One" is 4/4
      And "Spark Double" is 1/1 and named "Endless One"
      And "Spark Double" has 1 +1/+1 counter and mana value 0

    Scenario: The coloured part of an X cost still counts toward the Double's mana value
      Given Alice controls "Apocalypse Hydra" with 10 +1/+1 counters
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Apocalypse Hydra"
      Then "Spark Double" has mana cost {X}{R}{G}, mana value 2 and 1 +1/+1 counter

  @ruling:spark-double:87863990 @cr:707.5
  Rule: Whatever the original does on arrival, the Double does too

    Scenario: A Double of Elvish Visionary draws a card
      Given Alice controls "Elvish Visionary"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Elvish Visionary"
      Then "Spark Double" has triggered 1 time
      And Alice has 1 card in hand

    Scenario: A Double of Voice of All picks a colour of its own
      Given Alice controls "Voice of All" with red chosen
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Voice of All"
      And Alice chooses black
      Then "Spark Double" has protection from black
      And "Spark Double" does not have protection from red
      And "Voice of All" has protection from red

    Scenario: A Double of Triskelion arrives with the three printed counters and its bonus
      Given Alice controls "Triskelion"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Triskelion"
      Then "Spark Double" has 4 +1/+1 counters
      And "Spark Double" is 5/5

    Scenario: A Double that passes over the Visionary draws nothing and dies
      Given Alice controls "Elvish Visionary"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies nothing
      Then "Spark Double" is in Alice's graveyard
      And Alice has no cards in hand

  @ruling:spark-double:1aae8f34 @cr:707.2 @cr:111.3
  Rule: Copying a token gives the token's starting values, and the Double stays a card

    Scenario: A Double of a pumped Soldier is a nontoken Soldier with one counter
      Given Alice controls a 1/1 white Soldier creature token called "recruit"
      And Alice has "Giant Growth" and "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "recruit"
      And Alice casts and resolves "Spark Double"
      And Alice copies "recruit"
      Then "recruit" is 4/4
      And "Spark Double" is a 2/2 white Soldier creature
      And "Spark Double" is not a token

    Scenario: Bounced, the Double reaches the hand while the Beast it copied vanishes
      Given Alice controls a 3/3 green Beast creature token called "beast"
      And Alice has "Spark Double" and 2 "Unsummon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "beast"
      And Alice casts and resolves the first "Unsummon" targeting "Spark Double"
      And Alice casts and resolves the second "Unsummon" targeting "beast"
      Then "Spark Double" is in Alice's hand
      And "beast" no longer exists

  @ruling:spark-double:70bc4f6c @cr:306.5b @cr:707.9e
  Rule: The bonus counter comes on top of all the others the Double arrives with

    Scenario: A Double of a worn-down Jace has the printed three loyalty and one more
      Given Alice controls "Jace Beleren"
      And "Jace Beleren" has 1 loyalty
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Jace Beleren"
      Then "Spark Double" has 4 loyalty and no +1/+1 counters
      And "Jace Beleren" has 1 loyalty

    Scenario: A Double of plain Bears has one +1/+1 counter and no loyalty
      Given Alice controls "Grizzly Bears"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Grizzly Bears"
      Then "Spark Double" is 3/3
      And "Spark Double" has 1 +1/+1 counter and no loyalty counters

    Scenario: Spike Feeder's two, Grumgully's one and the bonus make four
      Given Alice controls "Spike Feeder" with 1 +1/+1 counter
      And Alice controls "Grumgully, the Generous"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Spike Feeder"
      Then "Spark Double" has 4 +1/+1 counters

    Scenario: Grumgully adds nothing to a Double that arrives as a Human
      Given Alice controls "Prodigal Pyromancer" and "Grumgully, the Generous"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Prodigal Pyromancer"
      Then "Spark Double" has 1 +1/+1 counter

  @ruling:spark-double:0b94f7bb @cr:614.12 @cr:707.2
  Rule: The Double's own types on arrival decide which bonus it gets

    Scenario: A Gideon animated by his loyalty ability gives a plain planeswalker
      Given Alice controls "Gideon, Ally of Zendikar"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Gideon, Ally of Zendikar"
      And Alice casts and resolves "Spark Double"
      And Alice copies "Gideon, Ally of Zendikar"
      Then "Gideon, Ally of Zendikar" is a 5/5 creature
      And "Spark Double" is a noncreature planeswalker
      And "Spark Double" has 5 loyalty and no +1/+1 counters

    Scenario: Gideon Blackblade on his controller's turn gives both kinds of counter
      Given Alice controls "Gideon Blackblade"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Gideon Blackblade"
      Then "Spark Double" is a 5/5 planeswalker creature
      And "Spark Double" has 5 loyalty and 1 +1/+1 counter

    Scenario: Gideon Blackblade on the opponent's turn gives loyalty alone
      Given it is Bob's turn
      And Alice controls "Gideon Blackblade"
      When "Spark Double" enters under Alice's control
      And Alice copies "Gideon Blackblade"
      Then "Spark Double" is a noncreature planeswalker
      And "Spark Double" has 5 loyalty and no +1/+1 counters

    Scenario: An animated Mutavault gives a sleeping land with no counter
      Given Alice controls "Mutavault"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice casts and resolves "Spark Double"
      And Alice copies "Mutavault"
      Then "Spark Double" is a noncreature land and named "Mutavault"
      And "Spark Double" has no counters

  @ruling:spark-double:020ecddc @cr:707.2
  Rule: Only printed values are copied, not what has since happened to the original

    Scenario: The Double of tapped Bears with three counters is untapped and has one
      Given Alice controls "Grizzly Bears" tapped with 3 +1/+1 counters
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Grizzly Bears"
      Then "Spark Double" is untapped, 3/3 and named "Grizzly Bears"
      And "Spark Double" has 1 +1/+1 counter and mana cost {1}{G}

    Scenario: An Aura and an Equipment stay with the original
      Given Alice controls "Serra Angel"
      And Alice controls "Holy Strength" attached to "Serra Angel"
      And Alice controls "Bonesplitter" attached to "Serra Angel"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Serra Angel"
      Then "Serra Angel" is 7/6
      And "Spark Double" is 5/5
      And "Spark Double" has flying and vigilance
      And "Bonesplitter" is attached to "Serra Angel"

    Scenario: Changes to size, colour, type and keywords are left behind
      Given Alice controls "Grizzly Bears" and "Liquimetal Coating"
      And Alice has "Mighty Leap", "Cerulean Wisps" and "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mighty Leap" targeting "Grizzly Bears"
      And Alice casts and resolves "Cerulean Wisps" targeting "Grizzly Bears"
      And Alice activates and resolves "Liquimetal Coating" targeting "Grizzly Bears"
      And Alice casts and resolves "Spark Double"
      And Alice copies "Grizzly Bears"
      Then "Grizzly Bears" is a 4/4 blue artifact creature
      And "Spark Double" is a 3/3 green nonartifact creature
      And "Spark Double" is not blue
      And "Spark Double" does not have flying

  @ruling:spark-double:5614ebc2 @cr:707.9b @cr:704.5j
  Rule: The Double is never a legend, and nor are copies of it

    Scenario: Isamaru and his Double both stay
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Isamaru, Hound of Konda"
      Then Alice controls 2 creatures named "Isamaru, Hound of Konda"
      And "Spark Double" is not legendary
      And "Isamaru, Hound of Konda" is legendary

    Scenario: A Clone of the Double is no legend either
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice has "Spark Double" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Isamaru, Hound of Konda"
      And Alice casts and resolves "Clone"
      And Alice copies "Spark Double"
      Then Alice controls 3 creatures named "Isamaru, Hound of Konda"
      And "Clone" is not legendary

    Scenario: A Clone of the real Isamaru meets the legend rule, which passes over the Double
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice has "Spark Double" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Isamaru, Hound of Konda"
      And Alice casts and resolves "Clone"
      And Alice copies "Isamaru, Hound of Konda"
      Then Alice must choose from "Isamaru, Hound of Konda" and "Clone"
      When Alice keeps "Isamaru, Hound of Konda"
      Then "Clone" is in Alice's graveyard
      And "Spark Double" is on the battlefield

    Scenario: Two Garruks work side by side
      Given Alice controls "Garruk Wildspeaker"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Garruk Wildspeaker"
      And Alice activates and resolves the "-1" ability of "Spark Double"
      And Alice activates and resolves the "-1" ability of "Garruk Wildspeaker"
      Then Alice controls 2 Beast tokens
      And "Spark Double" has 3 loyalty
      And "Garruk Wildspeaker" has 2 loyalty

  @ruling:spark-double:7d13fb8e @cr:707.3
  Rule: Copying a copy gives whatever that copy is imitating

    Scenario: A Double of a Double of Serra Angel is an Angel
      Given Alice controls "Serra Angel"
      And Alice has 2 "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Spark Double"
      And Alice copies "Serra Angel"
      And Alice casts and resolves the second "Spark Double"
      And Alice copies the first "Spark Double"
      Then the second "Spark Double" is 5/5 and named "Serra Angel"
      And the second "Spark Double" has flying

    Scenario: A Clone lets the Double reach an opposing creature it could not pick itself
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Spark Double"
      Then Alice cannot copy "Hill Giant"
      When Alice copies "Clone"
      Then "Spark Double" is 4/4 and named "Hill Giant"

    Scenario: A Doppelganger that is imitating nothing gives a Doppelganger
      Given Alice controls "Renegade Doppelganger"
      And Alice has "Spark Double" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Renegade Doppelganger"
      Then "Spark Double" is 1/2 and named "Renegade Doppelganger"

  @ruling:spark-double:c51ff8c7 @cr:614.12a
  Rule: Only something that was there beforehand can be copied

    Scenario: A creature returning alongside the Double is not on offer
      Given Alice controls "Grizzly Bears"
      And Alice has "Serra Angel" and "Spark Double" in graveyard
      And Alice has "Rise of the Dark Realms" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rise of the Dark Realms"
      Then Alice cannot copy "Serra Angel"
      When Alice copies "Grizzly Bears"
      Then "Spark Double" is 3/3 and named "Grizzly Bears"
      And "Serra Angel" is on the battlefield

    Scenario: A creature that came a moment earlier is on offer
      When "Serra Angel" enters under Alice's control
      And "Spark Double" enters under Alice's control
      And Alice copies "Serra Angel"
      Then "Spark Double" is 5/5 and named "Serra Angel"
