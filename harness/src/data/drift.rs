//! Checks that tags cite something, and follows them when the rules are renumbered or a ruling is reworded.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::citations::{Citation, renumbered_file};
use super::lists::List;
use super::rulebook::Rulebook;
use super::suite_edition::EDITION_FILE;
use super::{
    Data, Edition, Error, Fate, HOW_TO_GET_DATA, RuleNumber, RulingId, SuiteEdition, Tag, files, suite_folder,
};
use crate::Result;
use crate::suite::Suite;
use crate::terminal::counted;

/// More than this, and a failure says little about any one of them.
const MAX_RULE_TAGS: usize = 4;

#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct DriftArgs {
    /// Rewrite the tags of rules that have only moved
    #[arg(long)]
    fix: bool,
    /// Compare the tags with this edition of the rules [default: the one in the data]
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// The edition of the rules that the tags were written for [default: the suite's, or the pinned one]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub severity: Severity,
    pub file: PathBuf,
    pub line: usize,
    /// The text on that line to point at; may be empty.
    pub words: String,
    pub message: String,
    pub advice: Option<String>,
}

impl Citation<'_> {
    fn finding(&self, severity: Severity, message: String, advice: Option<String>) -> Finding {
        let (file, words) = (self.source.path.clone(), self.words.to_owned());
        Finding { severity, file, line: self.line, words, message, advice }
    }
}

pub fn check_tags(args: &DriftArgs, data: &Data, suite: &Suite) -> Result<Vec<Finding>> {
    let folder = suite_folder(suite);
    let edition_in = |path: &PathBuf| Rulebook::read(path).map(|book| Edition::of(&book));
    let mut cited = SuiteEdition::read(&folder)?;
    if let Some(path) = &args.from {
        cited.edition = Cow::Owned(edition_in(path)?);
    }
    let current = match (&args.rules, &args.from) {
        (Some(path), _) => edition_in(path)?,
        (None, Some(_)) => data.rulebook()?.map_or_else(|| Edition::pinned().clone(), Edition::of),
        (None, None) => data.rulebook()?.map_or_else(|| Edition::clone(&cited.edition), Edition::of),
    };
    let mut lists = Vec::new();
    for list in [List::Exempt, List::Overtaken] {
        lists.extend(list.sources(&folder)?.into_iter().map(|source| (list, source)));
    }
    let in_lists = lists.iter().flat_map(|(list, source)| Citation::in_list(*list, source));
    let citations = suite.files.iter().flat_map(Citation::in_feature).chain(in_lists).collect_vec();

    let drift = Drift { folder: &folder, cited: &cited, current: &current };
    let fixing = args.fix && (*cited.edition != current || args.from.is_some());
    if fixing {
        drift.fix(&citations, suite)?;
    }
    let mut findings = Vec::new();
    for citation in &citations {
        findings.extend(match (&citation.tag, drift.moved(citation)) {
            (Err(cause), _) => Some(citation.finding(Severity::Error, cause.clone(), None)),
            (Ok(Tag::Ruling(id)), _) => check_ruling(citation, id, data)?,
            (Ok(_), Some(now)) if fixing => {
                let (message, words) =
                    (format!("rewrote {} as {}", citation.words, citation.renumbered(now)), String::new());
                Some(Finding { words, ..citation.finding(Severity::Note, message, None) })
            }
            (Ok(_), _) => drift.check_rule(citation),
        });
    }
    let rulings = citations.iter().filter(|citation| matches!(citation.tag, Ok(Tag::Ruling(_)))).collect_vec();
    if let (Some(first), false) = (rulings.first(), data.has_rulings()) {
        let message = format!("there are no rulings to check {} against", counted(rulings.len(), "ruling tag"));
        findings.push(first.finding(Severity::Note, message, Some(HOW_TO_GET_DATA.to_owned())));
    }
    findings.extend(overloaded_scenarios(suite));
    Ok(findings)
}

