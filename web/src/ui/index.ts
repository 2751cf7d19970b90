/** The parts that the shell and every game share. Their styles load once, from `main.tsx`. */
export { copyText } from "./copyText";
export { Dialog } from "./Dialog";
export { FilePicker, type Upload } from "./FilePicker";
export { useElementSize, useMediaQuery, useNewEvents, useReducedMotion } from "./hooks";
export { LineChart, type Series } from "./LineChart";
export { forgetRelayed, relay } from "./Relay";
export { Ruling } from "./Ruling";
export { SeatBadge, seatColor } from "./SeatBadge";
export { type Segment, Segmented } from "./Segmented";
export { Toggle } from "./Toggle";
export { expectRedraw, guardTaps, spendTap } from "./tapGuard";
export { capitalised, counted, listed, nameOf } from "./words";
