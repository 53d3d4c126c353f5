Feature: Avenger of Zendikar

  @ruling:avenger-of-zendikar:54409e35 @cr:603.6a
  Rule: A land put onto the battlefield triggers landfall too

    Scenario: Rampant Growth grows the Plant
      Given Alice controls "Island"
      And the top of Alice's library is "Forest"
      And Alice has "Avenger of Zendikar" and "Rampant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Avenger of Zendikar"
      And Alice casts and resolves "Rampant Growth"
      And Alice chooses "Forest"
      And Alice chooses yes
      Then the "Plant" token is 1/2

  @ruling:avenger-of-zendikar:9be863c6 @cr:603.3b
  Rule: Their controller orders simultaneous landfall triggers

    Scenario: The Avenger's goes on top of the Baloths'
      Given Alice controls "Avenger of Zendikar" and "Rampaging Baloths"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice orders "Avenger of Zendikar" to resolve first
      Then the stack is the triggered ability of "Avenger of Zendikar" and the triggered ability of "Rampaging Baloths"
