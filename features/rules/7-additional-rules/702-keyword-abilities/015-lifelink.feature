Feature: Lifelink

  @cr:702.15a @cr:702.15b
  Rule: Damage from a source with lifelink also gains its controller that much life

    Scenario: The Vampire drains as it hits
      Given Alice controls "Child of Night"
      When Alice attacks Bob with "Child of Night"
      And combat damage is dealt
      Then Alice has 22 life
      And Bob has 18 life
      And the stack is empty

  @cr:702.15c
  Rule: A source that has left is judged as it last was

    Scenario: A pinger that had lifelink when it died still gains life
      Given Alice controls "Prodigal Pyromancer"
      When Alice applies the effect "Target creature gains lifelink until end of turn." targeting "Prodigal Pyromancer"
      And Alice activates "Prodigal Pyromancer" targeting Bob
      And Bob applies the effect "Destroy target creature." targeting "Prodigal Pyromancer"
      And the stack resolves
      Then Alice has 21 life

  @cr:702.15d
  Rule: Lifelink works from any zone

    Scenario: A spell with lifelink gains life
      Given a custom card:
        """
        Leech Dart {B}
        Instant
        Lifelink
        Leech Dart deals 2 damage to any target.
        """
      And Alice has "Leech Dart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Leech Dart" targeting Bob
      Then Alice has 22 life

  @cr:702.15e @example:702.15e:1
  Rule: Each source gains life separately

    Scenario: Two lifelinkers grow the Pridemate twice
      Given Alice controls 2 "Child of Night" and "Ajani's Pridemate"
      When Alice attacks Bob with 2 "Child of Night"
      And combat damage is dealt
      And the stack resolves
      Then "Ajani's Pridemate" has 2 +1/+1 counter

  @cr:702.15e
  Rule: One source with lifelink is one gain, and two sources are two

    Scenario: A trampler that hits a blocker and Bob, beside a second attacker, makes two gains
      Given Alice controls "Colossal Dreadmaw" with 1 lifelink counter
      And Alice controls "Child of Night"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Colossal Dreadmaw" and "Child of Night"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And combat damage is dealt
      Then Alice has 28 life
      And Alice gained life 2 times

  @cr:702.15f
  Rule: A second lifelink adds nothing

    Scenario: The life is gained once
      Given Alice controls "Child of Night"
      When Alice applies the effect "Target creature gains lifelink until end of turn." targeting "Child of Night"
      And Alice attacks Bob with "Child of Night"
      And combat damage is dealt
      Then Alice has 22 life
