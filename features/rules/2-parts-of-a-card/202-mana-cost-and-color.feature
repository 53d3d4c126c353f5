Feature: Mana cost and color

  @cr:202.1 @cr:202.1a
  Rule: Colored and colorless symbols need matching mana, generic takes any

    Scenario: Red and green cast the Bears but not a double-green card
      Given Alice's mana pool is {R}{G}
      And Alice has "Grizzly Bears" and "Elvish Warrior" in hand
      Then Alice can cast "Grizzly Bears"
      And Alice cannot cast "Elvish Warrior" for lack of mana

    Scenario: A colorless symbol needs colorless mana
      Given Alice controls "Hill Giant"
      And Alice's mana pool is {R}{G}
      And Alice has "Spatial Contortion" in hand
      Then Alice cannot cast "Spatial Contortion" targeting "Hill Giant" for lack of mana

  @cr:202.1b
  Rule: A card with no mana cost cannot be paid for, yet lands are played free

    Scenario: Lotus Bloom is stuck and the Forest is not
      Given Alice has "Lotus Bloom" and "Forest" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Lotus Bloom"
      And Alice can play "Forest"

  @cr:202.2 @cr:202.2a @cr:202.2b @cr:202.2c
  Rule: An object has the colors of the symbols in its cost

    @example:202.2a:1
    Scenario: One colored symbol, none and two
      Given a custom card:
        """
        Dusk Envoy {2}{W}{B}
        Creature — Cleric
        3/3
        """
      And Alice controls "Palace Guard", "Mind Stone" and "Dusk Envoy"
      Then "Palace Guard" is white and monocolored
      And "Mind Stone" is colorless
      And "Dusk Envoy" is white and black

    Scenario: Doom Blade cannot hit a creature that is partly black
      Given Bob controls "Tidehollow Strix" and "Ornithopter"
      And Alice has "Doom Blade" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Doom Blade" targeting "Tidehollow Strix"
      And Alice can cast "Doom Blade" targeting "Ornithopter"

  @cr:202.2d
  Rule: Hybrid and Phyrexian symbols give their colors however they are paid

    Scenario: Kitchen Finks paid in green is also white
      Given Alice's mana pool is {G}{G}{G}
      And Alice has "Kitchen Finks" in hand
      When Alice casts and resolves "Kitchen Finks"
      Then "Kitchen Finks" is on the battlefield, green and white

    Scenario: A Legionnaire paid with life is white
      Given Alice's mana pool is {C}{C}
      And Alice has "Porcelain Legionnaire" in hand
      When Alice casts and resolves "Porcelain Legionnaire"
      Then "Porcelain Legionnaire" is white
      And Alice has 18 life

  @cr:202.2e
  Rule: A color indicator gives its color

    Scenario: Kobolds cost nothing and are red
      Given Alice controls "Kobolds of Kher Keep"
      Then "Kobolds of Kher Keep" is red

  @cr:202.2f
  Rule: Effects can color the colorless

    Scenario: Ornithopter turns blue
      Given Alice controls "Ornithopter"
      And Alice has "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cerulean Wisps" targeting "Ornithopter"
      Then "Ornithopter" is blue

  @cr:202.3
  Rule: Mana value is the total mana in the cost

    @example:202.3:1
    Scenario: Reanimating Air Elemental costs five life
      Given Alice has "Air Elemental" in graveyard
      And Alice has "Reanimate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reanimate" targeting "Air Elemental"
      Then Alice has 15 life

  @cr:202.3a
  Rule: No mana cost means mana value zero

    Scenario: Fatal Push kills a big token
      Given Bob controls 1 4/4 white Angel creature token
      And Alice has "Fatal Push" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fatal Push" targeting the "Angel" token
      Then Bob controls no creatures

  @cr:202.3b
  Rule: A transformed back has its front's mana value, and a copy of it has none

    @example:202.3b:1
    Scenario: Ravager of the Fells is still worth four
      Given Alice controls "Huntmaster of the Fells"
      When the game moves to Bob's upkeep
      And the stack resolves
      Then "Huntmaster of the Fells" is transformed
      And "Huntmaster of the Fells" has mana value 4

    @example:202.3b:2
    Scenario: A Clone of it is worth zero
      Given Bob controls "Ravager of the Fells"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Ravager of the Fells"
      Then "Clone" is 4/4
      And "Clone" has mana value 0

    @example:202.3b:3
    Scenario: So is an Insectile Aberration that copies it
      Given Alice controls "Insectile Aberration"
      And Bob controls "Ravager of the Fells"
      And Alice has "Cytoshape" in hand
      And Alice has unlimited mana
      Then "Insectile Aberration" has mana value 1
      When Alice casts and resolves "Cytoshape" targeting "Insectile Aberration"
      And Alice chooses "Ravager of the Fells"
      Then "Insectile Aberration" has mana value 0

  @cr:202.3c
  Rule: A melded permanent adds up its two fronts, and a copy of it has none

    Scenario: Chittering Host is worth seven and its Clone nothing
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When the game moves to the second main phase
      And Alice casts and resolves "Clone"
      And Alice copies "Graf Rats"
      Then "Graf Rats" has mana value 7
      And "Clone" has mana value 0
      And "Clone" is named "Chittering Host"

  @cr:202.3d
  Rule: A split card counts both halves except on the stack

    Scenario: Fire and Ice is four in hand and two as a spell
      Given Alice has "Fire // Ice" in hand
      And Alice has unlimited mana
      Then "Fire // Ice" has mana value 4
      When Alice casts "Fire" dividing 2 to Bob
      Then "Fire" has mana value 2

  @cr:202.3e
  Rule: X counts only on the stack

    Scenario: Endless One is worth four as a spell and nothing afterward
      Given Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts "Endless One" with X=4
      Then "Endless One" has mana value 4
      When the stack resolves
      Then "Endless One" has mana value 0

  @cr:202.3f
  Rule: A hybrid symbol counts as its larger half

    @example:202.3f:1
    Scenario: Two two-color hybrids and one generic make three
      Given Alice has "Kitchen Finks" in hand
      Then "Kitchen Finks" has mana value 3

    @example:202.3f:2
    Scenario: Beseech the Queen is six even when three mana paid for it
      Given Alice's mana pool is {B}{B}{B}
      And Alice has "Beseech the Queen" in hand
      When Alice casts "Beseech the Queen"
      Then "Beseech the Queen" is on the stack
      And "Beseech the Queen" has mana value 6

  @cr:202.3g
  Rule: A Phyrexian symbol counts as one

    @example:202.3g:1
    Scenario: Dismember is three even when paid mostly with life
      Given Bob controls "Grizzly Bears"
      And Alice's mana pool is {C}
      And Alice has "Dismember" in hand
      When Alice casts "Dismember" targeting "Grizzly Bears"
      Then Alice has 16 life
      And "Dismember" has mana value 3

  @cr:202.4
  Rule: Extra costs are not part of the mana cost

    Scenario: A taxed Bolt is still countered by Mental Misstep
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice's mana pool is {R}{R}
      And Alice has "Lightning Bolt" in hand
      And Bob has "Mental Misstep" in hand
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      Then Alice's mana pool is empty
      And Bob can cast "Mental Misstep" targeting "Lightning Bolt"
