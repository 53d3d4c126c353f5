Feature: Boast

  @cr:702.142a
  Rule: A boast is open once a turn, after the creature attacked

    Scenario: Duskwielder boasts once
      Given Alice controls "Duskwielder"
      And Alice has unlimited mana
      Then Alice cannot activate "Duskwielder" targeting Bob
      When Alice attacks Bob with "Duskwielder"
      And Alice activates and resolves "Duskwielder" targeting Bob
      Then Bob has 19 life
      And Alice cannot activate "Duskwielder" targeting Bob
