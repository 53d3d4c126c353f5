Feature: The World Tree

  @ruling:the-world-tree:c11ceaa4 @cr:305.6
  Rule: Lands gain an ability and keep their own, with no new types

    Scenario: Wastes makes six types of mana and is no Forest
      Given Alice controls "The World Tree", "Wastes" and 3 "Island"
      And Alice has "Mountain" in hand
      When Alice plays "Mountain"
      Then "Wastes" could produce {W}, {U}, {B}, {R}, {G} and {C}
      And "Wastes" is not a Forest
