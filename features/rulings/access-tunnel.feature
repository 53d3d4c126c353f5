Feature: Access Tunnel

  @ruling:access-tunnel:82aac3bb @cr:509.1h
  Rule: It cannot undo a block

    Scenario: The Bears stay blocked
      Given Alice controls "Access Tunnel" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Hill Giant"
      And Alice activates and resolves "Access Tunnel" targeting "Grizzly Bears"
      And combat ends
      Then Bob has 20 life
      And Alice has "Grizzly Bears" in graveyard

  @ruling:access-tunnel:a46ccd7b @cr:608.2b
  Rule: Power matters until the ability resolves, not after

    Scenario: Growing in response wastes it
      Given Alice controls "Access Tunnel" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice activates "Access Tunnel" targeting "Grizzly Bears"
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      Then Bob can block "Grizzly Bears" with "Hill Giant"

    Scenario: Growing afterwards is safe
      Given Alice controls "Access Tunnel" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Access Tunnel" targeting "Grizzly Bears"
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Hill Giant"
