Feature: Sakashima of a Thousand Faces

  @ruling:sakashima-of-a-thousand-faces:b69e0956 @cr:704.5j
  Rule: The rule it lifts is the one on same-named legends

    Scenario: A second Isamaru may stay
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice has "Sakashima of a Thousand Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Isamaru, Hound of Konda"
      Then Alice controls 2 legendary creatures named "Isamaru, Hound of Konda"

  @ruling:sakashima-of-a-thousand-faces:281bf570
  Rule: Any number of a legend may stay

    Scenario: Three Isamarus
      Given Alice controls "Sakashima of a Thousand Faces"
      And Alice has 3 "Isamaru, Hound of Konda" in graveyard
      And Alice has "Rise of the Dark Realms" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rise of the Dark Realms"
      Then Alice controls 3 creatures named "Isamaru, Hound of Konda"

  @ruling:sakashima-of-a-thousand-faces:3ca3d7cd @cr:704.5j
  Rule: The rule returns the moment it leaves

    Scenario: One of two Isamarus goes
      Given Alice controls "Sakashima of a Thousand Faces" and 2 "Isamaru, Hound of Konda"
      And Alice controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice controls 2 creatures named "Isamaru, Hound of Konda"
      When Alice applies the effect "Destroy target creature." targeting "Sakashima of a Thousand Faces"
      Then Alice controls 1 creature named "Isamaru, Hound of Konda"

  @ruling:sakashima-of-a-thousand-faces:bec953fe @cr:707.2
  Rule: Status, counters and pumps are not copied

    Scenario: It is an untapped 2/2
      Given Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Sakashima of a Thousand Faces" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Grizzly Bears"
      Then "Sakashima of a Thousand Faces" is 2/2 and untapped

  @ruling:sakashima-of-a-thousand-faces:cbbb62f6 @cr:107.3m
  Rule: A copied X is zero

    Scenario: As Endless One it has no counters
      Given Alice controls "Glorious Anthem"
      And Alice controls "Endless One" with 4 +1/+1 counters
      And Alice has "Sakashima of a Thousand Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Endless One"
      Then "Sakashima of a Thousand Faces" is 1/1

  @ruling:sakashima-of-a-thousand-faces:dbcb4fe0 @cr:707.3
  Rule: Copying a copy gives the original

    Scenario: A Clone of Hill Giant passes the Giant on
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Sakashima of a Thousand Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Clone"
      Then "Sakashima of a Thousand Faces" is named "Hill Giant" and 3/3

  @ruling:sakashima-of-a-thousand-faces:6125e40c @cr:707.9a
  Rule: Its extra abilities are copiable

    Scenario: A Clone keeps the legend rule off after it dies
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice has "Sakashima of a Thousand Faces" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Isamaru, Hound of Konda"
      And Alice casts and resolves "Clone"
      And Alice copies "Sakashima of a Thousand Faces"
      And Alice applies the effect "Destroy target creature." targeting "Sakashima of a Thousand Faces"
      Then Alice controls 2 creatures named "Isamaru, Hound of Konda"

  @ruling:sakashima-of-a-thousand-faces:bb4e5375 @cr:707.2
  Rule: Copying a token does not make it a token

    Scenario: It is a Soldier card
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice has "Sakashima of a Thousand Faces" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies the "Soldier" token
      Then "Sakashima of a Thousand Faces" is a 1/1 white Soldier
      And "Sakashima of a Thousand Faces" is not a token

  @ruling:sakashima-of-a-thousand-faces:1f82d169 @cr:707.5
  Rule: The copied entry abilities work

    Scenario: As Elvish Visionary it draws
      Given Alice controls "Elvish Visionary"
      And Alice has "Sakashima of a Thousand Faces" in hand
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Elvish Visionary"
      Then Alice has 1 card in hand
      And "Forest" is in Alice's hand

  @ruling:sakashima-of-a-thousand-faces:521c4a7e @cr:614.12a
  Rule: It cannot copy a creature entering with it

    Scenario: Only the older creature is on offer
      Given Alice controls "Grizzly Bears"
      When "Sakashima of a Thousand Faces" and "Hill Giant" enter together under Alice's control
      Then Alice cannot copy "Hill Giant"
      And Alice can copy "Grizzly Bears"

  @ruling:sakashima-of-a-thousand-faces:717ff44c @cr:903.3
  Rule: It stays the commander while copying

    Scenario: As Bears it still goes home
      Given it is a Commander game
      And "Sakashima of a Thousand Faces" is Alice's commander
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Grizzly Bears"
      Then "Sakashima of a Thousand Faces" is named "Grizzly Bears" and on the battlefield
      When Alice applies the effect "Destroy target creature." targeting "Sakashima of a Thousand Faces"
      And Alice chooses yes
      Then "Sakashima of a Thousand Faces" is in the command zone

  @ruling:sakashima-of-a-thousand-faces:b3a88b1e @cr:702.124e
  Rule: With two commanders, their owner picks which one an effect means

    Scenario: Command Beacon fetches only Sakashima
      Given it is a Commander game
      And "Sakashima of a Thousand Faces" is Alice's commander
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And Alice controls "Command Beacon" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Command Beacon"
      Then Alice must choose from "Sakashima of a Thousand Faces" and "Rograkh"
      When Alice chooses "Sakashima of a Thousand Faces"
      And Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Grizzly Bears"
      Then "Rograkh" is in the command zone
      And "Sakashima of a Thousand Faces" is 2/2

  @ruling:sakashima-of-a-thousand-faces:25b47945 @cr:702.124b
  Rule: Both partners start in the command zone

    Scenario: Both are cast from there, and Sakashima stays as a second Rograkh
      Given it is a Commander game
      And "Sakashima of a Thousand Faces" is Alice's commander
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And Alice has unlimited mana
      Then "Sakashima of a Thousand Faces" is in the command zone
      And "Rograkh" is in the command zone
      When Alice casts and resolves "Rograkh"
      And Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Rograkh"
      Then Alice controls 2 creatures named "Rograkh, Son of Rohgahh"

  @ruling:sakashima-of-a-thousand-faces:49644c5a @cr:702.124d
  Rule: Tax and damage are counted for each commander apart

    Scenario: Casting Rograkh does not tax Sakashima
      Given it is a Commander game
      And "Sakashima of a Thousand Faces" is Alice's commander
      And "Rograkh, Son of Rohgahh" is Alice's commander
      And Alice controls 4 "Island"
      When Alice casts and resolves "Rograkh"
      And Alice casts and resolves "Sakashima of a Thousand Faces"
      And Alice copies "Rograkh"
      Then Alice controls 2 creatures named "Rograkh, Son of Rohgahh"

    Scenario: Eleven from each is not lethal, and a second eleven from one is
      Given it is a Commander game
      And Alice controls "Sakashima of a Thousand Faces" with 8 +1/+1 counters
      And Alice controls "Rograkh, Son of Rohgahh" with 11 +1/+1 counters
      And "Sakashima of a Thousand Faces" is Alice's commander
      And "Rograkh, Son of Rohgahh" is Alice's commander
      When Alice attacks Bob with "Sakashima of a Thousand Faces" and "Rograkh"
      And combat ends
      Then Bob has 18 life
      And Bob has not lost the game
      When the game moves to Alice's next main phase
      And Alice attacks Bob with "Sakashima of a Thousand Faces"
      And combat damage is dealt
      Then Bob has lost the game
