//! The names of the keyword abilities of CR 702, whether or not the engine has them.

use serde::{Deserialize, Serialize};

#[derive(Debug, Hash, Serialize, Deserialize, enumset::EnumSetType, strum::IntoStaticStr)]
#[enumset(repr = "array", no_ops)]
#[strum(serialize_all = "title_case")]
#[rustfmt::skip]
pub(crate) enum KeywordName {
    Deathtouch, Defender, DoubleStrike, Enchant, Equip, FirstStrike, Flash, Flying, Haste, Hexproof, Indestructible,
    Intimidate, Landwalk, Lifelink, Protection, Reach, Shroud, Trample, Vigilance, Ward, Banding, Rampage,
    CumulativeUpkeep, Flanking, Phasing, Buyback, Shadow, Cycling, Echo, Horsemanship, Fading, Kicker, Flashback,
    Madness, Fear, Morph, Amplify, Provoke, Storm, Affinity, Entwine, Modular, Sunburst, Bushido, Soulshift, Splice,
    Offering, Ninjutsu, Epic, Convoke, Dredge, Transmute, Bloodthirst, Haunt, Replicate, Forecast, Graft, Recover,
    Ripple, SplitSecond, Suspend, Vanishing, Absorb, AuraSwap, Delve, Fortify, Frenzy, Gravestorm, Poisonous,
    Transfigure, Champion, Changeling, Evoke, Hideaway, Prowl, Reinforce, Conspire, Persist, Wither, Retrace,
    Devour, Exalted, Unearth, Cascade, Annihilator, LevelUp, Rebound, UmbraArmor, Infect, BattleCry, LivingWeapon,
    Undying, Miracle, Soulbond, Overload, Scavenge, Unleash, Cipher, Evolve, Extort, Fuse, Bestow, Tribute,
    Dethrone, HiddenAgenda, Outlast, Prowess, Dash, Exploit, Menace, Renown, Awaken, Devoid, Ingest, Myriad, Surge,
    Skulk, Emerge, Escalate, Melee, Crew, Fabricate, Partner, Undaunted, Improvise, Aftermath, Embalm, Eternalize,
    Afflict, Ascend, Assist, JumpStart, Mentor, Afterlife, Riot, Spectacle, Escape, Companion, Mutate, Encore,
    Boast, Foretell, Demonstrate, Daybound, Nightbound, Disturb, Decayed, Cleave, Training, Compleated, Reconfigure,
    Blitz, Casualty, Enlist, ReadAhead, Ravenous, Squad, SpaceSculptor, Visit, Prototype, LivingMetal,
    MoreThanMeetsTheEye, ForMirrodin, Toxic, Backup, Bargain, Craft, Disguise, Solved, Plot, Saddle, Spree,
    Freerunning, Gift, Offspring, Impending, Exhaust, MaxSpeed, StartYourEngines, Harmonize, Mobilize, JobSelect,
    Tiered, Station, Warp, Mayhem, WebSlinging, Firebending, Sneak, Increment, Paradigm, PowerUp, Teamwork, Storied,
    Multikicker, Megamorph,
}

impl KeywordName {
    /// Case, hyphens and an exclamation mark make no difference.
    pub(crate) fn parse(words: &str) -> Option<KeywordName> {
        let words = words.trim_end_matches('!').replace('-', " ");
        enumset::EnumSet::all().iter().find(|&name: &KeywordName| name.word().eq_ignore_ascii_case(&words))
    }

    pub(crate) fn word(self) -> &'static str {
        self.into()
    }
}
