Feature: Ogre Slumlord

  @ruling:ogre-slumlord:c5c85407 @cr:611.3a
  Rule: Every Rat has deathtouch while it is there

    Scenario: Ravenous Rats have it until the Slumlord leaves
      Given Alice controls "Ogre Slumlord" and "Ravenous Rats"
      Then "Ravenous Rats" has deathtouch
      When Bob applies the effect "Exile target creature." targeting "Ogre Slumlord"
      Then "Ravenous Rats" does not have deathtouch
