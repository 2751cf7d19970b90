levels:
  D:
    name: Surgery
    text: >-
      White tiles, and one enormous lamp. A surgeon stands with his gloved hands in the air,
      humming, waiting for a bag to fill. The tube runs from a man on the table, and it runs the
      wrong way. A green ID hangs round the surgeon’s neck. He is too absorbed to notice what goes
      on by the window, the instrument tray or the gas rack.
    height: 3
    color: blue
    art: art/levels/D.svg
    parts:
      cylinder, cylinder-label: {in_stack: 29}
      scalpel: {in_stack: 28}
      surgeon, draught, eyes-open: {showing: D}
      sleeping-surgeon, gas, gas-at-the-vent, eyes-shut: {showing: P}
      green-id: {in_stack: 31}
      clamp: {read: 415}
    locations:
      401: {name: Window, symbol: camera, x: 160, y: 62}
      402: {name: Surgeon, symbol: motion, x: 292, y: 448}
      403: {name: Instrument tray, symbol: network, x: 120, y: 448}
      404: {name: Gas rack, symbol: sound, x: 700, y: 412}
      405: {name: Patient, symbol: motion, x: 480, y: 425}
  P:
    replaces: D
    text: >-
      On D, a sweetish haze lies along the floor of the theatre. Dr Lomax has sat down in it with
      his legs straight out, like a child at a party. His green ID rises and falls on his chest.
    keep: [401, 403, 404]
    locations:
      412: {name: Sleeping surgeon, was: 402, x: 268, y: 262}
      415: {name: Sleeping patient, was: 405}

cards:
  28:
    name: Scalpel
    text: Fine enough to slip behind a cable, or to open a sealed bag.
    art: art/cards/28.svg
  29:
    name: Anaesthetic
    text: A blue cylinder, enough for a whole room. The outlet is threaded for a hose.
    art: art/cards/29.svg
  31:
    name: Security ID
    text: Dr A. Lomax, green clearance. It opens the gate in the lobby.
    art: art/cards/31.svg
  92:
    name: Notes on the patient
    text: >-
      Mr Abara came for a sleep study. He is thirty, and white to the eyelashes. Something is being
      drawn out of him, and his colour is going with it.
    art: art/cards/92.svg
    table: true

entries:
  401:
    - if: first
      then:
        - The window does not open. Below are the car park, the gatehouse and thirty miles of pines.
          Far down the road, a long car is parked with its lights off, where it has a view of your
          van.
        - “That’s not police,” says John. “Police couldn’t afford the tyres.”
      else: The long car has not moved. Now and then its wipers take one stroke.

  402:
    - if: first
      then:
        - “If you’re the porter, he isn’t done,” says Dr Lomax, not turning round. His green ID is
          on a cord, and the cord is tied inside his gown. Nobody is lifting that while he is awake.
        - He has placed himself directly under the air vent, for the breeze. It smells of the
          offices on B, toner and cat.
      else: >-
        Dr Lomax hums on, under the vent that brings his air from B. The ID is out of reach while he
        is awake.

  18+402: “Security stays below D,” says Dr Lomax, to the uniform. He keeps the ID.
  28+402: “We’re thieves,” says Ramon quietly, and you put it away. The man only needs to be asleep.
  29+402, 30+402: >-
    He would hear the hiss, and you would be asleep as soon as he was. Send it up to him through the
    air duct on B.
  19+402: “Not that one,” says Dr Lomax. “That one’s empty.” The cat’s claws go through your coat.
  22+402: He has a better one.

  412:
    - if: {in_stack: 31}
      then:
        - You untie the cord and ease the ID over his head. In his pocket is tomorrow’s list. It has
          four new donors on it, with no names yet, only the note “arriving overnight”.
        - Nobody says anything. Alva counts the crew twice.
        - take: 31
      else: Dr Lomax sleeps with his hands still in the air, keeping them sterile.

  403:
    - if: {in_stack: 28}
      then:
        - Clamps, tubing and a great many needles, but no thread and no dressings. Nobody is mended
          in this room. You take the only scalpel.
        - take: 28
      else: Needles, in order of size. The last is like a bicycle spoke.

  404:
    - if: {in_stack: 29}
      then:
        - Two big cylinders are chained to the rack. The small blue one is not, and is marked as
          anaesthetic. A notice says “NEVER open near the air intake on B. Remember the Christmas
          party.”
        - take: 29
      else: The two that are left hold oxygen, and are chained up.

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
        Chiu takes his pulse like someone who has been a doctor, which she twice has. He tells her
        everything. “That vent comes from the offices. Put the blue gas down a hose there, and he’d
        drop. And there’s a woman up on H. Somebody should get her out.”

  415:
    - if: first
      then:
        - The wristband says that Mr Abara came in for a sleep study, and he is having it at last.
          He is thirty, and white to the eyelashes. You close the clamp on his tube.
        - His chart calls him donor 5, and plots two lines, “yield” going up and “pigment” coming
          down. Where they are due to cross, somebody has written “bed free”.
      else: >-
        He is breathing evenly. With the tube clamped, a little brown has come back to the rims of
        his ears.
    - take: 92

  28+405: >-
    Cutting the tube would only make a mess. It is the whole building that needs disconnecting.
  58+415: He is not far enough gone to need it, and some of it may be his. Rest will do more.
  87+415: >-
    One drop on the tongue. He frowns in his sleep, and a single eyelash turns black. There is
    plenty left.

hints:
  401:
    - The window only shows you who is waiting outside.
  402:
    - You cannot take the ID while he is awake. Notice where he stands.
    - His air comes from the duct on B (204).
    - Combine the anaesthetic (from 404) with the hose (from 202), leave D, and use the rig on the
      duct.
  412:
    - Explore the sleeping surgeon for his ID, and take it to the gate in the lobby.
  403:
    - Explore the tray for a scalpel.
  404:
    - Explore the rack for the anaesthetic. You need it to deal with the surgeon.
  405, 415, 92:
    - The patient gives you a piece of the story. While he is awake, Chiu gets the most out of him.
