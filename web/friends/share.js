// Handing a link to another device.

/** @import { Link } from "../types/api.js" */
import { describeSite, openNetwork, refusalIn } from "../shared/api.js";
import { confirmed, openDialog, tell } from "../shared/dialog.js";
import { button, el, svg } from "../shared/dom.js";

/** The light border that a reader needs, in the code's own squares. */
const QUIET_ZONE = 4;
const WARNING =
  "Anyone on your network will be able to open this table, until you stop Fogtable. Each device gets a shelf of its own, and cannot see your games. Your computer may ask you about its firewall.";

/**
 * Makes sure that other devices can reach the table, asking the owner first.
 * @returns {Promise<Link | null>} Its address, or none if the owner said no.
 */
export async function ensureShared() {
  const { shared } = await describeSite();
  if (shared || !(await confirmed("Let other devices in?", WARNING, "Let them in"))) return shared;
  await openNetwork();
  return (await describeSite()).shared;
}

export function shareSite() {
  const advice = "Open this on a phone or a tablet. It gets a shelf of its own.";
  return share("Play on a tablet", advice, async (site) => site);
}

/**
 * Shows a link as a QR code and as text.
 * @param {string} title
 * @param {string} advice
 * @param {(site: Link) => Promise<Link>} linkOf
 */
export async function share(title, advice, linkOf) {
  try {
    const site = await ensureShared();
    if (!site) return undefined;
    const link = await linkOf(site);
    return openDialog(title, [el("p", {}, advice), drawCode(link), copier(link.url)]);
  } catch (error) {
    tell(title, refusalIn(error).message);
    return undefined;
  }
}

/** @param {Link} link */
function drawCode({ qr }) {
  const runs = qr.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = qr.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": "The link as a QR code" };
  return svg("svg", attributes, svg("path", { d: runs.join("") }));
}

/** @param {string} url */
function copier(url) {
  const text = el("input", { type: "text", readonly: true, value: url, "aria-label": "The link" });
  const said = el("p", { class: "hint", role: "status" });
  text.addEventListener("focus", () => text.select());
  const copy = async () => {
    text.select();
    // Over plain HTTP there is no clipboard object, but the old command still works.
    const isCopied = navigator.clipboard
      ? await navigator.clipboard.writeText(url).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    said.textContent = isCopied ? "Copied." : "The link is selected: copy it yourself.";
  };
  return el("div", { class: "copier text-field" }, text, button("Copy", copy, "primary"), said);
}
