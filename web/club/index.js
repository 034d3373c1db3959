// The club's pages, and the frame around them.

/** @import { Child } from "../shared/dom.js" */
/** @import { Door } from "../types/club.js" */
import { patiently } from "../line/line.js";
import { Notice } from "../line/notice.js";
import { refusalIn } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { el, fill, loadStyles } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { settingsTool } from "../shared/settings-dialog.js";
import { nameTab } from "../shared/tab.js";
import { fetchDoor } from "./api.js";
import { noteMembership, waitingTool } from "./attention.js";
import { joiningPage, outsidersPage } from "./joining.js";
import { lobbyPage } from "./lobby.js";
import { membersPage } from "./members.js";
import { profilePage } from "./profile.js";
import { ratingsPage } from "./ratings.js";
import { settingsPage } from "./settings.js";
import { bigScreenPage, tournamentPage } from "./tournament.js";

/**
 * @typedef {{ page: string, id: string | undefined, code: string | undefined }} ClubAddress What follows `#/club/`.
 *
 * @typedef {object} Visit What every page is given.
 * @property {Door} door
 * @property {number | undefined} me The viewer's id, if they are a member in good standing.
 * @property {AbortSignal} leaving
 * @property {() => void} reload
 * @property {(message: string) => void} refuse Puts a refusal in the page's place.
 */

const STYLES = ["club.css", "results.css"];

/** @type {(root: HTMLElement, address: ClubAddress, leaving: AbortSignal) => Promise<void>} */
export async function showClub(root, address, leaving) {
  const door = await patiently(fetchDoor, leaving);
  await Promise.all(STYLES.map((name) => loadStyles(new URL(name, import.meta.url))));
  if (leaving.aborted) return;
  noteMembership(door);
  const main = el("main", { class: `club ${address.page}-page` });
  /** @type {Visit} */
  const visit = {
    door,
    me: door.membership?.is_suspended === false ? door.membership.member.id : undefined,
    leaving,
    reload: () => dispatchEvent(new HashChangeEvent("hashchange")),
    refuse: (message) => fill(main, el("p", { class: "notice", role: "alert" }, message)),
  };
  const name = door.settings?.name ?? t.club();
  const hasTabs = isInside(visit) && address.page !== "screen";
  nameTab(t.tab({ game: name }));
  fill(root, bar(name, hasTabs && tabs(visit, address), leaving), main);
  try {
    fill(main, ...(await patiently(async () => pageAt(address, visit), leaving)));
  } catch (error) {
    visit.refuse(refusalIn(error).message);
  }
}

/** @param {Visit} visit */
function isInside({ door: { settings, is_host }, me }) {
  return settings !== null && settings.admission !== "closed" && (is_host || me !== undefined);
}

/** @type {(address: ClubAddress, visit: Visit) => Child[] | Promise<Child[]>} */
function pageAt({ page, id = "", code = "" }, visit) {
  const { settings, membership, is_host } = visit.door;
  const isOpen = settings !== null && settings.admission !== "closed";
  if (page === "screen") return bigScreenPage(visit, Number(id), code);
  if (is_host && (page === "settings" || !isOpen)) return settingsPage(visit);
  if (isOpen && !membership && (page === "join" || !is_host)) return joiningPage(visit, id);
  if (!isInside(visit)) return outsidersPage(visit);
  if (page === "tournament") return tournamentPage(visit, Number(id));
  if (page === "ratings") return ratingsPage(visit, id);
  if (page === "members") return membersPage();
  if (page === "member") return profilePage(visit, Number(id));
  return lobbyPage(visit);
}

/** @type {(name: string, navigation: Child, leaving: AbortSignal) => HTMLElement} */
function bar(name, navigation, leaving) {
  const back = el("a", { class: "tool", href: "#/" }, icon("back"), el("span", {}, t.shelf()));
  const tools = el("div", { class: "tools" }, waitingTool(leaving), settingsTool());
  const top = el("div", { class: "bar" }, back, el("h1", {}, name), tools);
  return el("header", { class: "club-head" }, top, navigation, new Notice(leaving).element);
}

/** @type {(visit: Visit, address: ClubAddress) => HTMLElement} */
function tabs({ door, me }, { page, id }) {
  const current = page === "member" ? `/member/${id}` : page && `/${page}`;
  /** @type {(path: string, label: string) => HTMLElement} */
  const tab = (path, label) =>
    el("a", { href: `#/club${path}`, "aria-current": path === current && "page" }, label);
  return el(
    "nav",
    { class: "club-tabs" },
    tab("", t.lobby()),
    tab("/ratings", t.ratings()),
    tab("/members", t.members()),
    me ? tab(`/member/${me}`, t.you()) : !door.membership && tab("/join", t.join()),
    door.is_host && tab("/settings", t.host()),
  );
}
