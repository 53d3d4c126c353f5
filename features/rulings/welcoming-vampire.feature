Feature: Welcoming Vampire

  @ruling:welcoming-vampire:3e4581a0 @cr:603.2
  Rule: Power matters only at the moment of entry

    Scenario: Pumping in response does not stop the draw
      Given Alice controls "Welcoming Vampire"
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:welcoming-vampire:78f70dd8 @cr:603.6b
  Rule: Static bonuses count at entry

    Scenario: Under an anthem Bears are too big but Ornithopter is not
      Given Alice controls "Welcoming Vampire" and "Glorious Anthem"
      When "Grizzly Bears" enters under Alice's control
      Then "Welcoming Vampire" has not triggered
      When "Ornithopter" enters under Alice's control
      And the stack resolves
      Then Alice has 1 card in hand
