mode: heist

cards:
  28: {text: "Very small, and very sharp."}
  29: {text: "A blue cylinder, enough for a whole room. The outlet is threaded."}
  31: {text: "Dr A. Lomax, green clearance."}

entries:
  401:
    - The window does not open. Below are the car park and your van, the thatched gatehouse, and
      thirty miles of pines. Far down the road a long car is parked with its lights off. Now and
      then its wipers take one stroke.
    - if: first
      say: “That’s not police,” says John. “Police couldn’t afford the tyres.”

  402:
    - “If you’re the porter, he isn’t done,” says Dr Lomax, not turning round. His green ID is on a
      cord, and the cord is tied inside his gown. Nobody is lifting that while he is awake.
    - The theatre has an air vent over the door behind you, and another by the window. He has placed himself
      directly under the second, for the breeze.
  29+402, 30+402: He would hear the hiss, and you would be asleep as soon as he was.

  412:
    - if: {in_stack: 31}
      then:
        - You untie the cord and ease the ID over his head. In his pocket is tomorrow’s list. It has
          four new donors on it, with no names yet, only the note “arriving overnight, per O.”
        - Nobody says anything. Alva counts the crew twice.
        - take: 31
      else: Dr Lomax sleeps with his hands still in the air, keeping them sterile.
    - His diary has him in this theatre every night but Thursday, when he has the opera.

  404:
    - if: {in_stack: 29}
      then:
        - Two big cylinders are chained to the rack. The small blue one is not.
        - take: 29
      else: The two that are left hold oxygen, and are chained up.
    - A notice says “Anaesthetic. In case of a leak, keep calm. It goes wherever the air goes, but
      it cannot get past charcoal. Remember the Christmas party.”

  405:
    - if: {in_stack: 92}
      then:
        - The man on the table is awake. “Abara,” he whispers. “I came for the sleep study. Two
          hundred a night.” His hair is white, and so are his eyelashes. The photograph on his
          wristband, taken at Easter, shows a man of thirty.
        - The bag at the end of his tube is filling with every colour there is.
        - take: 92
      else: “Is it morning?” whispers Mr Abara. “They said that I could go in the morning.”
    - if: {actor: chiu}
      say: >-
        Chiu takes his pulse like someone who has been a doctor, which she twice has. “There’s a
        woman up on H,” he tells her. “Somebody should get her out.”

hints:
  401:
    - Remember what is outside. In chapter 2 somebody will ask you where Ovin is.
  402:
    - You cannot take the ID while he is awake. Notice where he stands.
    - His air comes from the duct on B (204), which has hints of its own.
  404:
    - Take the anaesthetic, and remember the notice when you set the shutters on B (204).
  403:
    - Explore the tray for a scalpel. It bares the cables on C, and opens a blood bag.
