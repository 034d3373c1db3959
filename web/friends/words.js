/** @import { OfferKind, Phrase } from "../types/api.js" */

/** @type {Record<Phrase, string>} */
export const PHRASES = {
  hello: "Hello!",
  good_luck: "Good luck!",
  nice_move: "Nice move!",
  oops: "Oops!",
  one_moment: "One moment…",
  thanks: "Thank you!",
  good_game: "Good game!",
};

/** @type {Record<OfferKind, { ask: string, yours: string, theirs: string }>} */
export const OFFERS = {
  draw: { ask: "Offer a draw", yours: "You have offered a draw.", theirs: "offers a draw." },
  take_back: {
    ask: "Ask to take back",
    yours: "You have asked to take your move back.",
    theirs: "asks to take their move back.",
  },
  rematch: {
    ask: "Offer a rematch",
    yours: "You have offered a rematch.",
    theirs: "offers a rematch, with the sides swapped.",
  },
};
