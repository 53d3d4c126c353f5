//! Whole scenarios, played with invented cards. The sentences that pass are in `features/language`.

mod limits;
mod manual;
mod messages;
mod must_not_pass;
mod properties;
mod verdicts;

use gatherkin_engine::{Card, PrintedCard, PrintedFace, name_key};
use gatherkin_steps::{CardSource, Detail, Keyword, MissingCard, Problem, Step, Verdict};

/// Name, cost, type line, text and size.
const CARDS: [[&str; 5]; 12] = [
    ["Meadow", "", "Basic Land — Plains", "", ""],
    ["Cub", "{1}{W}", "Creature — Bear", "", "2/2"],
    ["Ogre", "{3}{R}", "Creature — Ogre", "", "3/3"],
    ["Orla, Lamp Keeper", "{W}", "Legendary Creature — Human", "", "1/2"],
    ["Zap", "{R}", "Instant", "Zap deals 2 damage to any target.", ""],
    ["Flare", "{X}{R}", "Sorcery", "Flare deals X damage to target player.", ""],
    ["Greeter", "{W}", "Creature — Cleric", "Whenever another creature enters, you gain 2 life.", "1/2"],
    ["Shy Greeter", "{W}", "Creature — Cleric", "Whenever another creature enters, you may gain 3 life.", "1/2"],
    [
        "Mimic",
        "{U}",
        "Creature — Ooze",
        "You may have Mimic enter as a copy of any creature on the battlefield.",
        "0/0",
    ],
    ["Two-Way Dial", "{2}", "Artifact", "{1}: You gain 1 life.\n{2}: Draw a card.", ""],
    ["Echo Bell", "{2}", "Artifact", "Whenever you gain life, you gain 1 life.", ""],
    ["Riddle", "{U}", "Instant", "Flummox the nearest teapot.", ""],
];

struct Invented;

impl CardSource for Invented {
    fn find(&self, name: &str) -> Result<Card, MissingCard> {
        assert_ne!(name, "Trapdoor", "a card source that panics");
        let row = CARDS.iter().find(|row| name_key(row[0]) == name_key(name));
        let row = row.ok_or_else(|| MissingCard::Unknown { advice: "Check the name.".to_owned() })?;
        let mut face = PrintedFace::default();
        [face.name, face.cost, face.type_line, face.text, face.pt] = row.map(str::to_owned);
        let mut card = PrintedCard::default();
        card.name = face.name.clone();
        card.faces = vec![face];
        Card::compile(&card).map_err(MissingCard::Unreadable)
    }
}

/// One step to a line, each with its own keyword. What follows ` :: ` is a doc string, with `|` between its lines.
fn steps(scenario: &str) -> Vec<Step> {
    let step = |line: &str| {
        let (keyword, rest) = line.split_once(' ').expect("a keyword and a sentence");
        let keywords = [Keyword::Given, Keyword::When, Keyword::Then];
        let keyword = keywords.into_iter().find(|known| known.to_string() == keyword).expect("a keyword");
        let (text, doc_string) =
            rest.split_once(" :: ").map_or((rest, None), |(text, doc)| (text, Some(doc.replace('|', "\n"))));
        Step { keyword, text: text.to_owned(), doc_string }
    };
    scenario.lines().map(str::trim).filter(|line| !line.is_empty()).map(step).collect()
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().build().expect("a runtime").block_on(future)
}

fn play(scenario: &str) -> Verdict {
    block_on(gatherkin_steps::play(&steps(scenario), &Invented, Detail::OnFailure))
}

#[track_caller]
fn problem(scenario: &str) -> Problem {
    play(scenario).problems.into_iter().next().unwrap_or_else(|| panic!("this passed:\n{scenario}"))
}
