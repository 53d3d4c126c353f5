Feature: Split cards

  @cr:709.2
  Rule: A split card is one card

    Scenario: Discarding Fire // Ice triggers Megrim once
      Given Alice has "Fire // Ice" in hand
      And Bob controls "Megrim"
      When Alice applies the effect "Discard a card."
      And the stack resolves
      Then Alice has 18 life
      And Alice has 1 card in graveyard

  @cr:709.1 @cr:709.3
  Rule: The caster picks one half

    Scenario: Battery makes an Elephant and deals no damage
      Given Alice has "Assault // Battery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battery"
      Then Alice controls 1 Elephant token
      And Bob has 20 life

  @cr:709.3a
  Rule: Only the chosen half decides whether the card can be cast

    Scenario: Gaddock Teeg stops Battery and not Assault
      Given Bob controls "Gaddock Teeg"
      And Alice has "Assault // Battery" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Battery"
      When Alice casts and resolves "Assault" targeting Bob
      Then Bob has 18 life

  @cr:709.4a
  Rule: A ban on one name stops only that half

    Scenario: With Assault named, Battery can still be cast
      Given Bob controls "Meddling Mage" with the name "Assault" chosen
      And Alice has "Assault // Battery" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Assault" targeting Bob
      When Alice casts and resolves "Battery"
      Then Alice controls 1 Elephant token

  @cr:709.3b @cr:709.4 @cr:709.4b
  Rule: The halves are combined everywhere but on the stack

    @example:709.4b:1
    Scenario: Assault is a red one-drop between being a red and green five-drop
      Given Alice has "Assault // Battery" in hand
      And Alice has unlimited mana
      Then "Assault // Battery" is red and green
      And "Assault // Battery" has mana value 5
      When Alice casts "Assault" targeting Bob
      Then "Assault // Battery" is red and monocolored
      And "Assault // Battery" has mana value 1
      When the stack resolves
      Then "Assault // Battery" has mana value 5

    Scenario: Fire // Ice costs Dark Confidant's controller four life
      Given Bob controls "Dark Confidant"
      And the top of Bob's library is "Fire // Ice"
      When the turn ends
      And the stack resolves
      Then Bob has 16 life

  @cr:709.3c
  Rule: A copy of a split card has both halves to choose from

    Scenario: A copy of Assault // Battery can be either spell
      Given Alice has "Assault // Battery" in graveyard
      When Alice applies the effect "Exile target sorcery card from your graveyard. Copy it. You may cast the copy without paying its mana cost." targeting "Assault // Battery"
      Then Alice can cast "Assault" targeting Bob
      When Alice casts and resolves "Battery"
      Then Alice controls 1 Elephant token
      And Alice has 1 card in exile

  @cr:709.4c
  Rule: A split card has the types of both halves

    Scenario: Commit // Memory gives Tarmogoyf two types
      Given Alice controls "Tarmogoyf"
      And Alice has "Commit // Memory" in hand
      When Alice applies the effect "Discard a card."
      Then "Tarmogoyf" is 2/3

  @cr:709.4d
  Rule: A fused spell is both halves together

    Scenario: Wear // Tear fused is red and white with mana value three
      Given Alice has "Wear // Tear" in hand
      And Alice has unlimited mana
      And Bob controls "Sol Ring" and "Glorious Anthem"
      When Alice casts "Wear // Tear" using fuse targeting "Sol Ring" and "Glorious Anthem"
      Then "Wear // Tear" is red and white
      And "Wear // Tear" has mana value 3
      When the stack resolves
      Then Bob controls no permanents

  @cr:709.5 @cr:709.5a @cr:709.5d @cr:709.5h
  Rule: A Room enters with the half that was cast unlocked, and has only that half

    Scenario: Glassworks burns on arrival and Shattered Yard stays silent
      Given Alice has "Glassworks // Shattered Yard" in hand
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      When Alice casts and resolves "Glassworks"
      And the game moves to the end step
      And the stack resolves
      Then "Hill Giant" is in Bob's graveyard
      And Bob has 20 life
      And "Glassworks" has mana value 3

    Scenario: Shattered Yard is a Room too, and burns only at the end step
      Given Alice has "Glassworks // Shattered Yard" in hand
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      When Alice casts and resolves "Shattered Yard"
      And the game moves to the end step
      And the stack resolves
      Then "Hill Giant" is on the battlefield
      And Bob has 19 life
      And Alice controls 1 Room enchantment

    Scenario: A Room that was not cast has neither half
      Given Bob controls "Hill Giant"
      When "Glassworks // Shattered Yard" enters under Alice's control
      Then "Glassworks // Shattered Yard" has no name and mana value 0
      And the stack is empty

  @cr:709.5
  Rule: A Room has the mana value of its unlocked doors

    Scenario: The right door alone, and then both
      Given Alice has "Glassworks" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shattered Yard"
      Then "Glassworks" has mana value 5
      When Alice unlocks "Glassworks"
      Then "Glassworks" has mana value 8

  @cr:709.5b @cr:709.5c
  Rule: A copy of a Room has both halves, but not the unlocked designations

    Scenario: A token copy of an open Room is locked
      Given Alice has "Glassworks // Shattered Yard" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shattered Yard"
      And Alice applies the effect "Create a token that's a copy of target enchantment." targeting "Shattered Yard"
      And the game moves to the end step
      And the stack resolves
      Then Alice controls 2 Room enchantments
      And Bob has 19 life

  @cr:709.5f @cr:709.5j
  Rule: An effect can unlock a door

    Scenario: The other door opens for free
      Given Alice has "Glassworks // Shattered Yard" in hand
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      When Alice casts and resolves "Shattered Yard"
      And Alice applies the effect "Unlock a locked door of a Room you control."
      And the stack resolves
      Then "Hill Giant" is in Bob's graveyard

  @cr:709.5i
  Rule: Opening the second door fully unlocks the Room

    Scenario: Erratic Apparition grows for the entry and again for the second door
      Given Alice controls "Erratic Apparition"
      And Alice has "Glassworks // Shattered Yard" in hand
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      When Alice casts and resolves "Shattered Yard"
      And Alice applies the effect "Unlock a locked door of a Room you control."
      And the stack resolves
      Then "Erratic Apparition" is 3/5

  @cr:709.5g
  Rule: An effect can lock a door

    Scenario: Keys to the House shut Shattered Yard
      Given Alice controls "Keys to the House"
      And Alice has "Glassworks // Shattered Yard" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shattered Yard"
      And Alice activates and resolves the "{3}" ability of "Keys to the House" targeting "Shattered Yard"
      And Alice chooses the option "Yard"
      And the game moves to the end step
      Then the stack is empty
      And "Shattered Yard" has mana value 0

  @cr:709.5e @cr:116.2m
  Rule: A locked door opens for its mana cost, at sorcery timing and without the stack

    Scenario: Glassworks is unlocked for three mana
      Given Alice has "Glassworks // Shattered Yard" in hand
      And Alice controls 9 "Mountain"
      And Bob controls "Hill Giant"
      When Alice casts and resolves "Shattered Yard"
      And Alice unlocks "Glassworks"
      Then the stack is the triggered ability of "Glassworks"
      And "Glassworks" has mana value 8
      And Alice controls 1 untapped land

    Scenario: The door stays shut in combat
      Given Alice has "Glassworks // Shattered Yard" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shattered Yard"
      Then Alice can unlock "Glassworks"
      When the game moves to the beginning of combat step
      Then Alice cannot unlock "Glassworks" because of rule 116.2m

  @cr:709.3
  Rule: The half is the caster's choice, also when an effect offers the card

    Background:
      Given Alice has "Bloodbraid Elf" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears"

    Scenario: A bare yes to cascade leaves the half open
      Given Bob controls "Glorious Anthem"
      And Bob controls "Sol Ring"
      And the top of Alice's library is "Wear // Tear"
      When Alice casts and resolves "Bloodbraid Elf"
      And Alice chooses yes
      Then it is possible that "Sol Ring" is in Bob's graveyard
      And it is possible that "Glorious Anthem" is in Bob's graveyard

    Scenario: A bare yes casts the second half if only that has a target
      Given Bob controls "Glorious Anthem"
      And the top of Alice's library is "Wear // Tear"
      When Alice casts and resolves "Bloodbraid Elf"
      And Alice chooses yes
      Then "Glorious Anthem" is in Bob's graveyard

  @cr:709.5e
  Rule: A door that is unlocked can't be unlocked again

    Scenario: Glassworks was cast, so only Shattered Yard is left to pay for
      Given Alice has "Glassworks" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Glassworks"
      Then Alice cannot unlock "Glassworks"
      And Alice can unlock "Shattered Yard"

  @cr:709.5e
  Rule: A door is unlocked by its controller at sorcery speed, and only once

    Scenario: Bob, an instant-speed moment and an open door are all refused
      Given Alice has "Glassworks" and "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Glassworks"
      Then Alice can unlock "Shattered Yard"
      And Alice cannot unlock "Glassworks" because of rule 709.5e
      When Alice casts "Shock" targeting Bob
      Then Alice cannot unlock "Shattered Yard" because of rule 709.5e
      When the game moves to Bob's main phase
      Then Bob cannot unlock "Shattered Yard" because of rule 709.5e

  @cr:709.5f
  Rule: An effect that unlocks a door needs a locked one

    Scenario: A fully open Room stays open
      Given Alice has "Glassworks // Shattered Yard" in hand
      And Bob controls "Colossal Dreadmaw"
      And Alice has unlimited mana
      When Alice casts and resolves "Shattered Yard"
      And Alice applies the effect "Unlock a locked door of a Room you control."
      And the stack resolves
      And Alice applies the effect "Unlock a locked door of a Room you control."
      And the game moves to the end step
      And the stack resolves
      Then "Colossal Dreadmaw" has 4 damage
      And Bob has 19 life
