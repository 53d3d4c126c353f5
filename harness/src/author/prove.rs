//! `gatherkin prove`: a scenario tests something only if it can be made to fail.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gatherkin_engine::Card;
use gatherkin_steps::{CardSource, Detail, Keyword, MissingCard, ProblemKind, Step};
use itertools::Itertools;
use tokio::runtime::Runtime;

use crate::cards::Library;
use crate::data::{Sources, Tag, letters_of};
use crate::diagnostic::Diagnostic;
use crate::results::Outcome;
use crate::run::{Entry, show};
use crate::suite::{FeatureFile, Scenario, Suite};
use crate::terminal::{BAD, GOOD, counted, say};
use crate::workers::Workers;
use crate::{Exit, Result};

const EXEMPT: &str = "unprovable";
const OR_EXEMPT: &str = "if nothing can show it, tag the Rule @unprovable and say why below its title";

#[derive(Debug, Clone, clap::Args)]
pub(crate) struct ProveArgs {
    /// Feature files, or folders of them [default: features]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// What is taken away from some scenarios, at least one of which must then fail.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Removal<'a> {
    /// The abilities of the card that a ruling is about.
    Abilities { tag: &'a str, slug: String },
    /// The When steps of a Rule, or of a file's scenarios that stand under none.
    Actions { file: &'a PathBuf, rule: Option<usize> },
}

struct Claim<'a> {
    removal: Removal<'a>,
    /// Each passes as written.
    scenarios: Vec<(&'a FeatureFile, &'a Scenario)>,
}

impl ProveArgs {
    pub(crate) fn run(&self, sources: &Sources) -> Result<Exit> {
        let suite = Suite::load(&self.paths)?;
        let library = Library::open(sources, &suite.card_files)?;
        if super::is_empty(&suite) {
            return Ok(Exit::Failure);
        }
        let workers = Workers::new(None);
        let entries = suite.files.iter().flat_map(Entry::all_of);
        let is_left_out = |scenario: &Scenario| scenario.has_tag("pending") || scenario.has_tag(EXEMPT);
        let (left_out, entries): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.scenario.is_some_and(is_left_out));
        let failures = workers.map(&entries, |entry, runtime| {
            let played = entry.play(&library, Detail::OnFailure, runtime);
            (Outcome::of(&played) != Outcome::Passed).then(|| show::in_full(&played, &library, runtime))
        });
        let passing = entries.iter().zip(&failures).filter(|(_, failure)| failure.is_none());
        let claims = claims(passing.filter_map(|(entry, _)| Some((entry.file, entry.scenario?))));
        let doubts = workers.map(&claims, |claim, runtime| claim.doubt(&library, runtime));

        let failures = failures.into_iter().flatten().inspect(|failure| say!("{failure}")).count();
        let unexplained = suite.files.iter().flat_map(|file| unexplained_exemptions(file).map(move |it| (file, it)));
        let doubts = doubts.into_iter().flatten().chain(unexplained);
        let doubts = doubts.sorted_by_key(|(file, doubt)| (&file.source.path, doubt.line)).collect_vec();
        for (file, doubt) in &doubts {
            say!("{}\n", doubt.render("unproven", &file.source));
        }
        if failures > 0 {
            say!("Not tried: {} that must first pass or be tagged @pending.", counted(failures, "scenario"));
        }
        if !left_out.is_empty() {
            say!("Left out as @pending or @unprovable: {}.", counted(left_out.len(), "scenario"));
        }
        let rulings = claims.iter().filter(|claim| matches!(claim.removal, Removal::Abilities { .. })).count();
        let clean = failures == 0 && doubts.is_empty();
        let style = if clean { GOOD } else { BAD };
        let (rules, rulings) = (counted(claims.len() - rulings, "Rule"), counted(rulings, "ruling"));
        say!("{style}{rulings} and {rules} tried, {} unproven{style:#}", doubts.len());
        Ok(Exit::success_if(clean))
    }
}

fn claims<'a>(passing: impl Iterator<Item = (&'a FeatureFile, &'a Scenario)>) -> Vec<Claim<'a>> {
    let mut claims = BTreeMap::<_, Vec<_>>::new();
    for (file, scenario) in passing {
        let rulings = scenario.tags.iter().filter_map(|tag| match Tag::parse(tag)? {
            Ok(Tag::Ruling(ruling)) => Some(Removal::Abilities { tag, slug: ruling.slug }),
            _ => None,
        });
        let acts = scenario.steps.iter().any(|written| written.step.keyword == Keyword::When);
        for removal in rulings.chain(acts.then_some(Removal::Actions { file: &file.source.path, rule: scenario.rule }))
        {
            claims.entry(removal).or_default().push((file, scenario));
        }
    }
    claims.into_iter().map(|(removal, scenarios)| Claim { removal, scenarios }).collect()
}

