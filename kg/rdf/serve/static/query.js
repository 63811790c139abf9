const MOST_ROWS = 1000;
const form = document.querySelector("form");
const status = document.getElementById("status");
const results = document.getElementById("results");

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function showRows({ head, results: { bindings } }) {
  const rows = bindings
    .slice(0, MOST_ROWS)
    .map((row) => element("tr", ...head.vars.map((name) => element("td", row[name]?.value ?? ""))));
  results.append(element("table", element("tr", ...head.vars.map((name) => element("th", name))), ...rows));
  return `${bindings.length} rows` + (bindings.length > MOST_ROWS ? `, the first ${MOST_ROWS} shown` : "");
}

async function run() {
  const reply = await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  if (!reply.ok) return reply.text();
  if (!reply.headers.get("Content-Type").includes("json")) {
    results.append(element("pre", await reply.text()));
    return "";
  }
  const answer = await reply.json();
  return "boolean" in answer ? String(answer.boolean) : showRows(answer);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  results.replaceChildren();
  status.value = "Running…";
  status.value = await run().catch((error) => error.message);
});
form.query.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
document.getElementById("example").addEventListener("change", (event) => {
  form.query.value = event.target.selectedOptions[0].dataset.query;
});
