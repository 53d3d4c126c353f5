Feature: Copy Artifact

  @ruling:copy-artifact:4a65d7d6 @cr:707.9b
  Rule: The copy has both card types

    Scenario: A copied Ornithopter is an artifact enchantment creature
      Given Bob controls "Ornithopter"
      And Alice has "Copy Artifact" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Copy Artifact"
      And Alice copies "Ornithopter"
      Then "Copy Artifact" is an artifact enchantment creature

  @ruling:copy-artifact:66ae3365 @cr:707.2
  Rule: It takes the color of what it copies

    Scenario: A copied Sol Ring is colorless
      Given Bob controls "Sol Ring"
      And Alice has "Copy Artifact" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Copy Artifact"
      And Alice copies "Sol Ring"
      Then "Copy Artifact" is colorless and named "Sol Ring"

  @ruling:copy-artifact:7aa6e25e @cr:614.12a
  Rule: The choice is made on entry

    Scenario: An artifact that arrived in response can be copied
      Given Alice has "Copy Artifact" in hand
      And Alice has unlimited mana
      When Alice casts "Copy Artifact"
      And "Sol Ring" enters under Bob's control
      And the stack resolves
      And Alice copies "Sol Ring"
      Then "Copy Artifact" is named "Sol Ring"

    Scenario: With no artifact it stays as it is
      Given Alice has "Copy Artifact" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Copy Artifact"
      Then "Copy Artifact" is on the battlefield
      And "Copy Artifact" is not an artifact
