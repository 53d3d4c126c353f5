#![allow(unused, clippy::all)]
use std::{fmt, str::FromStr};
use crate::*;

/// A keyword ability as a scenario names it: `flying`, `kicker`, `protection from red`, `swampwalk`, `ward {2}`, `toxic 1`.
/// Without its parameter it fits the keyword with any. Every keyword of CR 702 can be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeywordWord(());
impl KeywordWord { pub fn names() -> impl Iterator<Item = &'static str> { std::iter::empty() } }
impl FromStr for KeywordWord { type Err = UnknownWord; fn from_str(_: &str) -> Result<Self, UnknownWord> { todo!() } }
impl fmt::Display for KeywordWord { fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { todo!() } }

/// A kind of token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token(());
impl Token {
    /// Reads `1/1 white Soldier creature token with flying` or `Treasure tokens`: no count, no "tapped".
    pub fn compile(_text: &str) -> Result<Token, Unreadable> { todo!() }
}

/// One thing that is simply so when a game starts.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fact {
    /// Gives everyone 40 life.
    CommanderGame,
    Commander(ObjectId),
    Turn(PlayerId, Step),
    EmptyLibrary(PlayerId),
    Life(PlayerId, i32),
    /// Sets the amount.
    Counters(Entity, CounterKind, u32),
    ManaPool(PlayerId, Mana),
    UnlimitedMana(PlayerId),
    Designation(PlayerId, Designation),
    NoDesignation(PlayerId, Designation),
    Daytime(Daytime),
    /// One of `Tapped`, `SummoningSick`, `Transformed`, `FaceDown`, `PhasedOut`, `Renowned` and `Monstrous`.
    Status(ObjectId, Status),
    Attached(ObjectId, Entity),
    Owner(ObjectId, PlayerId),
    Damage(ObjectId, u32),
    ChosenColor(ObjectId, Color),
    ChosenType(ObjectId, TypeWord),
    ChosenName(ObjectId, String),
    ChosenPlayer(ObjectId, PlayerId),
}
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Designation { Monarch, Initiative, CitysBlessing }
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Daytime { Day, Night }
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Status { Tapped, Attacking, Blocking, Blocked, SummoningSick, Kicked, FaceDown, Transformed, PhasedOut, Renowned, Monstrous }
/// Something that can have happened to a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Happening { Cast, Created, Exiled, Destroyed, Sacrificed, Countered, Discarded, Revealed, Died, Entered, Triggered }
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ObjectKind { Card, Token, /** Of a spell or card. */ Copy, ActivatedAbility, TriggeredAbility, Emblem, /** The source of applied instructions; in no zone. */ Effect }
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing { Playing, Won, Lost, Drew }

/// A position being laid out. It starts in the first player's first main phase, with 20 life and 20 blank cards in each library.
#[derive(Debug, Clone)]
pub struct Setup(());
impl Setup {
    pub fn new(players: &[&str]) -> Result<Setup, Refusal> { todo!() }
    /// Places a card with this face up; in a library, on top. `Zone::Outside` keeps it out of the game.
    pub fn add_card(&mut self, player: PlayerId, zone: Zone, card: Card, face: usize) -> Result<ObjectId, Refusal> { todo!() }
    pub fn add_token(&mut self, player: PlayerId, token: Token) -> Result<ObjectId, Refusal> { todo!() }
    pub fn state(&mut self, fact: Fact) -> Result<(), Refusal> { todo!() }
    pub fn position(&self) -> Position<'_> { todo!() }
    /// Checks state-based actions, which may leave a question open.
    pub fn start(self) -> Result<Game, Refusal> { todo!() }
}

/// A game in progress. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Game(());
impl Game {
    /// Runs until a player has priority, the game ends or a question is open. Each `Pass` passes once. Attackers and blockers
    /// are asked for whenever those steps begin, even with no candidates; each defending player is asked in turn.
    pub fn act(&mut self, player: PlayerId, action: Action) -> Result<(), Refusal> { todo!() }
    /// A refused answer leaves the question open. An action that turns out illegal only after some questions is refused here.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> { todo!() }
    pub fn question(&self) -> Option<&Question> { todo!() }
    /// The answers that fit the open question, one of each interchangeable kind; `None` if there are more than `limit`.
    /// Pieces in `singled_out` are interchangeable with nothing. Some answers may yet be refused.
    pub fn answers(&self, singled_out: &[PieceId], limit: usize) -> Option<Vec<Answer>> { todo!() }
    /// A few answers that fit the open question, however many it has. Try them in turn.
    pub fn some_answers(&self) -> Vec<Answer> { todo!() }
    /// Equal for games that nothing but their logs can tell apart. `None` while a question is open.
    pub fn fingerprint(&self) -> Option<u128> { todo!() }
    pub fn position(&self) -> Position<'_> { todo!() }
    pub fn log_len(&self) -> usize { todo!() }
    pub fn log_since(&self, start: usize) -> Vec<&LogEntry> { todo!() }
    /// CR 106.7
    pub fn could_produce(&self, object: ObjectId) -> Result<Vec<ManaType>, Refusal> { todo!() }
    /// CR 601.2f, whatever the timing.
    pub fn total_cost(&self, player: PlayerId, card: ObjectId, announcement: Announcement) -> Result<Price, Refusal> { todo!() }
}

