//! Who may look at a card (CR 400.2, 401.5, 402.3, 406.3, 708.5).

use std::sync::Arc;

use crate::evaluate::Board;
use crate::model::{RuleChange, Verb};
use crate::run::Run;
use crate::state::{Context, Mark, Object, Occurrence, Player, State, Timestamp};
use crate::vocabulary::KeywordName;
use crate::{Entity, Happening, ObjectId, PlayerId, Refusal, RefusalKind, Rule, Zone};

/// What the game is in the middle of when a player wants to look.
#[derive(Clone, Copy)]
pub(crate) enum Meanwhile<'a> {
    Nothing,
    /// Casting, activating or a special action, which began in this state.
    Action(&'a State),
    /// A resolution or the like, which may show cards for a moment.
    Other,
}

impl Board<'_> {
    pub(crate) fn check_look(self, player: PlayerId, id: ObjectId, meanwhile: Meanwhile) -> Result<(), Refusal> {
        let object = self.object(id);
        let (owner, face_down) = (object.owner, object.is(Mark::FaceDown));
        let refusal = |rules: &[Rule]| {
            Refusal::illegal(rules, format!("nothing lets {} look at {}", self.name(player), self.name(id)))
        };
        let unknown = || {
            let lack = "the engine doesn't follow who sees a card that is shown only for a moment";
            Refusal::new(RefusalKind::Unsupported, &[cr!("701.20a")], lack)
        };
        let is_top = |state: &State| state.player(owner).library.last() == Some(&id);
        let (allowed, rules): (bool, &[Rule]) = match (object.zone, meanwhile) {
            (Zone::Outside, _) => {
                let lack = "the engine doesn't know who may look at a card outside the game";
                return Err(Refusal::new(RefusalKind::Unsupported, &[cr!("400.11")], lack));
            }
            (Zone::Library, Meanwhile::Other) if self.is_casting_under_way() => return Err(unknown()),
            (Zone::Library, Meanwhile::Action(start)) if is_top(self.state) && !is_top(start) => {
                return Err(refusal(&[cr!("401.5"), cr!("401.2")]));
            }
            (Zone::Library, _) => {
                let shown = self.is_under(owner, &RuleChange::RevealsTopOfLibrary)
                    || player == owner && self.is_under(owner, &RuleChange::SeesTopOfLibrary);
                (shown && is_top(self.state), &[cr!("401.2"), cr!("400.2")])
            }
            // CR 810.5: teammates may show each other their hands.
            (Zone::Hand, _) => (
                self.state.same_team(player, owner) || self.is_under(owner, &RuleChange::RevealsHand),
                &[cr!("402.3"), cr!("400.2")],
            ),
            _ if !face_down => return Ok(()),
            (Zone::Battlefield | Zone::Stack, _) => (self.controller(id) == player, &[cr!("708.5")]),
            _ => (self.knows_exiled(player, id), &[cr!("406.3"), cr!("708.5")]),
        };
        // CR 701.20a: a card can stay revealed for as long as a spell or ability is on the stack.
        let may_be_shown = matches!(meanwhile, Meanwhile::Other)
            || object.tally[Happening::Revealed as usize] > 0 && !self.state.stack.is_empty();
        match allowed {
            _ if !self.state.player(player).is_playing() && !self.state.is_over() => Err(refusal(&[cr!("800.4a")])),
            true => Ok(()),
            false if may_be_shown => Err(unknown()),
            false => Err(refusal(rules)),
        }
    }

    fn is_casting_under_way(self) -> bool {
        let is_begun = |id| self.object(id).choices.as_ref().is_some_and(|it| it.cast_from.is_some());
        let is_cast = |id: ObjectId| self.state.history.casts.iter().any(|it| it.subject == Some(id.into()));
        self.state.stack.iter().any(|&id| is_begun(id) && !is_cast(id))
    }

    /// CR 406.4: the pile that a face-down exiled card lies in, if this player may not look at it.
    pub(crate) fn unseen_pile(self, player: PlayerId, entity: Entity) -> Option<Timestamp> {
        let id = entity.object().filter(|&id| self.is_face_down_in_exile(id))?;
        self.object(id).entered_with.filter(|_| !self.knows_exiled(player, id))
    }

    /// CR 406.3, 702.143a
    fn knows_exiled(self, player: PlayerId, id: ObjectId) -> bool {
        let object = self.object(id);
        object.lookers.contains(&player) || object.is(Mark::Foretold) && player == object.owner
    }

    fn is_face_down_in_exile(self, id: ObjectId) -> bool {
        self.object(id).is(Mark::FaceDown) && self.object(id).is_in(Zone::Exile)
    }
}

