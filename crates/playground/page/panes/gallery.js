// The samples: their gallery, and the note of the one that is open.

import { find, onPress, textElement } from "../../../trace/src/page/dom.js";
import { drawPicture } from "../drawing.js";
import { dialog, element } from "../elements.js";
import { SAMPLES } from "../engine/assets.js";
import { isScript } from "../engine/engines.js";

/** @import { Session, Update } from "../session.js" */

const LESSONS = SAMPLES.filter(({ group }) => group === "lessons");

/**
 * @param {Sample} sample
 * @returns {State}
 */
export function stateOf({ id, file, text, flags = {}, view = "replay", isAudited = false }) {
  return { work: { file, text, flags }, view, isAudited, sample: id, isTrusted: true };
}

/** @param {Sample} sample */
function titleOf(sample) {
  return LESSONS.includes(sample) ? `${LESSONS.indexOf(sample) + 1}. ${sample.title}` : sample.title;
}

export class Gallery {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.dialog = dialog("gallery");
    this.cards = SAMPLES.map((sample) => ({ sample, card: this.card(sample) }));
    this.cards.forEach(({ sample, card }) => element(`gallery-${sample.group}`).append(card));
    onPress(element("show-gallery"), () => {
      this.dialog.showModal();
      session.attempt(() => this.drawPictures());
    });
    onPress(element("next-lesson"), () => this.open(LESSONS[LESSONS.findIndex(({ id }) => id === session.store.state.sample) + 1]));
  }

  /** @param {Sample} sample */
  card(sample) {
    const card = Object.assign(document.createElement("button"), { type: "button", className: "sample", value: sample.id });
    const picture = document.createElement("span");
    picture.append(isScript(stateOf(sample).work) ? textElement("code", "expand(state)\nisGoal(state)") : document.createElement("canvas"));
    card.append(Object.assign(picture, { ariaHidden: "true" }), textElement("b", titleOf(sample)));
    onPress(card, () => this.open(sample));
    return card;
  }

  /** @param {Sample} sample */
  open(sample) {
    const { work, ...rest } = stateOf(sample);
    this.dialog.close();
    this.session.store.open(work, rest);
    scrollTo(0, 0);
  }

  async drawPictures() {
    for (const { sample, card } of this.cards) {
      const canvas = card.querySelector("canvas");
      const picture = canvas && (await this.session.engines.onDemand.ask("picture", { work: stateOf(sample).work }));
      if (picture) drawPicture(canvas, picture);
    }
  }

  /** @param {Update} update */
  update({ state }) {
    const sample = SAMPLES.find(({ id }) => id === state.sample);
    const note = element("note");
    note.hidden = !sample;
    find(note, "h2").textContent = sample ? titleOf(sample) : "";
    find(note, "p").textContent = sample?.note ?? "";
    element("next-lesson").hidden = !LESSONS.slice(0, -1).some((lesson) => lesson === sample);
  }
}
