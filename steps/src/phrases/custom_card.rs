//! A card typed the way cards are printed.

use gatherkin_engine::{PrintedCard, PrintedFace};

use crate::trouble::{Outcome, Trouble};

pub(crate) fn read_custom_card(text: &str) -> Outcome<PrintedCard> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let [title, type_line, body @ ..] = &lines[..] else {
        return Err(malformed("A custom card needs a line with its name and a line with its types."));
    };
    let (name, cost) = title.split_at(title.find('{').unwrap_or(title.len()));
    let mut face = PrintedFace::default();
    face.name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    face.cost = cost.to_owned();
    face.type_line = (*type_line).to_owned();
    if face.name.is_empty() {
        return Err(malformed("A custom card needs a name."));
    }
    let mut body = body;
    while let [rest @ .., last] = body {
        let labelled = last.split_once(':').map(|(label, value)| (label.trim().to_lowercase(), value.trim()));
        let is_size = last.contains('/') && last.chars().all(|c| c.is_ascii_digit() || "/*+-− ".contains(c));
        let (field, value) = match &labelled {
            Some((label, value)) if label == "loyalty" => (&mut face.loyalty, *value),
            Some((label, value)) if label == "defense" => (&mut face.defense, *value),
            _ if is_size => (&mut face.pt, *last),
            _ => break,
        };
        if !field.is_empty() {
            break;
        }
        *field = value.replace(' ', "").replace('−', "-");
        body = rest;
    }
    face.text = body.join("\n");
    let types = type_line.to_lowercase();
    let has_numbers = [&face.pt, &face.loyalty, &face.defense].iter().any(|field| !field.is_empty());
    for (kind, line) in [("creature", "2/2"), ("battle", "Defense: 4"), ("planeswalker", "Loyalty: 3")] {
        if !has_numbers && types.split_whitespace().any(|word| word == kind) {
            return Err(malformed(&format!("A custom {kind} needs a last line such as `{line}`.")));
        }
    }
    let mut card = PrintedCard::default();
    card.name = face.name.clone();
    card.faces = vec![face];
    Ok(card)
}

fn malformed(message: &str) -> Trouble {
    Trouble::invalid(message)
        .advise("Write the name and mana cost, the type line, the rules text and the numbers, each on its own line.")
}