impl Run {
    /// CR 401.5: a new top card waits until a casting, an activation or a special action is over.
    pub(crate) fn show_library_tops(&mut self) {
        if self.state.mid_action {
            return;
        }
        for player in (0..self.state.players.len() as u8).map(PlayerId) {
            let top = self.state.player(player).library.last().copied();
            let shown = top.filter(|_| self.board().is_under(player, &RuleChange::RevealsTopOfLibrary));
            if shown != self.state.player(player).record.shown_top {
                self.conceal_top(player);
                self.state.quietly().player_mut(player).record.shown_top = shown;
            }
            if let Some(id) = shown.filter(|&id| self.state.object(id).tally[Happening::Revealed as usize] == 0) {
                self.cite(cr!("401.5"));
                self.state.quietly().count(id, Happening::Revealed);
            }
        }
    }

    /// Notes that the card which a player was showing on top of their library is no longer revealed.
    pub(crate) fn conceal_top(&mut self, player: PlayerId) {
        let state = self.state.quietly();
        if let Some(id) = state.player_mut(player).record.shown_top.take().filter(|&id| state.object(id).exists()) {
            state.object_mut(id).marks |= Mark::Concealed;
        }
    }

    /// CR 401.6. It waits for priority, so that the instructions which moved the card can still find it.
    pub(crate) fn renew_library_tops(&mut self) {
        for player in (0..self.state.players.len() as u8).map(PlayerId) {
            let Player { library, record, .. } = self.state.player(player);
            let is_renewed = |id: &ObjectId| library.last() == Some(id) && self.state.object(*id).is(Mark::Concealed);
            let Some(id) = record.shown_top.filter(is_renewed) else { continue };
            self.cite(cr!("401.6"));
            let (old, before) = (self.state.object(id), Arc::clone(self.state.layers()));
            let new = Object { generation: old.generation + 1, marks: old.marks - Mark::Concealed, ..old.clone() };
            self.state.freeze(id, &before);
            let new = Some(self.state.place(new));
            (self.state.object_mut(id).successor, self.state.player_mut(player).record.shown_top) = (new, new);
        }
    }

    /// CR 406.3: a player who is once allowed to look at a face-down card in exile stays allowed.
    pub(crate) fn let_look(&mut self, player: PlayerId, id: ObjectId) {
        if self.board().is_face_down_in_exile(id) && !self.state.object(id).lookers.contains(&player) {
            self.state.quietly().object_mut(id).lookers.push(player);
        }
    }

    /// CR 406.3: for cards that the actor looked at or searched for in an earlier instruction, and has now exiled.
    pub(crate) fn note_cards_seen(&mut self, happened: &[Occurrence], context: &Context) {
        for event in happened {
            if let (Verb::Moves { from, to: Some(Zone::Exile) }, Some(card), Some(exiled)) =
                (event.verb, event.subject, event.arrived)
                && (from == Some(Zone::Library)
                    || from == Some(Zone::Hand) && self.state.object(exiled).owner != context.actor)
                && context.outcomes.iter().any(|(_, outcome)| outcome.entities.contains(&card))
            {
                self.let_look(context.actor, exiled);
            }
        }
    }

    /// Leave to play one face-down card comes with leave to look at it, as does its hideaway permanent (CR 702.75a).
    pub(crate) fn note_lookers(&mut self) {
        let (board, mut found) = (self.board(), Vec::new());
        for &id in self.state.exile.iter().filter(|&&id| board.is_face_down_in_exile(id)) {
            for (rule, reading) in board.rules(id) {
                if let RuleChange::PlayableBy(who, _) = rule {
                    found.extend(reading.players(who).into_iter().map(|player| (player, id)));
                }
            }
            let hides = |&it: &ObjectId| board.is_present(Entity::Object(it)) && board.has(it, KeywordName::Hideaway);
            found.extend(board.object(id).exiled_by.filter(hides).map(|it| (board.controller(it), id)));
        }
        found.into_iter().for_each(|(player, id)| self.let_look(player, id));
    }
}