fn overloaded_scenarios(suite: &Suite) -> impl Iterator<Item = Finding> {
    suite.files.iter().flat_map(|file| {
        // The rows of an outline are one scenario to their author.
        let counts = file.scenarios.iter().map(|it| (it, it.tags.iter().filter(|tag| tag.starts_with("cr:")).count()));
        let overloaded = counts.filter(|&(_, count)| count > MAX_RULE_TAGS).unique_by(|(it, _)| it.lines.start);
        overloaded.map(|(scenario, count)| Finding {
            severity: Severity::Warning,
            file: file.source.path.clone(),
            line: scenario.line,
            words: String::new(),
            message: format!("this scenario has {count} @cr tags, inherited ones included"),
            advice: Some(format!("cite at most {MAX_RULE_TAGS} rules: those that decide how it comes out")),
        })
    })
}

struct Drift<'a> {
    folder: &'a Path,
    cited: &'a SuiteEdition,
    current: &'a Edition,
}

impl Drift<'_> {
    /// What became of the cited rule or example. `None` if the suite's edition does not have it.
    fn fate(&self, citation: &Citation) -> Option<Fate> {
        let rule = self.cited.edition.get(citation.rule()?)?;
        // A number that awaits review still belongs to an earlier edition.
        if self.awaits_review(citation) {
            return None;
        }
        Some(match (self.cited.edition.fate(rule.number, self.current), &citation.tag) {
            (_, &Ok(Tag::Example(_, position))) if position > rule.examples => return None,
            (Fate::Kept(now), Ok(Tag::Example(..))) if self.current.get(now)?.examples != rule.examples => {
                Fate::Changed(now)
            }
            (fate, _) => fate,
        })
    }

    fn moved(&self, citation: &Citation) -> Option<RuleNumber> {
        match self.fate(citation)? {
            Fate::Kept(now) => Some(now).filter(|&now| Some(now) != citation.rule()),
            Fate::Changed(_) | Fate::Vanished => None,
        }
    }

    fn review_entry(&self, citation: &Citation) -> Option<(RuleNumber, String)> {
        let (file, folder) = (fs::canonicalize(&citation.source.path).ok()?, fs::canonicalize(self.folder).ok()?);
        let within = file.strip_prefix(folder).unwrap_or(&file).iter().map(|part| part.to_string_lossy()).join("/");
        Some((citation.rule()?, within))
    }

    fn awaits_review(&self, citation: &Citation) -> bool {
        let reviews = &self.cited.to_review;
        reviews.iter().any(|(number, _)| Some(*number) == citation.rule())
            && self.review_entry(citation).is_some_and(|entry| reviews.contains(&entry))
    }

    fn check_rule(&self, citation: &Citation) -> Option<Finding> {
        let (number, date) = (citation.rule()?, self.current.date());
        let said = |severity, message, advice| Some(citation.finding(severity, message, Some(advice)));
        let in_current = self.current.get(number);
        let position = if let Ok(Tag::Example(_, position)) = citation.tag { position } else { 0 };
        let still_cites = in_current.is_some_and(|rule| position <= rule.examples);
        let doubt = if still_cites { Severity::Warning } else { Severity::Error };
        match self.fate(citation) {
            Some(Fate::Kept(now)) if now == number => None,
            Some(Fate::Kept(now)) => said(
                Severity::Error,
                format!("rule {number} moved to {now} in the rules of {date}"),
                format!("write {}, or run `gatherkin check --fix`", citation.renumbered(now)),
            ),
            Some(Fate::Changed(now)) => said(
                if now == number { doubt } else { Severity::Error },
                format!("rule {number} changed in the rules of {date}"),
                if now == number {
                    "read it again, and see that what cites it still holds".to_owned()
                } else {
                    format!("it seems to be {now} there; read that, then write {}", citation.renumbered(now))
                },
            ),
            Some(Fate::Vanished) => said(
                Severity::Error,
                format!("rule {number} vanished from the rules of {date}"),
                "cite the rule that now decides this, or remove the citation".to_owned(),
            ),
            None if self.awaits_review(citation) => said(
                doubt,
                format!("rule {number} changed or vanished when this suite moved to another edition of the rules"),
                format!("correct the number if need be, then delete its review line in {EDITION_FILE}"),
            ),
            None if still_cites => None,
            None => match in_current {
                Some(rule) => said(
                    Severity::Error,
                    format!("rule {number} has {}, so this cites nothing", counted(rule.examples as usize, "example")),
                    "examples count from 1 under each rule and each subrule".to_owned(),
                ),
                None => said(
                    Severity::Error,
                    format!("there is no rule {number} in the rules of {date}"),
                    self.near(number),
                ),
            },
        }
    }

    fn near(&self, number: RuleNumber) -> String {
        let known = || self.current.rules().map(|rule| rule.number);
        let before =
            known().take_while(|&other| other < number).filter(|other| other.parent() == number.parent()).last();
        let nearest = before.or(known().take_while(|&other| other < number).last()).or(known().next());
        nearest.map_or_else(String::new, |nearest| format!("the nearest is {nearest}"))
    }

    /// Renumbers what only moved, and records the new edition so that nothing is moved twice.
    fn fix(&self, citations: &[Citation], suite: &Suite) -> Result<()> {
        let is_affected =
            |citation: &Citation| self.fate(citation).is_some_and(|fate| Some(fate) != citation.rule().map(Fate::Kept));
        let checked: BTreeSet<_> =
            suite.files.iter().filter_map(|file| fs::canonicalize(&file.source.path).ok()).collect();
        let whole = Suite::load(&[self.folder.to_owned()])?;
        let left_out = whole
            .files
            .iter()
            .filter(|file| !fs::canonicalize(&file.source.path).is_ok_and(|it| checked.contains(&it)));
        if let Some(stranded) = left_out.flat_map(Citation::in_feature).find(is_affected) {
            return Err(crate::Error::new(format!(
                "a suite cites one edition of the rules, and {} would be left behind; run `gatherkin check --fix {}`",
                stranded.source.path.display(),
                self.folder.display()
            )));
        }
        if let Some(broken) = whole.files.iter().find(|file| !file.mistakes.is_empty()) {
            let path = broken.source.path.display();
            return Err(crate::Error::new(format!(
                "{path} cannot be read whole; mend it before running `check --fix`"
            )));
        }
        let moves = citations.iter().filter_map(|citation| Some((citation, self.moved(citation)?))).collect_vec();
        let mut rewritten = Vec::new();
        for moves in moves.iter().into_group_map_by(|(citation, _)| &citation.source.path).into_values() {
            let source = moves[0].0.source;
            rewritten.push((&source.path, renumbered_file(source, &moves)?));
        }
        let unfollowed = citations.iter().filter(|citation| is_affected(citation) && self.moved(citation).is_none());
        let to_review =
            unfollowed.filter_map(|citation| self.review_entry(citation)).chain(self.cited.to_review.clone());
        let now = SuiteEdition { edition: Cow::Owned(self.current.clone()), to_review: to_review.collect() };
        files::replace_all(&rewritten, || now.write(self.folder))?;
        Ok(())
    }
}

