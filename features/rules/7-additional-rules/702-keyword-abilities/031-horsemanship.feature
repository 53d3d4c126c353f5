Feature: Horsemanship

  @cr:702.31a @cr:702.31b
  Rule: Only creatures with horsemanship block one

    Scenario: The Cavalry rides past the Bears
      Given Alice controls "Shu Cavalry" and "Hill Giant"
      And Bob controls "Shu Elite Companions" and "Grizzly Bears"
      When Alice attacks Bob with "Shu Cavalry" and "Hill Giant"
      Then Bob cannot block "Shu Cavalry" with "Grizzly Bears"
      And Bob can block "Shu Cavalry" with "Shu Elite Companions"
      And Bob can block "Hill Giant" with "Shu Elite Companions"
