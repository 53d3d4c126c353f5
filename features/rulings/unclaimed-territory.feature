Feature: Unclaimed Territory

  @ruling:unclaimed-territory:007cf92a @cr:205.3m
  Rule: Only a real creature type may be named

    Scenario: Vehicle is refused and Vampire accepted
      Given Alice has "Unclaimed Territory" in hand
      When Alice plays "Unclaimed Territory"
      Then Alice cannot choose the type Vehicle
      And Alice can choose the type Vampire
