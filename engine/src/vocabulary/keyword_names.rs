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

    #[rustfmt::skip]
    pub(crate) fn rule(self) -> crate::Rule {
        use KeywordName::*;
        match self {
            Deathtouch => cr!("702.2"), Defender => cr!("702.3"), DoubleStrike => cr!("702.4"),
            Enchant => cr!("702.5"), Equip => cr!("702.6"), FirstStrike => cr!("702.7"), Flash => cr!("702.8"),
            Flying => cr!("702.9"), Haste => cr!("702.10"), Hexproof => cr!("702.11"),
            Indestructible => cr!("702.12"), Intimidate => cr!("702.13"), Landwalk => cr!("702.14"),
            Lifelink => cr!("702.15"), Protection => cr!("702.16"), Reach => cr!("702.17"), Shroud => cr!("702.18"),
            Trample => cr!("702.19"), Vigilance => cr!("702.20"), Ward => cr!("702.21"), Banding => cr!("702.22"),
            Rampage => cr!("702.23"), CumulativeUpkeep => cr!("702.24"), Flanking => cr!("702.25"),
            Phasing => cr!("702.26"), Buyback => cr!("702.27"), Shadow => cr!("702.28"), Cycling => cr!("702.29"),
            Echo => cr!("702.30"), Horsemanship => cr!("702.31"), Fading => cr!("702.32"), Kicker => cr!("702.33"),
            Multikicker => cr!("702.33"), Flashback => cr!("702.34"), Madness => cr!("702.35"),
            Fear => cr!("702.36"), Morph => cr!("702.37"), Megamorph => cr!("702.37"), Amplify => cr!("702.38"),
            Provoke => cr!("702.39"), Storm => cr!("702.40"), Affinity => cr!("702.41"), Entwine => cr!("702.42"),
            Modular => cr!("702.43"), Sunburst => cr!("702.44"), Bushido => cr!("702.45"),
            Soulshift => cr!("702.46"), Splice => cr!("702.47"), Offering => cr!("702.48"),
            Ninjutsu => cr!("702.49"), Epic => cr!("702.50"), Convoke => cr!("702.51"), Dredge => cr!("702.52"),
            Transmute => cr!("702.53"), Bloodthirst => cr!("702.54"), Haunt => cr!("702.55"),
            Replicate => cr!("702.56"), Forecast => cr!("702.57"), Graft => cr!("702.58"), Recover => cr!("702.59"),
            Ripple => cr!("702.60"), SplitSecond => cr!("702.61"), Suspend => cr!("702.62"),
            Vanishing => cr!("702.63"), Absorb => cr!("702.64"), AuraSwap => cr!("702.65"), Delve => cr!("702.66"),
            Fortify => cr!("702.67"), Frenzy => cr!("702.68"), Gravestorm => cr!("702.69"),
            Poisonous => cr!("702.70"), Transfigure => cr!("702.71"), Champion => cr!("702.72"),
            Changeling => cr!("702.73"), Evoke => cr!("702.74"), Hideaway => cr!("702.75"), Prowl => cr!("702.76"),
            Reinforce => cr!("702.77"), Conspire => cr!("702.78"), Persist => cr!("702.79"),
            Wither => cr!("702.80"), Retrace => cr!("702.81"), Devour => cr!("702.82"), Exalted => cr!("702.83"),
            Unearth => cr!("702.84"), Cascade => cr!("702.85"), Annihilator => cr!("702.86"),
            LevelUp => cr!("702.87"), Rebound => cr!("702.88"), UmbraArmor => cr!("702.89"),
            Infect => cr!("702.90"), BattleCry => cr!("702.91"), LivingWeapon => cr!("702.92"),
            Undying => cr!("702.93"), Miracle => cr!("702.94"), Soulbond => cr!("702.95"),
            Overload => cr!("702.96"), Scavenge => cr!("702.97"), Unleash => cr!("702.98"), Cipher => cr!("702.99"),
            Evolve => cr!("702.100"), Extort => cr!("702.101"), Fuse => cr!("702.102"), Bestow => cr!("702.103"),
            Tribute => cr!("702.104"), Dethrone => cr!("702.105"), HiddenAgenda => cr!("702.106"),
            Outlast => cr!("702.107"), Prowess => cr!("702.108"), Dash => cr!("702.109"), Exploit => cr!("702.110"),
            Menace => cr!("702.111"), Renown => cr!("702.112"), Awaken => cr!("702.113"), Devoid => cr!("702.114"),
            Ingest => cr!("702.115"), Myriad => cr!("702.116"), Surge => cr!("702.117"), Skulk => cr!("702.118"),
            Emerge => cr!("702.119"), Escalate => cr!("702.120"), Melee => cr!("702.121"), Crew => cr!("702.122"),
            Fabricate => cr!("702.123"), Partner => cr!("702.124"), Undaunted => cr!("702.125"),
            Improvise => cr!("702.126"), Aftermath => cr!("702.127"), Embalm => cr!("702.128"),
            Eternalize => cr!("702.129"), Afflict => cr!("702.130"), Ascend => cr!("702.131"),
            Assist => cr!("702.132"), JumpStart => cr!("702.133"), Mentor => cr!("702.134"),
            Afterlife => cr!("702.135"), Riot => cr!("702.136"), Spectacle => cr!("702.137"),
            Escape => cr!("702.138"), Companion => cr!("702.139"), Mutate => cr!("702.140"),
            Encore => cr!("702.141"), Boast => cr!("702.142"), Foretell => cr!("702.143"),
            Demonstrate => cr!("702.144"), Daybound => cr!("702.145"), Nightbound => cr!("702.145"),
            Disturb => cr!("702.146"), Decayed => cr!("702.147"), Cleave => cr!("702.148"),
            Training => cr!("702.149"), Compleated => cr!("702.150"), Reconfigure => cr!("702.151"),
            Blitz => cr!("702.152"), Casualty => cr!("702.153"), Enlist => cr!("702.154"),
            ReadAhead => cr!("702.155"), Ravenous => cr!("702.156"), Squad => cr!("702.157"),
            SpaceSculptor => cr!("702.158"), Visit => cr!("702.159"), Prototype => cr!("702.160"),
            LivingMetal => cr!("702.161"), MoreThanMeetsTheEye => cr!("702.162"), ForMirrodin => cr!("702.163"),
            Toxic => cr!("702.164"), Backup => cr!("702.165"), Bargain => cr!("702.166"), Craft => cr!("702.167"),
            Disguise => cr!("702.168"), Solved => cr!("702.169"), Plot => cr!("702.170"), Saddle => cr!("702.171"),
            Spree => cr!("702.172"), Freerunning => cr!("702.173"), Gift => cr!("702.174"),
            Offspring => cr!("702.175"), Impending => cr!("702.176"), Exhaust => cr!("702.177"),
            MaxSpeed => cr!("702.178"), StartYourEngines => cr!("702.179"), Harmonize => cr!("702.180"),
            Mobilize => cr!("702.181"), JobSelect => cr!("702.182"), Tiered => cr!("702.183"),
            Station => cr!("702.184"), Warp => cr!("702.185"), Mayhem => cr!("702.187"),
            WebSlinging => cr!("702.188"), Firebending => cr!("702.189"), Sneak => cr!("702.190"),
            Increment => cr!("702.191"), Paradigm => cr!("702.192"), PowerUp => cr!("702.193"),
            Teamwork => cr!("702.194"), Storied => cr!("702.195"),
        }
    }

    pub(crate) fn word(self) -> &'static str {
        self.into()
    }
}
