// Whether the oldest browsers have a feature, by MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** `web/gate.js` names the same versions to the player. */
export const OLDEST = { safari: "16.5", safari_ios: "16.5", chrome: "112", firefox: "121" };

/** Features that the page does well without. Each stands for its sub-features too. */
const ALLOWED = [
  // They only polish, or mean nothing on a touch screen.
  "api.Element.contextmenu_event",
  "api.Window.beforeinstallprompt_event",
  "css.properties.cursor",
  "css.properties.font-family.ui-rounded",
  "css.properties.resize",
  "css.properties.scrollbar-color",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  "html.global_attributes.autocapitalize",
  // They are there, with a flaw that does the page no harm.
  "api.AbortSignal.timeout_static",
  "api.AudioParam.exponentialRampToValueAtTime",
  "api.AudioParam.linearRampToValueAtTime",
  "api.KeyboardEvent.repeat",
  "css.properties.overscroll-behavior",
  // The page asks first whether they are there.
  "api.Navigator.audioSession",
  "api.AudioSession",
  "api.Notification",
  "api.Navigator.wakeLock",
  "api.WakeLock",
  "api.WakeLockSentinel",
];

/** @type {(version: string, other: string) => boolean} */
function isAtMost(version, other) {
  return version.replace("≤", "").localeCompare(other, "en", { numeric: true }) <= 0;
}

/** Whether one of MDN's statements holds for a version, with nothing to switch on. */
function holds({ version_added, version_removed, flags, partial_implementation }, version) {
  if (!version_added || flags || partial_implementation) return false;
  const isRemoved = version_removed && isAtMost(version_removed, version);
  return isAtMost(version_added, version) && !isRemoved;
}

/**
 * MDN's entry for a feature, if it has one.
 * @param {string} feature Such as `css.properties.user-select`.
 */
export function entryOf(feature) {
  const child = (entry, name) => (entry && Object.hasOwn(entry, name) ? entry[name] : undefined);
  return feature.split(".").reduce(child, data)?.__compat;
}

/**
 * Says which of the oldest browsers lack a feature. Says nothing if all have it, or if MDN does not
 * know it.
 * @param {string} feature
 * @param {string[]} [prefixes] Those with which it is written, where `""` is none.
 */
export function complaintAbout(feature, prefixes = [""]) {
  const entry = entryOf(feature);
  const isAllowed = ALLOWED.some((allowed) => `${feature}.`.startsWith(`${allowed}.`));
  if (!entry || isAllowed) return undefined;

  const lacking = [];
  for (const [browser, version] of Object.entries(OLDEST)) {
    const statements = [entry.support[browser] ?? []].flat();
    const ways = statements.filter((way) => holds(way, version) && !way.alternative_name);
    if (ways.some(({ prefix = "" }) => prefixes.includes(prefix))) continue;
    const remedy = ways.length > 0 ? ` (needs ${ways[0].prefix})` : "";
    lacking.push(`${data.browsers[browser].name} ${version}${remedy}`);
  }
  return lacking.length > 0 ? `${feature} is not in ${lacking.join(", ")}` : undefined;
}
