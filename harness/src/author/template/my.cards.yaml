# Your own cards, typed as they would be printed. Any file here whose name ends in .cards.yaml is read.
- name: Roadside Healer
  cost: "{2}{W}"
  type: Creature — Human Cleric
  pt: 1/4
  text: |
    When this creature enters, you gain 3 life.
