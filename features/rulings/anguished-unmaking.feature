Feature: Anguished Unmaking

  @ruling:anguished-unmaking:111f245e @cr:608.2b
  Rule: No life is lost if the target is gone

    Scenario: The Bears are bounced in response
      Given Bob controls "Grizzly Bears"
      And Alice has "Anguished Unmaking" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Anguished Unmaking" targeting "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice has "Anguished Unmaking" in graveyard
      And Alice has 20 life
