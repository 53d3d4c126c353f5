Feature: Chromatic Lantern

  @ruling:chromatic-lantern:b96a931b @cr:305.7
  Rule: Lands keep their own abilities and types

    Scenario: Wastes gains five colors and no land type
      Given Alice controls "Chromatic Lantern" and "Wastes"
      Then "Wastes" could produce {W}, {U}, {B}, {R}, {G} and {C}
      And "Wastes" has the type line "Basic Land"
