//! The HTML report: one file that holds the page, its style, its script and the run as JSON.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use itertools::Itertools;
use serde::Serialize;

use super::citations::Citation;
use super::summary::{changes, headline, provenance};
use crate::data::{Data, Edition};
use crate::results::{Change, Entry, Findings, Outcome};
use crate::{Error, Result};

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("style.css");
const SCRIPT: &str = concat!(
    include_str!("elements.js"),
    include_str!("scenario.js"),
    include_str!("rulebook.js"),
    include_str!("views.js"),
);

#[derive(Serialize)]
struct Report<'a, Coverage> {
    headline: String,
    green: bool,
    tally: String,
    /// `None` without a baseline.
    changes: Option<String>,
    provenance: String,
    scenarios: Vec<Scenario<'a>>,
    texts: Vec<&'a str>,
    /// By a ruling's tag.
    cards: BTreeMap<String, String>,
    /// By tag, for what the scenarios cite, what their logs cite and the sections' titles.
    official: BTreeMap<String, String>,
    coverage: Coverage,
}

#[derive(Serialize)]
struct Scenario<'a> {
    id: &'a str,
    name: &'a str,
    place: String,
    feature: Text,
    statement: Option<Text>,
    tags: Vec<Text>,
    cites: Vec<String>,
    outcome: Outcome,
    change: Option<Change>,
    history: String,
    alarm: bool,
    message: Option<&'a str>,
    failed_step: Option<usize>,
    /// Keyword, text and doc string.
    steps: Vec<(Text, Text, Option<Text>)>,
    /// Step, text and rule.
    log: Vec<(usize, Text, Option<Text>)>,
    board: Vec<Text>,
}

/// An index into [`Report::texts`]. Steps, logs and boards repeat so much that each line is stored once.
#[derive(Clone, Copy, Serialize)]
struct Text(usize);

#[derive(Default)]
struct Texts<'a> {
    all: Vec<&'a str>,
    known: HashMap<&'a str, Text>,
}

impl<'a> Texts<'a> {
    fn add(&mut self, text: &'a str) -> Text {
        *self.known.entry(text).or_insert_with(|| {
            self.all.push(text);
            Text(self.all.len() - 1)
        })
    }

    fn add_some(&mut self, text: &'a Option<String>) -> Option<Text> {
        text.as_deref().map(|text| self.add(text))
    }
}

impl<'a> Scenario<'a> {
    fn new(entry: &Entry<'a>, texts: &mut Texts<'a>) -> Scenario<'a> {
        let record = entry.record;
        let steps = record.steps.iter();
        Scenario {
            id: &record.id,
            name: &record.name,
            place: record.place(),
            feature: texts.add(&record.feature),
            statement: texts.add_some(&record.statement),
            tags: record.tags.iter().map(|tag| texts.add(tag)).collect(),
            cites: Citation::all(record).iter().map(Citation::tag).collect(),
            outcome: record.outcome,
            change: entry.change,
            history: entry.history(),
            alarm: entry.fails_build(),
            message: record.message.as_deref(),
            failed_step: record.failed_step(),
            steps: steps
                .map(|it| (texts.add(&it.keyword), texts.add(&it.text), texts.add_some(&it.doc_string)))
                .collect(),
            log: record.log.iter().map(|line| (line.step, texts.add(&line.text), texts.add_some(&line.rule))).collect(),
            board: record.board.iter().map(|line| texts.add(line)).collect(),
        }
    }
}

pub(super) fn render(findings: &Findings, data: &Data) -> Result<String> {
    let records = || findings.entries.iter().map(|entry| entry.record);
    let tags: BTreeSet<&String> = records().flat_map(|record| &record.tags).collect();
    let rulings = tags.iter().filter_map(|tag| Citation::of(tag)).filter(|it| matches!(it, Citation::Ruling { .. }));
    let cards = rulings.map(|ruling| (ruling.tag(), ruling.title(data))).collect();
    let logged = records().flat_map(|record| &record.log).filter_map(|line| line.rule.as_ref()).unique().cloned();
    let sections = Edition::pinned().rules().filter(|rule| rule.number.is_section()).map(|it| it.number.to_string());
    let quoted = tags.into_iter().cloned().chain(logged.chain(sections).map(|number| format!("cr:{number}")));
    let mut texts = Texts::default();
    let report = Report {
        headline: headline(findings),
        green: findings.is_green(),
        tally: findings.run.tally().to_string(),
        changes: findings.baseline.map(|_| changes(findings)),
        provenance: provenance(findings),
        scenarios: findings.entries.iter().map(|entry| Scenario::new(entry, &mut texts)).collect(),
        texts: texts.all,
        cards,
        official: quoted.filter_map(|tag| Some((format!("@{tag}"), data.official_text(&tag)?))).collect(),
        coverage: crate::coverage::rules_of(&findings.run.scenarios, data)?,
    };
    let json = serde_json::to_string(&report).map_err(|cause| Error::new(cause.to_string()))?;
    // Without a `<`, no text can end the element that holds it. The script shows it all as text nodes.
    let json = json.replace('<', "\\u003c").replace('>', "\\u003e");
    let summary = format!("{}: {}", report.headline, report.tally);
    let page = PAGE.replace("{summary}", &summary).replace("/*style*/", STYLE).replace("/*script*/", SCRIPT);
    // The run goes in last, so that nothing in it is taken for a placeholder.
    Ok(page.replace("{report}", &json))
}
