Feature: Vigilance

  @cr:702.20a @cr:702.20b
  Rule: A creature with vigilance attacks without tapping

    Scenario: The Troops stay untapped and the Bears tap
      Given Alice controls "Standing Troops" and "Grizzly Bears"
      When Alice attacks Bob with "Standing Troops" and "Grizzly Bears"
      Then "Standing Troops" is attacking and untapped
      And "Grizzly Bears" is tapped
