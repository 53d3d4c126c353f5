//! A user's folder, with a home of its own, and the invented data that tests put in it.

use std::fs;
use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub const RULES: &str = "These invented rules are effective as of May 1, 2031.\n100. Tea\n100.1. Boil water.\n\
    100.1a Use a kettle.\nExample: A copper one.\n100.2. Pour.\n100.3. Stir twice.\n100.4. Sip.\nGlossary\n";
pub const ON_FLYING: &str = "The heron keeps flying even when it is tired.";
pub const ON_SIZE: &str = "Its size counts in every zone.";

pub fn card(name: &str, text: &str, rank: u32) -> Value {
    json!({
        "object": "card", "oracle_id": format!("id of {name}"), "name": name, "layout": "normal",
        "mana_cost": "{1}{U}", "type_line": "Creature — Bird", "oracle_text": text, "power": "2", "toughness": "1",
        "legalities": {"commander": "legal", "modern": if rank < 100 { "legal" } else { "banned" }},
        "edhrec_rank": rank,
    })
}

pub fn cards() -> Vec<Value> {
    let halves = ["Ebb", "Dusk Heron"].map(
        |name| json!({"name": name, "mana_cost": "{U}", "type_line": "Instant", "oracle_text": "You gain 1 life."}),
    );
    vec![
        json!({"name": "Dusk Heron", "layout": "token", "oracle_id": "token", "type_line": "Token Creature — Bird"}),
        json!({"name": "Ebb // Dusk Heron", "layout": "split", "oracle_id": "split", "card_faces": halves}),
        card("Dusk Heron", "Flying", 20),
        card("Zoë's Juggler", "Juggle three eggs.", 5),
        card("Plain Wren", "", 5000),
    ]
}

pub fn rulings() -> Vec<Value> {
    let pairs = [("Dusk Heron", ON_FLYING), ("Dusk Heron", ON_SIZE), ("Plain Wren", ON_SIZE)];
    let ruling = |(name, text)| json!({"object": "ruling", "oracle_id": format!("id of {name}"), "published_at": "2031-01-01", "comment": text});
    pairs.map(ruling).to_vec()
}

pub fn heron_tag(ruling: &str) -> String {
    let digest = Sha256::digest(ruling.to_lowercase().replace([' ', '.'], ""));
    format!("ruling:dusk-heron:{:02x}{:02x}{:02x}{:02x}", digest[0], digest[1], digest[2], digest[3])
}

pub fn lines(objects: &[Value]) -> String {
    objects.iter().map(|object| object.to_string() + "\n").collect()
}

pub fn gzip(text: &str) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(text.as_bytes()).unwrap();
    packed.finish().unwrap()
}

pub struct Project(tempfile::TempDir);

/// What a command printed, on both streams, and its exit status.
pub struct Output {
    pub text: String,
    status: Option<i32>,
}

impl Project {
    pub fn new() -> Project {
        Project(tempfile::tempdir().unwrap())
    }

    /// With cards and rulings in `data`, but no rules.
    pub fn with_data() -> Project {
        let project = Project::new();
        project.write("data/oracle-cards.jsonl.gz", gzip(&lines(&cards())));
        project.write("data/rulings.jsonl.gz", gzip(&lines(&rulings())));
        project
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(path)).unwrap()
    }

    /// Every file directly in a folder, with its contents.
    pub fn snapshot(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap().map(|entry| entry.unwrap().path());
        let files = entries.filter(|path| path.is_file());
        let mut files: Vec<_> = files.map(|path| (path.display().to_string(), fs::read(path).unwrap())).collect();
        files.sort();
        files
    }

    /// Runs without the caller's environment, so that neither their data nor their proxy is used.
    pub fn run(&self, args: &[&str]) -> Output {
        let home = self.0.path().join("home");
        let mut command = Command::new(env!("CARGO_BIN_EXE_gatherkin"));
        command.env_clear().env("HOME", &home).env("GATHERKIN_CACHE", home.join("cache"));
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        let output = command.args(args).current_dir(self.0.path()).output().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        Output { text, status: output.status.code() }
    }

    pub fn run_with_data(&self, args: &[&str]) -> Output {
        self.run(&[args, &["--data", "data"]].concat())
    }
}

impl Output {
    #[track_caller]
    pub fn exits(&self, status: i32) -> &Output {
        assert_eq!(self.status, Some(status), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Output {
        assert!(self.text.contains(words), "expected {words:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Output {
        assert!(!self.text.contains(words), "did not expect {words:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.exits(0).text).unwrap()
    }
}
