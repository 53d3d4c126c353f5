Feature: Thassa, God of the Sea

  @ruling:thassa-god-of-the-sea:b3a07180 @cr:509.1h
  Rule: Making a blocked creature unblockable is too late

    Scenario: The Giant stays blocked
      Given Alice controls "Thassa, God of the Sea" and "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears"
      And Alice activates and resolves "Thassa, God of the Sea" targeting "Hill Giant"
      And combat ends
      Then Bob has 20 life
      And "Grizzly Bears" died

    Scenario: Before blocks it works
      Given Alice controls "Thassa, God of the Sea" and "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Hill Giant"
      And Alice activates and resolves "Thassa, God of the Sea" targeting "Hill Giant"
      Then Bob cannot block "Hill Giant" with "Grizzly Bears"
