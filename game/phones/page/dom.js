// Screens are built anew for every view, then merged into the page, so that nothing is replaced under a thumb.

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {string | number | boolean | undefined | ((event: any) => unknown)} Property */

const EVENTS = /** @type {const} */ (["onclick", "onpointerdown", "onpointerup", "onsubmit"]);

/**
 * An element. A string becomes a text node, so a name can never be read as markup.
 * @param {string} selector A tag and its classes, as in `button.brass`.
 * @param {Record<string, Property>} properties
 * @param {Child[]} children
 */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  if (classes.length) element.classList.add(...classes);
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

/**
 * Give `shown` the children of `wanted`, keeping each element that has the same tag and id or key.
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
export function merge(shown, wanted) {
  const spare = [...shown.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const place = spare.findIndex((old) => identity(old) === identity(child));
    return place < 0 ? child : update(spare.splice(place, 1)[0], child);
  });
  for (const old of spare) old.remove();
  children.forEach((child, place) => {
    if (shown.childNodes[place] !== child) shown.insertBefore(child, shown.childNodes[place] ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof HTMLElement)) return "text";
  return `${node.tagName} ${node.dataset.id ?? node.dataset.key ?? node.classList[0]}`;
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "style" || value === old.getAttribute(name)) continue; // the style is the layout's
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  for (const event of EVENTS) Object.assign(old, { [event]: fresh[event] });
  merge(old, fresh);
  return old;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
