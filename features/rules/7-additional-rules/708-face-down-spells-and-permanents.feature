Feature: Face-down spells and permanents

  @cr:708.1 @cr:708.2
  Rule: A face-down object has only what the effect that hid it lists

    Scenario: A morphed Bulvox is a nameless colorless 2/2
      Given Alice has "Titanic Bulvox" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Titanic Bulvox" face down
      Then "Titanic Bulvox" is 2/2, colorless and face down
      And "Titanic Bulvox" has no name, no abilities and mana value 0

  @cr:708.2a
  Rule: A permanent turned face down is a blank 2/2 creature by default

    Scenario: Backslide hides the Lorian
      Given Bob controls "Branchsnap Lorian"
      And Alice has "Backslide" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Backslide" targeting "Branchsnap Lorian"
      Then "Branchsnap Lorian" is 2/2 and face down
      And "Branchsnap Lorian" has the type line "Creature"
      And "Branchsnap Lorian" does not have trample

  @cr:708.2a @cr:712.16
  Rule: Turning creatures face down skips the double-faced ones

    Scenario: The Giant is turned and Delver is not
      Given Alice controls "Hill Giant" and "Delver of Secrets"
      When Alice applies the effect "Turn all creatures face down."
      Then "Hill Giant" is face down
      And "Delver of Secrets" is not face down

  @cr:708.2b
  Rule: A face-down permanent cannot be turned face down again

    Scenario: A disguised creature keeps its ward
      Given Alice has "Dog Walker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Dog Walker" face down
      And Alice applies the effect "Turn target creature face down." targeting "Dog Walker"
      Then "Dog Walker" is face down
      And "Dog Walker" has ward

  @cr:708.3
  Rule: A card put onto the battlefield face down has no entry abilities

    Scenario: A manifested Visionary draws nothing and a manifested Ghoul is untapped
      Given the top of Alice's library is "Elvish Visionary", "Diregraf Ghoul"
      When Alice applies the effect "Manifest the top card of your library."
      And Alice applies the effect "Manifest the top card of your library."
      And the stack resolves
      Then Alice controls 2 untapped creatures
      And Alice has no cards in hand

  @cr:708.4
  Rule: A spell cast face down is judged by its face-down characteristics

    Scenario: Meddling Mage does not stop the named card as a morph
      Given Bob controls "Meddling Mage" with the name "Titanic Bulvox" chosen
      And Alice has "Titanic Bulvox" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Titanic Bulvox"
      When Alice casts "Titanic Bulvox" face down
      Then "Titanic Bulvox" is colorless and on the stack
      When the stack resolves
      Then "Titanic Bulvox" is face down and on the battlefield

    Scenario: Steel Golem stops a land cast as a morph
      Given Alice controls "Steel Golem"
      And Alice has "Zoetic Cavern" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Zoetic Cavern" face down
      When Bob applies the effect "Destroy target creature." targeting "Steel Golem"
      And Alice casts "Zoetic Cavern" face down
      Then "Zoetic Cavern" is a colorless creature spell

  @cr:708.7
  Rule: A face-down permanent can be turned up, a face-down spell cannot

    Scenario: The Lorian must resolve first
      Given Alice has "Branchsnap Lorian" in hand
      And Alice has unlimited mana
      When Alice casts "Branchsnap Lorian" face down
      Then "Branchsnap Lorian" is face down and on the stack
      And Alice cannot turn "Branchsnap Lorian" face up
      When the stack resolves
      And Alice turns "Branchsnap Lorian" face up
      Then "Branchsnap Lorian" is 4/1

  @cr:708.8
  Rule: Turning face up keeps effects and is not entering

    Scenario: The Lorian keeps Giant Growth and Soul Warden sees nothing
      Given Alice controls "Branchsnap Lorian" and "Soul Warden"
      And "Branchsnap Lorian" is face down
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Branchsnap Lorian"
      And Alice turns "Branchsnap Lorian" face up
      Then "Branchsnap Lorian" is 7/4
      And "Soul Warden" has not triggered

  @cr:708.9
  Rule: A face-down object is revealed as it leaves

    Scenario: A bounced morph is shown
      Given Alice controls "Branchsnap Lorian"
      And "Branchsnap Lorian" is face down
      When Bob applies the effect "Return target creature to its owner's hand." targeting "Branchsnap Lorian"
      Then "Branchsnap Lorian" is in Alice's hand
      And "Branchsnap Lorian" was revealed

  @cr:708.9
  Rule: A face-down permanent is revealed as it leaves, and a face-up one is not

    Scenario: Only the morph is revealed on its way to hand
      Given Alice controls "Battering Craghorn" and "Grizzly Bears"
      And "Battering Craghorn" is face down
      When Alice applies the effect "Return all creatures to their owners' hands."
      Then "Battering Craghorn" was revealed
      And "Grizzly Bears" was not revealed

    Scenario: A face-down spell is not revealed by resolving
      Given Alice has "Battering Craghorn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battering Craghorn" face down
      Then "Battering Craghorn" was not revealed

  @cr:708.10
  Rule: A face-down permanent that becomes a copy shows it only when turned up

    Scenario: The Bulvox stays a 2/2 and is then opened as an Angel
      Given Alice controls "Titanic Bulvox" and "Serra Angel"
      And "Titanic Bulvox" is face down
      And Bob has "Break Open" in hand
      And Bob has unlimited mana
      When Bob applies the effect "Target creature becomes a copy of another target creature until end of turn." targeting "Titanic Bulvox" and "Serra Angel"
      Then "Titanic Bulvox" is 2/2
      And "Titanic Bulvox" does not have flying
      When Bob casts and resolves "Break Open" targeting "Titanic Bulvox"
      Then "Titanic Bulvox" is 4/4 and named "Serra Angel"

  @cr:708.11
  Rule: "As this is turned face up" happens during the turning

    Scenario: Hooded Hydra is never a 0/0
      Given Alice controls "Hooded Hydra"
      And "Hooded Hydra" is face down
      And Alice has unlimited mana
      When Alice turns "Hooded Hydra" face up
      Then "Hooded Hydra" is 5/5 and on the battlefield
      And the stack is empty

  @cr:708.12
  Rule: A revealed face-down permanent is read as the card it is

    @pending
    Scenario: The Shrieker opens a manifested Giant but not a manifested land
      Given Alice controls "Hauntwoods Shrieker"
      And Alice has unlimited mana
      And the top of Alice's library is "Forest", "Hill Giant"
      When Alice applies the effect "Manifest the top two cards of your library."
      And Alice activates and resolves "Hauntwoods Shrieker" targeting "Forest"
      And Alice activates and resolves "Hauntwoods Shrieker" targeting "Hill Giant"
      And Alice chooses yes
      Then "Forest" is face down
      And "Hill Giant" is 3/3

  @cr:708.5
  Rule: Only its controller can look at a face-down spell or permanent

    Scenario: Alice can look at her face-down spell and Bob cannot
      Given Alice has "Battering Craghorn" in hand
      And Alice has unlimited mana
      When Alice casts "Battering Craghorn" face down
      Then Alice can look at "Battering Craghorn"
      And Bob cannot look at "Battering Craghorn" because of rule 708.5

    Scenario: The owner of a stolen face-down creature can no longer look at it
      Given Alice controls "Battering Craghorn"
      And "Battering Craghorn" is face down
      When Bob applies the effect "Gain control of target creature." targeting "Battering Craghorn"
      Then Bob can look at "Battering Craghorn"
      And Alice cannot look at "Battering Craghorn" because of rule 708.5

  @cr:708.5
  Rule: Only the present controller may look at a face-down permanent

    Scenario: Alice looked at the card before she manifested it, and loses sight of it with control
      Given the top of Alice's library is "Hill Giant"
      When Alice applies the effect "Look at the top card of your library. Manifest the top card of your library."
      And Bob applies the effect "Gain control of target creature." targeting "Hill Giant"
      Then Bob can look at "Hill Giant"
      And Alice cannot look at "Hill Giant"
