import { t } from "./catalogue.js";
import { button } from "./dom.js";

/** A button that copies a text area's text. @param {HTMLTextAreaElement} area */
export function copyButton(area) {
  const copy = button(t.copy(), async () => {
    area.select();
    try {
      await navigator.clipboard.writeText(area.value);
      copy.textContent = t.copied();
    } catch {
      // Over plain HTTP a browser keeps its clipboard to itself.
      copy.textContent = t.copySelected();
    }
  });
  return copy;
}
