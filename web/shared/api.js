/** @import { Created, NewGame, Shelf, Update } from "../types/api.js" */
/** @import { Refusal } from "../types/core.js" */

/** A request that the server refused, or that never reached it. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

/** @type {Refusal} */
const UNREACHABLE = {
  code: "unreachable",
  message: "The table is not answering. Start Fogtable again: every game is saved.",
};

/**
 * The refusal inside a caught error. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function refusalIn(error) {
  if (error instanceof Refused) return error.refusal;
  throw error;
}

/**
 * @template Answer
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
async function call(method, path, body) {
  const json = body && {
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`api/games${path}`, { method, ...json });
    const answer = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new Refused(answer.error);
    return answer;
  } catch (error) {
    throw error instanceof Refused ? error : new Refused(UNREACHABLE);
  }
}

/**
 * @param {boolean} finished
 * @param {number} skip
 * @returns {Promise<Shelf>}
 */
export const listGames = (finished, skip) => call("GET", `?finished=${finished}&skip=${skip}`);

/**
 * @param {NewGame} game
 * @returns {Promise<Created>}
 */
export const createGame = (game) => call("POST", "", game);

/** A key for a request that must make one game, however often it is sent. */
export const requestKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * The calls about one table.
 * @param {string} id
 */
export function tableApi(id) {
  return {
    pageUrl: `#/game/${id}`,
    recordUrl: `api/games/${id}/record`,
    socketPath: `api/games/${id}/socket`,
    /** @type {() => Promise<Update>} */
    spectate: () => call("GET", `/${id}`),
    /** @type {(seat: string) => Promise<Update>} */
    look: (seat) => call("GET", `/${id}?seat=${seat}`),
    /** @type {(seat: string, number: number, action: string) => Promise<void>} */
    act: (seat, number, action) => call("POST", `/${id}/actions`, { seat, number, action }),
    /** @type {(seat: string, action: string) => Promise<{action: string}>} */
    check: (seat, action) => call("POST", `/${id}/check`, { seat, action }),
    /** @type {(seat: string) => Promise<{action: string}>} */
    propose: (seat) => call("POST", `/${id}/proposal`, { seat }),
    /** @type {(seat: string, notes: Update["notes"]) => Promise<void>} */
    keepNotes: (seat, notes) => call("PUT", `/${id}/notes`, { seat, notes }),
    /** @type {(seat: string) => Promise<void>} */
    resign: (seat) => call("POST", `/${id}/resign`, { seat }),
    /** @type {(seat: string) => Promise<void>} */
    hurry: (seat) => call("POST", `/${id}/hurry`, { seat }),
    /** @type {(seat: string) => Promise<void>} */
    swap: (seat) => call("POST", `/${id}/swap`, { seat }),
    /** @type {(seat: string, number: number) => Promise<void>} */
    takeBack: (seat, number) => call("POST", `/${id}/takeback`, { seat, number }),
    /** @type {(seat: string) => Promise<void>} */
    analyse: (seat) => call("POST", `/${id}/analysis`, { seat }),
    /** @type {() => Promise<Created>} */
    rematch: () => call("POST", `/${id}/rematch`),
    /** @type {() => Promise<void>} */
    delete: () => call("DELETE", `/${id}`),
  };
}

/** @typedef {ReturnType<typeof tableApi>} TableApi */
