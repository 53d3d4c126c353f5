Feature: Starfield Mystic

  @ruling:starfield-mystic:baebbcfd @cr:303.4e
  Rule: An Aura on an opposing creature is still its caster's

    Scenario: Pacifism's end grows the Mystic
      Given Alice controls "Starfield Mystic"
      And Bob controls "Grizzly Bears"
      And Alice has "Pacifism" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pacifism" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Starfield Mystic" has 1 +1/+1 counter
