mode: heist

levels:
  A:
    parts:
      country-count: {not: {from_chapter: 1}}

cards:
  12: {text: "Sticky, pink and astonishingly pungent."}
  13: {text: "Five steps, rubber feet."}
  14: {text: Boiled white and still folded.}

entries:
  101:
    - White letters pushed into black felt. In blue, B, Offices. C, Security. D, Surgery. In green,
      E, Chemistry. F, Genetics. G, Trials. H, Guests. I, Dr Hask. A strip of tape covers whatever
      lies below the lobby.
    - Then come today’s directors, with a little slider each to say that they have gone home. Sir
      Clive Harbottle, Chairman. Carl Hoyle, Engineering. Conrad Hume, Sales.
    - if: first
      say: “Guests,” says Chiu. “Above the laboratories, and no restaurant.”

  102:
    - if: {unlocked: F2}
      then: The gate stands open. It believes that you are Dr Lomax, all of you.
      else: >-
        Glass flaps guard the research elevator. The reader wants a green ID, and its log shows one
        in the building tonight, on a Dr Lomax. Above it, a small sensor looks down. “One pass, one
        person,” says the sign. “We count.”

  31+102:
    - if: {in_stack: 84}
      goto: gate-counts
    - if: {in_play: 33}
      goto: gate-waits
    - “Good morning, Dr Lomax,” says the gate, and folds its flaps. The research elevator opens. It
      is deep enough for a bed, and the rail inside has been scraped bright at about the height of a
      wrist.
    - The glasses click. “You are through,” says Ovin, who was supposed to be a recording. Rain is
      drumming on something just over his head. “You will see some things upstairs that are none of
      your business.” There is a rubbery squeak, across and back. “There is no need to visit the top
      floor.”
    - “Top floor, then,” says Ramon.
    - box: [31, M1]
    - unlock: F2
    - end_chapter: 1
    - take: M2
  gate-counts:
    - “Good morning, Dr Lomax,” says the gate. The sensor looks you over. “You appear to be several
      people. Please try again when you are fewer.”
    - “It only knows that because we move,” says John. “It must report to somewhere.”
  gate-waits: There is snoring on the glasses. Nobody goes through until everybody is awake.
  35+102: The gate has no keyhole.

  103:
    - The receptionist’s screen shows a wavering line, listening. “Voice log-in,” says the label.
      “Unknown voices are reported.”
    - There is a message for the morning under the keyboard. “That cat has had a pin out of the
      globe again. I didn’t see where from, so I’ve stuck it in Ghana. P.S. Her meals are to be
      brought up to her.”
    - choose:
        - option: Ask it to log you in
          goto: 180
        - option: Keep your mouth shut

  12+103, 12+163: You put the can down on the desk and wait. No cat comes down for it.

  104:
    - if: {in_stack: 10}
      then:
        - A coffee machine, nine identical mugs, and on the floor a bowl marked MARMALADE. You find
          one can of cat food, and the opener in the drawer below.
        - “Who calls a white cat Marmalade?” says Alva. “That’s going to bother me. That’s going to
          bother me all night.”
        - take: [10, 11]
      else: Nine mugs, and an empty bowl marked MARMALADE.
    - Nobody has taken down last week’s poster. “Gerald’s Ten Years! In the lobby, Tuesday, until
      dawn. Hats provided.”

  105:
    - A steel globe, with a hole wherever Monochrome has ever had a customer. Only half of them still
      hold a pink pin.
    - picture: art/heist/globe.svg
      caption: >-
        From west to east: Peru, a hole. Iceland, a pin. Ghana, a pin. Bulgaria, a pin. Egypt, a
        hole. India, a hole. Laos, a pin. Japan, a hole. Australia, a pin. Fiji, a hole. The holes
        are furred with dust, all but India’s, which has three fine scratches beside it.
    - The plinth says “Founded by Iris Hask and”, and then there is a bright patch where a second
      name has been ground away.
    - if: first
      say: “Angle grinder,” says Ramon. “Someone enjoyed it.”
  23+105: You hold the note against the globe. They are certainly about the same thing.

  107:
    - if: {in_stack: 13}
      then:
        - Mops, bleach, and a sink with a dripping tap. You take the stepladder and the one clean
          cloth.
        - take: [13, 14]
      else: The tap drips into the sink.
    - Pinned inside the door is the cleaner’s list. “Ward, all night Tuesdays and Fridays, do NOT
      chat to the guests. Floor G, hair in the drain again, all white. New charcoal for the two air
      filters, one in the washroom and one where we keep the sheets.”

hints:
  101:
    - The directory gives the colour of each floor, and says who still works here. Both will matter.
  102, 31:
    - The gate checks two things. Read the log, and the sign.
    - The surgeon on D wears the ID, and will have to be asleep. The sensor reports to a box on C.
    - Gas the surgeon through the duct (204), and cut the sensor cables (311). Then use the ID on
      the gate. That ends chapter 1.
  103:
    - Do not speak. The message under the keyboard is a clue to the password on B (201).
  104:
    - The kitchenette has two things that were made for each other. The poster can wait for M.
    - Explore 104, then combine the cat food with the can opener.
  12:
    - Somebody in this building answers to Marmalade.
    - Use the open can on the cat (203) on B.
  105:
    - The globe is a clue to Gerald’s password (201). It is not quite as he left it.
  107:
    - Take what the cleaner left, and remember the tap. Her list is a clue to two different locks.
    - The filters matter at the air duct (204), and her nights in the ward at the camera hub (351).
  13:
    - What have you seen that was too high to reach?
    - Use the ladder on the high shelf (206) on B.
