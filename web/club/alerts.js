// Calls a member to a turn, a challenge or a new round.

import { openSummons } from "../friends/summons.js";
import { tableApi } from "../shared/api.js";
/** @import { ClubGame, Notices } from "../types/club.js" */
import { t } from "../shared/catalogue.js";

/** A browser offers notifications only over HTTPS, or on the table's own machine. */
export const canNotify = () => isSecureContext && "Notification" in window;

/** @type {(before: Notices, now: Notices, member: number) => void} */
export function alertTo(before, now, member) {
  const newGames = now.games.filter((game) => !before.games.some(({ id }) => id === game.id));
  for (const game of newGames) {
    const words = tellNewGame(game, member);
    notify(words, tableApi(game.id).pageUrl);
    if (game.is_live) summon(words, tableApi(game.id).pageUrl);
  }
  for (const id of now.waiting) {
    const isKnown = before.waiting.includes(id) || newGames.some((game) => game.id === id);
    if (!isKnown) notify(t.yourTurn(), tableApi(id).pageUrl);
  }
  for (const { id, challenger } of now.received) {
    const isKnown = before.received.some((challenge) => challenge.id === id);
    if (!isKnown) notify(t.challengesYou({ name: challenger.name ?? "" }), "#/club");
  }
}

/** @type {(game: ClubGame, member: number) => string} */
function tellNewGame({ players, round }, member) {
  const name = players.find(({ id }) => id !== member)?.name ?? "";
  return round ? t.roundBegun({ round, name }) : t.gameBegun({ name });
}

/** A clock may be running. Whoever waits in the club is taken to the game, and anyone else is asked. @type {(words: string, address: string) => void} */
function summon(words, address) {
  if (location.hash === address) return;
  if (location.hash.startsWith("#/club")) return location.assign(address);
  openSummons(t.club(), words, address);
}

/** @type {(words: string, address: string) => void} */
function notify(words, address) {
  if (document.hasFocus() || !canNotify() || Notification.permission !== "granted") return;
  try {
    const notification = new Notification("Fogtable", {
      body: words,
      tag: address,
      icon: "icon.svg",
    });
    notification.addEventListener("click", () => {
      focus();
      location.assign(address);
      notification.close();
    });
  } catch {
    // Chrome on Android notifies only through a service worker, and a table has none.
  }
}
