// A member's one line to the club, which stays open on every screen and tells of what waits.

/** @import { Door, News, Notices } from "../types/club.js" */
/** @import { Refusal } from "../types/core.js" */
import { subscribe } from "../line/connection.js";
import { tableApi } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { recall, store } from "../shared/storage.js";
import { markTab } from "../shared/tab.js";
import { alertTo } from "./alerts.js";

/** @typedef {{ query: string, onNews: (news: News) => void, onRefusal: (refusal: Refusal) => void }} Reader */

const changes = new EventTarget();
/** The member's id, or 0. It is stored, so that a reload in a game needs no question first. */
let member = recall("club", { member: 0 }).member;
/** @type {Notices | undefined} */
let notices;
/** The club's page that is showing. @type {Reader | undefined} */
let reader;
let line = new AbortController();

export function keepWatch() {
  addEventListener("hashchange", draw);
  connect();
}

/** @param {Door} door */
export function noteMembership({ settings, membership }) {
  const isActive = settings?.admission !== "closed" && membership?.is_suspended === false;
  const id = isActive ? membership.member.id : 0;
  if (id === member) return;
  remember(id);
  if (!reader) connect();
}

/** Has the line carry one of the club's pages too, until it is left. @type {(page: Reader, leaving: AbortSignal) => void} */
export function followPage(page, leaving) {
  if (leaving.aborted) return;
  reader = page;
  connect();
  leaving.addEventListener("abort", () => {
    reader = undefined;
    connect();
  });
}

/** A link to the next game that waits, or else to a challenge. It hides while nothing does. @param {AbortSignal} leaving */
export function waitingTool(leaving) {
  const label = el("span");
  const link = el("a", { class: "tool waiting" }, icon("bell"), label);
  const redraw = () => {
    const [next] = errands();
    link.hidden = !next;
    link.href = next?.address ?? "#/";
    label.textContent = next?.label ?? "";
  };
  changes.addEventListener("change", redraw, { signal: leaving });
  redraw();
  return link;
}

/** What waits on other screens, the most pressing first. */
function errands() {
  const { waiting = [], games = [], received = [] } = notices ?? {};
  const isLive = (/** @type {string} */ id) => games.some((game) => game.id === id && game.is_live);
  const ids = [...waiting.filter(isLive), ...waiting.filter((id) => !isLive(id))];
  return [
    ...ids.map((id) => ({ address: tableApi(id).pageUrl, label: t.nextGame() })),
    ...received.map(() => ({ address: "#/club", label: t.challenged() })),
  ].filter(({ address }) => address !== location.hash);
}

/** @param {number} id */
function remember(id) {
  member = id;
  notices = undefined;
  store("club", { member });
  draw();
}

function connect() {
  line.abort();
  line = new AbortController();
  const page = reader;
  if (!page && member === 0) return;
  subscribe(`club/socket?${page?.query ?? ""}`, line.signal, {
    /** @param {News} news */
    onNews(news) {
      page?.onNews(news);
      if (!news.notices) return;
      if (notices) alertTo(notices, news.notices, member);
      notices = news.notices;
      draw();
    },
    onRefusal: (refusal) => (page ? page.onRefusal(refusal) : remember(0)),
  });
}

function draw() {
  markTab(
    errands().length,
    Boolean(notices && notices.waiting.length + notices.received.length > 0),
  );
  changes.dispatchEvent(new Event("change"));
}
