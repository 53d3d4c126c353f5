Feature: Enduring Innocence

  @ruling:enduring-innocence:25d22f3d @cr:111.8
  Rule: A token copy does not come back

    Scenario: The token dies for good
      Given Alice controls "Enduring Innocence"
      And Alice has "Cackling Counterpart" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Enduring Innocence"
      And Bob casts and resolves "Shock" targeting the "Enduring Innocence" token
      Then the "Enduring Innocence" token has triggered 1 time
      And Alice controls no tokens

  @ruling:enduring-innocence:cb8f3ea0 @cr:603.2
  Rule: Power is checked only on entry

    Scenario: Pumping the Bears in response still draws
      Given Alice controls "Enduring Innocence"
      And Alice has "Grizzly Bears" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      Then Alice has 1 card in hand

  @ruling:enduring-innocence:c0a06f23 @cr:205.1a
  Rule: It returns without its creature types

    Scenario: Back as a bare enchantment
      Given Alice controls "Enduring Innocence"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Enduring Innocence"
      Then "Enduring Innocence" is on the battlefield
      And "Enduring Innocence" has the type line "Enchantment"

  @ruling:enduring-innocence:30bfc387 @cr:205.1a
  Rule: A card that died as a copy of it comes back as nothing but an enchantment

    Scenario: Clone returns as an enchantment, even copying an artifact creature
      Given Bob controls "Enduring Innocence" and "Ornithopter"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Enduring Innocence"
      And Bob applies the effect "Destroy target creature." targeting "Clone"
      And the stack resolves
      And Alice copies "Ornithopter"
      Then "Clone" is on the battlefield and an enchantment
      And "Clone" is not a creature
      And "Clone" is not an artifact
