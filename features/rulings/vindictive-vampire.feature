Feature: Vindictive Vampire

  @ruling:vindictive-vampire:8fde08da
  Rule: The life it would gain comes too late for a player who is dealt lethal damage along with the creature

    Background:
      Given Alice controls "Vindictive Vampire" and "Grizzly Bears"
      And Bob has "Volcanic Fallout" in hand
      And Bob has unlimited mana

    Scenario: At 2 life Alice loses before the trigger can help
      Given Alice has 2 life
      When Bob casts and resolves "Volcanic Fallout"
      Then Alice has lost the game
      And Bob has 18 life

    Scenario: At 3 life she survives and drains Bob
      Given Alice has 3 life
      When Bob casts and resolves "Volcanic Fallout"
      Then Alice has 2 life
      And Bob has 17 life
