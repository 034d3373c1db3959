// A set-up's text in the numbering that the player sees. The referee reads either.

/** @import { Spelling } from "../../shared/setup-library.js" */
/** @import { Army } from "./army.js" */
import { t } from "../../shared/catalogue.js";

const STRONGEST_IS_1 = "123456789S";
/** Each rank takes one letter, so the 10 is an X. */
const STRONGEST_IS_10 = "X987654321";

/** @type {(text: string, from: string, to: string) => string} */
const renumber = (text, from, to) =>
  [...text].map((letter) => to[from.indexOf(letter)] ?? letter).join("");

/** @type {(army: Army) => Spelling} */
export function spellingOf(army) {
  const countsDown = army.number("1") === "10";
  return {
    hint: countsDown ? t.textCountsDown() : "",
    write: (text) => (countsDown ? renumber(text, STRONGEST_IS_1, STRONGEST_IS_10) : text),
  };
}
