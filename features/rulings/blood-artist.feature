Feature: Blood Artist

  @ruling:blood-artist:05fd94f1 @cr:603.10a
  Rule: It sees everything that dies with it

    Scenario: Pyroclasm on three creatures drains three
      Given Alice controls "Blood Artist" and 2 "Grizzly Bears"
      And Alice has "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice casts "Pyroclasm"
      And the top of the stack resolves
      Then "Blood Artist" has triggered 3 times
