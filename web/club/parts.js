// What the club's pages are built from.

/** @import { Child } from "../shared/dom.js" */
/** @import { Listed, Member, Rating } from "../types/club.js" */
import { refusalIn } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { openDialog, tell } from "../shared/dialog.js";
import { button, el, fill } from "../shared/dom.js";
import { drawPicture } from "./pictures.js";

/** @param {Member} member */
export const nameOf = ({ name }) => name ?? t.formerMember();

/** A member's picture and name. @param {Member} member */
export function nameplate(member) {
  return el(
    "span",
    { class: "nameplate" },
    drawPicture(member.picture),
    el("bdi", {}, nameOf(member)),
  );
}

/** The same, as a link to the profile. @param {Member} member */
export function memberLink(member) {
  if (member.name === null) return nameplate(member);
  return el("a", { class: "member-link", href: `#/club/member/${member.id}` }, nameplate(member));
}

/** "1520", or "1520?" while it is provisional. @param {Rating} rating */
export function drawRating({ value, is_provisional }) {
  const mark = is_provisional && el("abbr", { title: t.provisional() }, "?");
  return el("span", { class: "rating" }, String(value), mark);
}

/** "2½". @param {number} points */
export function tellPoints(points) {
  const whole = Math.floor(points);
  return points === whole ? String(whole) : `${whole || ""}½`;
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const panel = (title, ...content) =>
  el("section", { class: "club-panel" }, el("h2", {}, title), ...content);

/** @param {string} words */
export const hint = (words) => el("p", { class: "hint" }, words);

/** @type {(headings: string[], rows: HTMLElement[]) => HTMLElement} */
export function dataTable(headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  return el("table", { class: "club-table" }, el("thead", {}, head), el("tbody", {}, ...rows));
}

/** @param {...Child} cells */
export const dataRow = (...cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));

/**
 * A place that is drawn again only when its data has changed, so that it keeps the focus otherwise.
 * @template Data
 * @param {(data: Data) => Child} draw
 */
export function liveRegion(draw) {
  const element = el("div", { class: "live-region" });
  let drawn = "";
  const show = (/** @type {Data} */ data) => {
    const json = JSON.stringify(data);
    if (json !== drawn) fill(element, draw(data));
    drawn = json;
  };
  return { element, show };
}

/**
 * A list that fetches more of itself when asked.
 * @template Item
 * @param {(skip: number) => Promise<Listed<Item>>} fetchFrom
 * @param {(items: Item[], isWhole: boolean) => Child} draw
 */
export async function growingList(fetchFrom, draw) {
  /** @type {Item[]} */
  const items = [];
  const element = el("div", { class: "growing-list" });
  const grow = async () => {
    const part = await fetchFrom(items.length);
    items.push(...part.items);
    fill(element, draw(items, !part.more), part.more && requestButton(t.showMore(), grow));
  };
  await grow();
  return element;
}

/**
 * A button that sends a request, takes no second press meanwhile, and tells of a refusal.
 * @type {(label: string, request: () => Promise<unknown>, style?: string) => HTMLElement}
 */
export function requestButton(label, request, style) {
  const press = async () => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    await request().catch((error) => tell(t.notDone(), refusalIn(error).message));
    element.ariaBusy = null;
  };
  const element = button(label, press, style);
  return element;
}

/** A form that shows a refusal above its button. @type {(fields: Child[], verb: string, send: () => Promise<unknown>) => HTMLElement} */
export function form(fields, verb, send) {
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button primary" }, verb);
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    try {
      await send();
    } catch (error) {
      problem.textContent = refusalIn(error).message;
    }
    submit.ariaBusy = null;
  };
  const ending = el("div", { class: "form-end" }, problem, submit);
  return el("form", { class: "club-form", onsubmit }, ...fields, ending);
}

/** A {@link form} in a dialog, which closes once it is sent. @type {(title: string, ...rest: Parameters<typeof form>) => void} */
export function openForm(title, fields, verb, send) {
  const dialog = openDialog(title, [form(fields, verb, () => send().then(() => dialog.close()))]);
}
