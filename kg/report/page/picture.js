// The picture of the hierarchy: an icicle chart, in which a box is as tall as the number of concepts under it.

const LABEL_HEIGHT = 17; // the least that holds a line of text
const SLIVER = 5; // thinner boxes are gathered into one

const held = (node) => node.children.filter((child) => child.home === node && child.origin !== "retired concepts");

/** Return what a node's children come to. Near the chosen node all are drawn, even those at home elsewhere. */
const partsOf = (node, all) => (all && node !== root ? [...node.children] : held(node)).sort(largestFirst);

/** Draw what is under `here`; for a leaf, what is under its parent. */
function picture(here, width) {
  const from = here.children.length ? here : here.home;
  if (!from || here.deprecated) return null;
  const first = partsOf(from, true), sum = (parts) => parts.reduce((total, part) => total + part.total, 0);
  const height = clamp(sum(first) * 24, 48, here === root ? Math.max(320, innerHeight - 290) : 264);
  const start = from === root ? 0 : 1;
  let columns = start;
  for (let level = first; level.length && columns < clamp(Math.floor(width / 190), 2, 5); columns++) level = level.flatMap(held);
  const cells = [];

  function cell(node, level, top, size, text = node.label, plain = false) {
    const place = `left:${(100 * level) / columns}%;width:${100 / columns}%;top:${top}px;height:${size}px`;
    const marks = [node === here && !plain && "here", size > 2 * LABEL_HEIGHT && "tall", plain && "plain"];
    const under = !plain && node.total - (node.holder ? 0 : 1);
    const attributes = {
      class: ["cell", ...marks].filter(Boolean).join(" "),
      href: addressOf(node),
      tabindex: -1,
      title: under ? `${text}: ${counted(under, "concept")} under it` : text,
      style: `${place};--hue:${node.hue};--level:${Math.min(level, 3)}`,
    };
    const words = size >= LABEL_HEIGHT - 3 && [el("span", { dir: "auto" }, text), under > 0 && el("small", {}, count(under))];
    cells.push(el("a", attributes, words));
  }

  /** The largest parts get room for their names, at some cost to the scale. The smallest share one box. */
  function stack(parent, parts, level, top, room) {
    if (level >= columns || !parts.length) return;
    const least = room >= 2 * LABEL_HEIGHT ? LABEL_HEIGHT : SLIVER, total = sum(parts);
    let shown = parts;
    if (parts.length * least > room) {
      let used = least;
      shown = parts.filter((part) => (used += Math.max(least, (0.7 * room * part.total) / total)) <= room);
      if (parts.includes(here) && !shown.includes(here)) shown = [...shown.slice(0, -1), here];
    }
    const rest = parts.length - shown.length, spare = room - (shown.length + (rest ? 1 : 0)) * least;
    const extra = (part) => Math.max(0, (room * part.total) / total - least);
    const scale = shown.reduce((all, part) => all + extra(part), 0);
    let y = top;
    for (const part of shown) {
      const size = least + (scale > 0.01 ? (spare * extra(part)) / scale : rest ? 0 : spare / shown.length);
      cell(part, level, y, size);
      stack(part, partsOf(part, false), level + 1, y, size);
      y += size;
    }
    if (rest) cell(parent, level, y, top + room - y, `${count(rest)} ${shown.length ? "more" : "concepts"}`, true);
  }

  if (start) cell(from, 0, 0, height);
  stack(from, first, start, 0, height);
  const label = `The concepts under ${from.label}; the tree lists the same.`;
  return el("div", { class: "picture", role: "img", "aria-label": label, style: `height:${height}px` }, cells);
}
