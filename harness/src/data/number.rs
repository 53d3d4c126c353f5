//! Rule numbers.

use std::fmt;
use std::str::FromStr;

/// A section (`613`), rule (`613.8`) or subrule (`613.8a`), ordered as in the rulebook.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleNumber {
    section: u16,
    rule: Option<u16>,
    /// Padded with zeros in front, so that `z` comes before `aa`.
    letters: [u8; 2],
}

impl RuleNumber {
    pub fn section(&self) -> u16 {
        self.section
    }

    pub fn is_section(&self) -> bool {
        self.rule.is_none()
    }

    /// The rule that a subrule is under, or the section that a rule is in.
    pub fn parent(&self) -> Option<RuleNumber> {
        match (self.rule, self.letters) {
            (None, _) => None,
            (_, [0, 0]) => Some(RuleNumber { rule: None, ..*self }),
            _ => Some(RuleNumber { letters: [0, 0], ..*self }),
        }
    }

    /// Whether `other` is this number or one beneath it.
    pub fn covers(&self, other: &RuleNumber) -> bool {
        self == other || other.parent().is_some_and(|parent| self.covers(&parent))
    }

    /// The number in the same position beneath another parent.
    pub fn beneath(&self, parent: RuleNumber) -> RuleNumber {
        RuleNumber { section: parent.section, rule: parent.rule.or(self.rule), letters: self.letters }
    }
}

impl FromStr for RuleNumber {
    type Err = String;

    fn from_str(text: &str) -> Result<RuleNumber, String> {
        let digits = |part: &str| {
            let plain = !part.starts_with('0') && part.bytes().all(|byte| byte.is_ascii_digit());
            part.parse::<u16>().ok().filter(|_| plain)
        };
        let read = || {
            let numbers = text.trim_end_matches(|c: char| c.is_ascii_lowercase());
            let (section, rule) = match numbers.split_once('.') {
                Some((section, rule)) => (section, Some(digits(rule)?)),
                None => (numbers, None),
            };
            let letters = match (rule, &text.as_bytes()[numbers.len()..]) {
                (_, []) => [0, 0],
                (Some(_), &[letter]) => [0, letter],
                (Some(_), &[first, second]) => [first, second],
                _ => return None,
            };
            Some(RuleNumber { section: digits(section).filter(|_| section.len() == 3)?, rule, letters })
        };
        read().ok_or_else(|| format!("\"{text}\" is not a rule number, such as 613, 613.8 or 613.8a"))
    }
}

impl fmt::Display for RuleNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letters: String =
            self.letters.iter().filter(|&&letter| letter != 0).map(|&letter| char::from(letter)).collect();
        match self.rule {
            Some(rule) => f.pad(&format!("{}.{rule}{letters}", self.section)),
            None => self.section.fmt(f),
        }
    }
}

impl serde::Serialize for RuleNumber {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::RuleNumber;

    fn number(text: &str) -> RuleNumber {
        text.parse().unwrap()
    }

    #[test]
    fn numbers_sort_as_in_the_rulebook() {
        let ordered = ["704", "704.5", "704.5b", "704.5z", "704.5aa", "704.6", "704.10", "705"];
        assert!(ordered.map(number).is_sorted());
        assert_eq!(ordered.map(|text| number(text).to_string()), ordered);
    }

    #[test]
    fn a_number_covers_those_beneath_it_only() {
        assert!(number("613").covers(&number("613.8a")) && number("613.1").covers(&number("613.1a")));
        assert!(!number("613.1").covers(&number("613.10")) && !number("613.1a").covers(&number("613.1")));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "61", "613a", "613.", "613.08", "613.+8", "613.8abc", "613.8.1", "six"] {
            assert!(text.parse::<RuleNumber>().is_err(), "{text}");
        }
    }
}
