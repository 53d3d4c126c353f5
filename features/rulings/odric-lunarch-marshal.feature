Feature: Odric, Lunarch Marshal

  @ruling:odric-lunarch-marshal:51bcac9b @cr:608.2h
  Rule: It triggers in every combat and looks on resolution

    @pending
    Scenario: Flying gained in response on Bob's turn is shared
      Given it is Bob's turn
      And Alice controls "Odric, Lunarch Marshal" and "Grizzly Bears"
      And Alice has "Jump" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      And Alice casts and resolves "Jump" targeting "Grizzly Bears"
      Then "Odric, Lunarch Marshal" has flying

  @ruling:odric-lunarch-marshal:d1841463 @cr:611.2c
  Rule: What is shared is fixed on resolution

    @pending
    Scenario: Flying outlasts the Drake and skips a newcomer
      Given Alice controls "Odric, Lunarch Marshal" and "Wind Drake"
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice applies the effect "Destroy target creature." targeting "Wind Drake"
      And "Grizzly Bears" enters under Alice's control
      Then "Odric, Lunarch Marshal" has flying
      And "Grizzly Bears" does not have flying

  @ruling:odric-lunarch-marshal:ced94f69 @cr:702.15f
  Rule: A second instance adds nothing

    @pending
    Scenario: Child of Night still gains two
      Given Alice controls "Odric, Lunarch Marshal" and "Child of Night"
      When Alice attacks Bob with "Child of Night"
      And combat damage is dealt
      Then Alice has 22 life
      And "Odric, Lunarch Marshal" has lifelink

  @ruling:odric-lunarch-marshal:110f00ea @cr:702.11d
  Rule: Variants are shared as they are

    @pending
    Scenario: Hexproof from white does not stop red
      Given Alice controls "Odric, Lunarch Marshal" and "Knight of Malice"
      And Bob has "Swords to Plowshares" and "Shock" in hand
      And Bob has unlimited mana
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Bob cannot cast "Swords to Plowshares" targeting "Odric, Lunarch Marshal"
      And Bob can cast "Shock" targeting "Odric, Lunarch Marshal"
