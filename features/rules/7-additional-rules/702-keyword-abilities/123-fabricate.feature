Feature: Fabricate

  @cr:702.123a
  Rule: It gets counters or else makes Servos

    Scenario: Alice takes the counter
      Given Alice has "Glint-Sleeve Artisan" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Glint-Sleeve Artisan"
      And Alice chooses yes
      Then "Glint-Sleeve Artisan" is 3/3
      And Alice controls no tokens

    Scenario: Alice takes the Servo
      Given Alice has "Glint-Sleeve Artisan" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Glint-Sleeve Artisan"
      And Alice chooses no
      Then "Glint-Sleeve Artisan" is 2/2
      And Alice controls 1 1/1 colorless Servo artifact creature token

    Scenario: If it has left she gets the Servo
      Given Alice has "Glint-Sleeve Artisan" in hand
      When "Glint-Sleeve Artisan" enters under Alice's control
      And Bob applies the effect "Destroy target creature." targeting "Glint-Sleeve Artisan"
      And the stack resolves
      Then Alice controls 1 Servo token

  @cr:702.123b
  Rule: Each fabricate triggers

    Scenario: One of each can be taken
      Given a custom card:
        """
        Busy Tinker {W}
        Creature — Dwarf
        Fabricate 1
        Fabricate 1
        1/1
        """
      And Alice has "Busy Tinker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Busy Tinker"
      And Alice chooses yes
      And Alice chooses no
      Then "Busy Tinker" has 1 +1/+1 counter
      And Alice controls 1 Servo token
