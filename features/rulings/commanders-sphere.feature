Feature: Commander's Sphere

  @ruling:commanders-sphere:671adcf0 @cr:903.4
  Rule: A colorless commander gives it nothing to add

    Scenario: Karn as commander yields no mana
      Given it is a Commander game
      And "Karn, Silver Golem" is Alice's commander
      And Alice controls "Commander's Sphere"
      When Alice taps "Commander's Sphere" for mana
      Then "Commander's Sphere" is tapped
      And Alice's mana pool is empty

  @ruling:commanders-sphere:1d852c27 @cr:903.4f
  Rule: With no commander it adds nothing

    Scenario: Tapping it outside Commander leaves the pool empty
      Given Alice controls "Commander's Sphere"
      When Alice taps "Commander's Sphere" for mana
      Then "Commander's Sphere" is tapped
      And Alice's mana pool is empty
