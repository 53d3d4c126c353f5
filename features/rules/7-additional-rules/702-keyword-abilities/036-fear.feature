Feature: Fear

  @cr:702.36a @cr:702.36b
  Rule: Only artifact or black creatures block a creature with fear

    Scenario: The Rats slip past the Bears
      Given Alice controls "Razortooth Rats"
      And Bob controls "Grizzly Bears", "Walking Corpse" and "Ornithopter"
      When Alice attacks Bob with "Razortooth Rats"
      Then Bob cannot block "Razortooth Rats" with "Grizzly Bears"
      And Bob can block "Razortooth Rats" with "Walking Corpse"
      And Bob can block "Razortooth Rats" with "Ornithopter"
