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
