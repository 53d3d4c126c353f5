//! One card of a card file: its keys, and what makes them a whole card.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use strum::VariantArray;

use super::card_file_source::restore;
use crate::{Layout, PrintedCard, PrintedFace};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Key {
    Name,
    Cost,
    Type,
    Pt,
    Loyalty,
    #[strum(to_string = "defense", serialize = "defence")]
    Defense,
    #[strum(to_string = "colors", serialize = "colours")]
    Colors,
    Text,
    Layout,
    Faces,
}

/// A card or one of its faces.
#[derive(Default)]
pub(super) struct Entry {
    values: BTreeMap<Key, String>,
    faces: Vec<Entry>,
}

impl Entry {
    pub(super) fn into_card(mut self) -> Result<PrintedCard, String> {
        let layout = self.values.remove(&Key::Layout).as_deref().map(read_layout).transpose()?;
        let mut name = self.values.get(&Key::Name).cloned().unwrap_or_default();
        let faces = if self.faces.is_empty() {
            vec![self.into_face()?]
        } else if let Some(key) = self.values.keys().find(|key| ![Key::Name, Key::Faces].contains(key)) {
            return Err(format!("this card has `faces`, so `{key}` belongs under each face"));
        } else {
            self.faces.into_iter().map(Entry::into_face).try_collect()?
        };
        if name.is_empty() {
            name = faces.iter().map(|face| &face.name).join(" // ");
        }
        let layout = match (layout, faces.as_slice()) {
            (Some(layout), _) => layout,
            (None, [_]) => Layout::Normal,
            (None, _) => return Err(format!("\"{name}\" has `faces`, so it needs a `layout`: {TWO_FACED}")),
        };
        let fits = match layout {
            Layout::Normal | Layout::Saga | Layout::Class | Layout::Leveler => faces.len() == 1,
            Layout::Transform | Layout::ModalDfc | Layout::Adventure | Layout::Flip => faces.len() == 2,
            Layout::Split => faces.len() >= 2,
            _ => true,
        };
        if !fits {
            let has = if faces.len() == 1 { "one face".to_owned() } else { format!("{} faces", faces.len()) };
            return Err(format!(
                "\"{name}\" has {has}, which does not fit the layout `{layout}`; list two `faces` for {TWO_FACED}"
            ));
        }
        faces.iter().enumerate().try_for_each(|(place, face)| has_its_numbers(face, place))?;
        Ok(PrintedCard { name, layout, faces })
    }

    fn into_face(mut self) -> Result<PrintedFace, String> {
        let name = self.values.remove(&Key::Name).filter(|name| !name.is_empty());
        let name = name.ok_or("each card and each face needs a `name`")?;
        if let Some(key) = [Key::Layout, Key::Faces].iter().find(|key| self.values.contains_key(key)) {
            return Err(format!("\"{name}\" cannot have `{key}` here; a card lists its `faces` once, beside `layout`"));
        }
        let type_line = self.values.remove(&Key::Type);
        let type_line = type_line.ok_or_else(|| format!("\"{name}\" needs a `type`, such as `Creature — Bear`"))?;
        let mut take = |key| self.values.remove(&key).unwrap_or_default();
        Ok(PrintedFace {
            name,
            type_line,
            cost: take(Key::Cost),
            text: take(Key::Text),
            pt: take(Key::Pt),
            loyalty: take(Key::Loyalty),
            defense: take(Key::Defense),
            color_indicator: take(Key::Colors),
        })
    }
}

/// A planeswalker on a back face may keep the loyalty counters of its front.
fn has_its_numbers(face: &PrintedFace, place: usize) -> Result<(), String> {
    let is = |kind: &str| face.type_line.split_whitespace().any(|word| word.eq_ignore_ascii_case(kind));
    let needed = [
        ("creature", &face.pt, "pt: 2/2"),
        ("battle", &face.defense, "defense: 4"),
        ("planeswalker", &face.loyalty, "loyalty: 3"),
    ];
    match needed
        .into_iter()
        .find(|(kind, value, _)| is(kind) && value.is_empty() && (place == 0 || *kind != "planeswalker"))
    {
        Some((kind, _, line)) => Err(format!("\"{}\" is a {kind}, so it needs a line such as `{line}`", face.name)),
        None => Ok(()),
    }
}

