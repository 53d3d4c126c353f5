//! `card`

use gatherkin_engine::{CardPart, PrintedCard, Unreadable};
use itertools::Itertools;

use super::Library;
use super::library::Definition;
use crate::data::{HOW_TO_GET_DATA, Sources, Tag};
use crate::suite::Files;
use crate::terminal::{BAD, FAINT, GOOD, STRONG, printable, say};
use crate::{Exit, Result};

#[derive(Debug, clap::Args)]
pub struct CardArgs {
    /// The card's name, or a face's
    #[arg(required = true, value_name = "NAME")]
    words: Vec<String>,
    /// Also show what the engine made of the card, in its internal notation
    #[arg(long)]
    notation: bool,
}

impl CardArgs {
    pub fn run(&self, sources: &Sources) -> Result<Exit> {
        let name = self.words.join(" ");
        let card_files = Files::find(&[]).map(|files| files.cards).unwrap_or_default();
        let library = Library::open(sources, &card_files)?;
        let Some(definition) = library.define(&name)? else {
            say!("{}", printable(&format!("No card is called \"{name}\". {}", library.advice(&name))));
            return Ok(Exit::Failure);
        };
        let record = library.data().card(definition.name())?;
        let (printed, origin) = match &definition {
            Definition::Own(card, file) => {
                (Some(PrintedCard::clone(card)), format!("compiled from {}", file.display()))
            }
            Definition::Bundled(_) => (record.as_ref().map(|record| record.printed()), "bundled".to_owned()),
            Definition::Downloaded(card) => (Some(card.clone()), "compiled from its Oracle text".to_owned()),
        };
        printed.iter().for_each(print_faces);
        match library.compile(&definition) {
            Ok(card) => {
                // Without data, the notation is the only statement of a bundled card's facts.
                if self.notation || printed.is_none() {
                    say!("{}\n", printable(card.notation().trim_end()));
                }
                say!("{GOOD}Supported{GOOD:#}: {origin}");
            }
            Err(unreadable) => say!("{BAD}Unsupported{BAD:#}: {}", printable(&refusal(&unreadable))),
        }
        match record {
            Some(record) => {
                for ruling in library.data().rulings_of(&record)? {
                    say!(
                        "\n{STRONG}@{}{STRONG:#} {FAINT}{}{FAINT:#}",
                        Tag::Ruling(ruling.id(&record)),
                        printable(&ruling.published_at)
                    );
                    say!("{}", printable(&ruling.comment));
                }
            }
            None if printed.is_none() => say!("For its text and rulings, {HOW_TO_GET_DATA}."),
            None => {}
        }
        Ok(Exit::Success)
    }
}

pub(super) fn print_faces(card: &PrintedCard) {
    for face in &card.faces {
        say!("{STRONG}{}{STRONG:#}{}", printable(&face.name), printable(format!(" {}", face.cost).trim_end()));
        let lines = [
            ("", &face.type_line),
            ("Color indicator: ", &face.color_indicator),
            ("", &face.text),
            ("", &face.pt),
            ("Loyalty: ", &face.loyalty),
            ("Defense: ", &face.defense),
        ];
        let printed = lines.iter().filter(|(_, value)| !value.is_empty());
        say!("{}\n", printable(&printed.map(|(label, value)| format!("{label}{value}")).join("\n")));
    }
}

pub(super) fn refusal(unreadable: &Unreadable) -> String {
    let part = match unreadable.part {
        CardPart::Layout => return "the engine does not have this card's layout".to_owned(),
        CardPart::Cost => "mana cost",
        CardPart::TypeLine => "type line",
        CardPart::Numbers => "power, toughness, loyalty or defense",
        CardPart::ColorIndicator => "color indicator",
        _ => "text",
    };
    format!("the engine cannot read \"{}\" in its {part}", unreadable.words)
}
