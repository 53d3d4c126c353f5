Feature: Hammer of Nazahn

  @ruling:hammer-of-nazahn:e8788b3a @cr:603.6a
  Rule: It sees Equipment entering with it

    Scenario: Both are attached
      Given Alice controls "Grizzly Bears"
      When "Hammer of Nazahn" and "Bonesplitter" enter together under Alice's control
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then "Grizzly Bears" is 6/2

  @ruling:hammer-of-nazahn:af95ab63 @cr:704.5g
  Rule: Moving it can make old damage lethal

    Scenario: The Bolted Bears die when the Giant takes it
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Hammer of Nazahn" attached to "Grizzly Bears"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      When Alice activates and resolves "Hammer of Nazahn" targeting "Hill Giant"
      Then Alice has "Grizzly Bears" in graveyard
