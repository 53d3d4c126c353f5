Feature: Tribute Mage

  @ruling:tribute-mage:51102b12 @cr:202.3e
  Rule: An X in the library is zero

    Scenario: Chalice of the Void cannot be found, and Mind Stone can
      Given the top of Alice's library is "Chalice of the Void", "Mind Stone"
      When "Tribute Mage" enters under Alice's control
      And the stack resolves
      Then Alice cannot choose "Chalice of the Void"
      When Alice chooses "Mind Stone"
      Then "Mind Stone" is in Alice's hand
