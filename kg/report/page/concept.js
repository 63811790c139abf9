// Everything that is known about one node.

const KINDS = { subclass: "kind of", instance: "instance of", topic: "topic in" };
const TRAIL_STEPS = 8;
const CARD_EDGES = 34; // padding and borders, as in cards.css

const EVIDENCE = [
  column("Relation", (row) => KINDS[row.kind], undefined, "quiet"),
  conceptColumn("Parent", "parent"),
  textColumn("Evidence", "reason"),
  scoreColumn("Score", "score"),
];
const shareColumn = (title, key) =>
  column(
    title,
    (row) => row[key],
    (row) => decimal(row[key]),
    "n",
  );
const targetColumn = column(
  "Target",
  (row) => row.target,
  (row) => outside(row.target, row.target_label ?? row.target),
);

const DATASETS = { dbpedia: "DBpedia", wikidata: "Wikidata" };
const memberLinks = once(() => groupedBy(rowsOf("member_links"), "title"));
const memberLinksColumn = column(
  "Same as",
  (row) =>
    memberLinks()
      .get(row.title)
      ?.map((link) => link.dataset ?? link.target)
      .join(" "),
  (row) =>
    memberLinks()
      .get(row.title)
      ?.flatMap((link) => [outside(link.target, DATASETS[link.dataset] ?? link.target), " "]),
);

/** Each list of a concept: its table, heading and columns, and whether it needs the whole width. */
const CONCEPT_LISTS = [
  [
    "members",
    "Members",
    [
      articleColumn("Article", "title"),
      textColumn("Why", "reason", "quiet"),
      memberLinksColumn,
      scoreColumn("Score", "score"),
    ],
    true,
  ],
  [
    "similar",
    "Similar tags",
    [
      conceptColumn("Tag", "other"),
      shareColumn("Documents", "documents"),
      shareColumn("Text", "text"),
      scoreColumn("Similarity", "score"),
    ],
  ],
  [
    "documents",
    "Documents",
    [
      column(
        "Title",
        (row) => row.title ?? row.document,
        (row) => outside(row.document, row.title ?? row.document),
      ),
    ],
  ],
  ["articles", "Articles", [articleColumn("Article", "title")]],
  ["related", "Related concepts", [conceptColumn("Concept", "other"), scoreColumn("Score", "score")]],
  [
    "matches",
    "Matched article",
    [articleColumn("Article", "title"), textColumn("Why", "reason", "quiet"), scoreColumn("Score", "score")],
  ],
  [
    "links",
    "Links",
    [
      targetColumn,
      column("Dataset", (row) => DATASETS[row.dataset], undefined, "quiet"),
      textColumn("Relation", "predicate", "quiet"),
      scoreColumn("Confidence", "confidence"),
    ],
  ],
];

function summary(node) {
  const path = pathTo(node).slice(0, -1),
    overview = el("a", { href: addressOf(root) }, "Overview");
  const steps = [overview, path.length > TRAIL_STEPS && el("span", {}, "…"), path.slice(-TRAIL_STEPS).map(linkTo)];
  const source = node.definition_source,
    heir = concepts[node.replaced_by];
  const credit =
    source &&
    el("small", {}, " Source: ", outside(source, URL.canParse(source) ? new URL(source).host || source : source));
  const badges = [node !== root && node.origin, node.deprecated && "deprecated"].filter(Boolean);
  const note = (...words) => el("p", { class: "note" }, words);
  return el(
    "div",
    { class: "summary" },
    node !== root && el("div", { class: "trail" }, steps),
    el(
      "h2",
      {},
      el("bdi", { lang: node.language ?? scheme.language }, node === root ? "Overview" : node.label),
      badges.map((text) => el("span", { class: "badge" }, text)),
    ),
    node.definition && el("p", { class: "lede", dir: "auto" }, node.definition, credit),
    heir && el("p", { class: "lede" }, "Replaced by ", linkTo(heir), "."),
    node === root && scheme.description && el("p", { class: "lede", dir: "auto" }, scheme.description),
    node === root &&
      note(
        "Choose a concept in the tree or the picture. Numbers in the tree count the documents or articles directly under each.",
      ),
    node.origin === "collection" && note("Concepts that belong together but have no parent."),
    node.alt?.length > 0 &&
      note(`Also called: ${node.alt.slice(0, 30).join(" · ")}${node.alt.length > 30 ? " …" : ""}`),
    node.article && !source && note("Article: ", articleLink(node.article)),
    node.path && note(el("code", {}, scheme.base + node.path), node.page && [" · from ", articleLink(node.page)]),
  );
}

function showConcept(node) {
  const pane = $("#concept"),
    drawn = picture(node, pane.clientWidth - 2 * parseFloat(getComputedStyle(pane).paddingLeft) - CARD_EDGES);
  const listed = CONCEPT_LISTS.filter(([name]) => node[`all_${name}`]).map(([name, title, columns, wide]) => {
    const total = node[`all_${name}`];
    return card(title, total, dataTable(listOf(name, node), columns, { total }), wide);
  });
  const cards = [
    drawn,
    node.edges.length > 0 && card("Why it is here", 0, dataTable(node.edges, EVIDENCE), true),
    listed,
  ];
  pane.replaceChildren(summary(node), el("div", { class: "cards" }, cards));
  pane.scrollTop = 0;
  const width = pane.offsetWidth;
  window.onresize = () => pane.offsetWidth && pane.offsetWidth !== width && showConcept(node);
}
