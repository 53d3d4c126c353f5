Feature: Shadow

  @cr:702.28a @cr:702.28b
  Rule: Creatures with shadow and those without can't block each other

    Scenario: Each blocks only its own kind
      Given Alice controls "Dauthi Marauder" and "Hill Giant"
      And Bob controls "Soltari Foot Soldier" and "Grizzly Bears"
      When Alice attacks Bob with "Dauthi Marauder" and "Hill Giant"
      Then Bob cannot block "Dauthi Marauder" with "Grizzly Bears"
      And Bob cannot block "Hill Giant" with "Soltari Foot Soldier"
      And Bob can block "Dauthi Marauder" with "Soltari Foot Soldier"
