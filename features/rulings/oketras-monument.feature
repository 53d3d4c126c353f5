Feature: Oketra's Monument

  @ruling:oketras-monument:a0c4414a @cr:601.2f
  Rule: The discount follows increases and leaves mana value alone

    Scenario: It cancels a tax on Isamaru
      Given Alice controls "Sphere of Resistance"
      And Alice has "Isamaru, Hound of Konda" in hand
      And Alice has unlimited mana
      When "Oketra's Monument" enters under Alice's control
      Then "Isamaru, Hound of Konda" would cost {W}
      When Alice casts "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" has mana value 1
