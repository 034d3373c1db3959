/** @import { Update } from "../types/api.js" */
/** @import { Refusal } from "../types/core.js" */
/** @import { Moment } from "./screen.js" */

const RETRY_MILLISECONDS = 1000;
/** The table speaks every 15 seconds, so a line that is silent for this long is dead. */
const SILENCE_MILLISECONDS = 35_000;

/**
 * Follows one viewer's updates until told to stop, connecting again whenever the line drops.
 * @param {string} path
 * @param {string | null} seat
 * @param {AbortSignal} stop
 * @param {object} listener
 * @param {(moment: Moment) => void} listener.onMoment
 * @param {(isUp: boolean) => void} listener.onLine
 * @param {(refusal: Refusal) => void} listener.onRefusal The last call: the table will say no more.
 */
export function follow(path, seat, stop, { onMoment, onLine, onRefusal }) {
  // It always asks for every event: some may have been taken back while the line was down.
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.hash = "";
  if (seat) url.searchParams.set("seat", seat);

  /** @type {unknown[]} */
  let events = [];
  /** @type {WebSocket | undefined} */
  let socket;
  let [timer, isRefused] = [0, false];

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** @param {number} milliseconds */
  function connectIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  function connect() {
    hangUp();
    if (stop.aborted || isRefused) return;
    socket = new WebSocket(url);
    connectIn(SILENCE_MILLISECONDS);
    socket.onmessage = ({ data }) => {
      connectIn(SILENCE_MILLISECONDS);
      hear(JSON.parse(data));
    };
    socket.onclose = () => {
      onLine(false);
      connectIn(RETRY_MILLISECONDS * (1 + Math.random()));
    };
  }

  /** @param {Update | { error: Refusal } | { beat: true }} message */
  function hear(message) {
    if ("beat" in message) return;
    if ("error" in message) {
      isRefused = true;
      hangUp();
      return onRefusal(message.error);
    }
    events = [...events.slice(0, message.event_count - message.events.length), ...message.events];
    onLine(true);
    onMoment({ ...message, events });
  }

  // A phone that has slept, or changed network, may hold a socket that it only believes is open.
  addEventListener("online", connect, { signal: stop });
  addEventListener("visibilitychange", () => document.hidden || connect(), { signal: stop });
  stop.addEventListener("abort", hangUp);
  connect();
}
