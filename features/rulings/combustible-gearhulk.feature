Feature: Combustible Gearhulk

  @ruling:combustible-gearhulk:c9c77fa3 @cr:202.3e
  Rule: X in the graveyard is zero

    Scenario: Blaze, Bears and a Forest deal three
      Given the top of Alice's library is "Blaze", "Grizzly Bears" and "Forest"
      And Alice has "Combustible Gearhulk" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Combustible Gearhulk"
      And Bob chooses no
      Then Bob has 17 life

  @ruling:combustible-gearhulk:0019c79e @cr:704.5b
  Rule: The opponent may make you draw out

    Scenario: With two cards left Alice loses
      Given Alice's library is 2 "Forest"
      And Alice has "Combustible Gearhulk" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Combustible Gearhulk"
      And Bob chooses yes
      Then Alice has lost the game
