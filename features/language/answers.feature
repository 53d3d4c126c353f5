Feature: When sentences answer the game's questions

  Background:
    Given Alice has unlimited mana

  Rule: Objects and players are chosen by name

    Scenario: Naming what to copy says yes to the may
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Clone" in hand
      When Alice casts and resolves "Clone"
      Then Alice must choose from "Grizzly Bears" and "Hill Giant"
      And Alice can copy "Grizzly Bears"
      And Alice cannot copy "Clone"
      When Alice chooses "Hill Giant"
      Then "Clone" is 3/3

    Scenario: Nothing says no to it
      Given Bob controls "Grizzly Bears"
      And Alice has "Clone" in hand
      When Alice casts and resolves "Clone"
      And Alice chooses nothing
      Then "Clone" died

    Scenario: A target does not answer the may that comes on resolution
      Given Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has "Gravedigger" in hand
      When Alice casts and resolves "Gravedigger"
      Then Alice cannot target "Gravedigger"
      When Alice targets "Hill Giant"
      Then it is possible that "Hill Giant" is in Alice's hand
      And it is possible that "Hill Giant" is in Alice's graveyard
      And "Grizzly Bears" is in Alice's graveyard

    Scenario: Each verb waits for its own question
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Bob has "Forest" and "Shock" in hand
      When Alice applies the effect "Target player discards a card, then sacrifices a creature."
      And Alice targets Bob
      And Bob sacrifices "Hill Giant"
      Then "Hill Giant" was sacrificed
      And it is possible that "Forest" was discarded
      And it is possible that "Shock" was discarded

    Scenario: A discard is chosen
      Given Bob has "Forest" and "Shock" in hand
      When Alice applies the effect "Each opponent discards a card."
      And Bob discards "Shock"
      Then Bob has "Forest" in hand

    Scenario: The legend rule is answered straight after the Givens
      Given Alice controls 2 "Isamaru, Hound of Konda"
      When Alice keeps the second "Isamaru"
      Then the first "Isamaru" is in Alice's graveyard

    Scenario: A question with one answer lets a later answer by
      Given Alice controls "Soul Warden"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Sacrifice a creature. Then choose a creature an opponent controls. Tap it."
      And Alice chooses "Hill Giant"
      Then "Soul Warden" was sacrificed
      And "Hill Giant" is tapped

    Scenario: Naming what pays says yes to paying
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "You may sacrifice a creature. If you do, you gain 4 life."
      And Alice sacrifices "Hill Giant"
      Then Alice has 24 life

    Scenario: One list answers each instance of the word target
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Tap target creature. Destroy target creature."
      And Alice targets "Hill Giant" and "Grizzly Bears"
      Then "Hill Giant" is tapped
      And "Grizzly Bears" died

    Scenario: New targets are turned down
      Given Alice has "Shock" and "Twincast" in hand
      When Alice casts "Shock" targeting Bob
      And Alice casts and resolves "Twincast" targeting "Shock"
      And Alice keeps the targets
      Then Bob has 16 life

    Scenario: Choosing does for changing targets
      Given Alice has "Shock" and "Twincast" in hand
      When Alice casts "Shock" targeting Bob
      And Alice casts and resolves "Twincast" targeting "Shock"
      And Alice chooses Alice
      Then Alice has 18 life

  Rule: Yes and no answer a may or an unless

    Scenario: The source says which may is meant
      Given Alice controls "Soul's Attendant" called "early" and "Soul's Attendant" called "late"
      When "Grizzly Bears" enters under Bob's control
      And Alice orders "early" to resolve first
      And the stack resolves
      And Alice chooses yes for "late"
      Then it is possible that Alice has 21 life
      And it is possible that Alice has 22 life

    Scenario: One may is one question
      Given Alice controls 2 "Soul's Attendant"
      When "Grizzly Bears" enters under Bob's control
      And the stack resolves
      And Alice chooses no
      And Alice chooses yes
      Then Alice has 21 life

    Scenario Outline: A spell is countered or not as its controller <answer>
      Given Alice has "Shock" in hand
      And Bob has "Mana Leak" in hand
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts and resolves "Mana Leak" targeting "Shock"
      And Alice <answer>
      Then "Shock" <fate>

      Examples:
        | answer   | fate              |
        | pays     | was not countered |
        | declines | was countered     |

    Scenario: An offer to cast is declined unless a step takes it up
      Given Alice has "Bloodbraid Elf" in hand
      And the top of Alice's library is "Shock"
      When Alice casts and resolves "Bloodbraid Elf"
      Then "Shock" was not cast
      And the bottom of Alice's library is "Shock"

    Scenario: A card's name takes up an offer to cast its copy
      Given Alice has "Shock" in graveyard
      When Alice applies the effect "Exile target instant card from your graveyard. Copy it. You may cast the copy without paying its mana cost." targeting "Shock"
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life
      And "Shock" is in exile

  Rule: Colors, numbers, modes, types, names and options are chosen by their words

    Scenario: A mana symbol answers for its color
      When "Voice of All" enters under Alice's control
      And Alice chooses {R}
      Then "Voice of All" has protection from red

    Scenario: Several mana at once
      When Alice applies the effect "Add two mana in any combination of colors."
      And Alice chooses {B}{G}
      Then Alice's mana pool is {B}{G}

    Scenario: A number
      Given Alice has "Blaze" in hand
      When Alice casts and resolves "Blaze" targeting Bob
      And Alice chooses 3
      Then Bob has 17 life

    Scenario: Modes that were left out
      Given Alice has "Healing Salve" in hand
      When Alice casts and resolves "Healing Salve"
      And Alice chooses mode 1
      And Alice targets Bob
      Then Bob has 23 life

    Scenario: A creature type
      Given Bob controls "Hill Giant"
      When "Engineered Plague" enters under Alice's control
      And Alice chooses the type Giant
      Then "Hill Giant" is 2/2

    Scenario: A card name
      Given Alice controls "Prodigal Sorcerer"
      When "Pithing Needle" enters under Bob's control
      And Bob chooses the name "prodigal sorcerer"
      Then Alice cannot activate "Prodigal Sorcerer"

    Scenario: A question with endless answers can be left open by the last Then
      When "Pithing Needle" enters under Bob's control
      Then Bob can choose the name "Shock"

    Scenario: A printed option
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains your choice of flying or first strike until end of turn." targeting "Grizzly Bears"
      And Alice chooses the option "strike"
      Then "Grizzly Bears" has first strike
      And "Grizzly Bears" does not have flying

  Rule: Orders are given from the front

    Scenario: One trigger is placed and the rest stay open
      Given Alice controls "Soul Warden", "Essence Warden" and "Soul's Attendant"
      When "Grizzly Bears" enters under Bob's control
      And Alice orders "Essence Warden" to resolve first
      Then it is possible that the stack is the triggered ability of "Essence Warden", the triggered ability of "Soul Warden" and the triggered ability of "Soul's Attendant"
      When the triggered ability of "Essence Warden" resolves
      Then Alice has 21 life

    Scenario Outline: Replacement effects give <counters> counters
      Given Alice controls "Hardened Scales", "Doubling Season" and "Grizzly Bears"
      When Alice applies the effect "Put a +1/+1 counter on each creature."
      Then Alice can apply "Hardened Scales" first
      And Alice cannot apply "Grizzly Bears" first
      When Alice applies <order>
      Then "Grizzly Bears" has <counters> +1/+1 counters

      Examples:
        | order                                     | counters |
        | "Hardened Scales" first                   | 4        |
        | "Doubling Season", then "Hardened Scales" | 3        |

    Scenario: Cards are kept on top and put in order
      Given the top of Alice's library is "Forest", "Island", "Shock"
      When Alice applies the effect "Scry 3."
      And Alice keeps "Forest" and "Shock" on top
      And Alice orders "Shock" and "Forest" from the top
      Then the top of Alice's library is "Shock" and "Forest"
      And the bottom of Alice's library is "Island"

    Scenario: Nothing is kept on top
      Given the top of Alice's library is "Forest"
      When Alice applies the effect "Surveil 1."
      And Alice keeps nothing on top
      Then "Forest" is in Alice's graveyard

    Scenario: One card is put on the bottom
      Given the top of Alice's library is "Forest"
      When Alice applies the effect "Scry 1."
      And Alice puts "Forest" on the bottom
      Then the bottom of Alice's library is "Forest"

    Scenario: Timestamps are put in order
      Given Alice controls "Grizzly Bears"
      When "Humility" and "Levitation" enter together under Alice's control
      And Alice orders "Humility" from the earliest
      Then "Grizzly Bears" has flying

  Rule: Damage is shared out by amounts

    Scenario: Combat damage with trample
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And combat damage is dealt
      Then Alice cannot assign 1 damage to "Grizzly Bears" and 5 damage to Bob
      When Alice assigns 3 damage to "Grizzly Bears" and 3 damage to Bob
      Then Bob has 17 life

    Scenario: A trigger's division names its targets
      Given Bob controls "Hill Giant"
      When "Inferno Titan" enters under Alice's control
      And Alice assigns 2 damage to "Hill Giant" and 1 damage to Bob
      And the stack resolves
      Then "Hill Giant" has 2 damage
      And Bob has 19 life

  Rule: Chance is answered like a choice

    Scenario: Flips
      When Alice applies the effect "Flip a coin. If you win the flip, you gain 5 life."
      And Alice wins the flip
      And Alice applies the effect "Flip a coin. If you win the flip, you gain 5 life."
      And Alice loses the flip
      Then Alice has 25 life

    Scenario: A roll
      When Alice applies the effect "Roll a d20. You gain life equal to the result."
      And Alice rolls 17
      Then Alice has 37 life

    Scenario: A random pick
      Given Bob has "Forest" and "Shock" in hand
      When Alice applies the effect "Each opponent discards a card at random."
      And "Shock" is picked at random
      Then Bob has "Forest" in hand

  Rule: Questions that nobody answers are played out every way

    Scenario: What does not matter is left unsaid
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Each opponent sacrifices a creature."
      Then Alice has no choice to make
      And Bob controls 1 creature
      And it is possible that "Hill Giant" died
      And it is possible that "Grizzly Bears" died

    Scenario: Interchangeable triggers are not put in every order
      Given Alice controls 12 "Soul Warden"
      When "Grizzly Bears" enters under Bob's control
      And the stack resolves
      Then Alice has 32 life

    Scenario: Games that end up equal are merged
      When Alice applies the effect "Flip a coin. If you win the flip, you gain 1 life. Flip a coin. If you win the flip, you gain 1 life."
      Then it is possible that Alice has 21 life
      And it is possible that Alice gained life 2 times

    Scenario: A question with too many answers is settled
      When "Pithing Needle" enters under Alice's control
      And Alice takes any one answer
      Then "Pithing Needle" is on the battlefield

  Rule: An answer outside the question's options cannot be given

    Scenario: Too few, too many and the wrong objects are refused
      Given Alice has "Shock", "Opt" and "Forest" in hand
      And Alice controls "Grizzly Bears"
      When Alice applies the effect "Discard two cards."
      Then Alice can discard "Shock" and "Opt"
      And Alice cannot discard "Shock", "Opt" and "Forest"
      And Alice cannot discard "Shock" and "Grizzly Bears"

    Scenario: A die that is left open shows its lowest and its highest number
      When Alice applies the effect "Roll a d6. You gain life equal to the result."
      Then it is possible that Alice has 21 life
      And it is possible that Alice has 26 life

  Rule: Every legal answer to an open question is played

    Scenario: Each number of cards that may be kept is played
      Given the top of Alice's library is "Shock", "Opt"
      When Alice applies the effect "Surveil 2."
      Then it is possible that Alice has no cards in graveyard
      And it is possible that Alice has 1 card in graveyard
      And it is possible that Alice has 2 cards in graveyard
      And it is possible that the top of Alice's library is "Opt", "Shock"
      And it is possible that the top of Alice's library is "Shock", "Opt"

    Scenario: A choice of up to one is played with none and with each
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Tap up to one target creature."
      Then it is possible that Bob controls no tapped creatures
      And it is possible that "Grizzly Bears" is tapped
      And it is possible that "Hill Giant" is tapped

    Scenario: Every division of combat damage is played
      Given Alice controls "Hill Giant"
      And Bob controls "Wall of Stone" and "Wall of Ice"
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Wall of Stone" and "Wall of Ice"
      And combat damage is dealt
      Then it is possible that "Wall of Stone" has 0 damage
      And it is possible that "Wall of Stone" has 1 damage
      And it is possible that "Wall of Stone" has 2 damage
      And it is possible that "Wall of Stone" has 3 damage

    Scenario: Namesakes that differ in an attachment are both tried
      Given Alice controls 2 "Grizzly Bears"
      And Alice controls "Flight" attached to the second "Grizzly Bears"
      When Alice applies the effect "Sacrifice a creature."
      Then it is possible that "Flight" is on the battlefield
      And it is possible that "Flight" is in Alice's graveyard

    Scenario: Namesakes that differ in being tapped are both tried
      Given Alice controls "Grizzly Bears" and "Grizzly Bears" tapped
      When Alice applies the effect "Sacrifice a creature."
      Then it is possible that Alice controls 1 tapped creature
      And it is possible that Alice controls no tapped creatures

    Scenario: Games that differ only in an effect's timestamp are kept apart
      Given a custom card:
        """
        Red Wash {1}
        Enchantment
        All creatures are red.
        """
      And a custom card:
        """
        Blue Wash {1}
        Enchantment
        All creatures are blue.
        """
      And Alice controls "Grizzly Bears"
      When "Red Wash" and "Blue Wash" enter together under Alice's control
      Then it is possible that "Grizzly Bears" is red
      And it is possible that "Grizzly Bears" is blue

    Scenario: Games that differ only in the order of two resolved effects are kept apart
      Given a custom card:
        """
        Red Herald {1}
        Creature — Human
        At the beginning of your end step, Bears you control become red until end of turn.
        1/1
        """
      And a custom card:
        """
        Blue Herald {1}
        Creature — Human
        At the beginning of your end step, Bears you control become blue until end of turn.
        1/1
        """
      And Alice controls "Grizzly Bears", "Red Herald" and "Blue Herald"
      When the game moves to the end step
      And the stack resolves
      Then it is possible that "Grizzly Bears" is red
      And it is possible that "Grizzly Bears" is blue

  Rule: Games are merged, and answers skipped, only where nothing could tell them apart

    Scenario: Namesakes that differ in a lasting effect are both tried
      Given Alice controls "Grizzly Bears" and "Grizzly Bears" called "cub"
      When Alice applies the effect "Regenerate target creature." targeting "cub"
      And Alice applies the effect "Sacrifice a creature."
      And Alice applies the effect "Destroy all creatures."
      Then it is possible that Alice controls 1 creature
      And it is possible that Alice controls no creatures

    Scenario: Tokens that differ only in a delayed trigger are both tried
      When Alice applies the effect "Create a 1/1 white Soldier creature token."
      And Alice applies the effect "Create a 1/1 white Soldier creature token. Exile it at the beginning of the next end step."
      And Alice applies the effect "Sacrifice a creature."
      And the game moves to the end step
      And the stack resolves
      Then it is possible that Alice controls 1 creature
      And it is possible that Alice controls no creatures

    Scenario: Tokens that differ only in being a spell's target are both tried
      Given Alice controls 2 1/1 white Soldier creature tokens
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting the second "Soldier" token
      And Alice applies the effect "Sacrifice a creature."
      And the stack resolves
      Then it is possible that Alice controls 1 creature
      And it is possible that Alice controls no creatures

    Scenario: Every pair of modes is tried
      Given a custom card:
        """
        Fork Crier {2}
        Creature — Human
        When this creature enters, choose two —
        • You gain 1 life.
        • You gain 2 life.
        • You gain 4 life.
        1/1
        """
      When "Fork Crier" enters under Alice's control
      And the stack resolves
      Then it is possible that Alice has 23 life
      And it is possible that Alice has 25 life
      And it is possible that Alice has 26 life

    Scenario: Every pair of cards is tried, with namesakes taken once or twice
      Given Alice has 2 "Forest", "Shock" and "Opt" in hand
      When Alice applies the effect "Discard two cards."
      Then Alice has 2 cards in graveyard
      And it is possible that Alice has 2 land cards in graveyard
      And it is possible that Alice has 1 land card in graveyard
      And it is possible that Alice has no land cards in graveyard

    Scenario: Every new target for a copy is tried
      Given Bob controls "Wall of Stone"
      And Alice has "Shock" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice casts and resolves "Twincast" targeting "Shock"
      Then it is possible that Bob has 16 life
      And it is possible that Alice has 18 life
      And it is possible that "Wall of Stone" has 2 damage
