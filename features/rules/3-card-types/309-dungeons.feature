Feature: Dungeons

  @cr:309.2 @cr:309.2a @cr:309.4a @cr:309.4c
  Rule: A first venture brings in a dungeon and triggers its top room

    @pending
    Scenario: The Tomb's first room drains each player on resolution
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Annihilation"
      Then the stack has 1 object
      And Bob has 20 life
      When the stack resolves
      Then Alice has 19 life
      And Bob has 19 life

  @cr:309.2b @cr:309.2c
  Rule: A dungeon stays in the command zone and is no permanent

    @pending
    Scenario: Exiling all permanents does not lose Alice her place
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "Exile all permanents."
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Goblin"
      And the stack resolves
      Then Alice controls 1 permanent
      And Alice controls 1 Goblin token

  @cr:309.3 @cr:309.4 @cr:309.5 @cr:309.5a
  Rule: A later venture follows an arrow in the same dungeon

    @pending
    Scenario: Alice takes the tunnels and cannot switch to the Tomb
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Tunnels"
      And the stack resolves
      Then Alice controls 1 Treasure token
      And Bob has 20 life

  @cr:309.6 @cr:309.7
  Rule: A dungeon is completed once its last room has resolved

    @pending
    Scenario: Gloom Stalker gains double strike only then
      Given Alice controls "Gloom Stalker"
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Tunnels"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Pool"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      Then "Gloom Stalker" does not have double strike
      When the stack resolves
      Then "Gloom Stalker" has double strike

  @cr:309.5b
  Rule: Venturing from the last room completes the dungeon and starts another

    @pending
    Scenario: Alice enters the Tomb with the Mine's last room still on the stack
      Given Alice controls "Gloom Stalker"
      When Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Phandelver"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Tunnels"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Pool"
      And the stack resolves
      And Alice applies the effect "Venture into the dungeon."
      And Alice applies the effect "Venture into the dungeon."
      And Alice chooses the option "Annihilation"
      Then the stack has 2 objects
      And "Gloom Stalker" has double strike
