/** @import { Picture } from "../types/club.js" */
import { t } from "../shared/catalogue.js";
import { el } from "../shared/dom.js";

/** Each one's drawing, among the games. @type {Record<Picture, string>} */
const DRAWINGS = {
  knight: "junior/cast/blue-champion",
  queen: "junior/cast/blue-royal",
  king: "junior/cast/red-royal",
  wizard: "junior/cast/blue-magician",
  witch: "junior/cast/red-magician",
  giant: "junior/cast/blue-guardian",
  ogre: "junior/cast/red-champion",
  dragon: "junior/cast/red-guardian",
  lion: "junior/cast/blue-lion",
  fox: "junior/cast/blue-trickster",
  bat: "junior/cast/red-trickster",
  goose: "junior/cast/blue-decoy",
  toad: "junior/cast/red-decoy",
  spider: "junior/cast/red-trap",
  bear: "duel/cast/general",
  rabbit: "duel/cast/scout",
  mole: "duel/cast/miner",
  raccoon: "duel/cast/spy",
};
const PICTURES = /** @type {Picture[]} */ (Object.keys(DRAWINGS));

export const anyPicture = () => PICTURES[Math.floor(Math.random() * PICTURES.length)] ?? "knight";

/** @param {Picture} picture */
export function drawPicture(picture) {
  const src = new URL(`../games/${DRAWINGS[picture]}.svg`, import.meta.url).href;
  return el("img", { class: "avatar", src, alt: "" });
}

/** @type {(chosen: Picture, onChoose: (picture: Picture) => void) => HTMLElement} */
export function pictureField(chosen, onChoose) {
  const choice = (/** @type {Picture} */ picture) => {
    const input = el("input", {
      type: "radio",
      name: "picture",
      checked: picture === chosen,
      "aria-label": t.pictureName({ picture }),
      onchange: () => onChoose(picture),
    });
    return el("label", {}, input, drawPicture(picture));
  };
  const choices = el("div", { class: "gallery" }, ...PICTURES.map(choice));
  return el("fieldset", { class: "field" }, el("legend", {}, t.yourPicture()), choices);
}
