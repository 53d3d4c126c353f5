// One scenario: its steps, its failure, the official text, the log and the board.

function scenarioRow(scenario, open = false) {
  const kind = scenario.change === "removed" ? "removed" : scenario.outcome;
  const summary = [
    mark(kind),
    h("span.name", {}, scenario.name),
    h(`span.history.${scenario.alarm ? "failed" : kind}`, {}, scenario.history),
    scenario.message && h("span.gist", {}, scenario.message.split("\n")[0]),
  ];
  return folded(".scenario", summary, () => scenarioBody(scenario), open);
}

function scenarioBody(scenario) {
  const part = (title, content) => h("section", {}, h("h3", {}, title), content);
  const quoted = scenario.tags.map((tag) => `@${text(tag)}`).filter((tag) => Object.hasOwn(report.official, tag));
  const quote = (tag) => h("blockquote", {}, report.official[tag], h("cite", {}, tag));
  const aside = [
    quoted.length > 0 && part("Official text", quoted.map(quote)),
    scenario.log.length > 0 && part("What happened", gameLog(scenario)),
  ];
  const board = h("pre.board", {}, scenario.board.map((line) => h("span", {}, text(line))));
  const link = h("a.permalink", { href: address({ scenario: scenario.id }) }, "Link to this scenario");
  return h("div.body", {},
    h("div.columns", {},
      h("div", {}, part("Steps", steps(scenario)), scenario.board.length > 0 && part("Board", board)),
      aside.some(Boolean) && h("div", {}, aside)),
    h("p.place", {}, h("code", {}, [scenario.place, ...scenario.tags.map((tag) => `@${text(tag)}`)].join(" ")), link));
}

function steps(scenario) {
  const failure = scenario.message && h("pre.message", {}, scenario.message);
  const step = ([keyword, sentence, docString], index) => {
    const atFault = index === scenario.failed_step;
    return h(atFault ? "li.at-fault" : "li", {},
      h("b", {}, text(keyword)), " ", text(sentence),
      docString !== null && h("pre", {}, text(docString)),
      atFault && failure);
  };
  return [scenario.failed_step === null && failure, h("ol.steps", {}, scenario.steps.map(step))];
}

function gameLog({ log, steps }) {
  const line = ([step, event, rule], index) => {
    const cause = step !== log[index - 1]?.[0] && steps[step];
    const tag = `@cr:${text(rule)}`;
    const link = { href: address({ view: "rulebook", rule: text(rule) }), title: report.official[tag] ?? tag };
    return h("li", {},
      cause && h("span.cause", {}, text(cause[0]), " ", text(cause[1])),
      h("span", {}, text(event)),
      rule !== null && h("a", link, text(rule)));
  };
  return paged(log, line, "ol.log");
}

/** Scenarios under a heading for each `Rule:` title and what it cites. */
function scenarioList(scenarios, openFirst = false) {
  const groups = grouped(scenarios, (it) => [JSON.stringify([it.statement ?? it.feature, it.cites])]);
  const rows = [...groups.values()].flatMap((group) => group.map((scenario, index) => [scenario, index === 0]));
  const heading = (it) =>
    h("div.claim", {}, h("h2", {}, text(it.statement ?? it.feature) || it.place), it.cites.map((tag) => citation(tag)));
  return paged(rows, ([scenario, leads], index) =>
    h("div", {}, leads && heading(scenario), scenarioRow(scenario, openFirst && index === 0)));
}

