//! A scratch folder to run the binary in.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gatherkin");

pub const BOLT: &str = r#"Given Bob controls "Grizzly Bears"
    And Alice has "Lightning Bolt" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears""#;

/// Under this, Alice has to keep one of two legends that can be told apart.
pub const LEGENDS: &str = r#"Given Alice controls "Isamaru, Hound of Konda" called "old"
    And Alice has "Isamaru, Hound of Konda" called "new" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "new""#;

/// A file with one scenario, whose steps start on line 3.
pub fn feature(steps: &str) -> String {
    format!("Feature: F\n  Scenario: S\n    {steps}\n")
}

pub struct Folder(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Output {
    pub status: i32,
    /// Standard output, then standard error.
    pub text: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    /// A folder that holds `a.feature`.
    pub fn with(text: impl AsRef<[u8]>) -> Folder {
        Folder::new().and("a.feature", text)
    }

    pub fn and(self, name: &str, text: impl AsRef<[u8]>) -> Folder {
        self.write(name, text);
        self
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// A command that sees none of this machine's data or settings.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env("GATHERKIN_DATA", self.path()).env("GATHERKIN_CACHE", self.path());
        for name in ["GITHUB_ACTIONS", "CLICOLOR_FORCE", "NO_COLOR"] {
            command.env_remove(name);
        }
        command
    }

    pub fn gatherkin(&self, arguments: &[&str]) -> Output {
        Output::of(self.command(BINARY).args(arguments))
    }

    /// The entries of `--results` for these arguments of `run`.
    pub fn results(&self, arguments: &[&str]) -> (Output, Vec<Value>) {
        let output = self.gatherkin(&[&["run", "--results", "results.json"], arguments].concat());
        let results: Value = serde_json::from_str(&self.read("results.json")).unwrap();
        (output, results["scenarios"].as_array().unwrap().clone())
    }
}

impl Output {
    pub fn of(command: &mut Command) -> Output {
        let output = command.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!text.contains("panicked"), "{text}");
        Output { status: output.status.code().unwrap_or_else(|| panic!("killed by a signal: {text}")), text }
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Output {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Output {
        assert!(self.text.contains(words), "{words:?} is not in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn ends(&self, last_line: &str) -> &Output {
        assert_eq!(self.text.lines().last(), Some(last_line), "{}", self.text);
        self
    }
}

pub fn field<'a>(entries: &'a [Value], key: &str) -> Vec<&'a str> {
    entries.iter().map(|entry| entry[key].as_str().unwrap()).collect()
}
