// The picture of a large branch: nested boxes, each with an area that follows the number of concepts in it.

const HEADING = 20,
  PADDING = 3;
const MOST_BOXES = 60,
  MOST_LEAVES = 12; // in one box, unless that is all there is: more make a wall of names
const NAME_LENGTH = clamp(concepts.reduce((sum, node) => sum + node.label.length, 0) / (concepts.length || 1), 13, 26);
const LEAST_AREA = 210 * NAME_LENGTH; // about what a name needs, in square pixels
const WIDENING = 3; // names are wide, so a box three times as wide as it is tall counts as square

const childrenAtHome = (node) => node.children.filter((child) => child.home === node);
const branchesOf = (node) => node.children.filter((child) => !child.retired).sort(largestFirst);
const conceptsUnder = (node) => node.total - (node.holder ? 0 : 1);

/** Divide a rectangle among areas, largest first, in strips that keep boxes squarish (Bruls, Huizing, van Wijk 2000). */
function squarify(areas, { x, y, width, height }) {
  const boxes = [];
  for (let from = 0; from < areas.length;) {
    const upright = width > height * WIDENING,
      side = upright ? height : width;
    const oddness = (strip, sum) =>
      Math.max(
        ...strip.map((area) => Math.abs(Math.log(((sum / side) ** 2 / area) * (upright ? 1 / WIDENING : WIDENING)))),
      );
    let strip = [areas[from]],
      sum = areas[from];
    for (const area of areas.slice(from + 1)) {
      if (oddness([...strip, area], sum + area) > oddness(strip, sum)) break;
      strip = [...strip, area];
      sum += area;
    }
    const thick = sum / side;
    let along = 0;
    for (const area of strip) {
      const long = area / thick;
      boxes.push(
        upright ? { x, y: y + along, width: thick, height: long } : { x: x + along, y, width: long, height: thick },
      );
      along += long;
    }
    if (upright) [x, width] = [x + thick, width - thick];
    else [y, height] = [y + thick, height - thick];
    from += strip.length;
  }
  return boxes;
}

/** Share out a room. Each part shown gets enough for its name, and those that do not fit share one last box. */
function allot(every, room) {
  const forks = every.filter((part) => part.total > 1).length;
  const parts = every.slice(0, Math.min(MOST_BOXES, forks ? forks + MOST_LEAVES : MOST_BOXES));
  const total = parts.reduce((sum, part) => sum + part.total, 0);
  const wanted = parts.map((part) => Math.max(LEAST_AREA, Math.min((room * part.total) / total, room - LEAST_AREA)));
  let used = LEAST_AREA;
  const all = (parts.length + 1) * LEAST_AREA <= 0.6 * room || (every.length < 6 && every.length * LEAST_AREA <= room);
  const areas = all ? wanted : wanted.filter((area) => (used += Math.max(LEAST_AREA, 0.9 * area)) <= room);
  const shown = areas.length;
  if (shown < every.length) areas.push(LEAST_AREA);
  const extra = areas.reduce((sum, area) => sum + area - LEAST_AREA, 0),
    spare = room - areas.length * LEAST_AREA;
  return {
    shown,
    areas: areas.map((area) => (extra > 1 ? LEAST_AREA + (spare * (area - LEAST_AREA)) / extra : room / areas.length)),
  };
}

function treemap(here, width, height) {
  const cells = [];

  function divide(parent, parts, room, outerShade) {
    const { shown, areas } = allot(parts, room.width * room.height);
    if (!shown) return false;
    squarify(areas, room).forEach((box, at) => {
      const node = at < shown ? parts[at] : parent,
        under = at < shown ? conceptsUnder(node) : 0;
      const text = at < shown ? node.label : `+${count(parts.length - shown)}`;
      const shade = node.branch === node ? 0 : 1 - outerShade;
      const lines = Math.floor((box.height - 6) / 14);
      const cell = el(
        "a",
        {
          class: at < shown ? "cell" : "cell rest",
          href: addressOf(node),
          tabindex: -1,
          title:
            at >= shown
              ? `${text} more in ${parent.label}`
              : under
                ? `${text}: ${counted(under, "concept")} under it`
                : text,
          style: `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px;${node.colour};--shade:${shade}`,
        },
        el(
          "span",
          { dir: "auto", class: lines > 1 ? "wraps" : null, style: `--lines:${lines}` },
          shortened(text, parent.label),
        ),
        under > 0 && box.width >= 110 && el("small", {}, count(under)),
      );
      cells.push(cell);
      const inner = {
        x: box.x + PADDING + 1,
        y: box.y + HEADING + 1,
        width: box.width - 2 * PADDING - 2,
        height: box.height - HEADING - PADDING - 2,
      };
      const opens = under > 0 && inner.height >= HEADING && inner.width >= 70;
      if (opens && divide(node, childrenAtHome(node).sort(largestFirst), inner, shade)) cell.classList.add("open");
    });
    return true;
  }

  const [only, ...others] = branchesOf(here),
    from = !others.length && only.children.length ? only : here;
  divide(from, branchesOf(from), { x: 0, y: 0, width, height }, 0);
  return el("div", { class: "picture", style: `height:${height}px` }, cells);
}

/** Inside the box of "devel", "devel::library" needs only "library". */
function shortened(label, parent) {
  return (label.startsWith(parent) && /^(?::+|\/)(.+)/.exec(label.slice(parent.length))?.[1]) || label;
}
