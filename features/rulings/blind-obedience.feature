Feature: Blind Obedience

  @ruling:blind-obedience:c65dccae @cr:702.101a
  Rule: Extort is paid once, on resolution

    Scenario: One payment drains one
      Given Alice controls "Blind Obedience"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Bob has 20 life
      When the stack resolves
      And Alice pays
      Then Bob has 19 life
      And Alice has 21 life

  @ruling:blind-obedience:baf47994 @cr:702.101a @cr:119.8
  Rule: The gain is what was really lost

    Scenario: Platinum Emperion leaves nothing to gain
      Given Alice controls "Blind Obedience"
      And Bob controls "Platinum Emperion"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice pays
      Then Bob has 20 life
      And Alice has 20 life
      And "Grizzly Bears" is on the battlefield

  @ruling:blind-obedience:e2a35365 @cr:702.101a
  Rule: Extort does not target

    Scenario: A hexproof player is drained
      Given Alice controls "Blind Obedience"
      And Bob controls "Aegis of the Gods"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice pays
      Then Bob has 19 life
