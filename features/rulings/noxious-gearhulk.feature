Feature: Noxious Gearhulk

  @ruling:noxious-gearhulk:baad3fe4 @cr:608.2h
  Rule: Life equals the last toughness in play

    Scenario: Pumped Bears are worth five
      Given Bob controls "Grizzly Bears"
      And Alice has "Noxious Gearhulk" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Noxious Gearhulk"
      And Alice chooses yes
      Then Alice has 25 life

  @ruling:noxious-gearhulk:af45b4a6 @cr:701.8b
  Rule: Life needs a destruction, wherever the card ends up

    Scenario: An indestructible target gives none
      Given Bob controls "Darksteel Myr"
      And Alice has "Noxious Gearhulk" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Noxious Gearhulk"
      And Alice chooses yes
      Then Alice has 20 life
      And "Darksteel Myr" is on the battlefield

    Scenario: One exiled instead still pays
      Given Bob controls "Grizzly Bears" and "Rest in Peace"
      And Alice has "Noxious Gearhulk" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Noxious Gearhulk"
      And Alice chooses yes
      Then Alice has 22 life
      And "Grizzly Bears" is in exile
