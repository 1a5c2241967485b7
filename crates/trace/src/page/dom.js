// Finding and making elements.

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page lacks ${selector}`);
  return element;
}

/**
 * A copy of the element in the template with this id.
 * @param {string} id
 */
export function fromTemplate(id) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, `#${id}`));
  return find(document.importNode(template.content, true), "*");
}

/**
 * An element that holds `text`, which is never read as markup.
 * @param {string} tag
 * @param {string} text
 */
export function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Makes a button act. A click leaves the focus where it was, so that Space goes on meaning play.
 * @param {Element} button
 * @param {() => void} action
 */
export function onPress(button, action) {
  button.addEventListener("click", action);
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
