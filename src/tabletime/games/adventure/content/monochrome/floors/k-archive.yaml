levels:
  K:
    name: Archive
    text: >-
      Brick, dust and one yellow bulb. A round vault door fills the end wall. There is a map on one
      side of it, and on the other a narrow duct, from which come tiny voices, a dripping tap, and
      your own footsteps half a second late. A packing crate has been left where somebody dropped
      it.
    height: -1
    color: yellow
    art: art/levels/K.svg
    parts:
      vault-door: {in_stack: 67}
      vault-open: {in_play: 67}
      microphones-live: {in_stack: 81}
      key-half: {in_stack: 65}
    locations:
      151: {name: Vault, symbol: network, x: 400, y: 385}
      152: {name: Map, symbol: camera, x: 150, y: 322}
      153: {name: Microphone duct, symbol: motion, x: 655, y: 200}
      154: {name: Crate, symbol: sound, x: 620, y: 448}

cards:
  65:
    name: Key half, right
    text: Split lengthwise, and stamped C.H. It was packed up with the rest of his office.
    art: art/cards/65.svg
  66:
    name: Vault key
    text: Two halves that have not spoken for years. It opens the vault on K.
    art: art/cards/66.svg
  67:
    name: Demolition plan
    text: >-
      Bring the reactor on M to full power. Set a charge on each pink floor, A and S. Then raise the
      pressure at the machine in the core, and break the seal.
    art: art/cards/67.svg
  81:
    name: Microphones off
    text: Say what you like.
    art: art/cards/81.svg
    table: true

entries:
  151:
    - if: {in_stack: 67}
      then: >-
        The door is a foot thick, and its keyhole has a seam down the middle, with I.H. on the left
        and C.H. on the right. “One key, two owners,” says Ramon. “It’s a marriage, this lock. I
        can’t come between them.” You will need both halves, joined.
      else: The vault stands open. It was built to hold one sheet of paper.

  57+151, 65+151: >-
    Half a key turns half of the pins, and they spring back. Join it to the other half first.

  57+65:
    - The halves are magnetic. They push each other away until you turn one round, and then they
      snap together and pinch your thumb.
    - box: [57, 65]
    - take: 66

  66+151:
    - Four tons of steel swing out on a fingertip. John stops breathing. Inside is a single
      blueprint, signed by both founders in the year that they built the place, and headed “If we
      are ever ashamed of it”.
    - It shows how to bring the tower down. Run the reactor at full power, set a charge on each pink
      floor, A and S, and raise the pressure in the core.
    - box: 66
    - take: 67

  152: >-
    The builders’ map gives each floor a colour. B to D are blue, for business. E to I are green,
    for research. K to M are yellow, for plant. Just two are pink, for “structural”, and they are
    the lobby, A, and the core, S, at the very bottom.

  153:
    - if: {in_play: 81}
      then: The duct has nothing to say. It is restful.
      else: >-
        Every microphone in the tower feeds an amplifier ten metres down this duct. A jammer would
        silence the lot, if it could be got there. The opening is the size of a paperback, and has
        white hairs caught on its rim.

  19+153: >-
    She strolls down the duct, sits on the amplifier, and strolls back. She could have carried
    something, had she been wearing it.
  68+153: >-
    You throw it as far as you can, which is the first bend, and fish it back. It needs carrying, by
    somebody of about four kilos.
  13+153, 28+153: You can reach the opening. It is the next ten metres that call for a cat.

  70+153:
    - She goes in like a letter. You follow her progress by the swearing of the amplifier, which
      rises to a whistle and stops. She comes back without the collar, having scraped it off exactly
      where you wanted it, for her own reasons.
    - if: {in_play: 52}
      say: “Oh, thank God,” says Alva. “I’ve been keeping so quiet.”
    - box: [70, 16, 52]
    - take: [19, 81]

  154:
    - if: {in_stack: 65}
      then:
        - The crate is stencilled C. HASK, and holds the contents of an office, packed by somebody
          angry. There is a nameplate, in two pieces. There is a pad on which “Iris Hask” has been
          written some three hundred times, getting better. At the bottom is half a key.
        - take: 65
      else: By the last page of the pad, you could not tell it from hers.

hints:
  151, 57, 65, 66:
    - The vault’s key is in two halves, and each founder had one.
    - One half is in the bunk on H (802), and the other in the crate on K (154).
    - Combine the halves, and use the key on the vault (151). It holds a plan, and no points.
  152, 251, 352, 911:
    - The map shows that A and S are the pink floors. Those are where the founder’s charges go.
  153, 68, 70:
    - The duct on K needs a jammer, and a courier small enough to carry it.
    - The collar is in the store on L (253). The cat on B (203) will join you for an open can of
      food.
    - Combine the collar with the cat, and use her on the duct (153). That ends Alva’s handicap.
  154:
    - Explore the crate for half of a key.
  67:
    - The plan is a list. Follow it only if you want the tower down.
    - Turn the wheel on M (353). Use the founder’s charges (from 906) on A and on S. Then raise the
      pressure at the machine (972), and break the seal.
