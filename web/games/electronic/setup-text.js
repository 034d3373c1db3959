import { refusalIn } from "../../shared/api.js";
import { openDialog } from "../../shared/dialog.js";
import { button, el } from "../../shared/dom.js";

const LONGEST_TEXT = 400;

/**
 * Shows a set-up as text to copy, and takes one that is pasted.
 * @param {string} text
 * @param {(text: string) => Promise<void>} use Throws the referee's refusal of a bad one.
 */
export function openSetupText(text, use) {
  const attributes = {
    rows: 3,
    maxlength: LONGEST_TEXT,
    spellcheck: "false",
    "aria-label": "The set-up as text",
  };
  const area = el("textarea", attributes, text);
  const problem = el("p", { class: "problem", role: "alert" });
  const copy = button("Copy", async () => {
    area.select();
    try {
      await navigator.clipboard.writeText(area.value);
      copy.textContent = "Copied";
    } catch {
      problem.textContent =
        "This browser keeps its clipboard to itself. The text is selected: copy it yourself.";
    }
  });
  const accept = async () => {
    try {
      await use(asTyped(area.value));
      dialog.close();
    } catch (error) {
      problem.textContent = refusalIn(error).message;
    }
  };
  const dialog = openDialog("The set-up as text", [
    el(
      "p",
      {},
      "Pieces, then bombs; each from your back row forward. The same text serves either colour.",
    ),
    area,
    problem,
    el("div", { class: "buttons" }, copy, button("Use this text", accept, "primary")),
  ]);
  area.focus();
  area.select();
}

/**
 * The two grids out of pasted text, which may be a record's line or have been through a chat.
 * @param {string} pasted
 */
function asTyped(pasted) {
  return pasted
    .replace(/^[\s\S]*setup/i, "")
    .replaceAll("…", "...")
    .replace(/\s*\/\s*/g, "/")
    .trim();
}