const TWO_FACED: &str = "transform, modal_dfc, split, adventure or flip";

fn read_layout(name: &str) -> Result<Layout, String> {
    Layout::named(&name.to_lowercase().replace([' ', '-'], "_"))
        .ok_or_else(|| format!("\"{name}\" is not a layout; write normal, saga, class, leveler, {TWO_FACED}"))
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Entry, D::Error> {
        deserializer.deserialize_map(Entry::default())
    }
}

impl<'de> Visitor<'de> for Entry {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a card, which starts `- name: ...`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Entry, A::Error> {
        while let Some(key) = map.next_key_seed(NewKey(&self))? {
            let value = match key {
                Key::Faces => {
                    self.faces = map.next_value()?;
                    String::new()
                }
                Key::Colors => map.next_value_seed(ColorLetters)?,
                _ => map.next_value_seed(Text)?,
            };
            self.values.insert(key, value);
        }
        Ok(self)
    }
}

/// Reads a key that the entry does not have yet. Refusing it here gives the error the key's own line.
struct NewKey<'a>(&'a Entry);

impl<'de> DeserializeSeed<'de> for NewKey<'_> {
    type Value = Key;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Key, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for NewKey<'_> {
    type Value = Key;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key such as `name`")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Key, E> {
        match word.parse() {
            Ok(key) if self.0.values.contains_key(&key) => {
                Err(E::custom(format!("duplicate key `{key}`; keep one, or start a new card with `- name:`")))
            }
            Ok(key) => Ok(key),
            Err(_) => {
                let shown: String = word.chars().take(60).collect();
                Err(E::custom(format!("unknown key `{shown}`; {}", key_advice(&shown.to_lowercase()))))
            }
        }
    }
}

fn key_advice(word: &str) -> String {
    let has = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
    if has(&["power", "toughness", "p/t"]) {
        "write power and toughness as `pt: 2/2`".to_owned()
    } else if word == "cards" {
        "a card file is a plain list, in which each card starts `- name:`".to_owned()
    } else if has(&["mana", "cost"]) {
        "write the mana cost as `cost`".to_owned()
    } else if has(&["oracle", "rules", "abilit"]) {
        "write rules text as `text`".to_owned()
    } else {
        format!("the keys are {}", Key::VARIANTS.iter().join(", "))
    }
}

/// Reads a scalar as it was typed, so that `3` and `"3"` are the same.
struct Text;

impl<'de> DeserializeSeed<'de> for Text {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Text {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text; put it in quotes, or on indented lines below `text: |`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<String, E> {
        if matches!(text, "null" | "~") {
            return Ok(String::new());
        }
        let text = restore(text);
        Ok(text.lines().map(|line| line.split_whitespace().join(" ")).filter(|line| !line.is_empty()).join("\n"))
    }
}

/// Reads `WU`, `[W, U]` or `white and blue`.
struct ColorLetters;

impl<'de> DeserializeSeed<'de> for ColorLetters {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ColorLetters {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("colors, such as `[W, U]` or `red`")
    }

    fn visit_unit<E: de::Error>(self) -> Result<String, E> {
        Ok(String::new())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<String, E> {
        let text = text.to_uppercase();
        let words = text.split(|c: char| !c.is_alphanumeric());
        let letters = words.map(|word| match word {
            "AND" | "COLORLESS" | "COLOURLESS" => Ok(""),
            "BLUE" => Ok("U"),
            "WHITE" | "BLACK" | "RED" | "GREEN" => Ok(&word[..1]),
            _ if word.chars().all(|letter| "WUBRG".contains(letter)) => Ok(word),
            _ => Err(E::custom(format!("\"{}\" is not a color; write W, U, B, R or G", word.to_lowercase()))),
        });
        letters.collect()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<String, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(ColorLetters).transpose()).collect()
    }
}
