//! `new`: a feature file with a tagged `Rule:` for each ruling or rule that no scenario cites yet.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Library;
use super::show::{print_faces, refusal};
use crate::data::{
    self, Edition, Exemptions, HOW_TO_GET_DATA, Overtaken, RuleNumber, Sources, SuiteEdition, Tag, slug,
};
use crate::suite::Suite;
use crate::terminal::{STRONG, WARNING, counted, printable, say};
use crate::{Error, Exit, Result};

#[derive(Debug, clap::Args)]
pub struct NewArgs {
    /// A card's name, or a rule's number such as 613.8
    #[arg(required = true, value_name = "CARD|RULE")]
    words: Vec<String>,
    /// The suite that the file is for
    #[arg(long, value_name = "DIR", default_value = "features")]
    suite: PathBuf,
    /// The file to write [default: rulings/CARD.feature or rules/RULE.feature in the suite]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

struct Skeleton {
    title: String,
    /// Within the suite.
    path: PathBuf,
    /// The card to put on the board.
    card: Option<String>,
    is_land: bool,
    /// Why the engine cannot read the card, if it cannot.
    refusal: Option<String>,
    blocks: Vec<Block>,
    /// How many rulings or rules need no block.
    settled: usize,
}

struct Block {
    tag: Option<Tag>,
    /// Such as "ruling 2".
    subject: String,
    /// Shown in the terminal only: it is the publisher's, and the file is for the author's own words.
    official_text: Option<String>,
}

impl NewArgs {
    pub fn run(&self, sources: &Sources) -> Result<Exit> {
        if self.output.is_none()
            && !self.suite.exists()
            && let Some(root) = suite_above(&self.suite)
        {
            return Err(Error::new(format!("this folder is inside a suite; run the command in {}", root.display())));
        }
        let suite =
            if self.suite.exists() { Suite::load(std::slice::from_ref(&self.suite))? } else { Suite::default() };
        let library = Library::open(sources, &suite.card_files)?;
        let scenarios = suite.files.iter().flat_map(|file| file.scenarios.iter().chain(&file.salvaged));
        let cited = scenarios.flat_map(|scenario| &scenario.tags).filter_map(|tag| Tag::parse(tag)?.ok()).collect();
        let subject = self.words.join(" ");
        let lower = subject.to_lowercase();
        let number = lower.trim_start_matches('@').trim_start_matches("rule").trim_start_matches("cr");
        let number = number.trim_start_matches([':', ' ']);
        let skeleton = match number.trim_end_matches('.').parse() {
            Ok(number) => self.for_rule(number, &library, &cited)?,
            Err(cause) if number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') => {
                return Err(Error::new(cause));
            }
            Err(_) => self.for_card(&subject, &library, &cited)?,
        };
        if skeleton.blocks.is_empty() {
            say!("{} needs no new file: the suite already accounts for all of it.", printable(&skeleton.title));
            return Ok(Exit::Success);
        }
        let path = self.output.clone().unwrap_or_else(|| self.suite.join(&skeleton.path));
        create(&path, &skeleton.text())?;
        for Block { tag, subject, official_text } in &skeleton.blocks {
            if let (Some(tag), Some(text)) = (tag, official_text) {
                say!("{STRONG}{subject}{STRONG:#} @{tag}\n{}\n", printable(text));
            }
        }
        if let Some(refusal) = &skeleton.refusal {
            say!("{WARNING}Unsupported{WARNING:#}: {}. Tag its scenarios @pending.", printable(refusal));
        }
        let settled = if skeleton.settled > 0 {
            format!(", leaving out {} already accounted for", skeleton.settled)
        } else {
            String::new()
        };
        say!("Wrote {} with {}{settled}.", path.display(), counted(skeleton.blocks.len(), "Rule"));
        say!("Fill in one, delete those you do not want yet, then: gatherkin run {}", path.display());
        Ok(Exit::Success)
    }

