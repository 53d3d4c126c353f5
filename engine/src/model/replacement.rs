//! Replacement and prevention effects (CR 614, 615).

use super::{
    Amount, Change, Condition, Cost, Destination, Effect, Entry, Filter, Palette, Pattern, Ref, Scope, TokenKind,
};
use crate::vocabulary::{Mana, Name};

model! {
    /// One whose subject is `Is(This)` and that watches its own entering applies from any zone, whatever its scope.
    pub(crate) struct Replacement {
        pub on: Pattern,
        pub condition: Option<Condition>,
        /// Applied in order, as one effect.
        pub rewrites: Vec<Rewrite>,
        #[serde(default)]
        pub scope: Scope,
    }

    pub(crate) enum Rewrite {
        /// The event does not happen; this does, with the event's player as the actor. `Effect::Nothing` skips it.
        Instead(Effect),
        /// This happens too, right after the event. After `Prevent`, `Amount::Event` is the damage prevented.
        Also(Effect),
        /// The event's new size, in terms of `Amount::Event`: damage, life, counters.
        Resize(Amount),
        /// All the damage, or up to this much of each event.
        Prevent(Option<Amount>),
        /// The damage is dealt to this instead.
        Redirect(Ref),
        GoesTo(Destination),

        Enters(Entry),
EntersUntapped,
        /// CR 614.12a: carried out before the event, such as a choice. For an entering object's own ability it is `This`.
        AsItEnters(Effect),
        /// CR 707.5: its controller may choose an object that matches. The changes are copiable exceptions (CR 707.9); the
        /// rewrites apply only if something is copied, and read the permanent as it would then be (CR 707.9e).
        MayEnterAsCopy(Filter, Vec<Change>, Vec<Rewrite>),
EntersAsCopyOf(Ref),
/// CR 707.2: changes that become part of its copiable values.
EntersAs(Vec<Change>),

        MultiplyTokens(u32),
        AddTokens(TokenKind, Amount),
        /// Each matching token becomes one of each of these.
        TokensBecome(Vec<TokenKind>),
        CreatedUnder(Ref),

        MultiplyMana(u32),
        /// "Instead of any other type and amount".
        ManaBecomes(Mana),
        /// "Instead of any other type".
        ManaTypeBecomes(Palette),
        /// "Instead of any other color": colorless mana stays.
        ManaColorBecomes(Palette),

        If(Condition, Vec<Rewrite>, Vec<Rewrite>),
        /// The effect's controller chooses between the first rewrites and the second.
        May(Vec<Rewrite>, Vec<Rewrite>),
        MayPay(Vec<Cost>, Vec<Rewrite>, Vec<Rewrite>),
        OneOf(Vec<(Name, Vec<Rewrite>)>),
    }

    /// How much use a replacement effect made by a spell or ability has in it.
    pub(crate) enum Uses {
        Unlimited,
        /// "The next time".
        Once,
        /// CR 615.7: "the next 3 damage". The rewrite is `Prevent(None)` or `Redirect`.
        Damage(Amount),
    }
}
