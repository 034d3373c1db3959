// What has happened, in sentences.

/** @import { Side } from "../../types/army.js" */
/** @import { Answer, Card, Event, Place } from "../../types/sneak.js" */
import { capital, counted } from "../../shared/text.js";
import { nameOf, PLACES, SIDES, SUIT_NAMES, SUITS, signOf } from "./deck.js";

/** More cards than this are counted, not named. */
const MOST_NAMED = 3;
const SENTENCES_OF_NEWS = 2;

/** Each answer's verb, and the rest of its sentence. @type {Record<Answer, [string, string]>} */
const ANSWERS = {
  pass: ["make", " no raid"],
  stop: ["stop", ""],
  hold: ["hold", ""],
  retreat: ["retreat", ""],
  strike: ["strike", ""],
  fight: ["open", " a new round"],
};

/** @param {string[]} items */
export const allOf = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {Place} place */
export const placeName = (place) => `the ${capital(place)}`;

/** @param {Card[]} cards */
export function naming(cards) {
  if (cards.length === 0) return "nothing";
  return cards.length > MOST_NAMED ? `${cards.length} cards` : `the ${allOf(cards.map(nameOf))}`;
}

/** An action in words: "advance J♣ and 10♦ to the Plains". @param {string} action */
export function tellAction(action) {
  const [verb = "", ...things] = action.split(" ");
  const suits = SUITS.filter((suit) => things.includes(suit)).map((suit) => SUIT_NAMES[suit]);
  if (suits.length > 0) return `${verb} from ${allOf(suits)}`;
  if (verb === "raid") return `raid with ${allOf(things.map(signOf))}`;
  const sent = PLACES.flatMap((place) => {
    const cards = things.filter((move) => move.endsWith(place)).map((move) => move.slice(0, 2));
    return cards.length > 0 ? [`${allOf(cards.map(signOf))} to ${placeName(place)}`] : [];
  });
  return sent.length > 0 ? `${verb} ${sent.join("; ")}` : action;
}

/**
 * An event in a sentence, unless it is not worth one.
 * @param {Event} event
 * @param {Side | null} viewer Who is called "you".
 * @returns {string | undefined}
 */
export function tellEvent(event, viewer) {
  /** @type {(side: Side, verb: string) => string} */
  const does = (side, verb) => (side === viewer ? `You ${verb}` : `${capital(side)} ${verb}s`);
  /** @type {(side: Side) => string} */
  const whose = (side) => (side === viewer ? "your" : `${capital(side)}'s`);
  switch (event.kind) {
    case "began":
      return "The Barracks are dealt.";
    case "answered":
      return `${does(event.side, ANSWERS[event.answer][0])}${ANSWERS[event.answer][1]}.`;
    case "raided":
      return `${does(event.side, "raid")} with ${counted(event.count, "card")}.`;
    case "flipped":
      return `${capital(whose(event.side))} ${nameOf(event.card)} is flipped and removed.`;
    case "ambushed":
      return `A Joker! ${does(event.side, "lose")} every raider: ${naming(event.cards)}.`;
    case "engaged": {
      const hands = SIDES.map((side) => `${whose(side)} ${event.hands[side]}`);
      return `A fight in ${placeName(event.place)}: ${hands.join(" against ")}.`;
    }
    case "played":
      return `${does(event.side, "play")} the ${nameOf(event.card)}.`;
    case "outmatched":
      return `${event.side === viewer ? "You" : capital(event.side)} cannot beat it.`;
    case "settled": {
      const losers = SIDES.filter((side) => event.removed[side].length > 0);
      const losses = losers.map((side) => `${does(side, "lose")} ${naming(event.removed[side])}.`);
      return losses.join(" ") || "The round removes nothing.";
    }
    case "withdrew":
      return `${does(event.side, "leave")} the fight with ${counted(event.count, "card")}.`;
    case "advanced": {
      const sent = PLACES.flatMap((place) => {
        const count = event.moves?.[place].length;
        return count ? [`${counted(count, "card")} to ${placeName(place)}`] : [];
      });
      if (sent.length > 0) return `${does(event.side, "send")} ${allOf(sent)}.`;
      return `${does(event.side, "leave")} ${counted(event.base, "card")} in the Base.`;
    }
    case "trained": {
      const taken = SUITS.flatMap((suit, pile) =>
        event.counts[pile] ? [`${event.counts[pile]} from ${SUIT_NAMES[suit]}`] : [],
      );
      return `${does(event.side, "train")} ${allOf(taken)}.`;
    }
    default:
      return undefined;
  }
}

/**
 * @param {Event[]} events
 * @param {Side | null} viewer
 */
export function latestNews(events, viewer) {
  const sentences = events.flatMap((event) => tellEvent(event, viewer) ?? []);
  return sentences.slice(-SENTENCES_OF_NEWS).join(" ");
}
