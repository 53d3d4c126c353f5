Feature: Colors

  @cr:105.1 @cr:105.4
  Rule: There are five colors, and a choice of color is among them

    Scenario: Voice of All may name any of the five
      Given Alice has "Voice of All" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Voice of All"
      Then Alice can choose white
      And Alice can choose blue
      And Alice can choose black
      And Alice can choose green
      And Alice cannot choose {C}
      When Alice chooses red
      Then "Voice of All" has protection from red

    Scenario: All colors means those five
      Given Alice controls "Transguild Courier"
      Then "Transguild Courier" is white, blue, black, red and green

  @cr:105.2
  Rule: Color comes from the mana cost unless an ability defines it

    Scenario: Ghostfire is colorless despite its red symbol
      Given Alice has "Ghostfire" and "Lightning Bolt" in hand
      Then "Ghostfire" is colorless
      And "Lightning Bolt" is red

  @cr:105.2a @cr:105.2b @cr:105.2c
  Rule: Monocolored is one color, multicolored is more and colorless is none

    Scenario: Ultimate Price can hit only the one-colored creature
      Given Bob controls "Grizzly Bears", "Watchwolf" and "Ornithopter"
      And Alice has "Ultimate Price" in hand
      And Alice has unlimited mana
      Then Alice can cast "Ultimate Price" targeting "Grizzly Bears"
      And Alice cannot cast "Ultimate Price" targeting "Watchwolf"
      And Alice cannot cast "Ultimate Price" targeting "Ornithopter"
      And "Watchwolf" is multicolored
      And "Ornithopter" is colorless

  @cr:105.2a @cr:105.2b @cr:105.2c
  Rule: One color is monocolored, two or more multicolored, and none colorless

    Scenario: Each spell can target only its own kind of creature
      Given Bob controls "Ornithopter", "Grizzly Bears", "Watchwolf" and "Rhox War Monk"
      And Alice has "Ultimate Price" in hand
      And Alice has unlimited mana
      Then Alice can cast "Ultimate Price" targeting "Grizzly Bears"
      And Alice cannot cast "Ultimate Price" targeting "Ornithopter"
      And Alice cannot cast "Ultimate Price" targeting "Watchwolf"
      When Alice applies the effect "Tap all multicolored creatures."
      Then "Watchwolf" is tapped
      And "Rhox War Monk" is tapped
      And "Grizzly Bears" is untapped
      And "Ornithopter" is untapped

  @cr:105.3
  Rule: A new color replaces the old unless it is added

    Scenario: Cerulean Wisps takes away green
      Given Alice controls "Grizzly Bears"
      And Alice has "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cerulean Wisps" targeting "Grizzly Bears"
      Then "Grizzly Bears" is blue
      And "Grizzly Bears" is not green

    Scenario: Indigo Faerie leaves green in place
      Given Alice controls "Grizzly Bears" and "Indigo Faerie"
      And Alice has unlimited mana
      When Alice activates and resolves "Indigo Faerie" targeting "Grizzly Bears"
      Then "Grizzly Bears" is blue and green

    Scenario: Moonlace removes every color
      Given Alice controls "Watchwolf"
      And Alice has "Moonlace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Moonlace" targeting "Watchwolf"
      Then "Watchwolf" is colorless

  @cr:105.3
  Rule: A color that is added joins the others, even if it is one of them

    Scenario: Watchwolf made green and blue as well has three colors
      Given Alice controls "Watchwolf"
      When Alice applies the effect "Target creature becomes green in addition to its other colors until end of turn." targeting "Watchwolf"
      And Alice applies the effect "Target creature becomes blue in addition to its other colors until end of turn." targeting "Watchwolf"
      Then "Watchwolf" is green, white and blue

  @cr:105.5
  Rule: A color pair is exactly two colors

    @pending
    Scenario: Niv-Mizzet finds the two-colored card only
      Given the top of Alice's library is "Watchwolf", "Woolly Thoctar", "Grizzly Bears"
      And Alice has "Niv-Mizzet Reborn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Niv-Mizzet Reborn"
      Then "Watchwolf" is in Alice's hand
      And Alice has 1 card in hand

  @cr:105.2a
  Rule: A monocolored object has exactly one color

    Scenario: Neither Watchwolf nor Ornithopter is destroyed with the Bears
      Given Bob controls "Watchwolf", "Ornithopter" and "Grizzly Bears"
      When Alice applies the effect "Destroy all monocolored creatures."
      Then "Grizzly Bears" died
      And Bob controls "Watchwolf" and "Ornithopter"
