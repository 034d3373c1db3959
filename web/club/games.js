/** @import { Child } from "../shared/dom.js" */
/** @import { ClubGame, Score } from "../types/club.js" */
import { tableApi } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { el } from "../shared/dom.js";
import { ago } from "../shared/text.js";
import { lidOf, titleOf } from "./conditions.js";
import { nameOf, tellPoints } from "./parts.js";

/** "1–0". @param {Score} score */
export const tellScore = ({ points }) => points.map(tellPoints).join("–");

/** Where the viewer can play or watch a game, if anywhere. @type {(game: { id: string, watch_code: string | null }, isOwn: boolean) => string | undefined} */
export function addressOf({ id, watch_code }, isOwn) {
  if (isOwn) return tableApi(id).pageUrl;
  return watch_code ? tableApi(id, watch_code).pageUrl : undefined;
}

/**
 * One line of a list of games.
 * @param {ClubGame} game
 * @param {number | undefined} me
 * @param {Child} [badge]
 */
export function gameRow(game, me, badge) {
  const { players, score, round } = game;
  const href = addressOf(
    game,
    players.some(({ id }) => id === me),
  );
  const details = [
    titleOf(game.game),
    game.is_rated ? t.rated() : t.casual(),
    round && t.roundNumber({ round }),
    score?.is_forfeit && t.forfeit(),
    ago(game.date),
  ];
  const [first, second] = players.map((player) => el("bdi", {}, nameOf(player)));
  const words = el(
    "span",
    {},
    el("b", {}, first, ` ${score ? tellScore(score) : "–"} `, second),
    el("small", {}, details.filter(Boolean).join(" · ")),
  );
  return el(
    "li",
    {},
    el(href ? "a" : "div", { class: "card-link", href }, lidOf(game.game), words),
    badge,
  );
}
