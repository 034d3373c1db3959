// Whether two people at this screen play a game face to face, or pass it behind a curtain.

/** @import { Box } from "../games/index.js" */
import { recall, store } from "../shared/storage.js";

/** @param {Box} box */
export const prefersFlat = ({ id }) => recall(`sharing.${id}`, { isFlat: false }).isFlat;

/** @type {(box: Box, isFlat: boolean) => void} */
export function chooseFlat({ id }, isFlat) {
  store(`sharing.${id}`, { isFlat });
}
