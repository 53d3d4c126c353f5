//! A read-only view of one object.

use itertools::Itertools;

use crate::casting::Activation;
use crate::evaluate::Board;
use crate::layers::{Characteristics, Held, Layers};
use crate::model::{Ability, Amount, Cost, Filter, Keyword};
use crate::state::{Mark, Object, Tracked};
use crate::vocabulary::{KeywordName, Subtype};
use crate::{
    Card, Color, CounterKind, Entity, Happening, KeywordWord, LogEntry, ManaCost, ObjectId, ObjectKind, PieceId,
};
use crate::{PlayerId, Status, TypeLine, Zone};

#[derive(Debug, Clone, Copy)]
pub struct ObjectView<'a> {
    pub(super) state: &'a Tracked,
    pub(super) id: ObjectId,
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

impl AbilityView {
    fn of(Activation { text, held, .. }: Activation) -> AbilityView {
        let loyalty = |cost: &Cost| match cost {
            Cost::Loyalty(Amount::N(0)) => Some("0".to_owned()),
            Cost::Loyalty(Amount::N(change)) => Some(format!("{change:+}")),
            Cost::Loyalty(Amount::X) => Some("+X".to_owned()),
            Cost::Loyalty(_) => Some("-X".to_owned()),
            _ => None,
        };
        AbilityView {
            mana: text
                .costs
                .iter()
                .find_map(|cost| if let Cost::Mana(mana) = cost { Some(mana.clone()) } else { None }),
            taps: text.costs.contains(&Cost::Tap),
            untaps: text.costs.contains(&Cost::Untap),
            has_other_costs: text
                .costs
                .iter()
                .any(|cost| !matches!(cost, Cost::Mana(_) | Cost::Tap | Cost::Untap | Cost::Loyalty(_))),
            loyalty: text.costs.iter().find_map(loyalty),
            keyword: held.keyword.map(|keyword| KeywordWord::plain(keyword.0.name)),
            is_mana_ability: text.is_mana_ability(),
        }
    }
}

