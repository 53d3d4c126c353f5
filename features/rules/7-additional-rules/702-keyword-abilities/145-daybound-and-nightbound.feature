Feature: Daybound and nightbound

  @cr:702.145a @cr:702.145b
  Rule: A daybound permanent follows the night and nothing else

    Scenario: At night it enters transformed
      Given it is night
      And Alice has "Tavern Ruffian" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tavern Ruffian"
      Then "Tavern Ruffian" is transformed and 6/5

    Scenario: An effect can't transform it
      Given it is day
      And Alice controls "Tavern Ruffian"
      When Alice applies the effect "Transform target creature." targeting "Tavern Ruffian"
      Then "Tavern Ruffian" is 2/5

  @cr:702.145b
  Rule: A daybound card enters transformed only at night, and other double-faced cards never do

    Scenario: At night Delver enters on its front face and the Ruffian on its back
      Given it is night
      When "Delver of Secrets" and "Tavern Ruffian" enter together under Alice's control
      Then "Delver of Secrets" is not transformed
      And "Tavern Ruffian" is transformed

    Scenario: A daybound card that is discarded at night shows its front
      Given it is night
      And Alice has "Tavern Ruffian" in hand
      When Alice applies the effect "Discard a card."
      Then "Tavern Ruffian" is in Alice's graveyard and 2/5

  @cr:702.145c
  Rule: It turns over as soon as it is night

    Scenario: A turn without spells brings out the Smasher
      Given it is day
      And Alice controls "Tavern Ruffian"
      When the turn ends
      Then it is night
      And "Tavern Ruffian" is 6/5

  @cr:702.145d
  Rule: A daybound permanent starts the day

    Scenario: It becomes day when the Ruffian enters
      Given Alice has "Tavern Ruffian" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tavern Ruffian"
      Then it is day

  @cr:702.145e @cr:702.145f
  Rule: A nightbound permanent turns back as soon as it is day

    Scenario: Two spells bring the Ruffian back
      Given it is night
      And Alice controls "Tavern Smasher"
      And Alice has 2 "Ornithopter" in hand
      When Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Ornithopter"
      And the turn ends
      Then it is day
      And "Tavern Ruffian" is 2/5

  @cr:702.145g
  Rule: A nightbound permanent alone starts the night

    Scenario: It becomes night when the Smasher enters
      Given Alice has "Tavern Ruffian" in graveyard
      When Alice applies the effect "Return target creature card from your graveyard to the battlefield transformed." targeting "Tavern Ruffian"
      Then it is night
