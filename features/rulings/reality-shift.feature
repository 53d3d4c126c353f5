Feature: Reality Shift

  @ruling:reality-shift:3b614bca @cr:701.40a
  Rule: The manifested card is a blank 2/2

    Scenario: Serra Angel shows none of her qualities
      Given Bob controls "Grizzly Bears"
      And the top of Bob's library is "Serra Angel"
      And Alice has "Reality Shift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      Then "Serra Angel" is 2/2, face down and colorless
      And "Serra Angel" has no name, no abilities and mana value 0

  @ruling:reality-shift:a235c43e @cr:701.40b @cr:116.2b
  Rule: A manifested creature card turns up for its mana cost, off the stack

    Scenario: Four lands reveal Hill Giant at once
      Given Alice controls "Grizzly Bears" and 4 "Mountain"
      And the top of Alice's library is "Hill Giant"
      And Alice's mana pool is {U}{U}
      And Alice has "Reality Shift" in hand
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice turns "Hill Giant" face up
      Then "Hill Giant" is 3/3
      And the stack is empty
      And Alice controls 4 tapped lands

  @ruling:reality-shift:d5cf1640 @cr:701.40b
  Rule: Losing abilities does not stop it turning up

    Scenario: A silenced manifest still becomes the Giant
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Hill Giant"
      And Alice has "Reality Shift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice applies the effect "Target creature loses all abilities until end of turn." targeting "Hill Giant"
      And Alice turns "Hill Giant" face up
      Then "Hill Giant" is 3/3
      And "Hill Giant" is on the battlefield

  @ruling:reality-shift:fe938569 @cr:708.8
  Rule: Turning up is not entering

    Scenario: Elvish Visionary draws nothing
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Elvish Visionary"
      And Alice has "Reality Shift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice turns "Elvish Visionary" face up
      And the stack resolves
      Then "Elvish Visionary" is 1/1
      And Alice has no cards in hand

  @ruling:reality-shift:d7fcbe1f @cr:201.2a
  Rule: Two face-down creatures do not share a name

    Scenario: Echoing Decay hits only one manifest
      Given Bob controls "Grizzly Bears" and "Llanowar Elves"
      And the top of Bob's library is "Hill Giant", "Craw Wurm"
      And Alice has "Reality Shift" and "Echoing Decay" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Bob applies the effect "Manifest the top card of your library."
      And Alice casts and resolves "Echoing Decay" targeting "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard
      And "Craw Wurm" is 2/2

  @ruling:reality-shift:15bd911b @cr:708.8
  Rule: It is the same permanent after turning up

    Scenario: A spell aimed at it still lands
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Hill Giant"
      And Alice has "Reality Shift" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice casts "Giant Growth" targeting "Hill Giant"
      And Alice turns "Hill Giant" face up
      And the stack resolves
      Then "Hill Giant" is 6/6

  @ruling:reality-shift:7a81e774 @cr:110.5
  Rule: Turning up does not untap it

    Scenario: A tapped manifest stays tapped
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Hill Giant"
      And Alice has "Reality Shift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice applies the effect "Tap target creature." targeting "Hill Giant"
      And Alice turns "Hill Giant" face up
      Then "Hill Giant" is 3/3 and tapped

  @ruling:reality-shift:379bf441 @cr:701.40g
  Rule: A manifested instant cannot be turned up by an effect

    Scenario: Break Open leaves Shock face down
      Given Bob controls "Grizzly Bears"
      And the top of Bob's library is "Shock"
      And Alice has "Reality Shift" and "Break Open" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice casts and resolves "Break Open" targeting "Shock"
      Then "Shock" is face down and on the battlefield

  @ruling:reality-shift:cb5f18a7 @cr:712.15
  Rule: A manifested double-faced card turns up on its front

    Scenario: Delver is revealed as a 1/1
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Delver of Secrets"
      And Alice has "Reality Shift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice turns "Delver of Secrets" face up
      Then "Delver of Secrets" is 1/1
      And "Delver of Secrets" is not face down
      And "Delver of Secrets" is on the battlefield

  @ruling:reality-shift:2955bf25 @cr:701.40c
  Rule: A manifested card with morph may use its morph cost

    Scenario: Three lands turn up a four-mana Craghorn
      Given Alice controls "Grizzly Bears" and 3 "Mountain"
      And the top of Alice's library is "Battering Craghorn"
      And Bob has "Reality Shift" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Reality Shift" targeting "Grizzly Bears"
      And Alice turns "Battering Craghorn" face up
      Then "Battering Craghorn" is 3/1

    Scenario: Three lands do not turn up a Hill Giant
      Given Alice controls "Grizzly Bears" and 3 "Mountain"
      And the top of Alice's library is "Hill Giant"
      And Bob has "Reality Shift" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Reality Shift" targeting "Grizzly Bears"
      Then Alice cannot turn "Hill Giant" face up for lack of mana
