Feature: Bloodline Pretender

  @ruling:bloodline-pretender:60317b38 @cr:614.12a @cr:603.6a
  Rule: It can name the type of a creature entering with it

    Scenario: Bears arriving together give a counter
      When "Bloodline Pretender" and "Grizzly Bears" enter together under Alice's control
      And Alice chooses the type Bear
      And the stack resolves
      Then "Bloodline Pretender" has 1 +1/+1 counter

  @ruling:bloodline-pretender:cb6680cd @cr:205.3e
  Rule: Only a real creature type can be chosen

    Scenario: Druid can be, but not artifact or snow
      Given Alice has "Bloodline Pretender" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bloodline Pretender"
      Then Alice can choose the type Vampire
      And Alice cannot choose the type Artifact
      And Alice cannot choose the type Snow
      When Alice chooses the type Druid
      And "Llanowar Elves" enters under Alice's control
      And the stack resolves
      Then "Bloodline Pretender" has 1 +1/+1 counter
