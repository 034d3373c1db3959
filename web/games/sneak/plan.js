/** @import { Card, Question, Suit } from "../../types/sneak.js" */
/** @import { Force, Spot } from "./scene.js" */
import { FRONTS, PLACES, SUITS, sorted, takes } from "./deck.js";
import { cardsAt } from "./scene.js";

const TRAINED_FROM_ONE = 3;

/** The answer that a player is putting together. Nothing in it is played until it is confirmed. */
export class Plan {
  /** The cards in the player's fingers. @type {Set<Card>} */
  chosen = new Set();
  /** The Barracks to train from. @type {Suit[]} */
  barracks = [];
  /** The cards that may be chosen. @type {Card[]} */
  movable;
  /** The question that it answers. */
  kind;
  #force;
  /** Where each trained card really is. @type {Map<Card, Spot>} */
  #origins = new Map();
  /** @type {Map<Card, Spot>} */
  #sent = new Map();

  /**
   * @param {Force} force
   * @param {Question["kind"]} [kind] None while the player is not being asked.
   */
  constructor(force, kind) {
    this.#force = force;
    this.kind = kind;
    for (const spot of /** @type {Spot[]} */ ([...PLACES, "raid"])) {
      for (const card of cardsAt(force, spot)) this.#origins.set(card, spot);
    }
    const underFronts = FRONTS.flatMap((front) => cardsAt(force, front));
    this.movable =
      kind === "advance" ? [...this.#origins.keys()] : kind === "attack" ? underFronts : [];
    // Raiders have to move, so they begin in hand.
    if (kind === "advance") this.chosen = new Set(this.strays);
  }

  /** The cards that are at a spot, or are to go there. @param {Spot} spot */
  at(spot) {
    return sorted(this.#origins.keys()).filter((card) => this.#spotOf(card) === spot);
  }

  /** @param {Card} card */
  isSent(card) {
    return this.#sent.has(card);
  }

  get isBlank() {
    return this.chosen.size === 0 && this.#sent.size === 0;
  }

  /** The cards that would raid: those sent, and those still in hand. */
  get raiders() {
    return sorted(new Set([...this.#sent.keys(), ...this.chosen]));
  }

  /** The raiders that have yet to be given a Front. */
  get strays() {
    return this.at("raid");
  }

  /** An advance's words. */
  get moves() {
    return [...this.#sent].map(([card, spot]) => `${card}:${spot}`);
  }

  /** The cards that would be trained. */
  get recruits() {
    const depth = this.barracks.length === 1 ? TRAINED_FROM_ONE : 1;
    const piles = this.#force.secrets?.piles ?? [];
    return this.barracks.flatMap((suit) => piles[SUITS.indexOf(suit)]?.slice(0, depth) ?? []);
  }

  /** The chosen cards that could go to a spot. @param {Spot} spot */
  suiting(spot) {
    return [...this.chosen].filter(
      (card) => this.#spotOf(card) !== spot && this.#suits(card, spot),
    );
  }

  /** @param {Card} card */
  toggle(card) {
    if (!this.chosen.delete(card)) this.chosen.add(card);
  }

  /** A third Barracks takes the place of the first. @param {Suit} suit */
  toggleBarracks(suit) {
    const others = this.barracks.filter((other) => other !== suit);
    this.barracks = others.length < this.barracks.length ? others : [...others.slice(-1), suit];
  }

  chooseAll() {
    this.chosen = new Set(this.movable);
  }

  /** Puts down the chosen cards that suit a spot, and keeps the others in hand. @param {Spot} spot */
  send(spot) {
    for (const card of this.chosen) {
      if (!this.#suits(card, spot)) continue;
      this.chosen.delete(card);
      if (this.#origins.get(card) === spot) this.#sent.delete(card);
      else this.#sent.set(card, spot);
    }
  }

  clear() {
    this.chosen.clear();
    this.#sent.clear();
  }

  /** @param {Card} card */
  #spotOf(card) {
    return this.#sent.get(card) ?? this.#origins.get(card);
  }

  /** @type {(card: Card, spot: Spot) => boolean} */
  #suits(card, spot) {
    const origin = this.#origins.get(card);
    if (this.kind === "attack") return spot === "raid" || spot === origin;
    return spot !== "raid" && takes(spot, card) && !(origin === "raid" && spot === "base");
  }
}
