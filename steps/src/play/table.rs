//! Finds the objects that a reference fits.

use std::rc::Rc;

use gatherkin_engine::{Entity, ObjectId, ObjectKind, ObjectView, PieceId, PlayerView, Position, Zone, name_key};
use itertools::Itertools;

use super::Stage;
use super::branch::Handle;
use crate::phrases::{Noun, Ordinal, Player, Reference, Target};
use crate::reading::bare_token_name;
use crate::trouble::{Cause, Trouble};

/// A game or a setup, with the names that the scenario has given to things in it.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub(crate) position: Position<'a>,
    pub(crate) labels: &'a [(Rc<str>, PieceId)],
    pub(crate) stage: &'a Stage,
}

impl<'a> Table<'a> {
    pub(crate) fn player(self, player: Player) -> PlayerView<'a> {
        self.position.player(self.stage.player(player))
    }

    /// Everything the reference fits, in the order written or created, including what no longer exists.
    pub(crate) fn fitting(self, reference: &Reference) -> Vec<ObjectView<'a>> {
        let all = self.before_ordinal(reference);
        match reference.ordinal {
            None => all,
            Some(Ordinal::Nth(index)) => all.get(index).copied().into_iter().collect(),
            Some(Ordinal::Last) => all.last().copied().into_iter().collect(),
        }
    }

    fn before_ordinal(self, reference: &Reference) -> Vec<ObjectView<'a>> {
        let stack = |kind| self.position.zone(Zone::Stack).into_iter().filter(move |object| object.kind() == kind);
        let aims = |object: &ObjectView, target: &Option<Box<Target>>| {
            target.as_ref().is_none_or(|target| object.targets().into_iter().any(|entity| self.is(entity, target)))
        };
        let mut all = match &reference.noun {
            Noun::Name(name) => self.called(name),
            Noun::Token(name) => self.tokens(name),
            Noun::TopOfStack => self.position.zone(Zone::Stack).into_iter().take(1).collect(),
            Noun::Copy { of, targeting } => {
                let originals = self.called(of);
                let is_copy = |copy: &ObjectView| {
                    self.is_named(*copy, of) || originals.iter().any(|original| original.name() == copy.name())
                };
                let copies = self.position.pieces().into_iter().filter(|object| object.kind() == ObjectKind::Copy);
                copies.filter(|copy| is_copy(copy) && aims(copy, targeting)).collect()
            }
            Noun::Ability { kind, of, targeting } => {
                let sources = self.fitting(of).into_iter().map(ObjectView::piece).collect_vec();
                let is_its =
                    |ability: &ObjectView| ability.source().is_some_and(|source| sources.contains(&source.piece()));
                stack(*kind).filter(|ability| is_its(ability) && aims(ability, targeting)).collect()
            }
        };
        if let Some(player) = reference.whose {
            all.retain(|object| object.controller().unwrap_or(object.owner()) == self.stage.player(player));
        }
        self.in_written_order(all)
    }

    pub(crate) fn in_written_order(self, mut objects: Vec<ObjectView<'a>>) -> Vec<ObjectView<'a>> {
        objects.sort_by_key(|object| {
            (self.stage.written.get(&object.piece()).copied().unwrap_or(usize::MAX), object.piece())
        });
        objects
    }

    /// The reference that means one of the cards on offer. A card's name will do for a copy of it (CR 707.12).
    pub(crate) fn on_offer(self, card: &Reference, offered: &[ObjectId]) -> Option<Reference> {
        let copy = match &card.noun {
            Noun::Name(name) => {
                Some(Reference { noun: Noun::Copy { of: name.clone(), targeting: None }, ..card.clone() })
            }
            _ => None,
        };
        let is_offered =
            |reference: &Reference| self.fitting(reference).iter().any(|object| offered.contains(&object.id()));
        [card.clone()].into_iter().chain(copy).find(is_offered)
    }

    /// By label; else by printed name; else the tokens of that name.
    fn called(self, name: &str) -> Vec<ObjectView<'a>> {
        let key = name_key(name);
        let labelled = self.labels.iter().filter(|(label, _)| name_key(label) == key);
        let mut found = labelled.map(|&(_, piece)| self.position.piece(piece)).collect_vec();
        if found.is_empty() {
            let cards = self.stage.catalog.cards(name);
            found = self.position.pieces();
            found.retain(|object| object.cards().iter().any(|own| cards.iter().any(|(card, _)| card == own)));
        }
        if found.is_empty() { self.tokens(name) } else { found }
    }

    fn tokens(self, name: &str) -> Vec<ObjectView<'a>> {
        let tokens =
            self.position.pieces().into_iter().filter(|object| object.kind() == ObjectKind::Token).collect_vec();
        let named = |name: &str| {
            let names = tokens.iter().map(|token| token.name()).unique().filter(|own| is_name(own, name)).collect_vec();
            tokens.iter().filter(|token| names.contains(&token.name())).copied().collect_vec()
        };
        Some(named(name)).filter(|found| !found.is_empty()).unwrap_or_else(|| named(&self.stage.catalog.spelling(name)))
    }

    /// By its current name, or either name of a split card.
    pub(crate) fn is_named(self, object: ObjectView, name: &str) -> bool {
        let own = object.name();
        let is_own = |name: &str| own.split(" // ").chain([own]).any(|part| is_name(part, name));
        let printed = self.stage.catalog.spelling(name);
        is_own(name) || is_own(&printed) || printed.split_once(" // ").is_some_and(|(front, _)| is_own(front))
    }

    /// Whether the entity is one that the target fits, in whatever zone it has been since.
    pub(crate) fn is(self, entity: Entity, target: &Target) -> bool {
        match target {
            Target::Player(player) => entity.player() == Some(self.stage.player(*player)),
            Target::Object(reference) => {
                self.fitting(reference).iter().any(|object| Handle::Piece(object.piece()) == self.handle(entity))
            }
        }
    }

    pub(super) fn handle(self, entity: Entity) -> Handle {
        match (entity.player(), entity.object()) {
            (Some(player), _) => Handle::Player(player),
            (_, object) => {
                Handle::Piece(self.position.object(object.expect("an entity is a player or an object")).piece())
            }
        }
    }

    /// The pieces that a step tells apart from their likes.
    pub(super) fn singled_out(self) -> Vec<PieceId> {
        self.labels.iter().map(|&(_, piece)| piece).chain(self.numbered()).collect()
    }

    fn numbered(self) -> Vec<PieceId> {
        let of = |reference: &Reference| self.fitting(reference).into_iter().map(ObjectView::piece);
        self.stage.ordinals.iter().flat_map(of).collect()
    }

    /// Sorts objects into sets of interchangeable ones.
    pub(crate) fn kinds(self, objects: &[ObjectView<'a>]) -> Vec<Vec<ObjectView<'a>>> {
        if objects.len() < 2 {
            return objects.iter().map(|&object| vec![object]).collect();
        }
        let numbered = self.numbered();
        let likeness = self.position.likeness(&objects.iter().map(|object| object.id()).collect_vec());
        let mut kinds: Vec<(_, Vec<ObjectView>)> = Vec::new();
        for (&object, likeness) in objects.iter().zip(likeness) {
            let labels =
                self.labels.iter().filter(|(_, piece)| *piece == object.piece()).map(|(label, _)| label).collect_vec();
            let key = (likeness, labels, numbered.iter().find(|&&piece| piece == object.piece()));
            match kinds.iter_mut().find(|(known, _)| *known == key) {
                Some((_, kind)) => kind.push(object),
                None => kinds.push((key, vec![object])),
            }
        }
        kinds.into_iter().map(|(_, kind)| kind).collect()
    }

    pub(crate) fn absent(self, reference: &Reference) -> Trouble {
        let written = &reference.written;
        let message = match (&reference.noun, self.fitting(reference).is_empty()) {
            (_, false) => format!("There is no longer such an object as {written}."),
            (Noun::TopOfStack, _) => "The stack is empty.".to_owned(),
            (Noun::Copy { .. } | Noun::Ability { .. }, _) => format!("Nothing on the stack fits {written}."),
            _ => format!("Nothing in the game fits {written}."),
        };
        Trouble::failed(message).caused_by(Cause::Absent).at(&reference.span)
    }

    pub(crate) fn ambiguous(self, reference: &Reference, objects: &[ObjectView]) -> Trouble {
        const SHOWN: usize = 8;
        let listed = objects.iter().take(SHOWN).map(|&object| self.locate(object)).join("; ");
        let more = if objects.len() > SHOWN { format!("; and {} more", objects.len() - SHOWN) } else { String::new() };
        Trouble::invalid(format!("{} could mean any of these: {listed}{more}.", reference.written))
            .at(&reference.span)
            .advise(
                "Say which, by player (`Bob's \"…\"`), by order (`the first \"…\"`) or by a label (`called \"…\"`).",
            )
    }
}

/// CR 111.4: a token may be named for its subtypes, whose order means nothing.
fn is_name(own: &str, written: &str) -> bool {
    let (bare, written) = (bare_token_name(own), bare_token_name(written));
    bare == written || own.ends_with(" Token") && bare.split(' ').sorted().eq(written.split(' ').sorted())
}
