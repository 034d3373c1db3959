// How far this browser has followed its latest game between friends. A phone may throw a page away
// while it sleeps, and what happened meanwhile should still be acted out.

import { recall, store } from "../shared/storage.js";

/** After a longer absence, only the end of it is worth watching. */
const MOST_REPLAYED = 12;

/** @type {(table: string, events: number) => void} */
export const markSeen = (table, events) => store("seen", { table, events });

/**
 * How many of a table's latest events to act out; none if this browser has not been following it.
 * @type {(table: string, events: number) => number | undefined}
 */
export function missed(table, events) {
  const seen = recall("seen", { table: "", events: 0 });
  if (seen.table !== table) return undefined;
  return Math.min(Math.max(0, events - seen.events), MOST_REPLAYED);
}
