// The embedded tables as a graph of nodes: concepts, collections, and the scheme at the root.

const { tables, scheme, mapped } = JSON.parse($("#data").textContent);

/** Turn a table's columns into an object for each row. */
function rowsOf(name) {
  const columns = Object.entries(tables[name]).map(([key, column]) => [
    key,
    column.codes ? column.codes.map((code) => column.values[code] ?? null) : column,
  ]);
  return columns[0][1].map((_, at) => {
    const row = {};
    for (const [key, values] of columns) row[key] = values[at];
    return row;
  });
}

function groupedBy(rows, column) {
  const groups = new Map();
  for (const row of rows) (groups.get(row[column]) ?? groups.set(row[column], []).get(row[column])).push(row);
  return groups;
}

const lists = {};
/** The rows of a table that belong to one concept. */
const listOf = (name, node) => (lists[name] ??= groupedBy(rowsOf(name), "concept")).get(node.n) ?? [];

const concepts = rowsOf("concepts").map((row, n) =>
  Object.assign(row, { n, id: row.path ?? `${n}`, children: [], edges: [], home: null, total: 1, weight: 0 }),
);
const holder = (id, label, origin, children) => ({
  id,
  label,
  origin,
  children,
  edges: [],
  holder: true,
  total: 0,
  weight: 0,
});

for (const edge of rowsOf("edges")) {
  concepts[edge.child].edges.push(edge);
  concepts[edge.parent].children.push(concepts[edge.child]);
}
const collections = [...groupedBy(rowsOf("collections"), "label")].map(([label, rows]) =>
  holder(
    `:${label}`,
    label,
    "collection",
    rows.map((row) => concepts[row.concept]),
  ),
);
const collected = new Set(collections.flatMap((collection) => collection.children));
const retired = concepts.filter((node) => node.deprecated);
const root = holder("", scheme.title, "scheme", [
  ...concepts.filter((node) => !node.edges.length && !node.deprecated && !collected.has(node)),
  ...collections,
  ...(retired.length
    ? [{ ...holder("::deprecated", "Deprecated", "kept so that old IRIs resolve", retired), retired: true }]
    : []),
]);

/** List the nodes from the top down. A child is listed under the first parent that `takes` it. */
function topDown(takes) {
  const found = new Set([root]);
  for (const node of found)
    for (const child of node.children) if (!found.has(child) && takes(node, child)) found.add(child);
  return [...found];
}

// Each node has one `home`: of its best parents, the nearest to the top. Totals count it there, and so only once.
const isBest = (parent, { edges }) =>
  !edges.length || edges.some((edge) => edge.parent === parent.n && edge.score === edges[0].score);
const nodes = topDown((parent, child) => isBest(parent, child) && (child.home = parent));
for (const node of nodes.slice(1).reverse()) {
  node.weight += node.size ?? 0;
  node.home.total += node.total;
  node.home.weight += node.weight;
}
const nodesById = new Map(nodes.map((node) => [node.id, node]));
const largestFirst = (a, b) => b.total - a.total || b.weight - a.weight;

// Each branch has a colour. A trunk, which holds much of the scheme, leaves that to its children.
const HUES = [217, 152, 32, 282, 352, 184, 52, 250, 100, 318, 12, 200];
const branches = [];
for (const node of nodes.slice(1)) {
  const divided = node.home === root || node.home.trunk;
  node.trunk = divided && node.total > Math.max(20, root.total / 3);
  node.branch = !divided ? node.home.branch : !node.trunk && node.total > 1 ? node : null;
  if (node.branch === node) branches.push(node);
}
branches.sort(largestFirst).forEach((node, at) => (node.hue = HUES[at % HUES.length]));
for (const node of nodes) node.colour = node.branch ? `--hue:${node.branch.hue}` : "--hue:220;--chroma:14%;--vivid:10%";

function pathTo(node) {
  const path = [];
  for (let step = node; step && step !== root; step = step.home) path.push(step);
  return path.reverse();
}

const addressOf = (node) => (node === root ? "#browse" : `#browse/${encodeURIComponent(node.id)}`);
const linkTo = (node) => el("a", { href: addressOf(node), dir: "auto" }, node.label);
const swatch = (node) => el("span", { class: "swatch", style: `${node.colour}` });

function articleLink(title) {
  if (!scheme.wiki_pages) return title;
  return outside(
    scheme.wiki_pages + encodeURIComponent(title.replaceAll(" ", "_")).replace(/%2F|%3A/g, decodeURIComponent),
    title,
  );
}

const searchable = once(() => {
  const entry = (node, text, way, hint) => ({ node, text: folded(text), way, hint });
  const titles = (name) => rowsOf(name).map((row) => entry(concepts[row.concept], row.title, 2, `holds ${row.title}`));
  return [
    ...nodes.slice(1).map((node) => entry(node, node.label, 0, node.home === root ? "" : `in ${node.home.label}`)),
    ...concepts.flatMap((node) => [...node.alt, ...node.hidden].map((name) => entry(node, name, 1, `also ${name}`))),
    ...titles("members"),
    ...titles("articles"),
  ];
});

/** Find the nodes with a name that holds every word: whole names first, then beginnings, and labels before members. */
function search(query) {
  const whole = folded(query).trim() || query,
    words = whole.split(" ");
  const ranks = Array.from({ length: 9 }, () => []);
  for (const entry of searchable()) {
    if (!words.every((word) => entry.text.includes(word))) continue;
    const fit = entry.text === whole ? 0 : entry.text.startsWith(whole) ? 1 : 2;
    ranks[fit ? 3 + entry.way * 2 + fit - 1 : entry.way].push(entry);
  }
  const seen = new Set();
  return ranks.flat().filter(({ node }) => !seen.has(node) && seen.add(node));
}
