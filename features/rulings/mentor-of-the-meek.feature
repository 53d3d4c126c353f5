Feature: Mentor of the Meek

  @ruling:mentor-of-the-meek:34b4398e @cr:603.2
  Rule: Power matters only at the moment of entry

    Scenario: Pumping in response does not stop the draw
      Given Alice controls "Mentor of the Meek"
      And Alice has unlimited mana
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      And Alice pays
      Then Alice has 1 card in hand

  @ruling:mentor-of-the-meek:a5b00886 @cr:603.6b
  Rule: Entry counters and static bonuses are counted

    Scenario: Endless One for three is too big, an Ornithopter is not
      Given Alice controls "Mentor of the Meek"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      Then "Mentor of the Meek" has not triggered
      When "Ornithopter" enters under Alice's control
      Then "Mentor of the Meek" has triggered 1 time

  @ruling:mentor-of-the-meek:773ba491
  Rule: One trigger buys one card

    Scenario: Three lands still draw one
      Given Alice controls "Mentor of the Meek" and 3 "Plains"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      And Alice pays
      Then Alice has 1 card in hand
      And Alice controls 1 tapped land
