//! Playing lands (CR 305), as a special action or during a resolution.

use super::Occasion;
use crate::evaluate::Board;
use crate::events::{Cause, Move};
use crate::model::{RuleChange, Verb};
use crate::run::{Asking, Flow, Run, refuse};
use crate::state::Mark;
use crate::vocabulary::CardType;
use crate::{Layout, ObjectId, PlayerId, Purpose, Zone};

impl Board<'_> {
    /// CR 305.2, 305.3
    fn check_land_timing(self, player: PlayerId, occasion: Occasion) -> Flow {
        match occasion {
            Occasion::Offered(permission, _) if permission.spells_only => {
                return refuse(&[cr!("305.9"), cr!("305.1")], "the effect allows only casting, and a land is not cast");
            }
            Occasion::Offered(..) if self.state.is_active(player) => {}
            Occasion::Offered(..) => return refuse(&[cr!("305.3")], "a land is played only in its player's turn"),
            _ if self.is_sorcery_time(player, None) => {}
            _ => {
                let rules = [cr!("305.1"), cr!("116.2a"), cr!("505.6b"), cr!("305.3")];
                return refuse(&rules, "a land is played only in its player's main phase, with the stack empty");
            }
        }
        if self.is_under(player, &RuleChange::CantPlayLands) {
            return refuse(&[cr!("101.2")], "an effect keeps that player from playing lands");
        }
        match self.lands_left(player) {
            0 => refuse(&[cr!("305.2b"), cr!("116.2a"), cr!("505.6b")], "no land plays are left this turn"),
            _ => Ok(()),
        }
    }

    pub(crate) fn lands_left(self, player: PlayerId) -> u32 {
        let extra = self.rules(player).map(|(rule, _)| if let RuleChange::ExtraLands(more) = rule { *more } else { 0 });
        extra.fold(1, u32::saturating_add).saturating_sub(self.state.player(player).record.lands_played)
    }

    /// The faces of a card that can be played as a land (CR 712.12).
    pub(crate) fn land_faces(self, id: ObjectId) -> Vec<usize> {
        let object = self.object(id);
        let is_elsewhere = object.exists() && !matches!(object.zone, Zone::Battlefield | Zone::Stack);
        let Some(card) = object.card.filter(|_| is_elsewhere) else { return Vec::new() };
        let playable = if card.layout() == Layout::ModalDfc { card.face_count() } else { 1 };
        (0..playable).filter(|&face| card.values(face, Zone::Battlefield).types.has(CardType::Land)).collect()
    }
}

impl Run {
    /// CR 116.2a, 305.2a
    pub(crate) fn play_land(
        &mut self,
        player: PlayerId,
        id: ObjectId,
        face: Option<usize>,
        occasion: Occasion,
    ) -> Flow {
        let board = self.board();
        let mut faces = board.land_faces(id);
        faces.retain(|&it| face.is_none_or(|face| face == it));
        if faces.is_empty() {
            return refuse(&[cr!("305.1")], format!("{} is not a land card that can be played", board.name(id)));
        }
        board.check_land_timing(player, occasion)?;
        // CR 712.12
        let face = match faces[..] {
            [only] => only,
            _ => {
                let names = board.object(id).card.into_iter().flat_map(|card| card.face_names()).map(str::to_owned);
                self.choose_word(Asking::by_rule(player, Purpose::Choose).on_behalf(id), names.collect())?.unwrap_or(0)
            }
        };
        if let Occasion::Offered(..) = occasion {
            self.cite(cr!("305.2a"));
        } else {
            self.use_permission_to_play(player, id, face)?;
            self.cite(cr!("116.2a"));
        }
        self.state.player_mut(player).record.lands_played += 1;
        let mut entering = Move::entering(id, player).by_action(Verb::PlaysLand, player);
        entering.arrival.face = Some(face).filter(|&face| face > 0);
        self.perform(Cause::Rules, [entering]).map(drop)
    }

    /// A land that is not in its player's hand needs one.
    fn use_permission_to_play(&mut self, player: PlayerId, id: ObjectId, face: usize) -> Flow {
        if self.board().holds(player, id.into()) {
            return Ok(());
        }
        let (object, mut scratch) = (self.state.object(id), self.state.clone());
        if let Some(card) = object.card {
            let shown = scratch.object_mut(id);
            (shown.values, shown.marks) = (card.values(face, Zone::Battlefield), shown.marks - Mark::FaceDown);
        }
        let (mut offers, zone) = (scratch.board().permissions(player, id), object.zone);
        offers.retain(|(permission, _)| !permission.spells_only);
        let Some((permission, source)) = self.pick_permission(player, offers)? else {
            return refuse(
                &[cr!("305.1")],
                format!("nothing lets {} play it from the {zone}", self.board().name(player)),
            );
        };
        self.state.history.uses_this_turn.extend(permission.usage(source));
        Ok(())
    }
}
