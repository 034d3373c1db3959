/** @import { Assessment, Belief, Checked, Created, Hint, Played, Results, Review, Invitation, Link, NamedSetup, NewGame, OfferKind, Phrase, Setups, Shelf, Site, Update } from "../types/api.js" */
/** @import { Refusal } from "../types/core.js" */
import { sleep } from "./pace.js";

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
  message:
    "The table is not answering. Check the connection, or start Fogtable again: every game is saved.",
};

/** A server that refuses a larger one may hang up before its reason can be read. */
const LARGEST_FILE = 4 * 1024 * 1024;
/** @type {Refusal} */
const FILE_TOO_LARGE = { code: "file_too_large", message: "A file may be at most 4 MiB." };

const PATIENCE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 1000;
const RETRIES = 20;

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
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @returns {Promise<Answer>}
 */
async function call(method, path, body) {
  if (body instanceof Blob && body.size > LARGEST_FILE) throw new Refused(FILE_TOO_LARGE);
  const json = { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const content = body instanceof Blob ? { body } : body && json;
  try {
    const response = await fetch(`api/${path}`, {
      method,
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
      ...content,
    });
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
export const listGames = (finished, skip) => call("GET", `games?finished=${finished}&skip=${skip}`);

/** @type {(game: NewGame) => Promise<Created>} */
export const createGame = (game) => call("POST", "games", game);

/** @type {(file: Blob) => Promise<Created>} */
export const importRecord = (file) => call("POST", "records", file);

/** @type {() => Promise<Results[]>} */
export const listResults = () => call("GET", "results");

/** @type {(asked: { game: string, options: object, seat: string, plays: Played[] }) => Promise<Update>} */
export const rehearse = (asked) => call("POST", "rehearsal", asked);

/** The calls about this device's named set-ups for one game. @param {string} game */
export function setupsApi(game) {
  const path = `setups/${game}`;
  return {
    fileUrl: `api/${path}/file`,
    /** @type {() => Promise<Setups>} */
    list: () => call("GET", path),
    /** @type {(setup: NamedSetup) => Promise<void>} */
    save: (setup) => call("PUT", path, setup),
    /** @type {(name: string) => Promise<void>} */
    delete: (name) => call("DELETE", `${path}?name=${encodeURIComponent(name)}`),
    /** @type {(file: Blob) => Promise<void>} */
    import: (file) => call("POST", `${path}/file`, file),
  };
}

/** A key for a request that must make one game, however often it is sent. */
export const requestKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {() => Promise<Site>} */
export const describeSite = () => call("GET", "site");
/** @type {() => Promise<void>} */
export const openNetwork = () => call("POST", "site/network");
/** @type {(token: string) => Promise<void>} */
export const becomeOwner = (token) => call("POST", "site/owner", { token });
/** @type {(pass: string) => Promise<Invitation>} */
export const viewPass = (pass) => call("POST", "passes/view", { pass });
/** @type {(pass: string, name: string) => Promise<Created>} */
export const takeSeat = (pass, name) => call("POST", "passes/use", { pass, name });

/**
 * Sends an action until the table answers. Its number keeps it from being played twice.
 * @param {() => Promise<void>} send
 */
async function insist(send) {
  for (let tries = 0; ; tries++) {
    try {
      return await send();
    } catch (error) {
      const { code } = refusalIn(error);
      // An earlier try got through, though its answer did not.
      if (tries > 0 && code === "out_of_date") return;
      if (code !== "unreachable" || tries === RETRIES) throw error;
    }
    await sleep(RETRY_MILLISECONDS);
  }
}

/**
 * The calls about one table.
 * @param {string} id
 * @param {string} [watchCode] What lets a spectator in.
 */
export function tableApi(id, watchCode) {
  const [game, watching] = [`games/${id}`, watchCode ? `?watch=${watchCode}` : ""];
  /** @type {<Answer>(route: string, body?: object) => Promise<Answer>} */
  const post = (route, body) => call("POST", `${game}/${route}`, body);
  /** The address of this table, or of another that the same visitor may come to. @type {(id: string) => string} */
  const pageUrlOf = (id) => (watchCode ? `#/watch/${id}/${watchCode}` : `#/game/${id}`);
  /** @type {<Answer>(route: string, plays: number, seat?: string | null) => Promise<Answer>} */
  const past = (route, plays, seat) =>
    call(
      "GET",
      `${game}/${route}?plays=${plays}${seat ? `&seat=${seat}` : ""}${watching.replace("?", "&")}`,
    );
  return {
    /** @type {(plays?: number | string, vantage?: string) => string} */
    reviewUrl: (plays = "start", vantage = "all") =>
      `#/review/${id}/${plays}/${vantage}${watchCode ? `/${watchCode}` : ""}`,
    /** @type {() => Promise<Review>} */
    review: () => call("GET", `${game}/review${watching}`),
    /** @type {(plays: number, seat: string | null) => Promise<Update>} */
    position: (plays, seat) => past("position", plays, seat),
    /** @type {(plays: number, seat: string) => Promise<Belief[]>} */
    beliefs: (plays, seat) => past("beliefs", plays, seat),
    /** @type {(plays: number) => Promise<Assessment[]>} */
    assess: (plays) => past("assessments", plays),
    /** @type {(plays: number, seat: string, strength: number) => Promise<Created>} */
    playOn: (plays, seat, strength) => post(`sequel${watching}`, { plays, seat, strength }),
    /** @type {(seat: string) => Promise<Hint>} */
    hint: (seat) => post("hint", { seat }),
    pageUrl: pageUrlOf(id),
    recordUrl: `api/${game}/record${watching}`,
    socketPath: `api/${game}/socket${watching}`,
    pageUrlOf,
    /** @type {() => Promise<Update>} */
    spectate: () => call("GET", game + watching),
    /** @type {(seat: string) => Promise<Update>} */
    look: (seat) => call("GET", `${game}?seat=${seat}`),
    /** @type {(seat: string, number: number, action: string) => Promise<void>} */
    act: (seat, number, action) => insist(() => post("actions", { seat, number, action })),
    /** @type {(seat: string, action: string) => Promise<Checked>} */
    check: (seat, action) => post("check", { seat, action }),
    /** @type {(seat: string, around?: string) => Promise<{action: string}>} */
    propose: (seat, around) => post("proposal", { seat, around }),
    /** @type {(seat: string, notes: Update["notes"]) => Promise<void>} */
    keepNotes: (seat, notes) => call("PUT", `${game}/notes`, { seat, notes }),
    /** @type {(seat: string) => Promise<void>} */
    resign: (seat) => post("resign", { seat }),
    /** @type {(seat: string) => Promise<void>} */
    hurry: (seat) => post("hurry", { seat }),
    /** @type {(seat: string) => Promise<void>} */
    swap: (seat) => post("swap", { seat }),
    /** @type {(seat: string, number: number) => Promise<void>} */
    takeBack: (seat, number) => post("takeback", { seat, number }),
    /** @type {(seat: string) => Promise<void>} */
    analyse: (seat) => post("analysis", { seat }),
    /** @type {() => Promise<Created>} */
    rematch: () => post("rematch"),
    /** @type {() => Promise<void>} */
    delete: () => call("DELETE", game),
    /** @type {(seat: string) => Promise<Link>} */
    passTo: (seat) => post("passes", { seat }),
    /** @type {() => Promise<Link>} */
    watchLink: () => call("GET", `${game}/watch${watching}`),
    /** @type {(seat: string, kind: OfferKind, event_count: number) => Promise<void>} */
    offer: (seat, kind, event_count) => post("offers", { seat, kind, event_count }),
    /** @type {(seat: string, offer: number, accepts: boolean) => Promise<void>} */
    answer: (seat, offer, accepts) => post("answer", { seat, offer, accepts }),
    /** @type {(seat: string, phrase: Phrase) => Promise<void>} */
    say: (seat, phrase) => post("remarks", { seat, phrase }),
    /** @type {(seat: string) => Promise<void>} */
    claim: (seat) => post("claim", { seat }),
  };
}

/** @typedef {ReturnType<typeof tableApi>} TableApi */
