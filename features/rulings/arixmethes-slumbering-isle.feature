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

  @ruling:arixmethes-slumbering-isle:90007ffe @cr:302.6
  Rule: Time spent as a land counts against summoning sickness

    Scenario: Woken after a turn in play, it attacks
      Given Alice controls "Arixmethes, Slumbering Isle" with 1 slumber counter
      And Alice has "Ornithopter" in hand
      Then Alice cannot attack Bob with "Arixmethes, Slumbering Isle"
      When Alice casts and resolves "Ornithopter"
      And Alice chooses yes
      Then Alice can attack Bob with "Arixmethes, Slumbering Isle"

    Scenario: Woken on the turn it came, it does not
      Given Alice controls "Arixmethes, Slumbering Isle" summoning sick with 1 slumber counter
      And Alice has "Ornithopter" in hand
      When Alice casts and resolves "Ornithopter"
      And Alice chooses yes
      Then Alice cannot attack Bob with "Arixmethes, Slumbering Isle" because of rule 302.6

  @ruling:arixmethes-slumbering-isle:69beb8ae @cr:614.12 @cr:603.6b
  Rule: It enters as a creature, but triggers see a land

    Scenario: Blood Moon does not stop its counters
      Given Bob controls "Blood Moon"
      And Alice has "Arixmethes, Slumbering Isle" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arixmethes, Slumbering Isle"
      Then "Arixmethes, Slumbering Isle" is tapped
      And "Arixmethes, Slumbering Isle" has 5 slumber counters

    Scenario: Grumgully gives it a counter
      Given Alice controls "Grumgully, the Generous"
      And Alice has "Arixmethes, Slumbering Isle" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arixmethes, Slumbering Isle"
      And Alice applies "Grumgully" first
      Then "Arixmethes, Slumbering Isle" has 1 +1/+1 counter and 5 slumber counters

    Scenario: Landfall triggers and Soul Warden does not
      Given Alice controls "Steppe Lynx" and "Soul Warden"
      And Alice has "Arixmethes, Slumbering Isle" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arixmethes, Slumbering Isle"
      Then "Steppe Lynx" is 2/3
      And "Soul Warden" has not triggered

  @ruling:arixmethes-slumbering-isle:19b78298 @cr:305.1
  Rule: It is not a land in the hand

    Scenario: It has to be cast, and only then is it a land
      Given Alice has "Arixmethes, Slumbering Isle" in hand
      And Alice has unlimited mana
      Then Alice cannot play "Arixmethes, Slumbering Isle"
      When Alice casts and resolves "Arixmethes, Slumbering Isle"
      Then "Arixmethes, Slumbering Isle" is a land

  @ruling:arixmethes-slumbering-isle:dbddd819 @cr:603.3
  Rule: The counter comes off before the spell resolves, but after its targets are chosen

    Scenario: Woken by Wrath of God, it is destroyed
      Given Alice controls "Arixmethes, Slumbering Isle" with 1 slumber counter
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      And Alice chooses yes
      Then "Arixmethes, Slumbering Isle" is in Alice's graveyard

    Scenario: The spell that would wake it cannot target it as a creature
      Given Alice controls "Arixmethes, Slumbering Isle" with 1 slumber counter
      And Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Giant Growth" targeting "Arixmethes, Slumbering Isle"

    Scenario: The counter comes off though the spell is countered
      Given Alice controls "Arixmethes, Slumbering Isle" with 1 slumber counter
      And Alice has "Divination" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      And Alice chooses yes
      Then "Divination" was countered
      And "Arixmethes, Slumbering Isle" is a creature
      And "Arixmethes, Slumbering Isle" has no counters
