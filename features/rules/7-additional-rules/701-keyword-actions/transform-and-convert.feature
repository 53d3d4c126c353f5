Feature: Transform and convert

  @cr:701.27a @cr:701.27c
  Rule: A double-faced permanent turns over, and others do nothing

    Scenario: The Gargoyle turns and the Bears do not
      Given Alice controls "Thraben Gargoyle" and "Grizzly Bears"
      When Alice applies the effect "Transform target creature." targeting "Thraben Gargoyle"
      And Alice applies the effect "Transform target creature." targeting "Grizzly Bears"
      Then "Thraben Gargoyle" is named "Stonewing Antagonizer"
      And "Grizzly Bears" is 2/2 and named "Grizzly Bears"

  @cr:701.27a
  Rule: Transforming turns a permanent to its other face, each time

    Scenario: Twice over brings Delver back to its front
      Given Alice controls "Delver of Secrets" and "Grizzly Bears"
      When Alice applies the effect "Transform all creatures."
      Then "Delver of Secrets" is transformed and 3/2
      And "Grizzly Bears" is not transformed
      When Alice applies the effect "Transform all creatures."
      Then "Delver of Secrets" is 1/1
      And "Delver of Secrets" is not transformed

  @cr:701.27b
  Rule: Transforming is not turning face up

    Scenario: Secret Plans draws nothing
      Given Alice controls "Thraben Gargoyle" and "Secret Plans"
      And "Thraben Gargoyle" is transformed
      When Alice applies the effect "Transform target creature." targeting "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 2/2
      And "Secret Plans" has not triggered

  @cr:701.27d @cr:701.28d
  Rule: Nothing turns over into a sorcery

    Scenario: Invasion of Kylem ignores both orders
      Given Alice controls "Invasion of Kylem"
      When Alice applies the effect "Transform target permanent. You gain 1 life." targeting "Invasion of Kylem"
      Then "Invasion of Kylem" is a battle and on the battlefield
      And Alice has 21 life
      When Alice applies the effect "Convert target permanent." targeting "Invasion of Kylem"
      Then "Invasion of Kylem" is a battle and on the battlefield

  @cr:701.27e
  Rule: "Transforms into" looks at the result

    Scenario: The Cult makes a Wolf for Ironfang and none for the Ironsmith
      Given Alice controls "Cult of the Waxing Moon" and "Village Ironsmith"
      When Alice applies the effect "Transform target creature." targeting "Village Ironsmith"
      And the stack resolves
      And Alice applies the effect "Transform target creature." targeting "Village Ironsmith"
      And the stack resolves
      Then Alice controls 1 Wolf token

  @cr:701.27f
  Rule: A permanent's ability does not transform it if it has turned since

    Scenario: Two activations transform the Gargoyle once
      Given Alice controls "Thraben Gargoyle"
      And Alice has unlimited mana
      When Alice activates "Thraben Gargoyle"
      And Alice activates and resolves "Thraben Gargoyle"
      Then "Thraben Gargoyle" is transformed

  @cr:701.27g
  Rule: A transformed permanent is one showing its back now

    Scenario: The bonus comes and goes with the face
      Given a custom card:
        """
        Moon Banner {2}
        Artifact
        Transformed creatures you control get +1/+1.
        """
      And Alice controls "Moon Banner" and "Thraben Gargoyle"
      When Alice applies the effect "Transform target creature." targeting "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 5/3
      When Alice applies the effect "Transform target creature." targeting "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 2/2

  @cr:701.28a @cr:701.28b @cr:701.28c
  Rule: Converting works like transforming

    Scenario: The Gargoyle converts, the Bears do not, and nothing is turned face up
      Given Alice controls "Thraben Gargoyle", "Grizzly Bears" and "Secret Plans"
      When Alice applies the effect "Convert target creature." targeting "Thraben Gargoyle"
      And Alice applies the effect "Convert target creature." targeting "Grizzly Bears"
      Then "Thraben Gargoyle" is 4/2
      And "Grizzly Bears" is named "Grizzly Bears"
      And "Secret Plans" has not triggered

  @cr:701.28e
  Rule: Converting uses up a waiting order to transform

    Scenario: The Gargoyle converted in response does not turn back
      Given Alice controls "Thraben Gargoyle"
      And Alice has unlimited mana
      When Alice activates "Thraben Gargoyle"
      And Alice applies the effect "Convert target creature." targeting "Thraben Gargoyle"
      And the stack resolves
      Then "Thraben Gargoyle" is transformed

  @cr:701.28f
  Rule: What cannot transform cannot convert

    Scenario: Immerwolf holds Ironfang on its back face
      Given Alice controls "Immerwolf" and "Village Ironsmith"
      When Alice applies the effect "Convert target creature." targeting "Village Ironsmith"
      And Alice applies the effect "Convert target creature." targeting "Village Ironsmith"
      Then "Village Ironsmith" is named "Ironfang"

  @cr:701.42a
  Rule: Melding makes one permanent of two cards

    Scenario: Soul Warden sees one creature enter
      Given Alice controls "Graf Rats" and "Midnight Scavengers"
      And Bob controls "Soul Warden"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Alice controls 1 creature named "Chittering Host"
      And Bob has 21 life

  @cr:701.42b @cr:701.42c @example:701.42c:1
  Rule: What cannot meld stays in exile

    Scenario: A token of Graf Rats strands the Scavengers
      Given Alice controls "Midnight Scavengers"
      And Bob controls "Graf Rats"
      When Alice applies the effect "Create a token that's a copy of target creature." targeting "Graf Rats"
      And the game moves to the beginning of combat step
      And the stack resolves
      Then "Midnight Scavengers" is in exile
      And Alice controls no creatures
