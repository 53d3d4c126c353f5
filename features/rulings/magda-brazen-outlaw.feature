Feature: Magda, Brazen Outlaw

  @ruling:magda-brazen-outlaw:ee575794 @cr:508.1f
  Rule: Attacking is one way to tap a Dwarf

    Scenario: Her own attack makes a Treasure
      Given Alice controls "Magda, Brazen Outlaw"
      When Alice attacks Bob with "Magda, Brazen Outlaw"
      And the stack resolves
      Then Alice controls 1 Treasure token

  @ruling:magda-brazen-outlaw:a6b41625 @cr:603.2e
  Rule: Tapping a tapped Dwarf does nothing

    Scenario: Two tap effects make one Treasure
      Given Alice controls "Magda, Brazen Outlaw"
      When Alice applies the effect "Tap target creature." targeting "Magda, Brazen Outlaw"
      And Alice applies the effect "Tap target creature." targeting "Magda, Brazen Outlaw"
      And the stack resolves
      Then Alice controls 1 Treasure token
