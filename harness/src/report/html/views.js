// Views, search and filters. The address after `#` holds the whole state, so every view has a link.

const alarms = report.scenarios.filter((scenario) => scenario.alarm);
const alarmNoun = report.changes ? "regression" : "failure";
const TABS = {
  regressions: [report.changes ? "Regressions" : "Failures", alarms.length],
  scenarios: ["Scenarios", report.scenarios.length],
  rulebook: ["Rulebook"],
  rulings: ["Rulings", Object.keys(report.cards).length],
};
const CHIPS = 24;

function currentState() {
  const state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!Object.hasOwn(TABS, state.view)) state.view = alarms.length > 0 && !state.scenario ? "regressions" : "scenarios";
  return state;
}

const plain = (string) => string.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

function searchable(scenario) {
  const texts = [scenario.feature, scenario.statement, ...scenario.steps.flat()].map(text);
  const tags = scenario.tags.map((tag) => `@${text(tag)}`);
  const cards = scenario.cites.map((tag) => report.cards[tag]);
  return plain([scenario.name, scenario.place, scenario.message, ...texts, ...tags, ...cards].join("\n"));
}

function matching(scenarios, { search = "", outcome, change, cite }) {
  const words = plain(search).split(/\s+/).filter(Boolean);
  return scenarios.filter((it) =>
    (!outcome || (it.outcome === outcome && it.change !== "removed")) &&
    (!change || it.change === change) &&
    (!cite || it.cites.includes(cite)) &&
    words.every((word) => (it.searchable ??= searchable(it)).includes(word)));
}

function regressionsView(state) {
  const found = matching(alarms, state);
  const cited = [...grouped(found, (it) => it.cites)].sort(([a, as], [b, bs]) => bs.length - as.length || inOrder(a, b));
  const row = (title, groups) => {
    const chips = (some) => h("div", {}, some.map(([tag, scenarios]) => citation(tag, scenarios.length)));
    const rest = groups.length > CHIPS && folded("", `${groups.length - CHIPS} more`, () => chips(groups.slice(CHIPS)));
    return groups.length > 0 && [h("dt", {}, title), h("dd", {}, chips(groups.slice(0, CHIPS)), rest)];
  };
  const broken = h("dl.broken-claims", {},
    row("Rules", cited.filter(([tag]) => isRule(tag))),
    row("Rulings", cited.filter(([tag]) => !isRule(tag))));
  return {
    status: `${found.length.toLocaleString("en")} of ${counted(alarms.length, alarmNoun)}.`,
    content: [cited.length > 0 && broken, scenarioList(found, true)],
  };
}

function scenariosView(state) {
  const found = state.scenario
    ? report.scenarios.filter((scenario) => scenario.id === state.scenario)
    : matching(report.scenarios, state);
  const share = `${found.length.toLocaleString("en")} of ${counted(report.scenarios.length, "scenario")}`;
  const showAll = (state.cite || state.scenario) && h("a", { href: address({ view: "scenarios" }) }, "Show all");
  const official = state.cite && Object.hasOwn(report.official, state.cite) && report.official[state.cite];
  return {
    status: [share, state.cite && `, citing ${state.cite}`, ". ", showAll],
    content: [official && h("blockquote", {}, official), scenarioList(found, found.length === 1)],
  };
}

const VIEWS = {
  regressions: regressionsView,
  scenarios: scenariosView,
  rulebook: rulebookView,
  rulings: (state) => rulingsView(matching(report.scenarios, state)),
};

function show() {
  const state = currentState();
  for (const tab of byId("tabs").children) tab.ariaCurrent = tab.dataset.view === state.view ? "page" : null;
  for (const name of ["search", "outcome", "change"]) byId(name).value = state[name] ?? "";
  byId("filters").hidden = state.view === "rulebook";
  const { status, content } = VIEWS[state.view](state);
  byId("status").replaceChildren(...nodes([status]));
  byId("view").replaceChildren(...nodes([content]));
  byId("wanted")?.focus();
}

function applyFilters() {
  const { view, cite } = currentState();
  const filters = { search: byId("search").value, outcome: byId("outcome").value, change: byId("change").value };
  history.replaceState(null, "", address({ view, cite, ...filters }));
  show();
}

function offer(field, scenarios, values) {
  const groups = grouped(scenarios, (scenario) => [scenario[field]]);
  const option = (value) => h("option", { value }, `${value} (${groups.get(value).length})`);
  byId(field).append(h("option", { value: "" }, "any"), ...values.filter((value) => groups.has(value)).map(option));
}

function start() {
  document.body.className = report.green ? "green" : "red";
  byId("headline").replaceChildren(mark(report.green ? "passed" : "failed"), " ", report.headline);
  byId("counts").textContent = `${report.tally}.${report.changes ? ` Against the baseline: ${report.changes}.` : ""}`;
  byId("provenance").textContent = visible(report.provenance);
  for (const [view, [title, count]] of Object.entries(TABS)) {
    const badge = count !== undefined && h("small", {}, count.toLocaleString("en"));
    byId("tabs").append(h("a", { href: address({ view }), "data-view": view }, title, " ", badge));
  }
  const present = report.scenarios.filter((scenario) => scenario.change !== "removed");
  offer("outcome", present, ["passed", "failed", "invalid", "unsupported", "fault", "pending"]);
  offer("change", report.scenarios, ["regressed", "fixed", "new", "removed", "unchanged"]);
  byId("change").parentElement.hidden = !report.changes;

  byId("filters").addEventListener("input", applyFilters);
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    show();
    // The link that was followed may be gone, and the keyboard's place with it.
    if (document.activeElement === document.body) byId("view").focus({ preventScroll: true });
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === byId("search") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    byId("search").focus();
  });
  show();
}

start();
