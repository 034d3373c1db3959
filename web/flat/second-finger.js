/** How far a finger may wander, in pixels, and still tap. */
const TAP_SLOP = 12;

/**
 * A browser makes no click of a tap while another finger is down. Two players have four hands, so this does.
 * @param {HTMLElement} root
 * @param {AbortSignal} until
 */
export function hearEveryFinger(root, until) {
  /** The fingers that are down, and whether each has had company. @type {Map<number, { down: PointerEvent, isCrowded: boolean }>} */
  const fingers = new Map();
  /** @type {(type: "pointerdown" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) => void} */
  const on = (type, listener) =>
    root.addEventListener(type, listener, { capture: true, signal: until });

  on("pointerdown", (down) => {
    if (down.pointerType !== "touch") return;
    // The first finger of a touch is alone, whatever was not heard to lift.
    if (down.isPrimary) fingers.clear();
    fingers.set(down.pointerId, { down, isCrowded: false });
    if (fingers.size > 1) for (const finger of fingers.values()) finger.isCrowded = true;
  });
  on("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
  on("pointerup", (up) => {
    const { down, isCrowded } = fingers.get(up.pointerId) ?? {};
    fingers.delete(up.pointerId);
    if (!down || !isCrowded || !(down.target instanceof Element)) return;
    const isTap = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) < TAP_SLOP;
    const pressed = down.target.closest("button, [data-square]");
    if (isTap && pressed instanceof HTMLElement) pressed.click();
  });
}
