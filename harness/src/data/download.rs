//! HTTP as Scryfall asks for it.

use std::io::Read;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ureq::Agent;
use ureq::http::StatusCode;

use super::Error;
use crate::terminal::say;

const ATTEMPTS: u32 = 4;
/// How long Scryfall shuts out a client that it has refused.
const DEFAULT_WAIT_SECONDS: u64 = 30;
const MAX_WAIT_SECONDS: u64 = 300;
const PATIENCE: Option<Duration> = Some(Duration::from_secs(60));

pub struct Client(Agent);

impl Client {
    pub fn new() -> Client {
        let config = Agent::config_builder()
            .user_agent(concat!("gatherkin/", env!("CARGO_PKG_VERSION")))
            .accept("application/json;q=0.9,*/*;q=0.8")
            .http_status_as_error(false)
            .timeout_connect(PATIENCE)
            .timeout_recv_response(PATIENCE)
            .timeout_per_read(PATIENCE);
        Client(config.build().new_agent())
    }

    /// The body at `url`, which moves a progress bar as it is read.
    pub fn get(&self, url: &str, label: &'static str) -> Result<impl Read + use<>, Error> {
        let failed = |cause: String| Error::Refused(format!("cannot download {url}: {cause}"));
        for attempt in 1..=ATTEMPTS {
            let response = self.0.get(url).call().map_err(|cause| failed(cause.to_string()))?;
            if response.status().is_success() {
                let body = response.into_body();
                return Ok(progress_bar(body.content_length(), label).wrap_read(body.into_reader()));
            }
            if response.status() != StatusCode::TOO_MANY_REQUESTS {
                return Err(failed(format!("the server answered {}", response.status())));
            }
            let asked =
                response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.trim().parse().ok());
            let seconds = asked.unwrap_or(DEFAULT_WAIT_SECONDS);
            if attempt == ATTEMPTS || seconds > MAX_WAIT_SECONDS {
                break;
            }
            say!("The server asks for a pause; trying again in {seconds} s");
            thread::sleep(Duration::from_secs(seconds));
        }
        Err(failed(format!("the server answered {}; try again later", StatusCode::TOO_MANY_REQUESTS)))
    }
}

fn progress_bar(length: Option<u64>, label: &'static str) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{msg:8} {wide_bar} {bytes}/{total_bytes}"),
        None => (ProgressBar::no_length(), "{msg:8} {spinner} {bytes}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_message(label).with_finish(ProgressFinish::AndClear)
}
