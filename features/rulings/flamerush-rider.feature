Feature: Flamerush Rider

  @ruling:flamerush-rider:be060513 @cr:508.4
  Rule: The token may attack someone else

    Scenario: It goes at Carol
      Given the players are Alice, Bob and Carol
      And Alice controls "Flamerush Rider" and "Grizzly Bears"
      When Alice attacks Bob with "Flamerush Rider" and "Grizzly Bears"
      And the stack resolves
      And Alice chooses Carol
      And combat ends
      Then Bob has 15 life
      And Carol has 18 life

  @ruling:flamerush-rider:0347c948 @cr:707.2 @cr:111.3
  Rule: A token is copied as it was created

    Scenario: A Soldier with a counter yields a plain Soldier
      Given Alice controls "Flamerush Rider"
      And Alice controls 1 1/1 white Soldier creature token called "recruit"
      And "recruit" has 1 +1/+1 counter
      When Alice attacks Bob with "Flamerush Rider" and "recruit"
      And the stack resolves
      Then Alice controls 1 attacking 1/1 Soldier token

  @ruling:flamerush-rider:d139eac7 @cr:603.7c
  Rule: Extra tokens are exiled too

    Scenario: Both doubled tokens go
      Given Alice controls "Flamerush Rider", "Grizzly Bears" and "Parallel Lives"
      When Alice attacks Bob with "Flamerush Rider" and "Grizzly Bears"
      And combat ends
      Then Bob has 11 life
      And Alice controls no tokens
