Feature: Rewind

  @ruling:rewind:8d4b2822 @cr:608.2b
  Rule: A lost target untaps nothing

    Scenario: The spell is countered first by something else
      Given Bob controls "Island" tapped
      And Alice has "Grizzly Bears" in hand
      And Bob has "Rewind" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts "Rewind" targeting "Grizzly Bears"
      And Alice applies the effect "Counter target spell." targeting "Grizzly Bears"
      And the stack resolves
      Then "Island" is tapped
      And "Rewind" is in Bob's graveyard

  @ruling:rewind:b876992a @cr:115.10
  Rule: The lands are not targets

    Scenario: It untaps an opposing hexproof land
      Given Alice controls "Lotus Field" tapped
      And Alice has "Grizzly Bears" in hand
      And Bob has "Rewind" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts "Rewind" targeting "Grizzly Bears"
      Then "Rewind" targets "Grizzly Bears"
      When the stack resolves
      And Bob chooses "Lotus Field"
      Then "Lotus Field" is untapped

  @ruling:rewind:49f6765f
  Rule: The lands may be anyone's

    Scenario: One of each player's untaps
      Given Alice controls "Forest" tapped
      And Bob controls "Island" tapped
      And Alice has "Grizzly Bears" in hand
      And Bob has "Rewind" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Rewind" targeting "Grizzly Bears"
      And Bob chooses "Forest" and "Island"
      Then "Forest" is untapped
      And "Island" is untapped
