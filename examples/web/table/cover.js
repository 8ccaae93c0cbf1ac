import { avatar } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";
import { screenChanged } from "../base/input.js";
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
    fill(
      this.element,
      seat !== undefined && avatar(seat),
      heading,
      h(
        "ol",
        {},
        lines.map((text) => h("li", {}, text)),
      ),
      h(
        "div",
        { class: "pair" },
        choices.map(([text, act], at) => button(text, act, at === choices.length - 1 ? "primary" : "")),
      ),
    );
    this.element.hidden = false;
    // No button has the focus, so the last player's Enter cannot answer for the next.
    heading.focus({ preventScroll: true });
    screenChanged();
  }

  hide() {
    fill(this.element).hidden = true;
  }
}
