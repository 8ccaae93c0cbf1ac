import { avatar } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";
import { isUnderFinger, screenChanged } from "../base/input.js";
import { button } from "../ui/controls.js";

/** What lies over the table while the device is passed on, or while the game cannot go on here. */
export class Cover {
  element = h("div", { class: "cover", role: "group", "aria-labelledby": "cover-title", hidden: true });

  /**
   * @param {{seat?: number, title: string, lines?: string[]}} message for the person at `seat`
   * @param {[string, () => void][]} choices labels and what each does, the usual one last
   */
  show({ seat, title, lines = [] }, ...choices) {
    const heading = h("h2", { id: "cover-title", tabindex: -1 }, title);
    const buttons = h(
      "div",
      { class: "pair" },
      choices.map(([text, act], at) => button(text, act, at === choices.length - 1 ? "primary" : "")),
    );
    const news = h(
      "ol",
      {},
      lines.map((text) => h("li", {}, text)),
    );
    fill(this.element, seat !== undefined && avatar(seat), heading, news, buttons).hidden = false;
    // However slowly the last player goes on tapping, it is not on these.
    buttons.classList.toggle("above", isUnderFinger(buttons));
    // No button has the focus, so the last player's Enter cannot answer for the next.
    heading.focus({ preventScroll: true });
    screenChanged(this.element);
  }

  hide() {
    fill(this.element).hidden = true;
  }
}
