// A table that sorts, filters, and draws its rows a page at a time.

const MORE_ROWS = 200;

/** A column has a `title`, a `value` of a row to sort and filter by, and optionally `show` and `class`. */
const column = (title, value, show = value, kind = null) => ({ title, value, show, kind });
const textColumn = (title, key, kind = null) => column(title, (row) => row[key], undefined, kind);
const countColumn = (title, key) =>
  column(
    title,
    (row) => row[key],
    (row) => count(row[key]),
    "n",
  );
const scoreColumn = (title, key) =>
  column(
    title,
    (row) => row[key],
    (row) => meter(row[key]),
    "n",
  );
const articleColumn = (title, key) =>
  column(
    title,
    (row) => row[key],
    (row) => articleLink(row[key]),
  );
const conceptColumn = (title, key) =>
  column(
    title,
    (row) => concepts[row[key]].label,
    (row) => linkTo(concepts[row[key]]),
  );

const alphabet = new Intl.Collator("en");

/** Columns with no values are left out. `total` is the length of the list before it was cut to fit the page. */
function dataTable(rows, allColumns, { first = 10, total = rows.length } = {}) {
  const columns = allColumns.filter(({ value }) => rows.some((row) => value(row) != null));
  const body = el("tbody"),
    note = el("p", { class: "note", role: "status" });
  const more = el("button", { class: "more", type: "button", onclick: () => extend(MORE_ROWS) }, "Show more");
  const filter = el("input", {
    type: "search",
    placeholder: "Filter",
    "aria-label": "Filter the table",
    oninput: refresh,
  });
  const heads = columns.map((each, at) =>
    el(
      "th",
      { class: each.kind === "n" ? "n" : null },
      el("button", { type: "button", onclick: () => sort(at) }, each.title),
    ),
  );
  const texts = once(() => new Map(rows.map((row) => [row, folded(columns.map(({ value }) => value(row)).join(" "))])));
  let ordered = rows,
    matching = rows;

  function extend(number) {
    for (const row of matching.slice(body.rows.length, body.rows.length + number)) {
      body.append(
        el(
          "tr",
          {},
          columns.map(({ show, kind }) => el("td", { class: kind }, show(row))),
        ),
      );
    }
    more.hidden = body.rows.length === matching.length;
    const cut = total > rows.length ? `This page holds the first ${count(rows.length)} of ${count(total)}.` : "";
    note.textContent = `${filter.value ? `${count(matching.length)} found.` : ""} ${cut}`.trim();
  }

  function refresh() {
    const words = folded(filter.value).split(" ");
    matching = filter.value ? ordered.filter((row) => words.every((word) => texts().get(row).includes(word))) : ordered;
    body.replaceChildren();
    extend(first);
  }

  function sort(at) {
    const { value, kind } = columns[at],
      now = heads[at].ariaSort;
    const sign = (now ? now === "ascending" : kind === "n") ? -1 : 1;
    heads.forEach((head, other) => (head.ariaSort = other !== at ? null : sign < 0 ? "descending" : "ascending"));
    const compare = kind === "n" ? (a, b) => a - b : (a, b) => alphabet.compare(a ?? "", b ?? "");
    ordered = [...rows].sort((a, b) => sign * compare(value(a), value(b)));
    refresh();
  }

  extend(first);
  const table = el("table", {}, el("thead", {}, el("tr", {}, heads)), body);
  return [rows.length > 2 * first && filter, el("div", { class: "scrolls" }, table), more, note];
}
