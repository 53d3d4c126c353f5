Feature: Myr Battlesphere

  @ruling:myr-battlesphere:3ff2121e @cr:608.2d
  Rule: X is settled on resolution by the Myr then available

    Scenario: A Myr that arrived in response is tapped too
      Given Alice controls "Myr Battlesphere" and "Darksteel Myr"
      When Alice attacks Bob with "Myr Battlesphere"
      And "Iron Myr" enters under Alice's control
      And the stack resolves
      And Alice chooses "Darksteel Myr" and "Iron Myr"
      Then Bob has 18 life
      And "Myr Battlesphere" is 6/7

  @ruling:myr-battlesphere:c5360dac @cr:302.6
  Rule: Any Myr will do, however new

    Scenario: A summoning-sick Darksteel Myr is tapped
      Given Alice controls "Myr Battlesphere"
      And Alice controls "Darksteel Myr" summoning sick
      When Alice attacks Bob with "Myr Battlesphere"
      And the stack resolves
      And Alice chooses "Darksteel Myr"
      Then Bob has 19 life
      And "Darksteel Myr" is tapped

  @ruling:myr-battlesphere:d7800811 @cr:608.2h
  Rule: The damage is dealt even if it has left

    Scenario: Killed in response
      Given Alice controls "Myr Battlesphere" and "Darksteel Myr"
      When Alice attacks Bob with "Myr Battlesphere"
      And Alice applies the effect "Destroy target creature." targeting "Myr Battlesphere"
      And the stack resolves
      And Alice chooses "Darksteel Myr"
      Then Bob has 19 life
