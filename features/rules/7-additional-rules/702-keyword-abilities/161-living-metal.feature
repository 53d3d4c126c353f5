Feature: Living metal

  @cr:702.161a
  Rule: The Vehicle is a creature during its controller's turn

    Scenario: It stops being one in Bob's turn
      Given a custom card:
        """
        Waking Truck {3}
        Artifact — Vehicle
        Living metal
        3/3
        """
      And Alice controls "Waking Truck"
      Then "Waking Truck" is a creature
      When the turn ends
      Then "Waking Truck" is not a creature
