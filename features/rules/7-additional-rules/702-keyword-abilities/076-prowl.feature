Feature: Prowl

  @cr:702.76a
  Rule: Prowl is open after combat damage by a creature that shares a type

    Scenario: A Rogue's hit opens it
      Given Alice controls "Syndicate Enforcer"
      And Alice has "Latchkey Faerie" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Syndicate Enforcer"
      And combat ends
      Then "Latchkey Faerie" would cost {2}{U} using prowl
      When Alice casts and resolves "Latchkey Faerie" using prowl
      And Alice declines
      Then Alice has 1 card in hand

    Scenario: A Bear's hit does not
      Given Alice controls "Grizzly Bears"
      And Alice has "Latchkey Faerie" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Alice cannot cast "Latchkey Faerie" using prowl
      And "Latchkey Faerie" has prowl
