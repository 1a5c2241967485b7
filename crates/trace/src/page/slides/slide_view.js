// Slides: a picture, its text, and the list of steps.

import { Camera } from "../camera.js";
import { find, fromTemplate, textElement } from "../dom.js";
import { List } from "../list.js";
import { stepName } from "../player.js";
import { Painter, middle } from "../shapes.js";
import { blank, fitted } from "../surface.js";

/** @import { Player } from "../player.js" */
/** @import { Theme } from "../surface.js" */

/** The width of a thin line, in the picture's units. */
const THIN_LINE = 0.018;

export class SlideView {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.root = fromTemplate("slides");
    this.roots = [this.root];
    this.camera = new Camera(find(this.root, ".picture"), () => player.redraw());
    this.contents = new List();
    find(this.root, ".contents .surface").append(this.contents.root);
    /** @type {SlideData} */
    this.data = { picture: { width: 0, height: 0, margin: 0, backdrop: [] }, margin: 0, shapes: [], legend: [], slides: [] };
    this.choices = {};
    /** Draws on top of the picture. @type {(painter: Painter) => void} */
    this.decorate = () => {};
    /** The time that was shown last. */
    this.shown = -1;
  }

  /** @param {SlideData} data */
  load(data) {
    this.data = data;
    this.shown = -1;
  }

  /** How many slides lie between the start and the result. */
  get longest() {
    return Math.max(0, this.data.slides.length - 2);
  }

  get last() {
    return this.longest + 1;
  }

  /** @param {number} time */
  where(time) {
    return stepName(time, this.longest);
  }

  /**
   * @param {number} wanted
   * @param {Theme} theme
   */
  draw(wanted, theme) {
    const { slides } = this.data;
    const time = Math.min(wanted, slides.length - 1);
    const isNew = this.shown !== time;
    this.shown = time;
    if (time < 0) return;
    if (isNew) {
      this.camera.follow();
      this.showText(slides[time]);
    }
    this.showPicture(time, theme);
    const row = (/** @type {number} */ index) => {
      const { title, badge } = slides[index];
      const isStep = index > 0 && index <= this.longest;
      return { cells: [isStep ? `${index}. ${title}` : title, badge], style: index === time ? "current" : "", pick: () => this.player.go(index) };
    };
    this.contents.show({ headings: ["Steps", ""], length: slides.length, at: row }, theme.rem, isNew ? time : undefined);
  }

  /** @param {Slide} slide */
  showText({ title, badge, text, marks }) {
    const { root, data } = this;
    find(root, "h2").textContent = title;
    find(root, ".badge").textContent = badge;
    find(root, ".text").replaceChildren(...text.split("\n").map((line) => textElement("p", line)));
    const inks = new Set(marks.map((mark) => data.shapes[mark][1]));
    const entries = data.legend.filter(([ink]) => inks.has(ink)).map(([ink, meaning]) => {
      const entry = textElement("li", meaning);
      entry.prepend(Object.assign(document.createElement("i"), { className: ink }));
      return entry;
    });
    find(root, ".legend").replaceChildren(...entries);
    const article = find(root, "article");
    article.classList.remove("long");
    article.classList.toggle("long", article.scrollHeight > article.clientHeight);
    article.scrollTop = 0;
  }

  /**
   * @param {number} time
   * @param {Theme} theme
   */
  showPicture(time, theme) {
    const { picture, margin, shapes, slides } = this.data;
    /** @type {Set<number>} */
    const visible = new Set();
    for (const { shown, hidden } of slides.slice(0, time + 1)) {
      hidden.forEach((shape) => visible.delete(shape));
      shown.forEach((shape) => visible.add(shape));
    }
    const marks = slides[time].marks.map((mark) => shapes[mark]);
    const replaced = new Set(marks.filter(([form]) => form === "text").map((mark) => String(middle(mark))));
    const others = [...visible].map((shape) => shapes[shape]).filter((shape) => !replaced.has(String(middle(shape))));

    const canvas = /** @type {HTMLCanvasElement} */ (find(this.root, "canvas"));
    const { width, height } = fitted(canvas);
    const focus = marks.find(([, ink]) => ink === "focus");
    const whole = { ...picture, width: picture.width + margin, height: picture.height + margin };
    const { scale, left, top } = this.camera.place(whole, [width, height], focus && middle(focus), () => 1);
    const placement = { scale, left: left + margin * scale, top: top + margin * scale, unit: Math.max(0.7, scale * THIN_LINE), leastText: 0 };
    const painter = new Painter(blank(canvas, width, height), theme, placement);
    painter.drawAll([...picture.backdrop, ...others, ...marks]);
    this.decorate(painter);
  }
}
