/** @import { Update } from "../types/api.js" */
/** @import { Refusal } from "../types/core.js" */
/** @import { Moment } from "./screen.js" */

const RETRY_MILLISECONDS = 1000;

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
  /** @type {unknown[]} */
  let events = [];

  function connect() {
    if (stop.aborted) return;
    const url = new URL(path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.hash = "";
    // It asks for every event: some that it has may have been taken back while the line was down.
    url.search = seat ? `seat=${seat}` : "";

    const socket = new WebSocket(url);
    const hangUp = () => {
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
    stop.addEventListener("abort", hangUp);
    socket.onmessage = ({ data }) => {
      /** @type {Update | { error: Refusal }} */
      const message = JSON.parse(data);
      if ("error" in message) {
        hangUp();
        return onRefusal(message.error);
      }
      events = [...events.slice(0, message.event_count - message.events.length), ...message.events];
      onLine(true);
      onMoment({ ...message, events });
    };
    socket.onclose = () => {
      stop.removeEventListener("abort", hangUp);
      onLine(false);
      setTimeout(connect, RETRY_MILLISECONDS);
    };
  }
  connect();
}
