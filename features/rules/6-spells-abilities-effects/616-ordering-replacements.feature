Feature: 616 Interaction of replacement and prevention effects

  @cr:616.1 @cr:616.1e
  Rule: The affected player, or the affected object's controller, picks the order

    Scenario: Bob prevents before doubling and takes four
      Given Alice controls "Furnace of Rath"
      And Bob controls "Urza's Armor"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      And Bob applies "Urza's Armor" first
      Then Bob has 16 life

    Scenario: Bob doubles before preventing and takes five
      Given Alice controls "Furnace of Rath"
      And Bob controls "Urza's Armor"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      And Bob applies "Furnace of Rath" first
      Then Bob has 15 life

    Scenario: The creature's controller orders two effects that are both Alice's
      Given Alice controls "Furnace of Rath" and "Torbran, Thane of Red Fell"
      And Bob controls "Indomitable Ancients"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Indomitable Ancients"
      And Bob applies "Furnace of Rath" first
      Then "Indomitable Ancients" has 6 damage

  @cr:616.1
  Rule: The affected player orders an object's own effects along with all the others

    Scenario: An entering permanent's own effect and another permanent's can be applied in either order
      Given Alice controls "Spelunking"
      And Alice has "Azorius Guildgate" in hand
      When Alice plays "Azorius Guildgate"
      Then it is possible that "Azorius Guildgate" is tapped
      And it is possible that "Azorius Guildgate" is untapped

    Scenario: Bob applies the Pyromancer's granted doubling before Torbran's bonus
      Given a custom card:
        """
        Ember Brand {1}
        Artifact — Equipment
        Equipped creature has "If this creature would deal damage to a player, it deals double that damage to that player instead."
        """
      And Alice controls "Prodigal Pyromancer" and "Torbran, Thane of Red Fell"
      And Alice controls "Ember Brand" attached to "Prodigal Pyromancer"
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      And Bob applies "Prodigal Pyromancer" first
      Then Bob has 16 life

  @cr:616.1a
  Rule: A self-replacement goes first, with no choice

    Scenario: Galvanic Blast is raised to four before the Armor takes one off
      Given Alice controls 3 "Memnite"
      And Bob controls "Urza's Armor"
      And Alice has "Galvanic Blast" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Galvanic Blast" targeting Bob
      Then Bob has no choice to make
      And Bob has 17 life

  @cr:616.1b
  Rule: A change of who gets a permanent goes next

    Scenario: A gathered creature misses its caster's Grumgully
      Given Alice controls "Grumgully, the Generous"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Gather Specimens" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts and resolves "Gather Specimens"
      And Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is controlled by Bob
      And "Grizzly Bears" has no counters

  @cr:616.1c
  Rule: Becoming a copy goes before other arrival replacements

    @example:616.1f:2
    Scenario: Rusted Sentinel enters as an untapped Essence of the Wild
      Given Alice controls "Essence of the Wild"
      And Alice has "Rusted Sentinel" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rusted Sentinel"
      Then "Rusted Sentinel" is untapped, 6/6 and named "Essence of the Wild"

  @cr:616.1d
  Rule: Entering back face up goes before the remaining replacements

    Scenario: At night a Human arrives as a Werewolf and gets only the counter meant for non-Humans
      Given a custom card:
        """
        Village Banner {2}
        Artifact
        Each Human creature you control enters with an additional charge counter on it.
        """
      And it is night
      And Alice controls "Grumgully, the Generous" and "Village Banner"
      And Alice has "Village Watch" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Village Watch"
      Then "Village Watch" is transformed
      And "Village Watch" has 1 +1/+1 counter and no charge counters

  @cr:616.1f
  Rule: After each replacement only those that still fit are left

    @example:616.1f:1
    Scenario: Exile first leaves nothing for the Colossus to shuffle
      Given Alice controls "Darksteel Colossus"
      And Bob controls "Rest in Peace"
      When Alice applies the effect "Sacrifice a creature."
      And Alice applies "Rest in Peace" first
      Then "Darksteel Colossus" is in exile

    @example:616.1f:1
    Scenario: The shuffle first leaves nothing to exile
      Given Alice controls "Darksteel Colossus"
      And Bob controls "Rest in Peace"
      When Alice applies the effect "Sacrifice a creature."
      And Alice applies "Darksteel Colossus" first
      Then "Darksteel Colossus" is in Alice's library

  @cr:616.1g
  Rule: The outer event is modified before an event inside it

    @example:616.1g:1
    Scenario: Doubled Voices of All each get their own colour
      Given Alice controls "Doubling Season"
      And Alice controls "Voice of All" with black chosen
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Voice of All"
      And Alice chooses red
      And Alice chooses green
      Then Alice controls 1 token with protection from red
      And Alice controls 1 token with protection from green

  @cr:616.2
  Rule: One replacement can make another apply

    @example:616.2:1
    Scenario: Life gain becomes a draw and the draw becomes a return
      Given a custom card:
        """
        Scholar's Bargain {B}
        Enchantment
        If you would gain life, draw that many cards instead.
        """
      And Alice controls "Forbidden Crypt" and "Scholar's Bargain"
      And Alice has "Grizzly Bears" in graveyard
      When Alice applies the effect "You gain 1 life."
      Then Alice has 20 life
      And "Grizzly Bears" is in Alice's hand
      And Alice has 1 card in hand
