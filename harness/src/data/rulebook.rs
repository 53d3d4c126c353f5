//! The text of the Comprehensive Rules.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Error, RuleNumber, files};

#[derive(Debug)]
pub struct Rulebook {
    /// When it took effect, as `2026-08-07`.
    pub date: String,
    pub rules: BTreeMap<RuleNumber, RuleText>,
    /// Whether the text goes on past the last rule, as a download that was cut short does not.
    pub reaches_glossary: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct RuleText {
    /// For a section, its title.
    pub text: String,
    pub examples: Vec<String>,
}

impl Rulebook {
    pub fn read(path: &Path) -> Result<Rulebook, Error> {
        Rulebook::parse(&files::read_text(path)?).map_err(|cause| Error::malformed(path.display(), cause))
    }

    pub fn parse(text: &str) -> Result<Rulebook, String> {
        let mut rules = BTreeMap::<RuleNumber, RuleText>::new();
        let mut current = None;
        let mut reaches_glossary = false;
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if let Some((number, text)) = numbered(line) {
                rules.insert(number, RuleText { text: text.to_owned(), examples: Vec::new() });
                // The table of contents lists sections, and the glossary too.
                current = Some(number).filter(|number| !number.is_section());
            } else if let Some(rule) = current.and_then(|number| rules.get_mut(&number)) {
                if line == "Glossary" {
                    reaches_glossary = true;
                    break;
                } else if let Some(example) = line.strip_prefix("Example:") {
                    rule.examples.push(example.trim().to_owned());
                } else if !is_chapter_heading(line) {
                    let continued = rule.examples.last_mut().unwrap_or(&mut rule.text);
                    continued.push('\n');
                    continued.push_str(line);
                }
            }
        }
        if rules.keys().all(RuleNumber::is_section) {
            return Err("this is not the Comprehensive Rules as plain text: it has no numbered rules".to_owned());
        }
        let date = effective_date(text).ok_or("the rules do not say from which date they are effective")?;
        Ok(Rulebook { date, rules, reaches_glossary })
    }
}

/// Editions are careless about the full stop and the space that follow a number.
fn numbered(line: &str) -> Option<(RuleNumber, &str)> {
    let end = line.find(|c: char| !(c.is_ascii_digit() || c.is_ascii_lowercase() || c == '.'))?;
    let number: RuleNumber = line[..end].trim_end_matches('.').parse().ok()?;
    (!number.is_section() || line[..end].ends_with('.')).then(|| (number, line[end..].trim()))
}

fn is_chapter_heading(line: &str) -> bool {
    matches!(line.as_bytes(), [b'1'..=b'9', b'.', b' ', ..])
}

fn effective_date(text: &str) -> Option<String> {
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let (_, rest) = text.split_once("effective as of")?;
    let mut words = rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.next()?;
    let month = MONTHS.iter().position(|month| name.starts_with(month))? + 1;
    let (day, year): (u8, u16) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some(format!("{year:04}-{month:02}-{day:02}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOOK: &str = "Invented rules, effective as of March 8, 2031.\n1. Basics\n100. Tea\nGlossary\n\n1. Basics\n\
        100. Tea\n\n100.1. Boil water.\n   Then wait.\nExample: A kettle.\nExample: A pan.\n100.1a. Stir.\n\
        100.2 Pour.\n100.3.Drink.\n2. More\n200. Cake\n200.1. Slice it.\nGlossary\n100.1 is about water.\n";

    #[test]
    fn reads_rules_examples_and_the_date_whatever_the_line_ends() {
        for saved in [BOOK.to_owned(), format!("\u{feff}{}", BOOK.replace('\n', "\r\n")), BOOK.replace('\n', "\r")] {
            let book = Rulebook::parse(&files::decode(saved.as_bytes())).unwrap();
            let lines: Vec<_> =
                book.rules.iter().map(|(number, rule)| format!("{number} {} {:?}", rule.text, rule.examples)).collect();
            let expected = [
                "100 Tea []",
                "100.1 Boil water.\nThen wait. [\"A kettle.\", \"A pan.\"]",
                "100.1a Stir. []",
                "100.2 Pour. []",
                "100.3 Drink. []",
                "200 Cake []",
                "200.1 Slice it. []",
            ];
            assert_eq!(lines, expected);
            assert_eq!((book.date.as_str(), book.reaches_glossary), ("2031-03-08", true));
        }
    }

    #[test]
    fn other_text_is_refused() {
        assert!(Rulebook::parse("<html>Not found</html>").unwrap_err().contains("no numbered rules"));
        assert!(Rulebook::parse("100.1. Boil water.").unwrap_err().contains("date"));
    }
}
