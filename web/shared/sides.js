/** @import { Side } from "../types/army.js" */

/** @type {Side[]} */
export const SIDES = ["red", "blue"];

/** @type {(side: Side) => Side} */
export const enemyOf = (side) => (side === "red" ? "blue" : "red");