fn check_ruling(citation: &Citation, id: &RulingId, data: &Data) -> Result<Option<Finding>, Error> {
    if !data.has_rulings() || data.ruling(id)?.is_some() {
        return Ok(None);
    }
    let said = |message, advice| Ok(Some(citation.finding(Severity::Error, message, Some(advice))));
    let Some(card) = data.cards_spelt(&id.slug)?.into_iter().next() else {
        let advice = "`gatherkin card NAME` lists a card's rulings with their tags";
        return said(format!("no card is called {}", id.slug), advice.to_owned());
    };
    // Only the old text's hash is known, so the author's account of the ruling stands in for it.
    let mut below =
        citation.source.text.lines().skip(citation.line).skip_while(|line| line.trim_start().starts_with('@'));
    let title = words_in(below.next().unwrap_or_default());
    let steps = words_in(&below.take_while(|line| !line.contains("ruling:")).take(30).join(" "));
    let likeness = |text: &str| {
        let words = words_in(text);
        let shared = 4 * words.intersection(&title).count() + words.intersection(&steps).count();
        shared * shared * 1000 / (words.len() + 1)
    };
    let advice = match data.rulings_of(&card)?.into_iter().max_by_key(|ruling| likeness(&ruling.comment)) {
        Some(nearest) => format!("its nearest ruling is @{}: {}", Tag::Ruling(nearest.id(&card)), nearest.comment),
        None => "the data has no rulings for this card".to_owned(),
    };
    said(
        format!("{} has no ruling {}: it was reworded or withdrawn, or the tag is mistyped", card.name, id.hash),
        advice,
    )
}

/// The longer words of a text, cut short so that their endings make no difference.
fn words_in(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 3);
    words.map(|word| word.to_lowercase().trim_end_matches('s').chars().take(5).collect()).collect()
}
