Feature: Mutate

  @cr:702.140a
  Rule: A mutating spell targets a non-Human creature with the same owner

    Scenario: Only Alice's Bears will do
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Grizzly Bears" and "Elite Vanguard"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      Then Alice cannot cast "Vulpikeet" using mutate targeting "Elite Vanguard"
      And Alice cannot cast "Vulpikeet" using mutate targeting "Hill Giant"
      When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
      Then "Vulpikeet" targets "Grizzly Bears"

  @cr:702.140b
  Rule: With its target gone it resolves as a creature

    Scenario: The Vulpikeet enters on its own
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Vulpikeet" is on the battlefield
      And "Vulpikeet" is 2/3

  @cr:702.140c @cr:702.140d @cr:702.140e @cr:730.2a
  Rule: It merges with its target, which has the top card's characteristics and all the abilities

    Scenario: On top it makes the Dreadmaw a Fox with trample
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Colossal Dreadmaw"
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Colossal Dreadmaw"
      And Alice puts "Vulpikeet" on top
      Then Alice controls 1 3/4 Fox creature
      And "Colossal Dreadmaw" has flying and trample
      And Alice controls 1 permanent

    Scenario: Underneath it only adds its abilities
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Colossal Dreadmaw"
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Colossal Dreadmaw"
      And Alice puts "Vulpikeet" on the bottom
      Then "Colossal Dreadmaw" is green and 7/7
      And "Colossal Dreadmaw" has flying

  @cr:730.2 @cr:730.2b @cr:730.2c
  Rule: The merged permanent is the old object and has not entered

    Scenario: It keeps its bonus, can attack and triggers no Warden
      Given Alice has "Vulpikeet" and "Giant Growth" in hand
      And Alice controls "Grizzly Bears" and "Soul Warden"
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice puts "Vulpikeet" on top
      And Alice attacks Bob with "Vulpikeet"
      And combat damage is dealt
      Then Bob has 14 life
      And Alice has 20 life

  @cr:702.140f
  Rule: An effect on the mutating spell carries over to the merged permanent

    Scenario: A spell made red makes a red creature
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice applies the effect "Target spell becomes red." targeting "Vulpikeet"
      And the stack resolves
      Then "Grizzly Bears" is red

  @cr:730.2d
  Rule: It is a token only if its top component is

    Scenario: A card on top of a token is no token
      Given Alice has "Vulpikeet" in hand
      And Alice controls 1 1/1 white Cat creature token called "kitten"
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "kitten"
      And Alice puts "Vulpikeet" on top
      Then Alice controls no tokens
      And Alice controls 1 creature

  @cr:730.3
  Rule: It leaves as one permanent, and every component goes along

    Scenario: Both cards reach the graveyard and one creature has died
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Grizzly Bears" and "Blood Artist"
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then Alice has "Vulpikeet" and "Grizzly Bears" in graveyard
      And "Blood Artist" has triggered 1 time

  @cr:730.3
  Rule: Each card of a merged permanent is itself again once it leaves

    Scenario: The card that was underneath has its own numbers and can be cast
      Given Alice controls "Grizzly Bears"
      And Alice has "Vulpikeet" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice applies the effect "Return all creatures to their owners' hands."
      Then "Grizzly Bears" is 2/2, green and in Alice's hand
      And "Vulpikeet" is 2/3, white and in Alice's hand
      And "Vulpikeet" was cast
      And "Grizzly Bears" was not cast
      And Alice can cast "Grizzly Bears"
      And Alice can cast "Vulpikeet"

    Scenario: A token that was part of it ceases to exist, and the card does not
      Given Alice controls 1 2/2 green Wolf creature token
      And Alice has "Vulpikeet" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting the "Wolf" token
      And Alice applies the effect "Return all creatures to their owners' hands."
      Then Alice has 1 card in hand
      And Alice can cast "Vulpikeet"

  @cr:730.3c
  Rule: An effect that follows it finds every component

    Scenario: A blink returns two creatures
      Given Alice has "Vulpikeet" and "Cloudshift" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then Alice controls 2 creatures
      And "Grizzly Bears" does not have flying

    Scenario: Both come back when Banishing Light leaves
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And "Banishing Light" enters under Bob's control
      And the stack resolves
      And Alice applies the effect "Destroy target enchantment." targeting "Banishing Light"
      Then Alice controls 2 creatures

  @cr:730.3d
  Rule: A replacement effect applies to all the components

    Scenario: Rest in Peace exiles both cards
      Given Alice has "Vulpikeet" in hand
      And Alice controls "Grizzly Bears"
      And Bob controls "Rest in Peace"
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Vulpikeet" is in exile
      And "Grizzly Bears" is in exile

  @cr:702.140c
  Rule: A creature has mutated once for each spell that merged with it

    Scenario: Porcuparrot deals two damage after two mutations
      Given Alice controls "Grizzly Bears"
      And Alice has "Porcuparrot" and "Huntmaster Liger" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Porcuparrot" using mutate targeting "Grizzly Bears"
      And Alice casts and resolves "Huntmaster Liger" using mutate targeting "Grizzly Bears"
      And Alice activates and resolves "Porcuparrot" targeting Bob
      Then Bob has 18 life

    Scenario: Porcuparrot deals none if it never mutated
      Given Alice controls "Porcuparrot"
      When Alice activates and resolves "Porcuparrot" targeting Bob
      Then Bob has 20 life

  @cr:730.2d
  Rule: A merged permanent is a token if its top component is one

    Scenario: Porcuparrot under a token is part of a token, and dies as a card
      Given Alice controls a 2/2 green Wolf creature token called "wolf"
      And Alice has "Porcuparrot" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Porcuparrot" using mutate targeting "wolf"
      And Alice puts "Porcuparrot" on the bottom
      Then Alice controls 1 Wolf token
      When Bob applies the effect "Destroy all creatures."
      Then "Porcuparrot" is in Alice's graveyard
      And Alice has 1 card in graveyard

  @cr:730.3
  Rule: Each component of a merged permanent is a card or a token again once it leaves

    Scenario: A card with a token on top of it reaches the graveyard
      Given Alice controls "Grizzly Bears"
      And Alice has "Vulpikeet" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice casts "Double Major" targeting "Vulpikeet"
      And the stack resolves
      And Alice applies the effect "Destroy all creatures."
      Then Alice has 3 cards in graveyard

    Scenario: A token with a card on top of it ceases to exist
      Given Alice has "Vulpikeet" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Create a 2/2 green Bear creature token."
      And Alice casts and resolves "Vulpikeet" using mutate targeting the "Bear" token
      And Alice puts "Vulpikeet" on top
      And Alice applies the effect "Destroy all creatures."
      Then "Vulpikeet" is in Alice's graveyard
      And Alice has 1 card in graveyard
      And the "Vulpikeet" token no longer exists

    Scenario: Returning one creature card of a destroyed merged permanent returns just that card
      Given Alice controls "Grizzly Bears"
      And Alice has "Vulpikeet" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vulpikeet" using mutate targeting "Grizzly Bears"
      And Alice applies the effect "Destroy all creatures, then return a creature card from your graveyard to your hand."
      And Alice chooses "Grizzly Bears"
      Then "Vulpikeet" is in Alice's graveyard
