Feature: Nesting Grounds

  @ruling:nesting-grounds:77b7bac6 @cr:122.5
  Rule: A moved counter is put on its new holder

    Scenario: Hardened Scales adds one
      Given Alice controls "Nesting Grounds", "Hill Giant" and "Hardened Scales"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Nesting Grounds" targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" has no +1/+1 counters
      And "Hill Giant" has 2 +1/+1 counters

  @ruling:nesting-grounds:3387c6cf @cr:122.5
  Rule: With either end gone nothing moves

    Scenario: The counter stays when the recipient dies
      Given Alice controls "Nesting Grounds" and "Hill Giant"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates "Nesting Grounds" targeting "Grizzly Bears" and "Hill Giant"
      And Alice applies the effect "Destroy target creature." targeting "Hill Giant"
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter
      And "Nesting Grounds" is tapped

  @ruling:nesting-grounds:49976f2a @cr:122.1
  Rule: A counter may land where it means nothing

    Scenario: Loyalty moves onto Bears
      Given Alice controls "Nesting Grounds", "Jace Beleren" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Nesting Grounds" targeting "Jace Beleren" and "Grizzly Bears"
      Then "Jace Beleren" has 2 loyalty
      And "Grizzly Bears" has 1 loyalty counter
      And "Grizzly Bears" is 2/2
