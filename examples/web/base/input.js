// The one path for input. Every press comes through here before any button hears of it, and those that nobody meant
// are dropped: the repeats of a held key, the second half of a double tap, and a press on what has only just appeared.

/** How long it takes to notice that something new lies under the finger. */
const NOTICE_MS = 500;
const FINGER_PX = 48;

/** @typedef {{at: number, point: [number, number] | null, button: Element | null}} Press a key's has no point */

/** @type {Press | null} */
let last = null;
let isTouch = false;
let isPointerDown = false;
let hasChangedUnderPointer = false;
/** When the screen last changed, if it has since the last press that counted. @type {number | null} */
let changedAt = null;
/** @type {{element: Element, since: number} | null} */
let newest = null;

/**
 * Call it whenever something that can be pressed appears, or what covered it goes.
 * @param {Element} [element] what must be seen before any part of it is pressed
 */
export function screenChanged(element) {
  [changedAt, hasChangedUnderPointer] = [performance.now(), isPointerDown];
  if (element) newest = { element, since: changedAt };
}

/** Whether another tap on the spot of the last one could hit this. @param {Element} element */
export function isUnderFinger(element) {
  const [x, y] = last?.point ?? [NaN, NaN];
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PX / 2;
}

/** @param {Press} a @param {Press} b */
function isSamePlace({ point: a }, { point: b }) {
  return a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) < FINGER_PX : a === b;
}

/** @param {Press} press */
function isAccidental(press) {
  if (press.point && hasChangedUnderPointer) return true;
  if (newest?.element.contains(press.button) && performance.now() - newest.since < NOTICE_MS) return true;
  if (!last || !isSamePlace(last, press)) return false;
  // A dropped press counts as the last one too, so drumming on one spot never gets through. Events have their own clock,
  // which on a phone that has slept may differ from `performance.now`.
  const isQuick = press.at - last.at < NOTICE_MS;
  if (changedAt !== null) return isQuick || performance.now() - changedAt < NOTICE_MS;
  return isQuick && isTouch && press.point !== null && press.button !== null && press.button === last.button;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, timeStamp: at } = event;
  // A label passes its click on to its field, and a download is a click of the page's own.
  if (!event.isTrusted || !(target instanceof Element) || target.matches("input, select, option, textarea")) return;
  /** @type {Press} */
  const press = {
    at,
    point: event.detail > 0 ? [event.clientX, event.clientY] : null,
    button: target.closest("button"),
  };
  if (isAccidental(press)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    changedAt = null;
  }
  [last, hasChangedUnderPointer] = [press, false];
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // The table moves the focus about for screen readers, but its ring is only for those who use keys.
  document.body.classList.add("keys");
  if (event.key !== "Enter" && event.key !== " ") last = null;
  else if (event.repeat && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  document.body.classList.remove("keys");
  [isTouch, isPointerDown, hasChangedUnderPointer] = [event.pointerType === "touch", true, false];
}

export function guardInput() {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", onPointerDown, true);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isPointerDown = false), true);
}
