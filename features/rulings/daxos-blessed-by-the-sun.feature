Feature: Daxos, Blessed by the Sun

  @ruling:daxos-blessed-by-the-sun:ea41cf55 @cr:604.3
  Rule: His toughness is defined in every zone

    Scenario: In hand he counts an Angel's two symbols
      Given Alice has "Daxos, Blessed by the Sun" in hand
      And Alice controls "Serra Angel"
      Then "Daxos, Blessed by the Sun" has toughness 2

  @ruling:daxos-blessed-by-the-sun:f1e2b65a @cr:704.5g
  Rule: Losing devotion can make damage lethal

    Scenario: Bolted Daxos dies with the Angel
      Given Alice controls "Daxos, Blessed by the Sun" and "Serra Angel"
      And Bob has "Lightning Bolt" and "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Daxos, Blessed by the Sun"
      Then "Daxos, Blessed by the Sun" is on the battlefield
      When Bob casts and resolves "Murder" targeting "Serra Angel"
      Then Alice has "Daxos, Blessed by the Sun" in graveyard

  @ruling:daxos-blessed-by-the-sun:85538c8f @cr:603.6a @cr:603.10a
  Rule: He sees creatures that enter or die with him

    Scenario: One life coming and one going
      Given Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When "Daxos, Blessed by the Sun" and "Grizzly Bears" enter together under Alice's control
      And the stack resolves
      Then Alice has 21 life
      When Alice casts and resolves "Wrath of God"
      Then Alice has 22 life
