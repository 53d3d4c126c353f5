Feature: Arixmethes, Slumbering Isle

  @ruling:arixmethes-slumbering-isle:d4e704b1 @cr:205.1a @cr:613.7
  Rule: While it sleeps it is a land and no other type that it had before

    Scenario: A Metamorph of it is an artifact only once awake
      Given Bob controls "Arixmethes, Slumbering Isle"
      And Alice has "Phyrexian Metamorph" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Phyrexian Metamorph"
      And Alice copies "Arixmethes, Slumbering Isle"
      Then "Phyrexian Metamorph" is a land
      And "Phyrexian Metamorph" is not an artifact
      When Alice applies the effect "Remove all counters from target permanent." targeting "Phyrexian Metamorph"
      Then "Phyrexian Metamorph" is an artifact creature
