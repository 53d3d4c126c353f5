Feature: Intimidate

  @cr:702.13a @cr:702.13b
  Rule: Only artifact creatures and those that share a color can block

    Scenario: A red Boar is blocked by red or artifact creatures
      Given Alice controls "Bladetusk Boar"
      And Bob controls "Grizzly Bears", "Hill Giant" and "Ornithopter"
      When Alice attacks Bob with "Bladetusk Boar"
      Then Bob cannot block "Bladetusk Boar" with "Grizzly Bears"
      And Bob can block "Bladetusk Boar" with "Hill Giant"
      And Bob can block "Bladetusk Boar" with "Ornithopter"
