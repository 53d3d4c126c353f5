Feature: Sunburst

  @cr:702.44a
  Rule: It enters with a counter for each color of mana spent

    Scenario: A creature gets +1/+1 counters
      Given Alice has "Suntouched Myr" in hand
      And Alice's mana pool is {W}{U}{U}
      When Alice casts and resolves "Suntouched Myr"
      Then "Suntouched Myr" has 2 +1/+1 counter

    Scenario: A noncreature gets charge counters even if an effect will animate it
      Given Alice has "Pentad Prism" in hand
      And Alice controls "March of the Machines"
      And Alice's mana pool is {W}{U}
      When Alice casts and resolves "Pentad Prism"
      Then "Pentad Prism" has 2 charge counters
      And "Pentad Prism" is 2/2

  @cr:702.44b
  Rule: Only mana spent on the spell counts, additional costs included

    Scenario: A tax pays for a third color
      Given Alice has "Pentad Prism" in hand
      And Bob controls "Sphere of Resistance"
      And Alice's mana pool is {W}{U}{B}
      When Alice casts and resolves "Pentad Prism"
      Then "Pentad Prism" has 3 charge counters

    Scenario: Entering without being cast gives nothing
      Given Alice has "Pentad Prism" in hand
      When "Pentad Prism" enters under Alice's control
      Then "Pentad Prism" has no counters
      And "Pentad Prism" has sunburst

  @cr:702.44c @example:702.44c:1
  Rule: Sunburst can set the number of another keyword

    Scenario: The Wanderer's modular number is the count of colors
      Given Alice has "Arcbound Wanderer" in hand
      And Alice's mana pool is {W}{U}{B}{C}{C}{C}
      When Alice casts and resolves "Arcbound Wanderer"
      Then "Arcbound Wanderer" has 3 +1/+1 counter

  @cr:702.44d
  Rule: Each sunburst works separately

    Scenario: Two instances double the counters
      Given a custom card:
        """
        Twin Prism {2}
        Artifact
        Sunburst
        Sunburst
        """
      And Alice has "Twin Prism" in hand
      And Alice's mana pool is {W}{U}
      When Alice casts and resolves "Twin Prism"
      Then "Twin Prism" has 4 charge counters
