Feature: Croaking Counterpart

  @ruling:croaking-counterpart:53e751e3 @cr:707.9b
  Rule: Everything printed is copied apart from size, type and color

    Scenario: A flying Frog named Serra Angel
      Given Bob controls "Serra Angel" tapped with 1 +1/+1 counter
      And Alice has "Croaking Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Croaking Counterpart" targeting "Serra Angel"
      Then the "Serra Angel" token is 1/1, green and untapped
      And the "Serra Angel" token has flying
      And the "Serra Angel" token is not an Angel

  @ruling:croaking-counterpart:d06497fa @cr:707.9b @cr:111.3
  Rule: A token is copied as created, with the exceptions

    Scenario: A flying Spirit gives a flying Frog
      Given Bob controls 1 2/2 white Spirit creature token with flying
      And Alice has "Croaking Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Croaking Counterpart" targeting the "Spirit" token
      Then Alice controls 1 1/1 green Frog token with flying

  @ruling:croaking-counterpart:1e54b2cb @cr:707.3 @cr:707.9b
  Rule: A copy is copied as what it imitates, with the exceptions

    Scenario: A Clone of a Drake gives a flying Frog
      Given Bob controls "Wind Drake"
      And Alice has "Clone" and "Croaking Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Wind Drake"
      And Alice casts and resolves "Croaking Counterpart" targeting "Clone"
      Then the "Wind Drake" token is a 1/1 green Frog with flying