/// A read-only view of a game or setup.
#[derive(Debug, Clone, Copy)]
pub struct Position<'a>(&'a ());
impl<'a> Position<'a> {
    pub fn players(self) -> Vec<PlayerView<'a>> { todo!() }
    pub fn player(self, id: PlayerId) -> PlayerView<'a> { todo!() }
    /// An object that has left its zone shows its last known information.
    pub fn object(self, id: ObjectId) -> ObjectView<'a> { todo!() }
    /// The latest object of a piece.
    pub fn piece(self, id: PieceId) -> ObjectView<'a> { todo!() }
    /// The latest object of every piece there has been, in the order made; also those that no longer exist.
    pub fn pieces(self) -> Vec<ObjectView<'a>> { todo!() }
    /// Top first for the stack, libraries and graveyards; else oldest first. The battlefield includes phased-out permanents.
    pub fn zone(self, zone: Zone) -> Vec<ObjectView<'a>> { todo!() }
    /// A key for each object, equal for those that are interchangeable.
    pub fn likeness(self, objects: &[ObjectId]) -> Vec<u64> { todo!() }
    pub fn active_player(self) -> PlayerId { todo!() }
    /// `None` while a question is open and once the game is over.
    pub fn priority(self) -> Option<PlayerId> { todo!() }
    /// Whether the next pass would resolve something or end the step.
    pub fn is_last_pass(self) -> bool { todo!() }
    pub fn step(self) -> Step { todo!() }
    /// Grows by one each time a step or main phase begins.
    pub fn steps_begun(self) -> u32 { todo!() }
    pub fn turns_begun(self) -> u32 { todo!() }
    pub fn daytime(self) -> Option<Daytime> { todo!() }
    pub fn is_over(self) -> bool { todo!() }
}

#[derive(Debug, Clone, Copy)]
pub struct PlayerView<'a>(&'a ());
impl<'a> PlayerView<'a> {
    pub fn id(self) -> PlayerId { todo!() }
    pub fn name(self) -> &'static str { todo!() }
    pub fn life(self) -> i32 { todo!() }
    pub fn counters(self) -> Vec<(CounterKind, u32)> { todo!() }
    pub fn mana_pool(self) -> Mana { todo!() }
    pub fn has(self, designation: Designation) -> bool { todo!() }
    pub fn standing(self) -> Standing { todo!() }
    pub fn times_shuffled(self) -> u32 { todo!() }
    pub fn times_gained_life(self) -> u32 { todo!() }
}

#[derive(Debug, Clone, Copy)]
pub struct ObjectView<'a>(&'a ());
impl<'a> ObjectView<'a> {
    pub fn id(self) -> ObjectId { todo!() }
    pub fn piece(self) -> PieceId { todo!() }
    pub fn kind(self) -> ObjectKind { todo!() }
    /// The physical card, whatever it now copies.
    pub fn card(self) -> Option<Card> { todo!() }
    /// `None` once it has left its zone or ceased to exist.
    pub fn zone(self) -> Option<Zone> { todo!() }
    pub fn owner(self) -> PlayerId { todo!() }
    /// `None` outside the battlefield and the stack, emblems aside.
    pub fn controller(self) -> Option<PlayerId> { todo!() }
    /// Empty if it has none. A token named for its subtypes ends in " Token" (CR 111.4).
    pub fn name(self) -> &'static str { todo!() }
    pub fn type_line(self) -> TypeLine { todo!() }
    pub fn colors(self) -> Vec<Color> { todo!() }
    pub fn mana_cost(self) -> Option<ManaCost> { todo!() }
    pub fn mana_value(self) -> u32 { todo!() }
    pub fn power_toughness(self) -> Option<(i32, i32)> { todo!() }
    pub fn is(self, status: Status) -> bool { todo!() }
    pub fn has_keyword(self, keyword: &KeywordWord) -> bool { todo!() }
    /// Its keywords, for display.
    pub fn keywords(self) -> Vec<String> { todo!() }
    pub fn has_abilities(self) -> bool { todo!() }
    /// Printed ones, then gained ones; mana abilities included.
    pub fn activated_abilities(self) -> Vec<AbilityView> { todo!() }
    pub fn triggered_ability_count(self) -> usize { todo!() }
    pub fn counters(self) -> Vec<(CounterKind, u32)> { todo!() }
    pub fn damage(self) -> u32 { todo!() }
    pub fn x(self) -> u32 { todo!() }
    /// A Class's level, or the number of level counters.
    pub fn level(self) -> u32 { todo!() }
    pub fn attached_to(self) -> Option<Entity> { todo!() }
    pub fn paired_with(self) -> Option<ObjectId> { todo!() }
    pub fn targets(self) -> Vec<Entity> { todo!() }
    /// The source of an ability on the stack.
    pub fn source(self) -> Option<ObjectView<'a>> { todo!() }
    /// How often this has happened to its piece since the game started.
    pub fn times(self, happening: Happening) -> u32 { todo!() }
    /// Its characteristics layer by layer, with each effect's source.
    pub fn layers(self) -> Vec<LogEntry> { todo!() }
}

/// An activated ability.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct AbilityView {
    /// The mana in its cost.
    pub mana: Option<ManaCost>,
    pub taps: bool,
    pub untaps: bool,
    /// Whether its cost has parts other than those symbols and loyalty.
    pub has_other_costs: bool,
    /// `+1`, `0`, `-3` or `-X`.
    pub loyalty: Option<String>,
    /// The keyword that it comes from, without its parameter.
    pub keyword: Option<KeywordWord>,
    pub is_mana_ability: bool,
}
