// The ways into the club from the shelf. They stay hidden from a family that has none.

import { refusalIn } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { fetchDoor } from "./api.js";
import { noteMembership } from "./attention.js";

export function clubTool() {
  const link = el(
    "a",
    { class: "tool", href: "#/club", hidden: true },
    icon("cup"),
    el("span", {}, t.club()),
  );
  fetchDoor().then((door) => {
    const admission = door.settings?.admission ?? "closed";
    const isInsider = door.is_host || door.membership !== null;
    link.hidden = admission === "closed" || (admission === "invitation" && !isInsider);
    noteMembership(door);
  }, refusalIn);
  return link;
}

export function hostsLink() {
  const link = el("a", { class: "button", href: "#/club/settings", hidden: true }, t.runAClub());
  fetchDoor().then((door) => {
    link.hidden = !door.is_host;
  }, refusalIn);
  return link;
}
