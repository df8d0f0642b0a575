// Builds the page from nodes and text, never from markup, so that a ruleset's words stay words.

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, attempt(value));
    else if (value !== false && value !== null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

/** An attribute whose value is a function is a listener. */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const button = (label, click, attributes = {}) => html('button', { type: 'button', click, ...attributes }, label);

export const option = (value, label = value) => html('option', { value }, label);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Messages quote the language in backticks. */
export const withCode = (text) => text.split('`').map((part, i) => (i % 2 ? html('code', {}, part) : part));

export function notify(text) {
  byId('notice').hidden = !text;
  byId('notice-text').replaceChildren(...withCode(text));
}

/** Tells the user of a failure. Work that was overtaken is none. */
export function complain(failure) {
  if (failure.name !== 'AbortError') notify(failure.message);
}

/** The action, with any failure told to the user. */
export function attempt(action) {
  return async (...args) => {
    try {
      await action(...args);
    } catch (failure) {
      complain(failure);
    }
  };
}

export function on(id, type, action) {
  const guarded = attempt(action);
  byId(id).addEventListener(type, (event) => {
    if (type === 'submit') event.preventDefault();
    if (byId(id).getAttribute('aria-disabled') !== 'true') guarded(event);
  });
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export const allow = (id, allowed) => byId(id).setAttribute('aria-disabled', !allowed);

export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  html('a', { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
