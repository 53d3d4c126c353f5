//! Reads all the steps of a scenario and checks its names, before anything is played.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use gatherkin_engine::{Card, CardPart, CounterKind, Token, TypeLine, Unreadable, name_key};

use super::{Mention, Notes, World};
use crate::play::Instruction;
use crate::trouble::{Outcome, Trouble, did_you_mean};
use crate::{CardSource, Keyword, MissingCard, Problem, ProblemKind, Step};

/// A scenario as read. It can be played if it has no problems.
#[derive(Default)]
pub(crate) struct Script {
    /// One for each step.
    pub(crate) instructions: Vec<Instruction>,
    pub(crate) notes: Notes,
    pub(crate) catalog: Catalog,
    pub(crate) problems: Vec<Problem>,
}

pub(crate) async fn read_script(steps: &[Step], cards: &dyn CardSource) -> Script {
    let mut world = World::default();
    let (mut instructions, mut troubles) = (Vec::new(), Vec::new());
    let mut started = false;
    for (index, step) in steps.iter().enumerate() {
        match world.read_step(index, step).await {
            Ok(instruction) => instructions.push(instruction),
            Err(mistakes) => troubles.extend(mistakes.into_iter().map(|mistake| mistake.in_step(index))),
        }
        if started && step.keyword == Keyword::Given {
            let mistake = Trouble::invalid("A Given step cannot follow a When or a Then.").in_step(index);
            troubles.push(mistake.advise("Move it up among the other Given steps."));
        }
        started |= step.keyword != Keyword::Given;
    }
    let notes = world.notes;
    let mut catalog = Catalog::default();
    let missing = catalog.gather(&notes, cards);
    // A step that could not be read may have introduced any name.
    if troubles.is_empty() {
        troubles = catalog.check(&notes, cards, missing.is_empty());
    }
    let mut problems: Vec<_> = troubles.into_iter().chain(missing).map(Trouble::into_problem).collect();
    problems.sort_by_key(|problem| (problem.kind == ProblemKind::Unsupported, problem.step));
    Script { instructions, notes, catalog, problems }
}

/// The cards of a scenario.
#[derive(Default)]
pub(crate) struct Catalog {
    entries: Vec<Entry>,
    /// The names of cards that are only named, by their keys.
    spellings: BTreeMap<String, String>,
    /// Those cards themselves.
    pub(crate) only_named: Vec<Card>,
    /// The names looked up in the card source, as written.
    pub(crate) looked_up: Vec<String>,
}

struct Entry {
    card: Card,
    whole: String,
    faces: Vec<String>,
}

impl Catalog {
    /// The cards that a name means, each with the face it names, if it names one of several.
    pub(crate) fn cards(&self, name: &str) -> Vec<(Card, Option<usize>)> {
        let key = name_key(name);
        let with_face = |fits: &dyn Fn(&str) -> bool| -> Vec<_> {
            let face = |entry: &Entry| entry.faces.iter().position(|face| fits(face));
            let found = self.entries.iter().filter_map(|entry| Some((entry, face(entry)?)));
            found.map(|(entry, face)| (entry.card, Some(face).filter(|_| entry.faces.len() > 1))).collect()
        };
        if let Some(entry) = self.entries.iter().find(|entry| entry.whole == key) {
            return vec![(entry.card, None)];
        }
        let by_face = with_face(&|face| face == key);
        if by_face.is_empty() {
            with_face(&|face| face.split_once(',').is_some_and(|(short, _)| short == key))
        } else {
            by_face
        }
    }

    /// The one card that a name means, and the face that is up when it is placed.
    pub(crate) fn card(&self, name: &str) -> Outcome<(Card, usize)> {
        match self.cards(name)[..] {
            [(card, face)] => Ok((card, face.unwrap_or(0))),
            _ => {
                Err(Trouble::invalid(format!("\"{name}\" does not name exactly one card."))
                    .advise("Write its full name."))
            }
        }
    }

    /// A name as it is printed.
    pub(crate) fn spelling(&self, name: &str) -> String {
        match self.cards(name)[..] {
            [(card, face)] => face.map_or(card.name(), |face| card.face_names()[face]).to_owned(),
            _ => self.spellings.get(&name_key(name)).map_or(name, String::as_str).to_owned(),
        }
    }

    fn add(&mut self, card: Card) {
        if self.entries.iter().all(|entry| entry.card != card) {
            let faces = card.face_names().into_iter().map(name_key).collect();
            self.entries.push(Entry { card, whole: name_key(card.name()), faces });
        }
    }