    fn for_card(&self, name: &str, library: &Library, cited: &HashSet<Tag>) -> Result<Skeleton> {
        let unknown = || Error::new(printable(&format!("no card is called \"{name}\". {}", library.advice(name))));
        let definition = library.define(name)?.ok_or_else(unknown)?;
        let (data, title) = (library.data(), definition.name().to_owned());
        let overtaken = Overtaken::read(&self.suite)?;
        let (mut blocks, mut rulings) = (Vec::new(), 0);
        let mut is_land = false;
        if let Some(card) = data.card(&title)? {
            let printed = card.printed();
            print_faces(&printed);
            is_land = printed.faces.first().is_some_and(|face| face.type_line.split(' ').any(|word| word == "Land"));
            for ruling in data.rulings_of(&card)? {
                rulings += 1;
                let id = ruling.id(&card);
                let is_cited = cited.iter().any(|tag| matches!(tag, Tag::Ruling(other) if other.hash == id.hash));
                if !is_cited && overtaken.reason(&id.hash).is_none() {
                    let subject = format!("ruling {rulings}");
                    blocks.push(Block { tag: Some(Tag::Ruling(id)), subject, official_text: Some(ruling.comment) });
                }
            }
        }
        let settled = rulings - blocks.len();
        if rulings == 0 {
            let why = if data.has_rulings() {
                "The data has no rulings for this card".to_owned()
            } else {
                format!("For rulings, {HOW_TO_GET_DATA}")
            };
            say!("{why}.");
            blocks.push(Block { tag: None, subject: "the card".to_owned(), official_text: None });
        }
        let refusal = library.compile(&definition).err().map(|unreadable| refusal(&unreadable));
        let path = Path::new("rulings").join(format!("{}.feature", slug(&title)));
        Ok(Skeleton {
            card: title.split(" // ").next().map(str::to_owned),
            is_land,
            refusal,
            title,
            path,
            blocks,
            settled,
        })
    }

    fn for_rule(&self, number: RuleNumber, library: &Library, cited: &HashSet<Tag>) -> Result<Skeleton, data::Error> {
        let book = library.data().rulebook()?;
        let edition = SuiteEdition::read(&self.suite)?.edition;
        if edition.get(number).is_none() {
            let date = edition.date();
            let newer = book.filter(|book| book.rules.contains_key(&number));
            let advice =
                newer.map(|book| format!("; `gatherkin check --fix` moves the suite to those of {}", book.date));
            return Err(data::Error::Refused(format!(
                "there is no rule {number} in the rules of {date}{}",
                advice.unwrap_or_default()
            )));
        }
        let current = book.map(Edition::of);
        // The data may hold another edition, in which the same words have another number.
        let official_text = |number| {
            let now = edition.fate(number, current.as_ref()?).now()?;
            let rule = book?.rules.get(&now)?;
            let examples =
                rule.examples.iter().zip(1..).map(|(text, position)| format!("\n@example:{number}:{position} {text}"));
            Some(rule.text.clone() + &examples.collect::<String>())
        };
        let exemptions = Exemptions::read(&self.suite)?;
        let within = edition.rules().map(|rule| rule.number).filter(|rule| number.covers(rule) && !rule.is_section());
        let (settled, open): (Vec<_>, Vec<_>) =
            within.partition(|rule| cited.contains(&Tag::Rule(*rule)) || exemptions.reason(rule).is_some());
        let block = |rule| Block {
            tag: Some(Tag::Rule(rule)),
            subject: format!("rule {rule}"),
            official_text: official_text(rule),
        };
        if book.is_none() {
            say!("For the text of the rules, {HOW_TO_GET_DATA}.");
        }
        Ok(Skeleton {
            title: format!("Rule {number}"),
            path: Path::new("rules").join(format!("{number}.feature")),
            card: None,
            is_land: false,
            refusal: None,
            blocks: open.into_iter().map(block).collect(),
            settled: settled.len(),
        })
    }
}

impl Skeleton {
    /// Its scenarios have no steps, so none passes until it is written.
    fn text(&self) -> String {
        let card = self.card.as_deref().unwrap_or("Grizzly Bears");
        let action = if self.is_land { "plays" } else { "casts and resolves" };
        let blocks = self.blocks.iter().map(|Block { tag, subject, .. }| {
            let tag = tag.as_ref().map(|tag| format!("  @{tag}\n")).unwrap_or_default();
            format!(
                "\n{tag}  Rule: TODO say in your own words what {subject} means\n\n    \
                 Scenario: TODO name a case that shows {subject}\n      \
                 # Given Alice has \"{card}\" in hand\n      \
                 # And Alice has unlimited mana\n      \
                 # When Alice {action} \"{card}\"\n      \
                 # Then ...\n"
            )
        });
        format!("Feature: {}\n  # `gatherkin steps` lists the sentences.\n{}", self.title, blocks.format(""))
    }
}

/// The folder that holds the suite of this name, if the working folder is somewhere inside that suite.
fn suite_above(name: &Path) -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let is_suite = |folder: &&Path| {
        let parts = ["rulings", "rules", "example.feature"];
        folder.ends_with(name) && parts.iter().any(|part| folder.join(part).exists())
    };
    here.ancestors().find(is_suite)?.parent().map(Path::to_owned)
}

fn create(path: &Path, text: &str) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|cause| Error::io("create", folder, &cause))?;
    }
    File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())).map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => {
            let stem = path.with_extension("");
            let mut others = (2..).map(|number| format!("{}-{number}.feature", stem.display()));
            let free = others.find(|other| !Path::new(other).exists()).unwrap_or_default();
            Error::new(format!("{} already exists; to write another file, add --output {free}", path.display()))
        }
        _ => Error::io("write", path, &cause),
    })
}
