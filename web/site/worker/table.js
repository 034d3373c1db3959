// The table's worker. Each tab starts one, and the one that holds the lock answers every tab: so one
// connection has the database, and no game can fork.

/** @import { Beat, FromTable, Question, ToTable, WorkerSettings } from "../messages.js" */
import startEngine, { BrowserTable, keepGamesIn } from "./engine.js";
import { compileEngine, loadWeights } from "./loading.js";
import { HELPERS, startThinking } from "./thinking.js";

const BEAT_MILLISECONDS = 2000;
/** A worker that has been ended lets go of its lock a moment before its files. */
const HANDOVER = { tries: 100, milliseconds: 100 };
const FILES_IN_USE = ["NoModificationAllowedError", "InvalidStateError"];

/** @type {Beat} */
const beat = { kind: "beat", table: `${Math.random()}`, state: "loading" };

/** @param {MessageEvent<WorkerSettings>} event */
self.onmessage = ({ data: settings }) => {
  const run = () => serve(settings).catch(reportError);
  // Without a folder, it is its own tab's alone.
  if (settings.folder) navigator.locks.request(settings.name, run);
  else run();
};
// After a panic the engine cannot go on. An error has the tab start another.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

/** It never returns, and so keeps the lock. @param {WorkerSettings} settings */
async function serve({ name, folder }) {
  const channel = new BroadcastChannel(name);
  /** @param {FromTable} message */
  const say = (message) => channel.postMessage(message);
  say(beat);
  setInterval(() => say(beat), BEAT_MILLISECONDS);

  const starting = start();
  /** A game's first request tells of any failure. @param {MessageEvent<ToTable>} event */
  channel.onmessage = ({ data }) => {
    if (data.kind === "expect") starting.then(() => loadWeights(data.game)).catch(() => {});
  };
  const module = await starting;
  const isKeeping = folder !== undefined && (await openFolder(folder));
  const table = new BrowserTable(HELPERS);
  const think = startThinking(table, module, `${name} ${beat.table}`);
  const hear = answerer(table, say, think);
  /** @param {MessageEvent<ToTable>} event */
  channel.onmessage = ({ data }) => {
    if (data.kind === "hello") say(beat);
    else if (data.kind !== "expect") hear(data);
  };
  beat.state = isKeeping ? "keeping" : "forgetting";
  say(beat);
  await new Promise(() => {});
}

async function start() {
  const module = await compileEngine();
  await startEngine({ module_or_path: module });
  return module;
}

/** Says whether games can be kept there. @param {string} folder */
async function openFolder(folder) {
  for (let tries = 1; ; tries++) {
    try {
      await keepGamesIn(folder);
      return true;
    } catch (error) {
      const isInUse = error instanceof DOMException && FILES_IN_USE.includes(error.name);
      if (!isInUse) {
        console.warn(error);
        return false;
      }
      if (tries === HANDOVER.tries) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, HANDOVER.milliseconds));
  }
}

/**
 * @param {BrowserTable} table
 * @param {(message: FromTable) => void} say
 * @param {() => void} think
 * @returns {(message: Exclude<ToTable, { kind: "hello" | "expect" }>) => void}
 */
function answerer(table, say, think) {
  /** @type {Map<string, { free(): void }>} */
  const subscriptions = new Map();

  /** @param {Question & { kind: "request" }} request */
  async function answer({ id, method, path, type, body }) {
    const [, tableId] = /^games\/(\w+)/.exec(path) ?? [];
    const [, studied] = /^studies\/(\w+)\/prospects/.exec(path) ?? [];
    try {
      await loadWeights(tableId ? table.gameAt(tableId) : studied);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return say({ kind: "failed", id });
    }
    const replying = table.request(method, `/api/${path}`, type, body);
    think();
    const reply = await replying;
    const { status, disposition = "" } = reply;
    say({ kind: "reply", id, status, disposition, body: reply.body });
    reply.free();
  }

  return (message) => {
    const { id } = message;
    if (message.kind === "unsubscribe") {
      subscriptions.get(id)?.free();
      subscriptions.delete(id);
    } else if (message.table !== beat.table) {
      return;
    } else if (message.kind === "request") {
      answer(message);
    } else {
      const send = (/** @type {string} */ json) => say({ kind: "update", id, json });
      subscriptions.set(id, table.subscribe(`/api/${message.path}`, send));
    }
    think();
  };
}
