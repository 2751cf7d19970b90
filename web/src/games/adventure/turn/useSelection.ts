import { useEffect, useState } from "preact/hooks";
import { useDrag } from "../cards/useDrag";
import { cardOf, characterOf, levelOf, locationOf } from "../lookup";
import { NARROW, type Table } from "../table";
import { explores, isHarmless, type Offer, type Plan, planFor, type Subject } from "./plan";

/** How long a dragged card rests on a level of the tower before its scene comes up. */
const DWELL_MS = 350;

/** What is touched, and the card that was picked up before it. */
export interface Selection {
  card: string | null;
  subject: Subject;
}

const encode = ({ kind, id }: Subject) => `${kind}:${id}`;

function decode(key: string): Subject {
  const [kind, id] = key.split(":");
  return { kind, id } as Subject;
}

function stillThere({ view }: Table, { card, subject }: Selection): boolean {
  if (card && !cardOf(view, card)) return false;
  if (subject.kind === "card") return cardOf(view, subject.id) !== undefined;
  return subject.kind !== "location" || locationOf(view, subject.id) !== undefined;
}

/** The touches, drags and hovers that make up a move. A harmless move needs no confirming. */
export function useSelection(table: Table, onTouch: (subject: Subject) => void) {
  const [touched, setTouched] = useState<Selection | null>(null);
  const [hovered, setHovered] = useState<Subject | null>(null);
  const selection = touched && stillThere(table, touched) ? touched : null;
  const inHand = selection?.subject.kind === "card" ? selection.subject.id : selection?.card;

  function clear() {
    setTouched(null);
    setHovered(null);
  }

  function accept(offer: Offer) {
    if (table.busy) return;
    clear();
    table.play(...offer.steps);
  }

  function settle(next: Selection, atOnce: (plan: Plan) => boolean) {
    const plan = planFor(table, next.card, next.subject);
    if (plan.offers[0] && !table.busy && atOnce(plan)) accept(plan.offers[0]);
    else setTouched(next);
  }

  function touch(subject: Subject) {
    const { view } = table;
    const again = selection !== null && encode(selection.subject) === encode(subject);
    const card = inHand ?? null;
    onTouch(subject);
    if (subject.kind === "card") {
      // Reading one card after another must never combine them by accident.
      if (again) setTouched(selection.card ? { card: null, subject } : null);
      else setTouched({ card: card === subject.id ? null : card, subject });
    } else if (subject.kind === "character") {
      if (!card && characterOf(view, subject.id)?.seat === table.seat) table.lead(subject.id);
      if (again) clear();
      else settle({ card, subject }, () => true);
    } else if (subject.kind === "location") {
      const fresh = !card && locationOf(view, subject.id)?.mark !== "explored";
      settle({ card, subject }, (plan) => again || (fresh && isHarmless(plan)));
    } else if (!levelOf(view, subject.id)?.scene) {
      // A reveal cannot be undone, and on a phone the levels are close enough to hit the wrong one.
      const sure = (plan: Plan) => again || (isHarmless(plan) && !matchMedia(NARROW).matches);
      settle({ card: null, subject }, (plan) => plan.legs !== undefined && sure(plan));
    } else setTouched({ card: null, subject: card ? { kind: "card", id: card } : subject });
  }

  const { drag, grab } = useDrag((card, key) => {
    const subject = decode(key);
    const onCard = { card: null, subject: { kind: "card", id: card } } as const;
    onTouch(subject);
    if (subject.kind === "level" || key === encode(onCard.subject)) setTouched(onCard);
    // A dropped card that cannot be used must not turn into exploring.
    else settle({ card, subject }, (plan) => isHarmless(plan) && !explores(plan.offers[0]));
  });

  const over = drag?.over ? decode(drag.over) : null;
  useEffect(() => {
    if (over?.kind !== "level") return;
    const dwell = setTimeout(() => onTouch(over), DWELL_MS);
    return () => clearTimeout(dwell);
  }, [drag?.over]);

  function shown(): Selection | null {
    if (drag) {
      const useful = over && over.kind !== "level" && drag.over !== `card:${drag.card}`;
      return useful ? { card: drag.card, subject: over } : null;
    }
    const preview = hovered && { card: null, subject: hovered };
    return selection ?? (preview && stillThere(table, preview) ? preview : null);
  }

  const current = shown();
  return {
    /** What the dock describes: the selection, or else a preview of what is pointed at. */
    shown: current,
    plan: current && planFor(table, current.card, current.subject),
    preview: drag !== null || selection === null,
    inHand: drag?.card ?? inHand ?? null,
    drag,
    grab,
    accept,
    clear,
    /** Makes a button stand for `subject`. */
    bind(subject: Subject) {
      const key = encode(subject);
      const pressed =
        selection !== null &&
        (encode(selection.subject) === key || key === `card:${selection.card}`);
      return {
        "data-drop": key,
        "data-over": drag?.over === key,
        "aria-pressed": pressed,
        onClick: () => touch(subject),
        onPointerEnter: (event: PointerEvent) =>
          event.pointerType === "mouse" && setHovered(subject),
        onPointerLeave: () => setHovered(null),
        onFocus: (event: FocusEvent) =>
          (event.target as Element).matches(":focus-visible") && setHovered(subject),
        onBlur: () => setHovered(null),
      };
    },
  };
}

export type Pointer = ReturnType<typeof useSelection>;
