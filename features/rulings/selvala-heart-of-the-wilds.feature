Feature: Selvala, Heart of the Wilds

  @ruling:selvala-heart-of-the-wilds:0ea6a866 @cr:608.2h
  Rule: Power is compared on resolution, and a tie is not enough

    Scenario: Pumping tied Bears in response earns the card
      Given Alice controls "Selvala, Heart of the Wilds"
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand

    Scenario: Left tied, they earn nothing
      Given Alice controls "Selvala, Heart of the Wilds"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      Then Alice has no cards in hand
      And "Selvala, Heart of the Wilds" has triggered 1 time

  @ruling:selvala-heart-of-the-wilds:1e86eb1a @cr:608.2h
  Rule: A departed creature's last power is used

    Scenario: A dead Craw Wurm still earns the card
      Given Alice controls "Selvala, Heart of the Wilds"
      When "Craw Wurm" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Craw Wurm"
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand

  @ruling:selvala-heart-of-the-wilds:3129c97c @cr:605.3b
  Rule: Her mana ability skips the stack

    Scenario: Two mana arrive at once
      Given Alice controls "Selvala, Heart of the Wilds"
      And Alice has unlimited mana
      When Alice activates "Selvala, Heart of the Wilds"
      And Alice chooses {R}{U}
      Then Alice's mana pool is {R}{U}
      And the stack is empty