impl<'a> Claim<'a> {
    fn doubt(&self, library: &Library, runtime: &Runtime) -> Option<(&'a FeatureFile, Diagnostic)> {
        if self.scenarios.iter().any(|(_, scenario)| self.fails(scenario, library, runtime)) {
            return None;
        }
        let &(file, first) = self.scenarios.first()?;
        let rule = first.rule.map(|rule| &file.rules[rule]);
        let line = rule.map_or(first.line, |rule| rule.line);
        let doubt = match &self.removal {
            Removal::Abilities { tag, slug } => {
                let card = library.name_of_slug(slug).unwrap_or_else(|| slug.clone());
                Diagnostic::new(line, format!("every scenario of @{tag} still passes when {card} has no abilities"))
                    .advise(format!("add a Then that holds only because of what {card} does; {OR_EXEMPT}"))
            }
            Removal::Actions { .. } => {
                let what = if rule.is_some() { "of this Rule" } else { "outside a Rule" };
                Diagnostic::new(line, format!("every scenario {what} still passes without its When steps"))
                    .advise(format!("add a Then that checks something the When steps change; {OR_EXEMPT}"))
            }
        };
        Some((file, doubt))
    }

    fn fails(&self, scenario: &Scenario, library: &Library, runtime: &Runtime) -> bool {
        let play = |steps: &[Step], cards: &dyn CardSource| {
            let verdict = runtime.block_on(gatherkin_steps::play(steps, cards, Detail::OnFailure));
            // A fault in the engine shows nothing about the scenario.
            verdict.problems.iter().any(|problem| problem.kind != ProblemKind::Fault)
        };
        let mut steps = scenario.plain_steps();
        match &self.removal {
            Removal::Actions { .. } => {
                steps.retain(|step| step.keyword != Keyword::When);
                play(&steps, library)
            }
            Removal::Abilities { slug, .. } => {
                let blanking = Blanking { library, letters: letters_of(slug) };
                let givens = steps.iter_mut().filter(|step| step.keyword == Keyword::Given);
                givens.filter_map(|step| step.doc_string.as_mut()).for_each(|card| blanking.blank_custom(card));
                play(&steps, &blanking)
            }
        }
    }
}

/// The library, but with one card stripped of its abilities.
struct Blanking<'a> {
    library: &'a Library,
    letters: String,
}

impl Blanking<'_> {
    /// Keeps a custom card's name and type lines, and its last line if that holds its numbers.
    fn blank_custom(&self, card: &mut String) {
        let lines = card.lines().map(str::trim).filter(|line| !line.is_empty()).collect_vec();
        let [title, type_line, rest @ ..] = &lines[..] else { return };
        if title.split('{').next().is_some_and(|name| letters_of(name) == self.letters) {
            let holds_numbers = |line: &str| {
                let lower = line.to_lowercase();
                let is_size = line.contains('/') && line.chars().all(|c| c.is_ascii_digit() || "/*+- ".contains(c));
                is_size || lower.starts_with("loyalty:") || lower.starts_with("defense:")
            };
            let blanked =
                [title, type_line].into_iter().chain(rest.last().filter(|line| holds_numbers(line))).join("\n");
            *card = blanked;
        }
    }
}

impl CardSource for Blanking<'_> {
    fn find(&self, name: &str) -> Result<Card, MissingCard> {
        let card = self.library.find(name)?;
        let is_cited = card.face_names().into_iter().chain([card.name()]).any(|name| letters_of(name) == self.letters);
        Ok(if is_cited { card.blanked() } else { card })
    }
}

/// Each `@unprovable` that is not on a Rule with a description.
pub(super) fn unexplained_exemptions(file: &FeatureFile) -> impl Iterator<Item = Diagnostic> {
    file.tags.iter().filter(|tag| tag.name.eq_ignore_ascii_case(EXEMPT)).filter_map(|tag| {
        let below = file.rules.get(file.rules.partition_point(|rule| rule.line < tag.line));
        let (message, advice) = match below.filter(|rule| rule.lines.contains(&tag.line)) {
            Some(rule) if !rule.description.is_empty() => return None,
            Some(_) => ("@unprovable needs a reason", "say why on a line below the Rule's title"),
            None => ("@unprovable belongs on a Rule", "move it above a `Rule:`, and say why below that title"),
        };
        Some(Diagnostic::new(tag.line, message).at(tag.span.clone()).advise(advice))
    })
}
