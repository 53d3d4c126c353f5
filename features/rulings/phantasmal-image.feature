Feature: Phantasmal Image

  @ruling:phantasmal-image:c140afb0 @cr:707.2
  Rule: It copies the printed card and adds its type

    Scenario: It is an untapped 2/2 Bear Illusion
      Given Bob controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Phantasmal Image" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Phantasmal Image"
      And Alice copies "Grizzly Bears"
      Then "Phantasmal Image" is an untapped 2/2 Bear Illusion

  @ruling:phantasmal-image:c756d04e @cr:707.9a @cr:707.9b
  Rule: Its type and its weakness are copiable

    Scenario: A Clone of it dies to Giant Growth
      Given Bob controls "Grizzly Bears"
      And Alice has "Phantasmal Image", "Clone" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Phantasmal Image"
      And Alice copies "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies "Phantasmal Image"
      Then "Clone" is an Illusion
      When Alice casts and resolves "Giant Growth" targeting "Clone"
      Then "Clone" was sacrificed

  @ruling:phantasmal-image:b873b495 @cr:707.3
  Rule: Copying a copy gives the original

    Scenario: A Clone of Hill Giant passes the Giant on
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Phantasmal Image" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Phantasmal Image"
      And Alice copies "Clone"
      Then "Phantasmal Image" is named "Hill Giant" and 3/3

  @ruling:phantasmal-image:5d80860c @cr:707.2
  Rule: Copying a token does not make it a token

    Scenario: It is a Beast card
      Given Bob controls 1 3/3 green Beast creature token
      And Alice has "Phantasmal Image" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Phantasmal Image"
      And Alice copies the "Beast" token
      Then "Phantasmal Image" is a 3/3 green Beast
      And "Phantasmal Image" is not a token

  @ruling:phantasmal-image:105dfd6b @cr:707.5
  Rule: The copied entry abilities work

    Scenario: As Elvish Visionary it draws
      Given Bob controls "Elvish Visionary"
      And Alice has "Phantasmal Image" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Phantasmal Image"
      And Alice copies "Elvish Visionary"
      Then Alice has 1 card in hand
      And "Phantasmal Image" is named "Elvish Visionary"

  @ruling:phantasmal-image:c046aaa3 @cr:614.12a
  Rule: It cannot copy a creature entering with it

    Scenario: Only the older creature is on offer
      Given Bob controls "Grizzly Bears"
      When "Phantasmal Image" and "Hill Giant" enter together under Alice's control
      Then Alice cannot copy "Hill Giant"
      And Alice can copy "Grizzly Bears"
