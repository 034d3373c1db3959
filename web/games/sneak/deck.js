// The names of cards and places.

/** @import { Side } from "../../types/army.js" */
/** @import { Card, Place, Suit } from "../../types/sneak.js" */

/** Lowest first, from the Joker. */
export const VALUES = "XA23456789TJQK";
export const DECK_SIZE = 54;
export const SUIT_SIZE = 13;
export const JOKERS = ["X1", "X2"];

/** @type {Suit[]} */
export const SUITS = ["C", "D", "H", "S"];
/** @type {Side[]} */
export const SIDES = ["red", "blue"];
/** @type {Exclude<Place, "base">[]} */
export const FRONTS = ["forest", "plains", "mountain"];
/** @type {Place[]} */
export const PLACES = ["base", ...FRONTS];

export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** Each is followed by the selector that keeps a phone from drawing it as an emoji. */
const SUIT_SIGNS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
/** @type {Record<Place, Suit[]>} */
export const SUITS_TAKEN = { base: SUITS, forest: ["C", "D"], plains: SUITS, mountain: ["H", "S"] };

/** @type {Record<string, string>} */
const VALUE_NAMES = { X: "Joker", A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

/** @type {(card: Card) => boolean} */
export const isJoker = (card) => card.startsWith("X");
/** @type {(card: Card) => Suit | undefined} */
export const suitOf = (card) => SUITS.find((suit) => card.endsWith(suit));
/** @type {(counts: number[]) => number} */
export const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/**
 * "9 of hearts", "Joker".
 * @param {Card} card
 */
export function nameOf(card) {
  const [value, suit] = [card.charAt(0), suitOf(card)];
  const name = VALUE_NAMES[value] ?? value;
  return suit ? `${name} of ${SUIT_NAMES[suit]}` : name;
}

/**
 * "10♥", "Joker".
 * @param {Card} card
 */
export function signOf(card) {
  const suit = suitOf(card);
  return suit ? `${card.charAt(0).replace("T", "10")}${SUIT_SIGNS[suit]}` : nameOf(card);
}

/**
 * @param {Place} place
 * @param {Card} card
 */
export function takes(place, card) {
  const suit = suitOf(card);
  return !suit || SUITS_TAKEN[place].includes(suit);
}

/**
 * Lowest first, which is the order in which a fight plays them.
 * @param {Iterable<Card>} cards
 */
export function sorted(cards) {
  const value = (/** @type {Card} */ card) => VALUES.indexOf(card.charAt(0));
  return [...cards].sort((one, other) => value(one) - value(other) || one.localeCompare(other));
}

/**
 * The four Barracks of a set-up, top card first.
 * @param {string} setup
 * @returns {Card[][]}
 */
export function readSetup(setup) {
  let jokers = 0;
  const name = (/** @type {string} */ value, /** @type {number} */ pile) =>
    value === "X" ? `X${++jokers}` : `${value}${SUITS[pile]}`;
  return setup.split("/").map((values, pile) => [...values].map((value) => name(value, pile)));
}

/** @param {Card[][]} piles */
export function writeSetup(piles) {
  return piles.map((pile) => pile.map((card) => card.charAt(0)).join("")).join("/");
}
