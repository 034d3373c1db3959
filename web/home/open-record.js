import { importRecord, refusalIn, tableApi } from "../shared/api.js";
import { tell } from "../shared/dialog.js";
import { chooseFile } from "../shared/dom.js";
import { tool } from "../shared/icons.js";

export const recordTool = () => tool("folder", "Open a record", () => chooseFile(openRecord));

/** Makes every screen open a record that is dropped on it. */
export function takeDroppedRecords() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const invite = (/** @type {boolean} */ isOver) => document.body.classList.toggle("drop", isOver);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    invite(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || invite(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    invite(false);
    const [file, another] = event.dataTransfer?.files ?? [];
    if (another) tell("One record at a time", "To check many at once, use: fogtable replay FOLDER");
    else if (file) openRecord(file);
  });
}

/** @param {File} file */
async function openRecord(file) {
  try {
    location.hash = tableApi((await importRecord(file)).id).reviewUrl("end");
  } catch (error) {
    tell(`${file.name} was not opened`, refusalIn(error).message);
  }
}
