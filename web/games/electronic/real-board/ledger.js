/** @import { Side } from "../../../types/army.js" */
/** @import { Square } from "../../../types/core.js" */
/** @import { Entry, Signal, Unit } from "../../../types/unit.js" */
import { patiently } from "../../../line/line.js";
import { askUnit } from "../../../shared/api.js";
import { SIDES } from "../../../shared/sides.js";
import { recall, store } from "../../../shared/storage.js";

/**
 * @typedef {{ kind: "bomb", side: Side, square: Square } | { kind: "advanced" } | { kind: "" }} Sequel
 *   What has followed the last entry, and is no entry itself: a bomb's whistle, or an advance elsewhere.
 */

const KEY = "unit";
/** @type {{ skill: number, entries: Entry[], sequel: Sequel }} */
const UNBEGUN = { skill: 0, entries: [], sequel: { kind: "" } };

/** All that has been entered in one game. It is kept in this browser, and the rules judge it afresh each time. */
export class Ledger {
  #saved = recall(KEY, UNBEGUN);
  #closed;
  /** One for each entry. @type {Signal[]} */
  signals = [];
  /** @type {Unit} */
  unit = { fallen: { red: [], blue: [] }, result: null };

  /** @param {AbortSignal} closed */
  constructor(closed) {
    this.#closed = closed;
  }

  /** Zero until a game has begun. */
  get skill() {
    return this.#saved.skill;
  }

  get entries() {
    return this.#saved.entries;
  }

  get sequel() {
    return this.#saved.sequel;
  }

  /** The side that has yet to hide its Flag and bombs, if any. */
  get hider() {
    return SIDES[this.entries.length];
  }

  /** Whether there is an entry that can be taken back. */
  get hasPlay() {
    return this.entries.length > SIDES.length;
  }

  async load() {
    if (this.skill) await this.#keep(this.entries);
  }

  /** @param {number} skill */
  async begin(skill) {
    this.#saved = { ...UNBEGUN, skill };
    await this.#keep([]);
  }

  /** It is thrown as `Refused` if the rules do not allow it. @type {(entry: Entry) => Promise<Signal | undefined>} */
  async enter(entry) {
    const entries = [...this.entries, entry];
    const judged = await this.#judge(entries);
    const signal = judged.signals.at(-1);
    if (signal?.kind === "whistle" && entry.kind === "land")
      this.note({ kind: "bomb", side: entry.side, square: entry.square });
    else this.#adopt(entries, judged, UNBEGUN.sequel);
    return signal;
  }

  /** @param {Sequel} sequel */
  note(sequel) {
    this.#saved = { ...this.#saved, sequel };
    store(KEY, this.#saved);
  }

  /** Takes back a whistle, or else the last entry. */
  async undo() {
    if (this.sequel.kind === "bomb") return this.note({ kind: "advanced" });
    const entries = this.entries.slice(0, -1);
    // A landing that is taken back may have been an advance, which is then asked for again.
    this.#adopt(entries, await this.#judge(entries), UNBEGUN.sequel);
  }

  /** @param {Entry[]} entries */
  async #keep(entries) {
    this.#adopt(entries, await this.#judge(entries), this.sequel);
  }

  /** @param {Entry[]} entries */
  #judge(entries) {
    return patiently(() => askUnit({ skill: this.skill, entries }), this.#closed);
  }

  /** @type {(entries: Entry[], judged: { signals: Signal[], unit: Unit }, sequel: Sequel) => void} */
  #adopt(entries, { signals, unit }, sequel) {
    this.signals = signals;
    this.unit = unit;
    this.#saved = { ...this.#saved, entries };
    this.note(sequel);
  }
}
