Feature: Isochron Scepter

  @ruling:isochron-scepter:2c66418c @cr:607.2a @cr:113.7a
  Rule: The ability outlives the Scepter

    Scenario: The Bolt is copied after a Disenchant
      Given Alice has "Lightning Bolt" in hand
      And Alice has "Isochron Scepter" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Lightning Bolt"
      And Alice activates "Isochron Scepter"
      And Bob casts "Disenchant" targeting "Isochron Scepter"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      And Alice targets Bob
      Then Bob has 17 life

  @ruling:isochron-scepter:f846716a @cr:707.12 @cr:608.2g
  Rule: The copy is cast during the ability

    Scenario: The copy is on the stack as soon as the ability is done
      Given Alice has "Revitalize" in hand
      And Alice has "Isochron Scepter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Revitalize"
      And Alice activates "Isochron Scepter"
      And the top of the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      Then the stack has 1 object
      When the stack resolves
      Then Alice has 23 life

  @ruling:isochron-scepter:88063402 @cr:704.5e
  Rule: The copy need not be cast

    Scenario: Declining leaves just the imprinted card
      Given Alice has "Revitalize" in hand
      And Alice has "Isochron Scepter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Revitalize"
      And Alice activates and resolves "Isochron Scepter"
      And Alice chooses yes
      And Alice chooses no
      Then Alice has 20 life
      And Alice has 1 card in exile

  @ruling:isochron-scepter:a013edc0 @cr:118.9a @cr:118.9d
  Rule: The free copy takes additional costs but no alternative one

    Scenario: Burst Lightning is kicked for four mana
      Given Alice controls 8 "Mountain"
      And Alice has "Isochron Scepter" and "Burst Lightning" in hand
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Burst Lightning"
      And Alice activates and resolves "Isochron Scepter"
      And Alice chooses yes
      And Alice casts the copy of "Burst Lightning" kicked targeting Bob
      Then Bob has 16 life
      And Alice controls 8 tapped lands

    Scenario: Cyclonic Rift cannot be overloaded
      Given Bob controls "Grizzly Bears"
      And Alice has "Isochron Scepter" and "Cyclonic Rift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Cyclonic Rift"
      And Alice activates and resolves "Isochron Scepter"
      And Alice chooses yes
      Then Alice cannot cast the copy of "Cyclonic Rift" using overload
      And Alice can cast the copy of "Cyclonic Rift" targeting "Grizzly Bears"

    Scenario: Village Rites still takes its sacrifice
      Given Alice controls "Grizzly Bears"
      And Alice has "Isochron Scepter" and "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Village Rites"
      And Alice activates and resolves "Isochron Scepter"
      And Alice chooses yes
      And Alice casts the copy of "Village Rites"
      Then "Grizzly Bears" was sacrificed
      And Alice has 2 cards in hand

    Scenario: With no creature the copy is not cast
      Given Alice has "Isochron Scepter" and "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Village Rites"
      And Alice activates and resolves "Isochron Scepter"
      Then Alice has no cards in hand
