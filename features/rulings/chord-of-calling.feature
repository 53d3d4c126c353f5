Feature: Chord of Calling

  @ruling:chord-of-calling:15834dec @cr:202.3e
  Rule: X in the library is zero

    Scenario: A Chord for nothing finds Endless One
      Given the top of Alice's library is "Endless One"
      And Alice has "Chord of Calling" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Chord of Calling" with X=0
      And Alice chooses "Endless One"
      Then "Endless One" died

  @ruling:chord-of-calling:d90e005f @cr:702.51a @cr:601.2g
  Rule: A creature tapped for mana cannot also convoke

    Scenario: Elves tapped for mana cannot help again but fresh Bears can
      Given Alice controls "Llanowar Elves"
      And Alice's mana pool is {G}
      And Alice has "Chord of Calling" in hand
      When Alice taps "Llanowar Elves" for mana
      Then Alice cannot cast "Chord of Calling" with X=0 tapping "Llanowar Elves"
      When "Grizzly Bears" enters under Alice's control
      And Alice casts "Chord of Calling" with X=0 tapping "Grizzly Bears"
      Then "Chord of Calling" is on the stack

  @ruling:chord-of-calling:42dd2af8 @cr:702.51a
  Rule: A gold creature pays with either color

    Scenario: Watchwolf covers a green symbol
      Given Alice controls "Watchwolf"
      And Alice's mana pool is {G}{G}
      And Alice has "Chord of Calling" in hand
      When Alice casts "Chord of Calling" with X=0 tapping "Watchwolf"
      Then "Chord of Calling" is on the stack
      And "Watchwolf" is tapped

  @ruling:chord-of-calling:bfc5d789 @cr:506.4b
  Rule: Convoking does not remove a creature from combat

    Scenario: A vigilant attacker is tapped and still hits
      Given Alice controls "Serra Angel"
      And Alice has "Chord of Calling" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Serra Angel"
      And Alice casts and resolves "Chord of Calling" with X=1 tapping "Serra Angel"
      And combat ends
      Then "Serra Angel" is tapped
      And Bob has 16 life

  @ruling:chord-of-calling:1e2f88e2 @cr:702.51b @cr:202.3
  Rule: Convoke pays the total cost, taxes included

    Scenario: A Giant covers the tax and mana value is unchanged
      Given Alice controls "Hill Giant"
      And Bob controls "Sphere of Resistance"
      And Alice's mana pool is {G}{G}{G}
      And Alice has "Chord of Calling" in hand
      When Alice casts "Chord of Calling" with X=0 tapping "Hill Giant"
      Then "Chord of Calling" has mana value 3
      And Alice's mana pool is empty

  @ruling:chord-of-calling:da3b4c76 @cr:702.51b @cr:601.2b
  Rule: X is chosen first and creatures can pay for it

    Scenario: Four creatures and two mana make X three
      Given Alice controls 2 "Grizzly Bears" and 2 "Hill Giant"
      And Alice's mana pool is {G}{G}
      And Alice has "Chord of Calling" in hand
      When Alice casts "Chord of Calling" with X=3 tapping 2 "Grizzly Bears" and 2 "Hill Giant"
      Then "Chord of Calling" has X=3
      And Alice's mana pool is empty

  @ruling:chord-of-calling:7e5935a8 @cr:702.51a @cr:302.6
  Rule: Summoning-sick creatures can convoke

    Scenario: Fresh Bears pay a green
      Given Alice controls "Grizzly Bears" summoning sick
      And Alice's mana pool is {G}{G}
      And Alice has "Chord of Calling" in hand
      When Alice casts "Chord of Calling" with X=0 tapping "Grizzly Bears"
      Then "Grizzly Bears" is tapped
      And "Chord of Calling" is on the stack

  @ruling:chord-of-calling:de656b18 @cr:702.51b
  Rule: Convoke can pay an alternative cost

    Scenario: Three Elves pay for its flashback
      Given Alice controls 3 "Elvish Warrior"
      And Alice has "Chord of Calling" in graveyard
      And the top of Alice's library is "Ornithopter"
      When "Snapcaster Mage" enters under Alice's control
      And the stack resolves
      And Alice casts and resolves "Chord of Calling" with X=0 using flashback tapping 3 "Elvish Warrior"
      And Alice chooses "Ornithopter"
      Then "Ornithopter" is on the battlefield
      And "Chord of Calling" is in exile
