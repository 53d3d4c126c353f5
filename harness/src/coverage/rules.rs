//! `coverage rules`

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::Serialize;

use super::evidence::{Evidence, EvidenceArgs};
use super::{Coverage, share};
use crate::data::{Data, Edition, Exemptions, RuleNumber, Sources, SuiteEdition, Tag};
use crate::terminal::{STRONG, printable, say};
use crate::{Error, Result};

#[derive(Debug, clap::Args)]
pub struct RulesArgs {
    #[command(flatten)]
    evidence: EvidenceArgs,
    /// List each rule under this number, such as 613 or 702.19
    #[arg(long, value_name = "NUMBER")]
    rule: Option<RuleNumber>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    /// Cited by a passing scenario in which the engine applied it.
    Applied,
    /// Cited by a passing scenario.
    Cited,
    Exempt,
    Open,
}

#[derive(Serialize)]
struct Rule {
    number: RuleNumber,
    status: Status,
    reason: Option<String>,
    scenarios: usize,
    examples: u32,
    examples_covered: Vec<u32>,
}

#[derive(Default, Serialize)]
struct Totals {
    rules: usize,
    applied: usize,
    cited: usize,
    exempt: usize,
    open: usize,
    examples: usize,
    examples_covered: usize,
}

#[derive(Serialize)]
pub struct RuleCoverage {
    edition: String,
    scenarios: usize,
    passed: usize,
    totals: Totals,
    rules: Vec<Rule>,
    #[serde(skip)]
    titles: BTreeMap<u16, String>,
    #[serde(skip)]
    within: Option<RuleNumber>,
}

impl Totals {
    fn of<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Totals {
        let mut totals = Totals::default();
        for rule in rules {
            totals.rules += 1;
            totals.examples += rule.examples as usize;
            totals.examples_covered += rule.examples_covered.len();
            *match rule.status {
                Status::Applied => &mut totals.applied,
                Status::Cited => &mut totals.cited,
                Status::Exempt => &mut totals.exempt,
                Status::Open => &mut totals.open,
            } += 1;
        }
        totals
    }

    fn row(&self, label: &str) {
        let Totals { rules, applied, cited, exempt, open, examples, examples_covered } = self;
        say!("{label:<32}{rules:>6}{applied:>9}{cited:>7}{exempt:>8}{open:>6}{examples_covered:>7}/{examples}");
    }
}

impl RulesArgs {
    pub(super) fn measure(&self, sources: &Sources) -> Result<RuleCoverage> {
        RuleCoverage::of(&self.evidence.gather(sources)?, &Data::open(sources)?, self.rule)
    }
}

impl RuleCoverage {
    pub(super) fn of(evidence: &Evidence, data: &Data, within: Option<RuleNumber>) -> Result<RuleCoverage> {
        let edition = SuiteEdition::read(&evidence.folder)?.edition;
        if let Some(number) = within.filter(|&number| edition.get(number).is_none()) {
            return Err(Error::new(format!("there is no rule {number} in the rules of {}", edition.date())));
        }
        let exemptions = Exemptions::read(&evidence.folder)?;
        // The engine cites the pinned edition, whichever one the suite does.
        let in_suite = |number| Edition::pinned().fate(number, &edition).now();
        let (mut scenarios, mut applied, mut examples) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
        for passed in &evidence.passed {
            for tag in &passed.tags {
                match *tag {
                    Tag::Rule(number) => {
                        *scenarios.entry(number).or_insert(0) += 1;
                        if passed
                            .rules_applied
                            .iter()
                            .filter_map(|&rule| in_suite(rule))
                            .any(|rule| number.covers(&rule))
                        {
                            applied.insert(number);
                        }
                    }
                    Tag::Example(number, position) => examples.extend([(number, position)]),
                    Tag::Ruling(_) => {}
                }
            }
        }
        let wanted = |number: RuleNumber| !number.is_section() && within.is_none_or(|within| within.covers(&number));
        let rules = edition.rules().filter(|rule| wanted(rule.number)).map(|rule| {
            let number = rule.number;
            let scenarios = scenarios.get(&number).copied().unwrap_or(0);
            let reason = exemptions.reason(&number).filter(|_| scenarios == 0).map(str::to_owned);
            let status = match (scenarios, &reason) {
                (1.., _) if applied.contains(&number) => Status::Applied,
                (1.., _) => Status::Cited,
                (0, Some(_)) => Status::Exempt,
                (0, None) => Status::Open,
            };
            let examples_covered =
                (1..=rule.examples).filter(|&position| examples.contains(&(number, position))).collect();
            Rule { number, status, reason, scenarios, examples: rule.examples, examples_covered }
        });
        let rules = rules.collect_vec();
        let book = data.rulebook()?.filter(|book| book.date == edition.date());
        let sections = book.iter().flat_map(|book| &book.rules).filter(|(number, _)| number.is_section());
        Ok(RuleCoverage {
            edition: edition.date().to_owned(),
            scenarios: evidence.scenarios,
            passed: evidence.passed.len(),
            totals: Totals::of(&rules),
            rules,
            titles: sections.map(|(number, section)| (number.section(), section.text.clone())).collect(),
            within,
        })
    }

    fn print_each_rule(&self) {
        for Rule { number, status, reason, scenarios, examples, examples_covered } in &self.rules {
            let status = match status {
                Status::Applied => format!("applied, cited by {scenarios}"),
                Status::Cited => format!("cited by {scenarios}"),
                Status::Exempt => format!("exempt: {}", printable(reason.as_deref().unwrap_or_default())),
                Status::Open => "open".to_owned(),
            };
            let examples = (*examples > 0).then(|| format!("; examples {}/{examples}", examples_covered.len()));
            say!("{number:<10}{status}{}", examples.unwrap_or_default());
        }
    }

    fn print_tables(&self, limit: usize) {
        let heading = |first: &str| say!("{STRONG}{first:<32} rules  applied  cited  exempt  open  examples{STRONG:#}");
        heading("Chapter");
        for (chapter, rules) in &self.rules.iter().chunk_by(|rule| rule.number.section() / 100) {
            Totals::of(rules).row(&chapter.to_string());
        }
        self.totals.row("All");
        say!();
        heading("Sections with most open rules");
        let sections = self.rules.iter().chunk_by(|rule| rule.number.section());
        let sections = sections.into_iter().map(|(section, rules)| (section, Totals::of(rules)));
        for (section, totals) in
            sections.filter(|(_, it)| it.open > 0).sorted_by_key(|(_, it)| Reverse(it.open)).take(limit)
        {
            totals.row(&format!("{section} {:.27}", printable(self.titles.get(&section).map_or("", String::as_str))));
        }
    }
}

impl Coverage for RuleCoverage {
    fn print(&self, limit: usize) {
        say!("The rules of {}; {} of {} scenarios pass.\n", self.edition, self.passed, self.scenarios);
        match self.within {
            Some(_) => self.print_each_rule(),
            None => self.print_tables(limit),
        }
        let Totals { rules, applied, cited, exempt, examples, examples_covered, .. } = self.totals;
        say!("\nCited by a passing scenario: {}, leaving out {exempt} exempt", share(applied + cited, rules - exempt));
        say!("Also applied by the engine there: {}", share(applied, rules - exempt));
        say!("Examples played out: {}", share(examples_covered, examples));
        say!("`--rule NUMBER` lists a section's rules; `gatherkin new NUMBER` starts on the open ones.");
    }
}
