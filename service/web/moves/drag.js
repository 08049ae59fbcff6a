// Dragging cards from the hand onto the table, by finger, pen or mouse.

/** A press that moves less than this many pixels is a tap. */
const SLOP = 12;

/**
 * @param {HTMLElement} hand
 * @param {(card: HTMLElement) => HTMLElement[]} pickUp Returns the cards that come along.
 * @param {() => Promise<void>} drop They stay on the table until it resolves.
 */
export function draggable(hand, pickUp, drop) {
  let press = new AbortController();

  // Chromium would take a flick for a fling, although nothing scrolls, and spend the next tap on
  // stopping it.
  hand.addEventListener("touchmove", (touch) => {
    if (touch.cancelable && hand.querySelector(".carried")) touch.preventDefault();
  });

  hand.addEventListener("pointerdown", (down) => {
    const card = down.target instanceof Element && down.target.closest("button");
    if (!card || !down.isPrimary || down.button) return;
    press.abort();
    press = new AbortController();
    const { signal } = press;
    /** @type {HTMLElement[]} */
    let carried = [];

    /** @param {PointerEvent} event */
    function move({ pointerId, clientX, clientY }) {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!card || pointerId !== down.pointerId) return;
      if (!carried.length) {
        if (Math.hypot(x, y) < SLOP) return;
        // The capture also keeps the release from counting as a click on the card.
        hand.setPointerCapture(pointerId);
        carried = pickUp(card);
      }
      for (const each of carried) {
        each.classList.add("carried");
        each.style.transform = `translate(${x}px, ${y}px)`;
      }
      document.querySelector(".pile")?.classList.toggle("target", overTable(clientX, clientY));
    }

    /** @param {PointerEvent} event */
    async function release({ type, pointerId, clientX, clientY }) {
      if (pointerId !== down.pointerId) return;
      press.abort();
      document.querySelector(".pile")?.classList.remove("target");
      if (carried.length && type === "pointerup" && overTable(clientX, clientY)) await drop();
      for (const each of carried) {
        each.classList.remove("carried");
        each.style.transform = "";
      }
    }

    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  });
}

/**
 * @param {number} x
 * @param {number} y
 */
function overTable(x, y) {
  return document.elementsFromPoint(x, y).some((element) => element.matches(".felt"));
}
