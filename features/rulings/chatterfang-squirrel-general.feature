Feature: Chatterfang, Squirrel General

  @ruling:chatterfang-squirrel-general:cd4d469e @cr:614.1a
  Rule: Noncreature tokens bring Squirrels too

    Scenario: A Treasure comes with one
      Given Alice controls "Chatterfang, Squirrel General"
      When Alice applies the effect "Create a Treasure token."
      Then Alice controls 1 Treasure token
      And Alice controls 1 Squirrel token

  @ruling:chatterfang-squirrel-general:207fb25f @cr:614.1a
  Rule: Squirrels share the instructions but not the abilities

    Scenario: Beside flying Spirits they do not fly
      Given Alice controls "Chatterfang, Squirrel General"
      And Alice has "Midnight Haunting" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Midnight Haunting"
      Then Alice controls 2 Squirrel tokens without flying

    Scenario: Beside a Splinter Twin token the Squirrel is exiled too
      Given Alice controls "Chatterfang, Squirrel General" and "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Grizzly Bears"
      Then Alice controls 1 Squirrel token
      When the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens

  @ruling:chatterfang-squirrel-general:2bf28bbc @cr:111.2
  Rule: What matters is who creates the tokens

    Scenario: Bob's Beast Within gives Alice a Squirrel
      Given Alice controls "Chatterfang, Squirrel General" and "Forest"
      And Bob has "Beast Within" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Beast Within" targeting "Forest"
      Then Alice controls 1 Beast token
      And Alice controls 1 Squirrel token

  @ruling:chatterfang-squirrel-general:52ea5e69 @cr:702.14c @cr:802.2a
  Rule: Forestwalk looks only at the player it attacks

    Scenario: Carol's Forest does not stop Bob blocking
      Given the players are Alice, Bob and Carol
      And Alice controls "Chatterfang, Squirrel General"
      And Bob controls "Grizzly Bears"
      And Carol controls "Forest"
      When Alice attacks Bob with "Chatterfang, Squirrel General"
      Then Bob can block "Chatterfang, Squirrel General" with "Grizzly Bears"

    Scenario: Bob's own Forest does
      Given the players are Alice, Bob and Carol
      And Alice controls "Chatterfang, Squirrel General"
      And Bob controls "Grizzly Bears" and "Forest"
      When Alice attacks Bob with "Chatterfang, Squirrel General"
      Then Bob cannot block "Chatterfang, Squirrel General" with "Grizzly Bears"

  @ruling:chatterfang-squirrel-general:de6d78bc @cr:616.1b @cr:616.1g
  Rule: A change of who creates the token comes before it, a change of whom it enters under comes after

    Scenario: Bob's Crafty Cutpurse takes the token before any Squirrel is added
      Given Alice controls "Chatterfang, Squirrel General"
      When "Crafty Cutpurse" enters under Bob's control
      And the stack resolves
      And Alice applies the effect "Create a 1/1 white Soldier creature token."
      Then Bob controls 1 token
      And Alice controls no tokens

    Scenario: Alice's Crafty Cutpurse earns her a Squirrel from Bob's token
      Given Alice controls "Chatterfang, Squirrel General"
      When "Crafty Cutpurse" enters under Alice's control
      And the stack resolves
      And Bob applies the effect "Create a 1/1 white Soldier creature token."
      Then Alice controls 1 Soldier token
      And Alice controls 1 Squirrel token

    Scenario: Bob's Gather Specimens takes the token and the Squirrel
      Given Alice controls "Chatterfang, Squirrel General"
      And Bob has "Gather Specimens" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Gather Specimens"
      And Alice applies the effect "Create a 1/1 white Soldier creature token."
      Then Bob controls 1 Soldier token
      And Bob controls 1 Squirrel token

    Scenario: Alice's Gather Specimens takes Bob's token too late for a Squirrel
      Given Alice controls "Chatterfang, Squirrel General"
      And Alice has "Gather Specimens" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gather Specimens"
      And Bob applies the effect "Create a 1/1 white Soldier creature token."
      Then Alice controls 1 Soldier token
      And Alice controls no Squirrel tokens
