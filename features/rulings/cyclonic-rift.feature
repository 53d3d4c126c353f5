Feature: Cyclonic Rift

  @ruling:cyclonic-rift:9f64d3b4 @cr:702.96a @cr:702.96b
  Rule: It has one target normally and none when overloaded

    Scenario: Cast normally it returns one of two creatures
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Cyclonic Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cyclonic Rift" targeting "Grizzly Bears"
      Then Bob has "Grizzly Bears" in hand
      And "Hill Giant" is on the battlefield

    Scenario: Overloaded it returns both
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Cyclonic Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cyclonic Rift" using overload
      Then Bob has "Grizzly Bears" and "Hill Giant" in hand

  @ruling:cyclonic-rift:bb3db5b3 @cr:702.96b
  Rule: Overload gets around hexproof

    Scenario: Gladecover Scout is swept up
      Given Bob controls "Gladecover Scout"
      And Alice has "Cyclonic Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cyclonic Rift" using overload
      Then Bob has "Gladecover Scout" in hand

  @ruling:cyclonic-rift:8ceea0d3 @cr:601.2f @cr:118.9c @cr:118.9d
  Rule: Taxes apply to the overload cost, and mana value stays two

    Scenario: Sphere of Resistance makes overload cost eight
      Given Bob controls "Sphere of Resistance"
      And Alice has "Cyclonic Rift" in hand
      And Alice's mana pool is {8}{U}
      Then "Cyclonic Rift" would cost {7}{U} using overload
      When Alice casts "Cyclonic Rift" using overload
      Then "Cyclonic Rift" has mana value 2
      And "Cyclonic Rift" is on the stack
      And Alice's mana pool is {C}

  @ruling:cyclonic-rift:541f0c17 @cr:118.9a
  Rule: A free cast cannot be overloaded

    Scenario: Under Omniscience with no mana only the targeted version is affordable
      Given Alice controls "Omniscience"
      And Bob controls "Grizzly Bears"
      And Alice has "Cyclonic Rift" in hand
      Then Alice can cast "Cyclonic Rift" using "Omniscience" targeting "Grizzly Bears"
      And Alice cannot cast "Cyclonic Rift" using overload for lack of mana
