Feature: Pyroblast

  @ruling:pyroblast:9ccf7753 @cr:700.2a @cr:115.8
  Rule: A redirection cannot change the mode

    Scenario: The counter mode cannot be aimed at a permanent
      Given Bob controls "Wind Drake"
      And Bob has "Opt", "Shock" and "Redirect" in hand
      And Alice has "Pyroblast" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Opt"
      And Alice casts "Pyroblast" choosing mode 1 targeting "Opt"
      And Bob casts "Shock" targeting Alice
      And Bob casts "Redirect" targeting "Pyroblast"
      And the top of the stack resolves
      Then Bob cannot choose "Wind Drake"
      And Bob can choose "Shock"

  @ruling:pyroblast:bbc128be @cr:608.2c
  Rule: Color is checked only on resolution

    Scenario: Bears turned blue in response are destroyed
      Given Bob controls "Grizzly Bears"
      And Alice has "Pyroblast" in hand
      And Alice has unlimited mana
      When Alice casts "Pyroblast" choosing mode 2 targeting "Grizzly Bears"
      And Alice applies the effect "Target creature becomes blue until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in Bob's graveyard
