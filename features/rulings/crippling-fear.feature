Feature: Crippling Fear

  @ruling:crippling-fear:d57a6c7a @cr:205.3e
  Rule: Only a real creature type can be chosen

    Scenario: Bear is allowed, and artifact and snow are not
      Given Alice controls "Grizzly Bears" and "Ornithopter"
      And Alice has "Crippling Fear" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Crippling Fear"
      Then Alice cannot choose the type Artifact
      And Alice cannot choose the type Snow
      When Alice chooses the type Bear
      Then "Grizzly Bears" is 2/2
      And "Ornithopter" died

  @ruling:crippling-fear:1ff925d2 @cr:611.2c
  Rule: The creatures it shrinks are fixed as it resolves

    Scenario: A later arrival is spared
      Given Bob controls "Craw Wurm"
      And Alice has "Crippling Fear" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Crippling Fear"
      And Alice chooses the type Elf
      And "Grizzly Bears" enters under Bob's control
      Then "Craw Wurm" is 3/1
      And "Grizzly Bears" is 2/2 and on the battlefield

    Scenario: Swapping types afterwards changes nothing
      Given Bob controls "Craw Wurm" and "Hill Giant"
      And Alice has "Crippling Fear" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Crippling Fear"
      And Alice chooses the type Giant
      And Bob applies the effect "Target creature becomes a Giant until end of turn." targeting "Craw Wurm"
      And Bob applies the effect "Target creature becomes a Wurm until end of turn." targeting "Hill Giant"
      Then "Craw Wurm" is 3/1 and a Giant
      And "Hill Giant" is 3/3 and a nonGiant creature
