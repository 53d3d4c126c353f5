Feature: Cackling Counterpart

  @ruling:cackling-counterpart:51599517 @cr:707.2 @cr:111.3
  Rule: A token is copied as it was created

    Scenario: A Soldier with a counter yields a plain Soldier
      Given Alice controls 1 1/1 white Soldier creature token called "recruit"
      And "recruit" has 1 +1/+1 counter
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "recruit"
      Then Alice controls 1 1/1 Soldier token

  @ruling:cackling-counterpart:33da557f @cr:707.3
  Rule: A copy is copied as what it imitates

    Scenario: A Clone of Hill Giant yields a Giant
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Cackling Counterpart" targeting "Clone"
      Then the "Hill Giant" token is 3/3

  @ruling:cackling-counterpart:09827851 @cr:707.2
  Rule: Only printed values are copied

    Scenario: Tapped, enchanted Bears give a fresh 2/2
      Given Alice controls "Grizzly Bears" tapped with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2 and untapped
