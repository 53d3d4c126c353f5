Feature: Massacre Girl

  @ruling:massacre-girl:3a71e08e @cr:603.2c
  Rule: Each simultaneous death is a trigger

    Scenario: Two Elves bring down a Giant
      Given Bob controls 2 "Llanowar Elves" and "Hill Giant"
      And Alice has "Massacre Girl" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Massacre Girl"
      Then "Hill Giant" is in Bob's graveyard

  @ruling:massacre-girl:585d36b8 @cr:611.2c
  Rule: Later arrivals are untouched until another death

    Scenario: Bears enter whole and shrink only then
      Given Bob controls "Craw Wurm"
      And Alice has "Massacre Girl" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Massacre Girl"
      And "Grizzly Bears" enters under Bob's control
      Then "Grizzly Bears" is 2/2
      When Alice applies the effect "Destroy target creature." targeting "Craw Wurm"
      And the stack resolves
      Then "Grizzly Bears" is 1/1

  @ruling:massacre-girl:b74a861d @cr:603.7
  Rule: The chain runs even if she has left

    Scenario: Bounced in response
      Given Bob controls "Llanowar Elves" and "Grizzly Bears"
      When "Massacre Girl" enters under Alice's control
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Massacre Girl"
      And the stack resolves
      Then "Grizzly Bears" is in Bob's graveyard

  @ruling:massacre-girl:afa7d756 @cr:603.7a
  Rule: Deaths before her trigger resolves do not count

    Scenario: Elves killed in response spare the Bears
      Given Bob controls "Llanowar Elves" and "Grizzly Bears"
      When "Massacre Girl" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Llanowar Elves"
      And the stack resolves
      Then "Grizzly Bears" is 1/1

  @ruling:massacre-girl:73587c51 @cr:704.3
  Rule: Creatures killed by the first shrink do count

    Scenario: The Elves take the Bears with them
      Given Bob controls "Llanowar Elves" and "Grizzly Bears"
      And Alice has "Massacre Girl" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Massacre Girl"
      Then "Grizzly Bears" is in Bob's graveyard
