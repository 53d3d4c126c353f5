Feature: 612 Text-changing effects

  @cr:612.1
  Rule: A text change reaches the rules text and the type line

    @pending
    Scenario: Crusade reworded to green helps the Bears
      Given Alice controls "Crusade", "Grizzly Bears" and "Glory Seeker"
      And Alice has "Sleight of Mind" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sleight of Mind" targeting "Crusade"
      And Alice chooses white
      And Alice chooses green
      Then "Grizzly Bears" is 3/3
      And "Glory Seeker" is 2/2

    @pending
    Scenario: A Forest reworded to Island makes blue
      Given Alice controls "Forest"
      And Alice has "Magical Hack" in hand
      And Alice's mana pool is {U}
      When Alice casts and resolves "Magical Hack" targeting "Forest"
      And Alice chooses the type Forest
      And Alice chooses the type Island
      Then "Forest" has the type line "Basic Land — Island"
      And "Forest" could produce {U}

  @cr:612.2
  Rule: A word changes only where it has that meaning, never in a name

    @pending
    Scenario: Goblin King reworded to Bear keeps his name
      Given Alice controls "Goblin King" and "Grizzly Bears"
      And Alice has "Artificial Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Artificial Evolution" targeting "Goblin King"
      And Alice chooses the type Goblin
      And Alice chooses the type Bear
      Then "Goblin King" is a Bear and named "Goblin King"
      And "Grizzly Bears" is 3/3

  @cr:612.2a
  Rule: A reworded token-maker changes its tokens' type and name

    @pending
    Scenario: Dragon Fodder reworded to Elf makes Elves
      Given Alice has "Dragon Fodder" and "Artificial Evolution" in hand
      And Alice has unlimited mana
      When Alice casts "Dragon Fodder"
      And Alice casts and resolves "Artificial Evolution" targeting "Dragon Fodder"
      And Alice chooses the type Goblin
      And Alice chooses the type Elf
      Then Alice controls 2 Elf tokens named "Elf"
      And Alice controls no Goblin tokens

  @cr:612.3
  Rule: A granted ability is not part of the text

    @pending
    Scenario: Printed protection is reworded and granted protection is not
      Given Alice controls "White Knight" and "Grizzly Bears"
      And Alice has 2 "Sleight of Mind" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gains protection from black until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves the first "Sleight of Mind" targeting "White Knight"
      And Alice chooses black
      And Alice chooses red
      And Alice casts and resolves the second "Sleight of Mind" targeting "Grizzly Bears"
      And Alice chooses black
      And Alice chooses red
      Then "White Knight" has protection from red
      And "Grizzly Bears" has protection from black
      And "Grizzly Bears" does not have protection from red

  @cr:612.4
  Rule: A token's types and text can be reworded

    @pending
    Scenario: A Soldier token becomes a Goblin
      Given Alice controls "Goblin King"
      And Alice controls a 1/1 white Soldier creature token called "recruit"
      And Alice has "Artificial Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Artificial Evolution" targeting "recruit"
      And Alice chooses the type Soldier
      And Alice chooses the type Goblin
      Then "recruit" is a 2/2 Goblin
      And "recruit" is not a Soldier

  @cr:612.5
  Rule: Exchanging text boxes swaps all the rules text and nothing else

    @pending
    Scenario: The Bears fly and the Angel does not
      Given Alice controls "Grizzly Bears"
      And Bob controls "Serra Angel"
      When "Exchange of Words" enters under Alice's control
      And the stack resolves
      Then "Grizzly Bears" has flying and vigilance
      And "Grizzly Bears" is 2/2
      And "Serra Angel" has no abilities

  @cr:612.6
  Rule: Full text includes name, cost and size

    @pending
    Scenario: Volrath's Shapeshifter becomes the Angel it discards
      Given Alice controls "Volrath's Shapeshifter"
      And Alice has "Serra Angel" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Volrath's Shapeshifter"
      Then "Volrath's Shapeshifter" is 4/4, white and named "Serra Angel"
      And "Volrath's Shapeshifter" has flying and mana value 5

  @cr:612.7
  Rule: Spy Kit gives every nonlegendary creature name

    @pending
    Scenario: The wearer shares a name with the Giant and not with Isamaru
      Given Alice controls "Grizzly Bears" and "Spy Kit"
      And Bob controls "Hill Giant" and "Isamaru, Hound of Konda"
      And Alice has unlimited mana
      When Alice activates and resolves "Spy Kit" targeting "Grizzly Bears"
      Then "Grizzly Bears" is named "Hill Giant"
      And "Grizzly Bears" is not named "Isamaru, Hound of Konda"

  @cr:612.8
  Rule: Setting a name removes the old one

    Scenario: A renamed Isamaru can stand beside another
      Given Alice controls "Isamaru, Hound of Konda" called "old dog"
      And Alice has "Isamaru, Hound of Konda" called "new dog" in hand
      And Alice has "Witness Protection" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Witness Protection" targeting "old dog"
      And Alice casts and resolves "new dog"
      Then Alice controls 2 legendary creatures
      And "old dog" is not named "Isamaru, Hound of Konda"

  @cr:612.10
  Rule: Splice adds text after the spell's own

    Scenario: Lava Spike keeps its damage and gains Glacial Ray's
      Given Bob controls "Grizzly Bears"
      And Alice has "Lava Spike" and "Glacial Ray" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lava Spike" using "Glacial Ray" targeting Bob and "Grizzly Bears"
      Then Bob has 17 life
      And "Grizzly Bears" is in Bob's graveyard
      And "Glacial Ray" is in Alice's hand
