// Asking for a game: with anyone, with one member, or with the computer.

/** @import { Conditions, Member } from "../types/club.js" */
import { strengths } from "../home/new-game.js";
import { createGame, requestKey, tableApi } from "../shared/api.js";
import { t } from "../shared/catalogue.js";
import { el, fill } from "../shared/dom.js";
import { choiceField, switchField } from "../shared/fields.js";
import { club } from "./api.js";
import { ConditionFields } from "./conditions.js";
import { nameOf, openForm } from "./parts.js";

const BY_LOT = "";

/** @param {Member} [opponent] With none, it is for anyone or for the computer. */
export function openChallengeForm(opponent) {
  const chosen = { isComputer: false, strength: "3", seat: BY_LOT, isWatchable: true };
  const key = requestKey();
  const particulars = el("div", { class: "live-region" });
  const fields = new ConditionFields({ needsClock: false }, drawParticulars);
  const maySit = () => chosen.isComputer || !fields.isRated;

  function drawParticulars() {
    const { box } = fields;
    const seats = [
      { value: BY_LOT, label: t.drawLots() },
      ...box.seats.map(({ value, label }) => ({ value, label })),
    ];
    if (!seats.some(({ value }) => value === chosen.seat)) chosen.seat = BY_LOT;
    fields.stake.hidden = chosen.isComputer;
    fill(
      particulars,
      maySit() &&
        choiceField(t.yourSide(), seats, chosen.seat, (seat) => {
          chosen.seat = seat;
        }),
      chosen.isComputer
        ? choiceField(t.itsStrength(), strengths(box), chosen.strength, (strength) => {
            chosen.strength = strength;
          })
        : switchField(t.watchable(), t.watchableHint(), chosen.isWatchable, (isOn) => {
            chosen.isWatchable = isOn;
          }),
    );
  }

  /** @param {Conditions} conditions */
  async function playComputer({ game, options, terms }) {
    const others = fields.box.seats.filter(({ value }) => value !== chosen.seat);
    const seat = others[Math.floor(Math.random() * others.length)]?.value ?? "";
    const computer = { kind: /** @type {const} */ ("computer"), strength: Number(chosen.strength) };
    const clock = terms.clock ? { clock: terms.clock, terms } : {};
    const { id } = await createGame({
      game,
      options,
      occupants: { [seat]: computer },
      key,
      ...clock,
    });
    location.hash = tableApi(id).pageUrl;
  }

  /** @param {Conditions} conditions */
  async function post(conditions) {
    const seat = (maySit() && chosen.seat) || null;
    await club.postChallenge({
      conditions,
      opponent: opponent?.id ?? null,
      seat,
      is_private: !chosen.isWatchable,
    });
    location.hash = "#/club";
  }

  const opponents = [
    { value: "member", label: t.anyMember() },
    { value: "computer", label: t.theComputer(), hint: t.computerClockHint() },
  ];
  const opponentField = choiceField(t.opponent(), opponents, "member", (value) => {
    chosen.isComputer = value === "computer";
    drawParticulars();
  });
  drawParticulars();
  openForm(
    opponent ? t.challengeName({ name: nameOf(opponent) }) : t.findAGame(),
    [!opponent && opponentField, ...fields.game, ...fields.clock, fields.stake, particulars],
    t.challenge(),
    () => (chosen.isComputer ? playComputer : post)(fields.take()),
  );
}
