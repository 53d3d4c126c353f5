Feature: Springheart Nantuko

  @ruling:springheart-nantuko:fe83859d
  Rule: A bestowed Aura does not tap with its host

    Scenario: It falls off a tapped host untapped
      Given Alice controls "Grizzly Bears"
      And Alice has "Springheart Nantuko" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Springheart Nantuko" using bestow targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Springheart Nantuko" is a creature and untapped

  @ruling:springheart-nantuko:30de1760 @cr:702.103a
  Rule: Put into play, it is a creature

    Scenario: It arrives unattached and makes Insects
      Given Alice controls "Grizzly Bears"
      And Alice has "Forest" in hand
      When "Springheart Nantuko" enters under Alice's control
      And Alice plays "Forest"
      And the stack resolves
      Then "Springheart Nantuko" is not attached
      And "Grizzly Bears" is 2/2
      And Alice controls 1 Insect token

  @ruling:springheart-nantuko:1d617608
  Rule: Not paying still gives an Insect

    Scenario: Alice declines
      Given Alice controls "Grizzly Bears"
      And Alice has "Springheart Nantuko" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Springheart Nantuko" using bestow targeting "Grizzly Bears"
      And Alice plays "Forest"
      And the stack resolves
      And Alice declines
      Then Alice controls 1 Insect token
      And Alice controls no Bear tokens

  @ruling:springheart-nantuko:a0c4299c @cr:702.103b
  Rule: A bestowed spell is an Aura and not a creature

    Scenario: Essence Scatter cannot target it
      Given Alice controls "Grizzly Bears"
      And Alice has "Springheart Nantuko" in hand
      And Bob has "Essence Scatter" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Springheart Nantuko" using bestow targeting "Grizzly Bears"
      Then "Springheart Nantuko" is an Aura
      And Bob cannot cast "Essence Scatter" targeting "Springheart Nantuko"

  @ruling:springheart-nantuko:1ae2642a @cr:702.103e
  Rule: With its target gone it resolves as a creature

    Scenario: The host dies in response
      Given Alice controls "Grizzly Bears"
      And Alice has "Springheart Nantuko" in hand
      And Alice has unlimited mana
      When Alice casts "Springheart Nantuko" using bestow targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Springheart Nantuko" is a creature and on the battlefield

  @ruling:springheart-nantuko:b4b682ab @cr:702.103f
  Rule: Unattached, it stays as a creature and may attack

    Scenario: It attacks the turn its host dies
      Given Alice controls "Grizzly Bears"
      And Alice has "Springheart Nantuko" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Springheart Nantuko" using bestow targeting "Grizzly Bears"
      And the game moves to Alice's next main phase
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice attacks Bob with "Springheart Nantuko"
      And combat damage is dealt
      Then Bob has 19 life