impl<'a> ObjectView<'a> {
    fn board(self) -> Board<'a> {
        self.state.board()
    }

    fn object(self) -> &'a Object {
        self.state.object(self.id)
    }

    fn values(self) -> &'a Characteristics {
        self.board().values(self.id)
    }

    pub fn id(self) -> ObjectId {
        self.id
    }

    pub fn piece(self) -> PieceId {
        self.object().piece
    }

    pub fn kind(self) -> ObjectKind {
        self.object().kind
    }

    /// The physical card, whatever it now copies.
    pub fn card(self) -> Option<Card> {
        self.object().card.filter(|_| self.kind() == ObjectKind::Card)
    }

    /// Its card and, for a merged permanent, its other cards (CR 730.2).
    pub fn cards(self) -> Vec<Card> {
        let Some(merged) = &self.object().merged else { return self.card().into_iter().collect() };
        let parts = merged.parts.iter().map(|&part| self.state.object(part)).map(|part| (part.kind, part.card));
        let all = [(merged.kind, self.object().card)].into_iter().chain(parts);
        all.filter_map(|(kind, card)| card.filter(|_| kind == ObjectKind::Card)).collect()
    }

    /// `None` once it has left its zone or ceased to exist.
    pub fn zone(self) -> Option<Zone> {
        let object = self.object();
        Some(object.zone).filter(|&zone| object.exists() && (zone != Zone::Outside || object.kind == ObjectKind::Card))
    }

    pub fn owner(self) -> PlayerId {
        self.object().owner
    }

    /// `None` outside the battlefield and the stack, emblems aside.
    pub fn controller(self) -> Option<PlayerId> {
        let controlled =
            matches!(self.object().zone, Zone::Battlefield | Zone::Stack) || self.kind() == ObjectKind::Emblem;
        controlled.then(|| self.board().controller(self.id))
    }

    /// Empty if it has none. A token named for its subtypes ends in " Token" (CR 111.4).
    pub fn name(self) -> &'static str {
        match self.object().card {
            Some(card) if !self.values().second_name.is_empty() => card.name(),
            _ => self.values().name.as_str(),
        }
    }

    pub fn type_line(self) -> TypeLine {
        self.values().types
    }

    pub fn colors(self) -> Vec<Color> {
        self.values().colors.0.iter().collect()
    }

    pub fn mana_cost(self) -> Option<ManaCost> {
        self.values().cost.clone()
    }

    pub fn mana_value(self) -> u32 {
        self.board().mana_value(self.id)
    }

    pub fn power_toughness(self) -> Option<(i32, i32)> {
        self.board().power_toughness(self.id)
    }

    pub fn is(self, status: Status) -> bool {
        self.board().has_status(self.id, status)
    }

    pub fn has_keyword(self, word: &KeywordWord) -> bool {
        let wanted = word.keyword();
        let quality_fits = |held: &Held, own: &Keyword| match (&wanted.quality, &own.quality) {
            // Plain hexproof is not "hexproof from".
            (None, own) => wanted.name != KeywordName::Hexproof || own.is_none(),
            (Some(Filter::Color(color)), Some(Filter::ChosenColor)) => {
                self.board().reading(&self.board().context(self.id, held)).chosen().color == Some(*color)
            }
            (Some(wanted), Some(Filter::Or(any))) if any.contains(wanted) => true,
            (wanted, own) => wanted == own,
        };
        let fits = |(held, own): (&Held, &Keyword)| {
            quality_fits(held, own)
                && (wanted.number.is_none() || wanted.number == own.number)
                && (wanted.costs.is_empty() || wanted.costs == own.costs)
        };
        self.values().keywords(wanted.name).any(fits)
    }

    /// Its keywords, for display.
    pub fn keywords(self) -> Vec<String> {
        keywords_of(self.values())
    }

    pub fn has_abilities(self) -> bool {
        !self.values().abilities.is_empty()
    }

    /// Printed ones, then gained ones; mana abilities included.
    pub fn activated_abilities(self) -> Vec<AbilityView> {
        self.board().activations(self.id).map(AbilityView::of).collect()
    }

    pub fn triggered_ability_count(self) -> usize {
        self.values().abilities.iter().filter(|held| matches!(held.ability.0, Ability::Triggered(_))).count()
    }

    pub fn counters(self) -> Vec<(CounterKind, u32)> {
        self.object().counters.iter().collect()
    }

    pub fn damage(self) -> u32 {
        self.object().damage
    }

    /// CR 107.3m: 0 for a permanent.
    pub fn x(self) -> u32 {
        if self.object().zone == Zone::Stack { self.object().x() } else { 0 }
    }

    /// A Class's level, or the number of level counters.
    pub fn level(self) -> u32 {
        let object = self.object();
        if self.board().is(self.id, Subtype::Class) {
            object.class_level
        } else {
            object.counters.get(CounterKind::named("level"))
        }
    }

    pub fn attached_to(self) -> Option<Entity> {
        self.object().attached_to
    }

    pub fn paired_with(self) -> Option<ObjectId> {
        self.object().paired_with
    }

    pub fn targets(self) -> Vec<Entity> {
        self.object().targets().collect()
    }

    /// The source of an ability on the stack.
    pub fn source(self) -> Option<ObjectView<'a>> {
        self.object().ability.as_ref().map(|ability| ObjectView { id: ability.context.this, ..self })
    }

    /// How often this has happened to its piece since the game started.
    pub fn times(self, happening: Happening) -> u32 {
        self.state.object(self.state.latest(self.id)).tally[happening as usize]
    }

    /// Its characteristics layer by layer, with each effect's source.
    pub fn layers(self) -> Vec<LogEntry> {
        let (board, object) = (self.board(), self.object());
        let line = |cause: &str, values: &Characteristics, player: PlayerId| {
            let colors =
                if values.colors.is_empty() { "colorless".to_owned() } else { values.colors.0.iter().join(" and ") };
            let pt =
                values.pt.filter(|_| values.is_creature()).map(|(power, toughness)| format!("{power}/{toughness}"));
            let others =
                values.abilities.iter().filter(|held| held.keyword.is_none() && held.as_keyword().is_none()).count();
            let others =
                (others > 0).then(|| format!("{others} other {}", if others == 1 { "ability" } else { "abilities" }));
            let parts = [values.name.to_string(), colors, values.types.to_string()]
                .into_iter()
                .chain(pt)
                .chain(keywords_of(values))
                .chain(others);
            format!(
                "{cause}: {}; controlled by {}",
                parts.filter(|part| !part.is_empty()).join(", "),
                board.name(player)
            )
        };
        let entry =
            |rule, cause, values: &Characteristics| LogEntry { rule, text: line(cause, values, object.controller) };
        let copier = object
            .card
            .filter(|_| object.kind == ObjectKind::Card && object.origin == crate::state::ValuesOrigin::Copied);
        let printed = copier.map_or_else(|| object.values.clone(), |card| card.values(object.face, object.zone));
        let mut start = vec![entry(cr!("613.1"), "Before any effect", &printed)];
        start
            .extend(copier.map(|_| entry(cr!("613.2a"), "After the copy effect that it entered with", &object.values)));
        start.extend(object.is(Mark::FaceDown).then(|| entry(cr!("613.2b"), "Face down", board.copiable(self.id))));
        let steps = Layers::traced(self.state, Some(self.id)).1.into_iter().map(|applied| {
            let cause = applied.source.map_or_else(|| "its counters".to_owned(), |source| board.name(source));
            LogEntry { rule: applied.rule, text: line(&format!("After {cause}"), &applied.result, applied.controller) }
        });
        start.into_iter().chain(steps).collect()
    }
}

fn keywords_of(values: &Characteristics) -> Vec<String> {
    let word = |keyword: &Keyword| match (&keyword.quality, &keyword.number) {
        (Some(Filter::Color(color)), _) => format!("{} from {color}", keyword.name.word().to_lowercase()),
        (_, Some(Amount::N(number))) => format!("{} {number}", keyword.name.word().to_lowercase()),
        _ => keyword.name.word().to_lowercase(),
    };
    values.abilities.iter().filter_map(Held::as_keyword).map(word).unique().collect()
}
