Feature: Essence Flux

  @ruling:essence-flux:128e9bee @cr:400.7
  Rule: The Spirit check is made after the return

    Scenario: A Clone that comes back as a Spirit gets the counter
      Given Bob controls "Grizzly Bears" and "Chapel Geist"
      And Alice has "Clone" and "Essence Flux" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Grizzly Bears"
      And Alice casts and resolves "Essence Flux" targeting "Clone"
      And Alice copies "Chapel Geist"
      Then "Clone" has 1 +1/+1 counter

  @ruling:essence-flux:a23731dc @cr:400.7 @cr:704.5m
  Rule: Attachments and counters are lost

    Scenario: The Bears come back bare
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Essence Flux" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Essence Flux" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/2
      And Alice has "Holy Strength" in graveyard
      And "Bonesplitter" is not attached

  @ruling:essence-flux:6e92d298 @cr:111.8
  Rule: A token does not return

    Scenario: The Spirit token is gone
      Given Alice controls 1 1/1 white Spirit creature token
      And Alice has "Essence Flux" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Essence Flux" targeting the "Spirit" token
      Then Alice controls no creatures

  @ruling:essence-flux:417fe659 @cr:712.14
  Rule: A double-faced card returns front face up

    Scenario: The Aberration is a Delver again
      Given Alice controls "Insectile Aberration"
      And Alice has "Essence Flux" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Essence Flux" targeting "Insectile Aberration"
      Then "Delver of Secrets" is 1/1
