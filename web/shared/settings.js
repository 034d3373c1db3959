import { recall, store } from "./storage.js";

const DEFAULTS = {
  sound: true,
  reminder: true,
  /** Whether the screen remembers what was learned of the enemy. */
  memory: true,
  /** `normal`, `fast` or `instant`. */
  pace: "normal",
  /** `auto`, `light` or `dark`. */
  theme: "auto",
};

/** This browser's settings. Change them with {@link changeSettings}. */
export const settings = recall("settings", DEFAULTS);

const changes = new EventTarget();

/** @param {Partial<typeof DEFAULTS>} changed */
export function changeSettings(changed) {
  store("settings", Object.assign(settings, changed));
  applyTheme();
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [until]
 */
export function onSettingsChange(listener, until) {
  changes.addEventListener("change", listener, until && { signal: until });
}

function applyTheme() {
  document.documentElement.dataset.theme = settings.theme;
}

applyTheme();
