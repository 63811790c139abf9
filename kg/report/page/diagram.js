// The picture of a concept with little under it: its parents, its siblings or children, and the links between them.

const DIAGRAM_ROWS = 9,
  ROW_STEP = 30,
  PILL_HEIGHT = 24,
  COLUMN_GAP = 40;

const nameWidth = (letters) => 30 + 7 * letters;

/** Return the first few, always with `kept` among them, and then a stand-in for the rest that leads to `parent`. */
function few(parts, most, parent, kept = null) {
  if (parts.length <= most) return parts.map((node) => ({ node }));
  const shown = parts.slice(0, most - 1);
  if (kept && !shown.includes(kept)) shown[most - 2] = kept;
  return [...shown.map((node) => ({ node })), { node: parent, text: `${count(parts.length - shown.length)} more` }];
}

function diagram(here, width) {
  const names = [here, here.home, ...here.children].map((node) => Math.min(node.label.length, 30));
  const most = clamp(Math.floor(width / (COLUMN_GAP + nameWidth(names.reduce((a, b) => a + b) / names.length))), 2, 5),
    pills = [],
    links = [];
  const parents = [...new Set([here.home, ...here.edges.map((edge) => concepts[edge.parent])])].filter(
    (node) => node !== root,
  );
  let rows = 0;

  function place(pill, column, last) {
    const under = pill.text || column >= last ? [] : few(branchesOf(pill.node), column ? 3 : DIAGRAM_ROWS, pill.node);
    for (const each of under) links.push([pill, place(each, column + 1, last)]);
    pills.push(Object.assign(pill, { column, row: under.length ? (under[0].row + under.at(-1).row) / 2 : rows++ }));
    return pill;
  }

  const leaf = !here.children.length;
  const peers = leaf && parents.length ? few(branchesOf(parents[0]), 5, parents[0], here) : [{ node: here }];
  for (const peer of peers) place(peer, 0, leaf ? 0 : clamp(most - (parents.length ? 2 : 1), 1, 2));
  const centre = peers.find(({ node }) => node === here),
    last = Math.max(...pills.map(({ column }) => column));
  const above = most - last > 1 ? few(parents, 5, here) : [],
    tall = Math.max(rows, above.length);
  for (const pill of pills) pill.row += (tall - rows) / 2;
  const start = clamp((peers[0].row + peers.at(-1).row - above.length + 1) / 2, 0, tall - above.length);
  above.forEach((pill, at) => {
    pills.push(Object.assign(pill, { column: -1, row: start + at }));
    for (const peer of at ? [centre] : peers) links.push([pill, peer]);
    for (let low = pill; !pill.text && low.node.home !== root && last - low.column + 1 < most;) {
      const column = low.column - 1,
        node = low.node.home;
      const high = pills.find((each) => each.node === node && each.column === column) ?? { node, column, row: low.row };
      links.push([high, low]);
      if (pills.includes(high)) break;
      pills.push((low = high));
    }
  });

  const first = Math.min(...pills.map(({ column }) => column)),
    height = tall * ROW_STEP;
  const wanted = Array(last - first + 1).fill(100),
    span = (pill) => widths[pill.column - first];
  for (const { node, text, column } of pills) {
    wanted[column - first] = clamp(nameWidth((text ?? node.label).length), wanted[column - first], 300);
  }
  const scale = Math.min(1.3, (width - (last - first) * COLUMN_GAP) / wanted.reduce((a, b) => a + b));
  const widths = wanted.map((each) => each * scale);
  const x = (pill) => widths.slice(0, pill.column - first).reduce((sum, each) => sum + each + COLUMN_GAP, 0);
  const y = (pill) => (pill.row + 0.5) * ROW_STEP;
  const curves = links.map(([high, low]) => {
    const middle = x(low) - COLUMN_GAP / 2;
    const d = `M${x(low) - COLUMN_GAP} ${y(high)}C${middle} ${y(high)} ${middle} ${y(low)} ${x(low)} ${y(low)}`;
    return svg("path", { d, class: low.column < 0 || low === centre ? "own" : null });
  });
  const cells = pills.map((pill) => {
    const { node, text } = pill,
      under = text || links.some(([high]) => high === pill) ? 0 : node.children.length;
    const attributes = {
      class: `cell pill${text ? " rest" : pill === centre ? " here" : ""}`,
      href: addressOf(node),
      tabindex: -1,
      title: text ?? node.label,
      style: `left:${x(pill)}px;top:${y(pill) - PILL_HEIGHT / 2}px;width:${span(pill)}px;height:${PILL_HEIGHT}px;${node.colour};--shade:1`,
    };
    return el(
      "a",
      attributes,
      el("span", { dir: "auto" }, text ?? node.label),
      under > 0 && el("small", {}, `+${count(under)}`),
    );
  });
  return el("div", { class: "picture", style: `height:${height}px` }, svg("svg", { width, height }, curves), cells);
}

/** Return a card with the picture that suits a node, if any does. */
function picture(node, width) {
  const parts = branchesOf(node);
  if (node.retired || node.deprecated || (!parts.length && (node === root || node.home === root))) return null;
  const rows = parts.reduce((sum, part) => sum + clamp(part.children.length, 1, 3), 0);
  const tallest = node === root ? clamp(innerHeight - 270, 360, 800) : 330;
  const small = node !== root && rows <= DIAGRAM_ROWS + 1;
  const height = clamp((2.5 * LEAST_AREA * Math.max(node.total, parts.length)) / width, 120, tallest);
  const drawn = small ? diagram(node, width) : treemap(node, width, height);
  fill(drawn, { role: "img", "aria-label": `The concepts around ${node.label}; the tree lists the same.` }, []);
  return card(small ? "In the hierarchy" : "Branches, by the number of concepts in them", 0, drawn, true);
}
