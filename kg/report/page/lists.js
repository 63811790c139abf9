// The long tables outside the hierarchy: relevance, unmatched examples, doubts and what was dropped.

const severalClasses = Boolean($("#class"));
const share = (row) => (row.articles ? row.members / row.articles : null);

const LISTS = {
  relevance: [
    column(
      "Category",
      (row) => row.category,
      (row) => [row.category, row.root && el("span", { class: "badge" }, "root")],
    ),
    countColumn("Articles", "articles"),
    countColumn("Seeds", "seeds"),
    countColumn("Members", "members"),
    column("Relevance", share, (row) => meter(share(row)), "n"),
  ],
  unmatched: [
    textColumn("Example", "example"),
    textColumn("Why", "how", "quiet"),
    column(
      "Could be",
      (row) => row.candidates?.join(", ") || null,
      (row) => row.candidates?.flatMap((title, at) => [at > 0 && ", ", articleLink(title)]),
    ),
  ],
  doubtful_articles: [
    ...(severalClasses ? [textColumn("Class", "name")] : []),
    articleColumn("Article", "title"),
    column(
      "Verdict",
      (row) => (row.member ? "member" : "left out"),
      (row) => el("span", { class: row.member ? "verdict yes" : "verdict no" }, row.member ? "member" : "left out"),
    ),
    textColumn("It says", "sentence"),
    textColumn("Why", "reason", "quiet"),
    scoreColumn("Score", "score"),
  ],
  doubtful_edges: [conceptColumn("Concept", "child"), ...EVIDENCE],
  doubtful_links: [
    textColumn("From", "name"),
    targetColumn,
    textColumn("Relation", "predicate", "quiet"),
    textColumn("How", "justification", "quiet"),
    scoreColumn("Confidence", "confidence"),
  ],
};
const DROPPED_KINDS = { tag: "Tags", category: "Categories", edge: "Broader links" };

function fillLists(view) {
  for (const box of view.querySelectorAll("[data-list]")) {
    const { list, name } = box.dataset;
    fill(
      box,
      {},
      dataTable(
        rowsOf(list).filter((row) => name == null || row.name === name),
        LISTS[list],
      ),
    );
  }
}

function fillClassifier(view) {
  fillLists(view);
  view.querySelectorAll("[data-tree]").forEach(drawDecisions);
  $("#class")?.addEventListener("change", ({ target }) => {
    view.querySelectorAll("[data-class]").forEach((part, at) => (part.hidden = at !== target.selectedIndex));
  });
}

function fillDropped() {
  for (const [kind, rows] of groupedBy(rowsOf("dropped"), "kind")) {
    const other = textColumn(kind === "edge" ? "Parent" : "Other", "other");
    const columns = [
      textColumn("Name", "name"),
      other,
      textColumn("Why", "reason", "quiet"),
      shareColumn("Score", "score"),
    ];
    $("#dropped-lists").append(card(DROPPED_KINDS[kind] ?? kind, rows.length, dataTable(rows, columns)));
  }
}
