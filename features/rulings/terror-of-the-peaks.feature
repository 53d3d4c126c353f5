Feature: Terror of the Peaks

  @ruling:terror-of-the-peaks:c0b1c855 @cr:608.2h
  Rule: Damage is the creature's current or last power

    Scenario: Bears pumped and then killed deal five
      Given Alice controls "Terror of the Peaks"
      When "Grizzly Bears" enters under Alice's control
      And Alice targets Bob
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob has 15 life
