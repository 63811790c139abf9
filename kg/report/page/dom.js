// Small tools for building elements. Text only ever becomes a text node, never markup.

const $ = (selector) => document.querySelector(selector);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null) element.setAttribute(name, value);
  }
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const wholeNumbers = new Intl.NumberFormat("en");
const count = (value) => (value == null ? "" : wholeNumbers.format(value));
const counted = (value, noun) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
const decimal = (value) => (value == null ? "" : value.toFixed(2));
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** Text as a search compares it: without case or accents, and with hyphens and underscores as spaces. */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase()
    .replace(/[-_\s]+/g, " ");

/** A link if the address is on the web, and otherwise only its text. */
function outside(address, text = address) {
  return /^https?:\/\//i.test(address) ? el("a", { href: address, rel: "noreferrer" }, text) : text;
}

/** A number from 0 to 1, with a bar. */
function meter(value) {
  if (value == null) return "";
  return [decimal(value), el("span", { class: "bar" }, el("i", { style: `width:${clamp(value, 0, 1) * 100}%` }))];
}

function card(title, total, body, wide = false) {
  const heading = el("h3", {}, title, total > 1 && el("small", {}, count(total)));
  return el("div", { class: wide ? "card wide" : "card" }, heading, body);
}

/** Return a function that computes its value once, when it is first needed. */
function once(compute) {
  let value;
  return () => (value ??= compute());
}
