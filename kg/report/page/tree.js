// The tree and its search. Only the rows in view exist as elements, so its size does not matter.

const ROW_HEIGHT = 28; // as in browse.css
const EXPANDED_ROWS = 100_000; // with several parents, the whole tree may be exponentially large

function makeTree(choose) {
  const box = $("#tree"),
    canvas = box.firstElementChild,
    input = $("#search");
  const top = { node: root, level: 0, open: true };
  let rows = [],
    active = 0,
    chosen = null,
    bySize = false,
    typed = { text: "", at: 0 };

  /** A concept has a row under each of its parents, and each of those rows opens by itself. */
  function below(row) {
    row.rows ??= row.node.children.map((node) => ({ node, parent: row, level: row.level + 1, open: false }));
    const rank = (node) => (node.holder ? 1 : 0);
    return bySize
      ? [...row.rows].sort((a, b) => rank(a.node) - rank(b.node) || largestFirst(a.node, b.node))
      : row.rows;
  }

  function placed(siblings) {
    siblings.forEach((row, at) => Object.assign(row, { place: at + 1, siblings: siblings.length }));
    return siblings;
  }

  function list(current = rows[active]) {
    const query = input.value.trim();
    rows = [];
    if (query) rows = placed(search(query).map(({ node, hint }) => ({ node, hint, level: 1, result: true })));
    for (const stack = query ? [] : [top]; stack.length;) {
      const row = stack.pop();
      if (row !== top) rows.push(row);
      if (row.open) for (const child of [...placed(below(row))].reverse()) stack.push(child);
    }
    active = Math.max(0, rows.indexOf(current));
    canvas.style.height = `${rows.length * ROW_HEIGHT}px`;
    $("#found").textContent = query ? `${count(rows.length)} found` : "";
    draw();
  }

  const opens = (row) => !row.result && row.node.children.length > 0;

  function item(at) {
    const row = rows[at],
      { node } = row;
    const attributes = {
      role: "treeitem",
      id: `row-${at}`,
      class: [at === active && "active", node.holder && "group", node.deprecated && "retired"]
        .filter(Boolean)
        .join(" "),
      style: `top:${at * ROW_HEIGHT}px;padding-left:min(${(row.level - 1) * 16}px,55%)`,
      title: node.label,
      "aria-level": row.level,
      "aria-posinset": row.place,
      "aria-setsize": row.siblings,
      "aria-expanded": opens(row) ? row.open : null,
      "aria-selected": at === active && node === chosen,
    };
    const size =
      node.size > 0 && el("small", { class: "size", title: `${count(node.size)} directly under it` }, count(node.size));
    const label = el("span", { class: "label", dir: "auto" }, node.label);
    const hint = row.hint && el("small", { class: "hint" }, row.hint);
    return el(
      "div",
      attributes,
      el("span", { class: "twist" }),
      (node.branch === node || row.result) && swatch(node),
      label,
      hint,
      size,
    );
  }

  function draw() {
    const first = Math.max(0, Math.floor(box.scrollTop / ROW_HEIGHT) - 10);
    const end = Math.min(rows.length, first + Math.ceil(innerHeight / ROW_HEIGHT) + 20);
    const shown = Array.from({ length: Math.max(0, end - first) }, (_, at) => first + at);
    if (rows.length && !shown.includes(active)) shown[active < first ? "unshift" : "push"](active);
    canvas.replaceChildren(...shown.map(item));
    if (rows.length) box.setAttribute("aria-activedescendant", `row-${active}`);
    else box.removeAttribute("aria-activedescendant");
  }

  function move(at) {
    if (!rows.length) return;
    active = clamp(at, 0, rows.length - 1);
    chosen = rows[active].node;
    box.scrollTop = clamp(box.scrollTop, (active + 1) * ROW_HEIGHT - box.clientHeight, active * ROW_HEIGHT);
    draw();
  }

  function go(at, remember = false) {
    move(at);
    if (rows.length) choose(chosen, remember);
  }

  function toggle(row, open = !row.open) {
    row.open = open && opens(row);
    list(row);
  }

  /** Open whole levels from the top down, for as long as the rows fit in `budget`. */
  function expand(budget) {
    for (let level = below(top), shown = level.length; level.length;) {
      shown += level.reduce((sum, row) => sum + row.node.children.length, 0);
      if (shown > budget) break;
      for (const row of level) row.open = opens(row);
      level = level.flatMap(below);
    }
  }

  /** Open the way down to a node and select it. */
  function reveal(node) {
    chosen = node;
    if (node === root || rows[active]?.node === node) return draw();
    input.value = "";
    let row = top;
    for (const step of pathTo(node)) {
      row.open = true;
      row = below(row).find((each) => each.node === step);
    }
    row.open = opens(row);
    list(row);
    const offset = active * ROW_HEIGHT - box.scrollTop;
    if (offset < 0 || offset > box.clientHeight - ROW_HEIGHT)
      box.scrollTop = (active - Math.floor(box.clientHeight / ROW_HEIGHT / 3)) * ROW_HEIGHT;
    draw();
  }

  function searched() {
    box.scrollTop = 0;
    list(null);
    if (!input.value.trim() && chosen) reveal(chosen);
  }

  function typeAhead({ key, timeStamp }) {
    typed = { text: (timeStamp - typed.at < 700 ? typed.text : "") + folded(key), at: timeStamp };
    for (let step = typed.text.length > 1 ? 0 : 1; step <= rows.length; step++) {
      const at = (active + step) % rows.length;
      if (folded(rows[at].node.label).startsWith(typed.text)) return go(at);
    }
  }

  const page = () => Math.max(1, Math.floor(box.clientHeight / ROW_HEIGHT) - 1);
  const keys = {
    ArrowDown: () => go(active + (rows[active].node === chosen ? 1 : 0)),
    ArrowUp: () => go(active - 1),
    PageDown: () => go(active + page()),
    PageUp: () => go(active - page()),
    Home: () => go(0),
    End: () => go(rows.length - 1),
    ArrowRight: (row) => (row.open ? go(active + 1) : toggle(row, true)),
    ArrowLeft: (row) => (row.open ? toggle(row, false) : row.level > 1 && go(rows.indexOf(row.parent))),
    Enter: (row) => (go(active, true), toggle(row)),
    Escape: () => ((input.value = ""), searched()),
  };
  keys[" "] = keys.Enter;

  box.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "/" || !rows.length) return;
    if (Object.hasOwn(keys, event.key)) keys[event.key](rows[active]);
    else if (event.key.length === 1) typeAhead(event);
    else return;
    event.preventDefault();
  });
  box.addEventListener("click", ({ target }) => {
    const at = Number(target.closest("[role=treeitem]")?.id.slice("row-".length)),
      row = rows[at];
    if (!row) return;
    const closes = target.matches(".twist") || (at === active && row.node === chosen);
    go(at, true);
    toggle(row, closes ? !row.open : true);
  });
  box.addEventListener("scroll", draw);
  addEventListener("resize", draw);
  input.addEventListener("input", searched);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    box.focus();
    go(active, true);
  });
  $("#order").addEventListener("click", ({ target }) => {
    bySize = !bySize;
    target.ariaPressed = String(bySize);
    box.scrollTop = 0;
    list();
  });
  $("#expand").addEventListener("click", () => (expand(Math.max(EXPANDED_ROWS, 2 * nodes.length)), list()));
  $("#collapse").addEventListener("click", () => {
    top.rows = null;
    box.scrollTop = 0;
    list(null);
  });

  expand(60); // about two screens
  if (top.rows.length === 1) top.rows[0].open = opens(top.rows[0]);
  list();
  return { reveal };
}
