Feature: Goreclaw, Terror of Qal Sisma

  @ruling:goreclaw-terror-of-qal-sisma:04fcbfe1 @cr:611.3b
  Rule: Only the spell's own power earns the discount

    Scenario: An anthem does not make Hill Giant cheaper
      Given Alice controls "Goreclaw, Terror of Qal Sisma" and "Glorious Anthem"
      And Alice has "Hill Giant" and "Craw Wurm" in hand
      Then "Hill Giant" would cost {3}{R}
      And "Craw Wurm" would cost {2}{G}{G}

  @ruling:goreclaw-terror-of-qal-sisma:d287e3f7 @cr:603.3b @cr:608.2h
  Rule: Another attack trigger can go first to qualify a creature

    Scenario: Battle cry lifts the Giant to four power in time
      Given Alice controls "Goreclaw, Terror of Qal Sisma", "Hill Giant" and "Accorder Paladin"
      When Alice attacks Bob with "Goreclaw, Terror of Qal Sisma", "Hill Giant" and "Accorder Paladin"
      And Alice orders "Accorder Paladin" to resolve first
      And the stack resolves
      Then "Hill Giant" is 5/4
      And "Hill Giant" has trample

  @ruling:goreclaw-terror-of-qal-sisma:7958156b @cr:611.2c
  Rule: Who gets the bonus is settled on resolution

    Scenario: Shrinking Goreclaw later does not take it away
      Given Alice controls "Goreclaw, Terror of Qal Sisma"
      When Alice attacks Bob with "Goreclaw, Terror of Qal Sisma"
      And the stack resolves
      And Bob applies the effect "Target creature gets -3/-0 until end of turn." targeting "Goreclaw, Terror of Qal Sisma"
      Then "Goreclaw, Terror of Qal Sisma" is 2/4
      And "Goreclaw, Terror of Qal Sisma" has trample
