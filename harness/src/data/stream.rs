//! Reads a data file of any accepted shape one object at a time, since the largest hold gigabytes.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::formats::{Item, Object, atomic_items};
use super::{Error, files};

/// No card's line comes near this; a longer first line is a whole document.
const MAX_LINE_BYTES: u64 = 1 << 20;

pub type Sink<'a> = &'a mut dyn FnMut(Item) -> Result<(), Error>;
type Reader<'a> = Box<dyn BufRead + 'a>;

/// A file's contents, unpacked.
pub enum Contents<'a> {
    Json(Reader<'a>),
    Text(String),
}

fn peek<'a>(mut reader: impl Read + 'a, bytes: u64) -> io::Result<(Vec<u8>, Reader<'a>)> {
    let mut head = Vec::new();
    reader.by_ref().take(bytes).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(BufReader::with_capacity(1 << 16, Cursor::new(head).chain(reader)))))
}

/// Tells what a file is by its contents, whatever it is called.
pub fn unpack<'a>(reader: impl Read + 'a) -> io::Result<Contents<'a>> {
    let (mut head, mut reader) = peek(reader, 256)?;
    if head.starts_with(&[0x1f, 0x8b]) {
        (head, reader) = peek(MultiGzDecoder::new(reader), 256)?;
    }
    let is_json = |start: &[u8]| matches!(start.trim_ascii_start(), [b'{' | b'[', ..]);
    if head.strip_prefix("\u{feff}".as_bytes()).is_some_and(is_json) {
        reader.read_exact(&mut [0; 3])?;
        return Ok(Contents::Json(reader));
    }
    if is_json(&head) && !head.contains(&0) {
        return Ok(Contents::Json(reader));
    }
    let text = files::decode(&files::read_bounded(reader)?);
    Ok(if is_json(text.as_bytes()) { Contents::Json(Box::new(Cursor::new(text))) } else { Contents::Text(text) })
}

/// Gives each card and ruling of a file to `sink`.
pub fn read_file(path: &Path, sink: Sink) -> Result<(), Error> {
    match File::open(path).and_then(unpack).map_err(Error::reading(path))? {
        Contents::Json(reader) => read_json(reader, &path.display().to_string(), sink),
        Contents::Text(text) if text.trim().is_empty() => Ok(()),
        Contents::Text(_) => Err(Error::malformed(path.display(), "this is not JSON")),
    }
}

/// Gives each card and ruling of JSON or JSON Lines to `sink`. `place` names the source in errors.
pub fn read_json(mut reader: Reader, place: &str, sink: Sink) -> Result<(), Error> {
    let damaged = |cause: io::Error| Error::malformed(place, format!("it is damaged or cut short ({cause})"));
    let mut line = Vec::new();
    reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).map_err(damaged)?;
    if !serde_json::from_slice::<Object>(&line).is_ok_and(|object| object.into_items().is_ok()) {
        return read_document(BufReader::new(Cursor::new(line).chain(reader)), place, sink);
    }
    let mut number = 1;
    while !line.is_empty() {
        if !line.trim_ascii().is_empty() {
            let wrong = |cause: &str| Error::malformed(format!("{place}:{number}"), cause);
            let object: Object = serde_json::from_slice(&line).map_err(|error| wrong(&cause_of(&error)))?;
            object.into_items().map_err(wrong)?.into_iter().try_for_each(&mut *sink)?;
        }
        line.clear();
        reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).map_err(damaged)?;
        number += 1;
    }
    Ok(())
}

fn cause_of(error: &serde_json::Error) -> String {
    let whole = error.to_string();
    let cause = whole.split(" at line ").next().unwrap_or_default();
    if error.is_data() { cause.to_owned() } else { format!("the JSON is damaged or cut short ({cause})") }
}

fn read_document(reader: impl Read, place: &str, sink: Sink) -> Result<(), Error> {
    let mut json = serde_json::Deserializer::from_reader(reader);
    let mut output = Output { sink, failure: None };
    let mut read = || {
        // Objects may follow one another without being one to a line.
        loop {
            Part::Document.with(&mut output).deserialize(&mut json)?;
            match json.end() {
                Err(error) if error.is_syntax() => {}
                end => return end,
            }
        }
    };
    read().map_err(|error| {
        let place = if error.line() == 0 { place.to_owned() } else { format!("{place}:{}", error.line()) };
        output.failure.unwrap_or_else(|| Error::malformed(place, cause_of(&error)))
    })
}

/// Carries the sink's own error past the JSON parser.
struct Output<'a> {
    sink: Sink<'a>,
    failure: Option<Error>,
}

impl Output<'_> {
    fn give<E: de::Error>(&mut self, items: Vec<Item>) -> Result<(), E> {
        self.failure = items.into_iter().try_for_each(&mut *self.sink).err();
        self.failure.as_ref().map_or(Ok(()), |failure| Err(E::custom(failure)))
    }

    fn give_object<E: de::Error>(&mut self, object: Object) -> Result<(), E> {
        self.give(object.into_items().map_err(E::custom)?)
    }
}

#[derive(Clone, Copy)]
enum Part {
    /// A list of objects, one object, or a wrapper with a `data` field.
    Document,
    /// Scryfall's list of objects, or MTGJSON's map from names to faces.
    Data,
}

struct PartReader<'a, 'b>(Part, &'a mut Output<'b>);

impl Part {
    fn with<'a, 'b>(self, output: &'a mut Output<'b>) -> PartReader<'a, 'b> {
        PartReader(self, output)
    }
}

impl<'de> DeserializeSeed<'de> for PartReader<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for PartReader<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Scryfall's cards or rulings, or MTGJSON's AtomicCards")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(object) = list.next_element()? {
            self.1.give_object(object)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let PartReader(part, output) = self;
        if let Part::Data = part {
            while let Some((name, objects)) = map.next_entry()? {
                output.give(atomic_items(name, objects))?;
            }
            return Ok(());
        }
        let (mut fields, mut is_wrapper) = (serde_json::Map::new(), false);
        while let Some(key) = map.next_key::<String>()? {
            if key == "data" {
                is_wrapper = true;
                map.next_value_seed(Part::Data.with(output))?;
            } else {
                fields.insert(key, map.next_value()?);
            }
        }
        let fields = Value::Object(fields);
        if is_wrapper {
            output.give(fields["meta"]["date"].as_str().map(|date| Item::Date(date.to_owned())).into_iter().collect())
        } else {
            output.give_object(serde_json::from_value(fields).map_err(de::Error::custom)?)
        }
    }
}
