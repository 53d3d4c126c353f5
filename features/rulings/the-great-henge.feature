Feature: The Great Henge

  @ruling:the-great-henge:2a523026 @cr:601.2a
  Rule: The discount is measured with the Henge already out of the hand

    Scenario: Maro shrinks as the Henge is announced
      Given Alice controls "Maro" and 9 "Forest"
      And Alice has 3 cards in hand
      And Alice has "The Great Henge" in hand
      When Alice casts and resolves "The Great Henge"
      Then Alice controls 6 tapped lands

  @ruling:the-great-henge:262363ac @cr:609.3
  Rule: The card is drawn even if the creature has left

    Scenario: Bears killed in response still draw
      Given Alice controls "The Great Henge"
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:the-great-henge:9849edd2 @cr:601.2f
  Rule: Increases apply before the discount, and mana value is untouched

    Scenario: A big creature absorbs the tax too
      Given Alice controls "Ancient Brontodon" and "Sphere of Resistance"
      And Alice has "The Great Henge" in hand
      And Alice has unlimited mana
      Then "The Great Henge" would cost {G}{G}
      When Alice casts "The Great Henge"
      Then "The Great Henge" has mana value 9
      And "The Great Henge" is on the stack

  @ruling:the-great-henge:dbec6c40 @cr:118.7a
  Rule: The discount never touches the green mana

    Scenario: Nine power still leaves two green to pay
      Given Alice has "The Great Henge" in hand
      When "Ancient Brontodon" enters under Alice's control
      Then "The Great Henge" would cost {G}{G}

  @ruling:the-great-henge:f5368eec @cr:601.2f @cr:601.2g
  Rule: The cost is locked in before mana abilities are used

    Scenario: The creature that set the discount is sacrificed to pay
      Given Alice controls "Blood Pet" with 5 +1/+1 counters
      And Alice has "The Great Henge" in hand
      And Alice's mana pool is {G}{G}
      When Alice casts and resolves "The Great Henge", tapping "Blood Pet" for {B} while paying
      Then "The Great Henge" is on the battlefield
      And "Blood Pet" was sacrificed

  @ruling:the-great-henge:4805b684 @cr:601.2f @cr:601.2i
  Rule: Nobody can act between the announcement and the payment

    Scenario: Bob's first chance to kill the Wurm comes after three mana is paid
      Given Alice controls "Craw Wurm" and 9 "Forest"
      And Alice has "The Great Henge" in hand
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Alice casts "The Great Henge"
      Then Bob has no choice to make
      And Alice has priority
      And Alice controls 3 tapped lands
      When Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then "The Great Henge" is on the battlefield
      And Alice controls 3 tapped lands

    Scenario: Killed beforehand, the Wurm saves nothing
      Given Alice controls "Craw Wurm"
      And Alice has "The Great Henge" in hand
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then "The Great Henge" would cost {7}{G}{G}
