Feature: Whir of Invention

  @ruling:whir-of-invention:4cd582db
  Rule: Tapping Equipment does not tap its wearer

    Scenario: The Bears stay untapped
      Given Alice controls "Grizzly Bears" and 3 "Island"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And the top of Alice's library is "Sol Ring"
      And Alice has "Whir of Invention" in hand
      When Alice casts and resolves "Whir of Invention" with X=1 tapping "Bonesplitter"
      And Alice chooses "Sol Ring"
      Then "Bonesplitter" is tapped
      And "Grizzly Bears" is untapped
      And "Sol Ring" is on the battlefield

  @ruling:whir-of-invention:43662c17 @cr:702.126a
  Rule: An artifact tapped for mana cannot also improvise

    Scenario: Mind Stone counts once and Ornithopter makes up the rest
      Given Alice controls "Mind Stone", "Ornithopter" and 3 "Island"
      And Alice has "Whir of Invention" in hand
      When Alice taps "Mind Stone" for mana
      Then Alice cannot cast "Whir of Invention" with X=2 tapping "Mind Stone"
      When Alice casts "Whir of Invention" with X=2 tapping "Ornithopter"
      Then "Whir of Invention" is on the stack

  @ruling:whir-of-invention:626871d9 @cr:702.126a
  Rule: Improvise pays only for the spell

    Scenario: Spare artifacts cannot pay for Mana Leak
      Given Bob has unlimited mana
      And Alice controls 4 "Ornithopter" and 3 "Island"
      And Alice has "Whir of Invention" in hand
      And Bob has "Mana Leak" in hand
      When Alice casts "Whir of Invention" with X=1 tapping the first "Ornithopter"
      And Bob casts and resolves "Mana Leak" targeting "Whir of Invention"
      Then "Whir of Invention" was countered
      And Alice controls 3 untapped artifacts

  @ruling:whir-of-invention:84d65567 @cr:702.126a
  Rule: Improvise pays no colored mana

    Scenario: A third Island is needed
      Given Alice controls 3 "Ornithopter" and 2 "Island"
      And Alice has "Whir of Invention" in hand
      And Alice has "Underground Sea" in hand
      Then Alice cannot cast "Whir of Invention" with X=1 for lack of mana
      When Alice plays "Underground Sea"
      Then Alice can cast "Whir of Invention" with X=1 tapping the first "Ornithopter"

  @ruling:whir-of-invention:41a63d59 @cr:702.126b
  Rule: Mana value is unchanged

    Scenario: It is five with two artifacts tapped
      Given Alice controls 2 "Ornithopter" and 3 "Island"
      And Alice has "Whir of Invention" in hand
      When Alice casts "Whir of Invention" with X=2 tapping 2 "Ornithopter"
      Then "Whir of Invention" has mana value 5

  @ruling:whir-of-invention:5d9436e7
  Rule: A tapped artifact keeps working

    Scenario: Bonesplitter still gives its bonus
      Given Alice controls "Grizzly Bears" and 3 "Island"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Whir of Invention" in hand
      When Alice casts "Whir of Invention" with X=1 tapping "Bonesplitter"
      Then "Bonesplitter" is tapped
      And "Grizzly Bears" is 4/2

  @ruling:whir-of-invention:367c075d @cr:702.126b
  Rule: Improvise can pay a tax

    Scenario: Sphere of Resistance pays for itself
      Given Alice controls "Sphere of Resistance" and 3 "Island"
      And the top of Alice's library is "Ornithopter"
      And Alice has "Whir of Invention" in hand
      When Alice casts and resolves "Whir of Invention" with X=0 tapping "Sphere of Resistance"
      And Alice chooses "Ornithopter"
      Then "Ornithopter" is on the battlefield

  @ruling:whir-of-invention:f67f93ed @cr:702.126b
  Rule: X is chosen first and artifacts then help pay

    Scenario: Two artifacts and four lands make X three
      Given Alice controls 2 "Ornithopter" and 5 "Island"
      And the top of Alice's library is "Darksteel Ingot"
      And Alice has "Whir of Invention" in hand
      When Alice casts and resolves "Whir of Invention" with X=3 tapping 2 "Ornithopter"
      And Alice chooses "Darksteel Ingot"
      Then "Darksteel Ingot" is on the battlefield
      And Alice controls 4 tapped lands