    fn look_up(&mut self, name: &str, cards: &dyn CardSource) -> Result<Card, MissingCard> {
        if !self.looked_up.iter().any(|known| known == name) {
            self.looked_up.push(name.to_owned());
        }
        cards.find(name)
    }

    /// Finds the cards that the scenario brings into the game, and tells of those it cannot have.
    fn gather(&mut self, notes: &Notes, cards: &dyn CardSource) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        let mut settled = vec![name_key(Card::blank().name())];
        self.add(Card::blank());
        for (step, _, mention) in &notes.mentions {
            let Mention::CustomCard(printed) = mention else { continue };
            let key = name_key(&printed.name);
            let compiled = match settled.contains(&key) {
                true => Err(Trouble::invalid(format!("The scenario already has a card named \"{}\".", printed.name))),
                false => Card::compile(printed).map_err(|unread| misprinted(&unread)),
            };
            settled.push(key);
            match compiled {
                Ok(card) => self.add(card),
                Err(trouble) => troubles.push(trouble.in_step(*step)),
            }
        }
        for (step, span, mention) in &notes.mentions {
            let name = match mention {
                Mention::Placed(name) => name,
                Mention::Entering(name) if !is_label(notes, name) => name,
                _ => continue,
            };
            if settled.contains(&name_key(name)) {
                continue;
            }
            settled.push(name_key(name));
            let trouble = match self.look_up(name, cards) {
                Ok(card) => {
                    self.add(card);
                    continue;
                }
                Err(MissingCard::Unknown { .. }) if !self.cards(name).is_empty() => continue,
                Err(MissingCard::Unknown { advice }) => no_such_card(name, advice),
                Err(MissingCard::Unreadable(unread)) => unsupported(&unread),
                Err(MissingCard::KnownUnreadable) => {
                    Trouble::new(ProblemKind::Unsupported, format!("The engine cannot read the text of {name}."))
                        .advise("With card data (`gatherkin data sync`), this message says at which words it stops.")
                }
            };
            troubles.push(trouble.at(span).in_step(*step));
        }
        troubles
    }

    /// Checks the names that steps refer to. Unless the catalog is `complete`, only labels can be judged.
    fn check(&mut self, notes: &Notes, cards: &dyn CardSource, complete: bool) -> Vec<Trouble> {
        let in_play: Vec<Card> = self.entries.iter().map(|entry| entry.card).collect();
        let all_text = LazyCell::new(|| {
            let written = notes.mentions.iter().filter_map(|(_, _, mention)| match mention {
                Mention::RulesText(text) => Some(text.clone()),
                _ => None,
            });
            name_key(&in_play.iter().map(|&card| abilities_of(card)).chain(written).collect::<Vec<_>>().join(" "))
        });
        let in_text = |words: &str| !complete || has_words(&all_text, &name_key(words));
        let mut labels = Vec::new();
        let mut troubles = Vec::new();
        for (step, span, mention) in &notes.mentions {
            let may_be_token =
                |name: &str| !self.cards(name).is_empty() || is_token_name(name) || in_text(&bare_token_name(name));
            // "Angel" beside Serra Angel is a slip unless something makes Angels, and `no "Angel"` would always hold.
            let may_be_object = |name: &str| match self.longer_name(name) {
                Some(_) if self.cards(name).is_empty() => {
                    in_text(name) && (in_text("create") || in_text("token") || in_text("tokens"))
                }
                _ => may_be_token(name),
            };
            let trouble = match mention {
                Mention::Label(label) if labels.contains(&name_key(label)) => {
                    Trouble::invalid(format!("The label \"{label}\" is already in use."))
                }
                Mention::Label(label) => {
                    labels.push(name_key(label));
                    continue;
                }
                Mention::Object(name) if !labels.contains(&name_key(name)) && !may_be_object(name) => {
                    self.no_such_object(notes, name)
                }
                Mention::Token(name) if !may_be_token(name) => self.no_such_object(notes, name),
                Mention::Name(name) if may_be_object(name) => continue,
                Mention::ChosenName(name) if !self.cards(name).is_empty() => continue,
                Mention::Name(name) | Mention::ChosenName(name) => match self.look_up(name, cards) {
                    Ok(card) => {
                        let spellings = card.face_names().into_iter().map(|face| (name_key(face), face.to_owned()));
                        self.spellings.extend(spellings);
                        self.only_named.push(card);
                        continue;
                    }
                    Err(MissingCard::Unreadable(_) | MissingCard::KnownUnreadable) => continue,
                    Err(MissingCard::Unknown { advice }) => no_such_card(name, advice),
                },
                Mention::CounterPlaced(kind) | Mention::CounterChecked(kind)
                    if !kind.is_printed() && !is_invented(notes, *kind) && !in_text(&kind.to_string()) =>
                {
                    let advice = did_you_mean(&kind.to_string(), CounterKind::printed_names().map(str::to_owned));
                    let trouble = Trouble::invalid(format!("No card uses {kind} counters."));
                    trouble.advise(advice.unwrap_or_else(|| "Check the spelling.".to_owned()))
                }
                _ => continue,
            };
            troubles.push(trouble.at(span).in_step(*step));
        }
        troubles
    }

    /// The name of a card in the scenario that has these words in it, and more.
    fn longer_name(&self, name: &str) -> Option<&'static str> {
        let key = name_key(name);
        let mut names = self.entries.iter().flat_map(|entry| entry.card.face_names());
        names.find(|face| name_key(face) != key && has_words(&name_key(face), &key))
    }

    fn no_such_object(&self, notes: &Notes, name: &str) -> Trouble {
        let labels = notes.mentions.iter().filter_map(|(_, _, mention)| match mention {
            Mention::Label(label) => Some(label.clone()),
            _ => None,
        });
        let known = self.entries.iter().flat_map(|entry| entry.card.face_names()).map(str::to_owned).chain(labels);
        let advice = match is_label(notes, name) {
            true => Some("That label is only given in a later step.".to_owned()),
            false => did_you_mean(name, known)
                .or_else(|| self.longer_name(name).map(|whole| format!("Did you mean \"{whole}\"?"))),
        };
        Trouble::invalid(format!("Nothing in this scenario is called \"{name}\".")).advise(
            advice.unwrap_or_else(|| format!("Put it in the game first, as in `Given Alice controls \"{name}\"` or `Given Alice has \"{name}\" in hand`.")),
        )
    }
}

