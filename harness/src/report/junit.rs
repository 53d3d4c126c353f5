//! JUnit XML, with only what Jenkins's `junit-10.xsd` allows.

use std::io::{self, Write};

use itertools::Itertools;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::results::{Outcome, Record, Run};
use crate::terminal::printable;

type Xml<'a> = Writer<&'a mut dyn Write>;

pub(super) fn write(run: &Run, out: &mut dyn Write) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(out, ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let suites = xml.create_element("testsuites").with_attribute(("name", "gatherkin"));
    let totals = counts(&run.scenarios);
    suites.with_attributes(totals.iter().map(|(name, count)| (*name, count.as_str()))).write_inner_content(|xml| {
        run.scenarios.chunk_by(|a, b| a.file == b.file).try_for_each(|records| suite(xml, records))
    })?;
    writeln!(xml.get_mut())
}

fn suite(xml: &mut Xml, records: &[Record]) -> io::Result<()> {
    let first = &records[0];
    let name = legal(if first.feature.is_empty() { &first.file } else { &first.feature });
    xml.create_element("testsuite")
        .with_attribute(("name", name.as_str()))
        .with_attribute(("file", legal(&first.file).as_str()))
        .with_attributes(counts(records).iter().map(|(name, count)| (*name, count.as_str())))
        .with_attribute(("skipped", count(records, "skipped").as_str()))
        .write_inner_content(|xml| {
            // CI servers fold cases of one name into one, which could hide a failing row of an outline.
            let uses = records.iter().counts_by(|record| &record.name);
            records.iter().try_for_each(|record| match uses[&record.name] {
                1 => case(xml, record, &name, &record.name),
                _ => case(xml, record, &name, &format!("{} [{}]", record.name, record.id)),
            })
        })?;
    Ok(())
}

fn case(xml: &mut Xml, record: &Record, class: &str, name: &str) -> io::Result<()> {
    let case = xml.create_element("testcase").with_attributes([("name", legal(name).as_str()), ("classname", class)]);
    let Some(element) = element(record.outcome) else {
        return case.write_empty().map(drop);
    };
    case.write_inner_content(|xml| {
        let headline = record.message.as_deref().and_then(|message| message.lines().next()).unwrap_or_default();
        let tags = record.tags.iter().map(|tag| format!("@{tag}")).join(" ");
        let body = legal(format!("{}\n{}\n{tags}", record.place(), record.failure()).trim_end());
        xml.create_element(element)
            .with_attributes([("type", record.outcome.to_string().as_str()), ("message", legal(headline).as_str())])
            .write_text_content(BytesText::new(&body))
            .map(drop)
    })?;
    Ok(())
}

fn element(outcome: Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Passed => None,
        Outcome::Failed => Some("failure"),
        Outcome::Invalid | Outcome::Unsupported | Outcome::Fault => Some("error"),
        Outcome::Pending => Some("skipped"),
    }
}

fn count(records: &[Record], name: &str) -> String {
    records.iter().filter(|record| element(record.outcome) == Some(name)).count().to_string()
}

fn counts(records: &[Record]) -> [(&'static str, String); 3] {
    [("tests", records.len().to_string()), ("failures", count(records, "failure")), ("errors", count(records, "error"))]
}

/// XML cannot hold control characters or these two, even escaped.
fn legal(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
