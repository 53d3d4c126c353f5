Feature: Herald of Secret Streams

  @ruling:herald-of-secret-streams:f385326c @cr:509.1h
  Rule: A counter after blocks does not unblock

    Scenario: The Bears stay blocked while the Giant could not be
      Given Alice controls "Herald of Secret Streams" and "Grizzly Bears"
      And Alice controls "Hill Giant" with 1 +1/+1 counter
      And Bob controls "Craw Wurm"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      Then Bob cannot block "Hill Giant" with "Craw Wurm"
      When Bob blocks "Grizzly Bears" with "Craw Wurm"
      And Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      And combat ends
      Then Bob has 16 life