/// A card's notation without its own names and types, which introduce no token or counter.
fn abilities_of(card: Card) -> String {
    let is_heading = |line: &str| ["name:", "  - name:", "    types:"].iter().any(|key| line.starts_with(key));
    card.notation().lines().filter(|line| !is_heading(line)).collect::<Vec<_>>().join(" ")
}

/// The key of a token's name, without the word Token.
pub(crate) fn bare_token_name(name: &str) -> String {
    let key = name_key(name);
    key.strip_suffix(" token").map_or_else(|| key.clone(), str::to_owned)
}

/// Whether the rules could give a token this name without a card spelling it out.
fn is_token_name(name: &str) -> bool {
    let name = bare_token_name(name);
    name.parse::<TypeLine>().is_ok()
        || ["token", "Role token"].iter().any(|noun| Token::compile(&format!("{name} {noun}")).is_ok())
}

fn is_label(notes: &Notes, name: &str) -> bool {
    notes
        .mentions
        .iter()
        .any(|(_, _, mention)| matches!(mention, Mention::Label(label) if name_key(label) == name_key(name)))
}

/// Whether a Given places this kind of counter, and it is more than a slip of the pen away from a printed kind.
fn is_invented(notes: &Notes, kind: CounterKind) -> bool {
    let name = kind.to_string();
    let is_slip =
        name.len() > 4 && CounterKind::printed_names().any(|known| strsim::damerau_levenshtein(known, &name) == 1);
    !is_slip
        && notes
            .mentions
            .iter()
            .any(|(_, _, mention)| matches!(mention, Mention::CounterPlaced(placed) if *placed == kind))
}

fn has_words(text: &str, words: &str) -> bool {
    text.match_indices(words).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric) && !text[at + words.len()..].starts_with(char::is_alphanumeric)
    })
}

fn no_such_card(name: &str, advice: String) -> Trouble {
    Trouble::invalid(format!("No card named \"{name}\" is known.")).advise(advice)
}

fn unsupported(unread: &Unreadable) -> Trouble {
    Trouble::new(ProblemKind::Unsupported, format!("The engine cannot read \"{}\" on {}.", unread.words, unread.card))
        .advise("If the card is only a prop, take another. Otherwise put `@pending` on the line above the scenario.")
}

/// A custom card's rules text may be beyond the engine; anything else that is wrong with it is a mistake.
fn misprinted(unread: &Unreadable) -> Trouble {
    let part = match unread.part {
        CardPart::Cost => "a mana cost",
        CardPart::TypeLine => "a type line",
        CardPart::Numbers => "a power and toughness, a loyalty or a defense",
        _ => return unsupported(unread),
    };
    Trouble::invalid(format!("\"{}\" on {} cannot be read as {part}.", unread.words, unread.card))
}
