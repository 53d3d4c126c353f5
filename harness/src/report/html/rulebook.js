// The map of the rulebook, and the rulings by card.

const CHAPTERS = [
  "Basics", "Parts of cards", "Types of cards", "Zones", "The turn",
  "Spells and effects", "Keywords and further rules", "Multiplayer", "Variants",
];

const STANDINGS = {
  broken: "a scenario that cites it fails",
  applied: "passes, and the engine applied it",
  cited: "cited by a passing scenario",
  pending: "only pending scenarios",
  exempt: "exempt",
  open: "open",
};

const citing = grouped(report.scenarios, (scenario) => scenario.cites);
const sectionOf = (number) => number.split(".")[0];
const isCovered = (rule) => rule.status === "applied" || rule.status === "cited";

/** A rule's coverage, unless a result says more. */
function standing(rule) {
  const scenarios = citing.get(`@cr:${rule.number}`) ?? [];
  if (scenarios.some(isFailing)) return "broken";
  return rule.status === "open" && scenarios.some((it) => it.outcome === "pending") ? "pending" : rule.status;
}

function rulebookView(state) {
  const { edition, totals, rules } = report.coverage;
  const sections = [...grouped(rules, (rule) => [sectionOf(rule.number)])];
  const chapter = ([number, sections]) => [
    h("h2.chapter", {}, `${number}. ${CHAPTERS[number - 1] ?? ""}`),
    h("div.sections", {}, sections.map(([number, rules]) => sectionTile(number, rules, state.rule))),
  ];
  const legend = Object.entries(STANDINGS).map(([kind, meaning]) => h("li", {}, mark(kind), " ", meaning));
  return {
    status: `Passing scenarios cite ${totals.applied + totals.cited} of the ${counted(totals.rules, "rule")} of ${edition}` +
      ` (${totals.exempt} are exempt) and play out ${totals.examples_covered} of ${counted(totals.examples, "example")}.`,
    content: [h("ul.legend", {}, legend), [...grouped(sections, ([number]) => [number[0]])].map(chapter)],
  };
}

function sectionTile(number, rules, wanted) {
  const cell = (rule) => {
    const kind = standing(rule);
    return h(`i.mark.${kind}`, { title: `${rule.number}: ${STANDINGS[kind]}` }, MARKS[kind]);
  };
  const broken = [{ number }, ...rules].filter((rule) => standing(rule) === "broken").length;
  const summary = [
    h("span.name", {}, h("b", {}, number), " ", report.official[`@cr:${number}`]),
    broken > 0 && h("span.history.failed", {}, `${broken} failing`),
    h("span.share", {}, `${rules.filter(isCovered).length}/${rules.length}`),
    h("span.cells", { "aria-hidden": true }, rules.map(cell)),
  ];
  const body = () => h("ul.rules", {},
    citing.has(`@cr:${number}`) && h("li", {}, citation(`@cr:${number}`), tally(citing.get(`@cr:${number}`))),
    rules.map((rule) => ruleRow(rule, wanted)));
  const selector = rules.length > 250 ? ".section.vast" : ".section";
  return folded(selector, summary, body, sectionOf(wanted ?? "") === number);
}

function ruleRow(rule, wanted) {
  const [tag, kind] = [`@cr:${rule.number}`, standing(rule)];
  const examples = rule.examples > 0 && `; ${rule.examples_covered.length} of ${counted(rule.examples, "example")}`;
  return h("li", rule.number === wanted ? { id: "wanted", tabindex: -1 } : {},
    mark(kind),
    citing.has(tag) ? citation(tag) : h("b", {}, rule.number),
    h("span.faint", {}, STANDINGS[kind], rule.reason && `: ${rule.reason}`, examples),
    citing.has(tag) && tally(citing.get(tag)),
    report.official[tag] && h("blockquote", {}, report.official[tag]));
}

function rulingsView(scenarios) {
  const rulings = grouped(scenarios, (scenario) => scenario.cites.filter((tag) => !isRule(tag)));
  const all = (tags) => [...new Set(tags.flatMap((tag) => rulings.get(tag)))];
  const cards = [...grouped(rulings.keys(), (tag) => [report.cards[tag]])]
    .map(([name, tags]) => ({ name, tags, failing: all(tags).some(isFailing) }))
    .sort((a, b) => b.failing - a.failing || inOrder(a.name, b.name));
  const ruling = (tag) => h("li", {},
    citation(tag), tally(rulings.get(tag)),
    [...new Set(rulings.get(tag).map((it) => text(it.statement) || it.name))].map((claim) => h("p", {}, claim)),
    report.official[tag] && h("blockquote", {}, report.official[tag]));
  const card = ({ name, tags, failing }) => {
    const summary = [h("b.name", {}, name), h("span.faint", {}, counted(tags.length, "ruling")), tally(all(tags))];
    return folded(".card", summary, () => h("ul.rules", {}, tags.map(ruling)), failing);
  };
  return { status: `${counted(rulings.size, "ruling")} on ${counted(cards.length, "card")}.`, content: paged(cards, card) };
}

