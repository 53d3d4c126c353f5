//! `data sync`

use std::path::{Path, PathBuf};

use serde::Deserialize;
use ureq::http::Uri;

use super::download::Client;
use super::folder::{self, Folder};
use super::import::Update;
use super::rulebook::Rulebook;
use super::stream::{self, Contents};
use super::{Error, files};
use crate::terminal::{counted, say};

#[derive(Debug, clap::Args)]
pub struct SyncArgs {
    /// Scryfall's list of bulk files, or a mirror's
    #[arg(long, value_name = "URL", env = "GATHERKIN_BULK_URL", default_value = "https://api.scryfall.com/bulk-data")]
    bulk_url: String,
    /// The rules as text, or a page that links to them
    #[arg(long, value_name = "URL", env = "GATHERKIN_RULES_URL", default_value = "https://magic.wizards.com/en/rules")]
    rules_url: String,
    /// Download cards and rulings even if they have not changed
    #[arg(long)]
    force: bool,
}

#[derive(Deserialize)]
struct Listing {
    data: Vec<BulkFile>,
}

#[derive(Deserialize)]
struct BulkFile {
    #[serde(rename = "type")]
    kind: String,
    updated_at: Option<String>,
    jsonl_download_uri: Option<String>,
    download_uri: Option<String>,
}

impl SyncArgs {
    pub fn run(&self, folder: &Path) -> Result<(), Error> {
        // An unwritable folder should show before the download, not after it.
        files::draft_of(&folder.join(folder::CARDS_FILE)).map_err(Error::writing(folder))?;
        let update = self.download(&Folder::list(folder)?);
        let update = update.map_err(|error| Error::Refused(format!("{error}\nThe data was left as it was.")))?;
        update.install(folder)?;
        say!("Saved in {}", folder.display());
        Ok(())
    }

    fn download(&self, old: &Folder) -> Result<Update, Error> {
        let client = Client::new();
        let listing: Listing = serde_json::from_str(&text_at(&client, &self.bulk_url, "list")?)
            .map_err(|cause| Error::malformed(&self.bulk_url, format!("this is not a list of bulk files ({cause})")))?;
        let mut update = Update::default();
        let mut fetch = |kind: &str, noun, held: &Option<PathBuf>, count: fn(&Update) -> usize| {
            let missing = || Error::malformed(&self.bulk_url, format!("the list has no file of type {kind}"));
            let file = listing.data.iter().find(|file| file.kind == kind).ok_or_else(missing)?;
            let url = file.jsonl_download_uri.as_ref().or(file.download_uri.as_ref()).ok_or_else(missing)?;
            let held = held.as_deref().filter(|_| !self.force).and_then(folder::recorded_time);
            if held.is_some() && held == file.updated_at {
                say!("The {noun}s are up to date");
                return Ok(held);
            }
            match stream::unpack(client.get(url, noun)?).map_err(|cause| Error::malformed(url, cause))? {
                Contents::Json(reader) => update.take_json(reader, url)?,
                Contents::Text(_) => return Err(Error::malformed(url, "this is not JSON")),
            }
            if count(&update) == 0 {
                return Err(Error::malformed(url, format!("it holds no {noun}s")));
            }
            say!("Downloaded {}", counted(count(&update), noun));
            Ok(file.updated_at.clone())
        };
        let cards_time = fetch("oracle_cards", "card", &old.cards, Update::cards)?;
        let rulings_time = fetch("rulings", "ruling", &old.rulings, Update::rulings)?;
        (update.cards_time, update.rulings_time) = (cards_time, rulings_time);

        let (mut url, mut text) = (self.rules_url.clone(), text_at(&client, &self.rules_url, "rules")?);
        if text.trim_start().starts_with('<') {
            let advice = "it has no link to the rules as text; give their address with --rules-url";
            url = link_to_rules(&text, &url).ok_or_else(|| Error::malformed(&url, advice))?;
            text = text_at(&client, &url, "rules")?;
        }
        let book = Rulebook::parse(&text).map_err(|cause| Error::malformed(&url, cause))?;
        if !book.reaches_glossary {
            return Err(Error::malformed(&url, "the rules are cut short: they end before the glossary"));
        }
        say!("Downloaded the rules of {}", book.date);
        update.take_rules(book, text);
        Ok(update)
    }
}

fn text_at(client: &Client, url: &str, label: &'static str) -> Result<String, Error> {
    let bytes = files::read_bounded(client.get(url, label)?).map_err(|cause| Error::malformed(url, cause))?;
    Ok(files::decode(&bytes))
}

/// The file's name changes with each edition, so it is found on the page that offers it.
fn link_to_rules(page: &str, page_url: &str) -> Option<String> {
    let quoted = page.split(['"', '\'']).filter(|text| !text.contains(['<', '>', '\\']));
    let link = quoted.filter(|text| text.contains("CompRules") && text.ends_with(".txt")).max()?.replace(' ', "%20");
    let base: Uri = page_url.parse().ok()?;
    let (scheme, host) = (base.scheme_str()?, base.authority()?);
    Some(match link.as_bytes() {
        _ if link.contains("://") => link,
        [b'/', b'/', ..] => format!("{scheme}:{link}"),
        [b'/', ..] => format!("{scheme}://{host}{link}"),
        _ => format!("{scheme}://{host}{}/{link}", base.path().rsplit_once('/')?.0),
    })
}
