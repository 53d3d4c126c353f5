Feature: Mobilize

  @cr:702.181a
  Rule: It attacks with Warrior tokens that last until the end step

    Scenario: Three Warriors hit and are sacrificed
      Given Alice controls "Dalkovan Packbeasts"
      When Alice attacks Bob with "Dalkovan Packbeasts"
      And combat ends
      Then Bob has 17 life
      And Alice controls 3 tapped red Warrior tokens
      When the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens
