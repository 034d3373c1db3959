import { moduleOf } from "../talking-board/module.js";
import { program } from "./program.js";
import { showRules } from "./rules.js";

export const four = moduleOf(program, showRules);
