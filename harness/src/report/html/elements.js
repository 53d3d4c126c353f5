// The run, and the small pieces that every view is built from.

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("report").textContent);
const text = (index) => (index === null ? "" : report.texts[index]);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const inOrder = new Intl.Collator("en", { numeric: true }).compare;
const isRule = (tag) => tag.startsWith("@cr:");
const PAGE_SIZE = 100;

const MARKS = {
  passed: "✓", failed: "✗", invalid: "?", unsupported: "∅", fault: "!", pending: "…", removed: "−",
  applied: "✓", cited: "•", exempt: "−", open: "", broken: "✗",
};

const visible = (string) =>
  String(string).replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, (c) =>
    c < " " ? String.fromCharCode(0x2400 + c.charCodeAt(0)) : "\ufffd");

const nodes = (children) =>
  children.flat(Infinity).filter((child) => child || child === 0).map((it) => (it instanceof Node ? it : visible(it)));

/** `h("p.note", {title}, ...children)`. Strings become text nodes: nothing on this page is parsed as HTML. */
function h(selector, attributes, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  for (const child of nodes(children)) element.append(child);
  return element;
}

const address = (state) => "#" + new URLSearchParams(Object.entries(state).filter(([, value]) => value));
const mark = (kind) => h(`span.mark.${kind}`, { "aria-hidden": true }, MARKS[kind]);
const isFailing = (it) => it.alarm || (it.change !== "removed" && it.outcome !== "passed" && it.outcome !== "pending");

function grouped(items, keysOf) {
  const groups = new Map();
  for (const item of items) {
    for (const key of keysOf(item)) (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return groups;
}

/** A `details` whose body is built when it is first opened. */
function folded(selector, summary, body, open = false) {
  const details = h(`details${selector}`, {}, h("summary", {}, summary));
  const fill = () => details.children.length === 1 && details.append(body());
  details.addEventListener("toggle", fill);
  details.open = open;
  if (open) fill();
  return details;
}

/** Builds a page of items at a time, which keeps a run of any size quick. */
function paged(items, build, selector = "div") {
  const list = h(selector, {});
  const more = h("button.more", { type: "button" });
  let shown = 0;
  const extend = () => {
    const page = items.slice(shown, shown + PAGE_SIZE).map((item, index) => build(item, shown + index));
    list.append(...page);
    shown += page.length;
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    more.hidden = shown === items.length;
    return page[0];
  };
  more.addEventListener("click", () => {
    const first = extend();
    (first.querySelector("summary, a") ?? first).focus();
  });
  extend();
  return h("div", {}, list, more);
}

/** A link to the scenarios that cite a rule or a ruling. */
function citation(tag, count) {
  const label = isRule(tag) ? `Rule ${tag.slice(4)}` : [report.cards[tag], " ", h("code", {}, tag.split(":")[2])];
  const href = address({ view: "scenarios", cite: tag });
  return h("a.chip", { href, title: report.official[tag] ?? tag }, label, count && h("b", {}, count));
}

/** "✗ 1 failing ✓ 3 passed" */
function tally(scenarios) {
  const word = (it) => (isFailing(it) ? "failing" : it.change === "removed" ? "removed" : it.outcome);
  const groups = grouped(scenarios, (it) => [word(it)]);
  const part = (name) => [mark(name === "failing" ? "failed" : name), ` ${groups.get(name).length} ${name} `];
  return h("span.tally", {}, ["failing", "pending", "passed", "removed"].filter((name) => groups.has(name)).map(part));
}

