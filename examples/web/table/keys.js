import { all } from "../base/dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Moves the focus to the nearest button in the direction of an arrow key.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} root
 */
export function followArrow(event, root) {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const middle = (/** @type {Element} */ element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = middle(document.activeElement ?? root);
  const ahead = all(root, "button").map((button) => {
    const [dx, dy] = [middle(button)[0] - x, middle(button)[1] - y];
    const [along, across] = [dx * direction[0] + dy * direction[1], Math.abs(dx * direction[1] - dy * direction[0])];
    // Sideways keeps to its line, while up and down may cross the table.
    return { button, along, distance: along + across * (direction[0] ? 10 : 0.5) };
  });
  ahead
    .filter(({ along }) => along > 12)
    .sort((a, b) => a.distance - b.distance)[0]
    ?.button.focus();
}
