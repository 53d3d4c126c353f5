Feature: Chasm Skulker

  @ruling:chasm-skulker:9708ad56 @cr:121.2
  Rule: Each card drawn is a trigger

    Scenario: Divination gives two counters
      Given Alice controls "Chasm Skulker"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then "Chasm Skulker" has triggered 2 times
      And "Chasm Skulker" is 3/3

  @ruling:chasm-skulker:cdb507bf @cr:704.8 @cr:704.5q
  Rule: Killed by -1/-1 counters, it remembers its +1/+1 counters

    Scenario: Two Squids from two counters
      Given Alice controls "Chasm Skulker" with 2 +1/+1 counters
      When Bob applies the effect "Put three -1/-1 counters on target creature." targeting "Chasm Skulker"
      And the stack resolves
      Then Alice controls 2 Squid tokens
