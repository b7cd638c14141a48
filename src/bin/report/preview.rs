//! The server of `--watch`. It listens on loopback, and has nothing but the pages of one report.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use mathgames::{Error, Result};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, Server};

/// A request for news that has none is answered all the same, so that a closed tab leaves no thread.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const NO_PAPER: &str =
    "<!doctype html><meta charset=\"utf-8\"><title>No paper yet</title><body></body>";

/// What the pages show now.
#[derive(Default)]
struct Edition {
    number: u64,
    /// By their paths in the report. The first page is also under the empty one.
    pages: BTreeMap<String, String>,
    notice: Notice,
}

#[derive(Clone, Default)]
pub enum Notice {
    #[default]
    Working,
    Warnings(Vec<String>),
    Error(String),
}

pub struct Preview {
    /// It ends in a secret, so that other users and other sites cannot read the paper.
    pub address: String,
    secret: String,
    edition: Mutex<Edition>,
    renewed: Condvar,
}

impl Preview {
    pub fn start() -> Result<Arc<Self>> {
        let server = Server::http("127.0.0.1:0")
            .map_err(|cause| Error::Failed(format!("cannot start the preview: {cause}")))?;
        // The system's randomness seeds it.
        let secret = format!("/{:016x}/", RandomState::new().hash_one(()));
        let address = format!("http://{}{secret}", server.server_addr());
        let preview =
            Arc::new(Self { address, secret, edition: Mutex::default(), renewed: Condvar::new() });
        let shared = preview.clone();
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let preview = shared.clone();
                thread::spawn(move || preview.answer(request));
            }
        });
        Ok(preview)
    }

    /// Shows the pages that were just written, of which the first is in the report's own folder.
    pub fn show(&self, pages: &[PathBuf], warnings: Vec<String>) {
        let web_pages =
            pages.iter().filter(|page| page.extension().is_some_and(|ending| ending == "html"));
        let folder = pages.first().and_then(|page| page.parent());
        let mut shown = BTreeMap::new();
        for page in web_pages {
            let name = folder.and_then(|folder| page.strip_prefix(folder).ok());
            if let (Some(name), Ok(html)) = (name, fs::read_to_string(page)) {
                shown.entry(String::new()).or_insert_with(|| html.clone());
                shown.insert(name.to_string_lossy().replace('\\', "/"), html);
            }
        }
        self.edition().pages = shown;
        self.announce(Notice::Warnings(warnings));
    }

    /// Puts a notice over the last good pages.
    pub fn announce(&self, notice: Notice) {
        let mut edition = self.edition();
        edition.number += 1;
        edition.notice = notice;
        self.renewed.notify_all();
    }

    fn edition(&self) -> MutexGuard<'_, Edition> {
        self.edition.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, request: Request) {
        let found = request.url().strip_prefix(&self.secret).and_then(|rest| {
            let (name, query) = rest.split_once('?').unwrap_or((rest, ""));
            match &*percent_decode_str(name).decode_utf8_lossy() {
                "preview.js" => Some(("text/javascript", include_str!("preview.js").to_owned())),
                name => Some(("text/html", self.page(name, query.strip_prefix("after="))?)),
            }
        });
        let status = if found.is_some() { 200 } else { 404 };
        let (kind, body) = found.unwrap_or(("text/plain", "There is no such page.".to_owned()));
        let mut response = Response::from_string(body).with_status_code(status);
        for (name, value) in [
            ("Content-Type", &*format!("{kind}; charset=utf-8")),
            ("Cache-Control", "no-store"),
            ("Referrer-Policy", "no-referrer"),
        ] {
            response.add_header(Header::from_bytes(name, value).expect("it is ASCII"));
        }
        // A tab that was closed needs no answer.
        let _ = request.respond(response);
    }

    /// Given the number of an edition, it waits for the next.
    fn page(&self, name: &str, after: Option<&str>) -> Option<String> {
        let seen = after.and_then(|number| number.parse().ok());
        let is_seen = |edition: &mut Edition| Some(edition.number) == seen;
        let waited = self.renewed.wait_timeout_while(self.edition(), LONGEST_WAIT, is_seen);
        let (edition, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let html = match edition.pages.get(name) {
            // It is a program, and no paper.
            Some(games) if name == "play.html" && games.contains("<script") => {
                return Some(games.clone());
            }
            Some(html) => html,
            None if name.is_empty() => NO_PAPER,
            None => return None,
        };
        // A paper may run no script. This one may run ours.
        let policy = "default-src 'none'; script-src 'self'; connect-src 'self';";
        let html = html.replacen("default-src 'none';", policy, 1);
        let number = edition.number;
        let notice = edition.notice.html();
        let secret = &self.secret;
        Some(format!(
            "{html}<div id=\"preview-notice\" data-edition=\"{number}\">{notice}</div>\
             <script type=\"module\" src=\"{secret}preview.js\"></script>"
        ))
    }
}

impl Notice {
    fn html(&self) -> String {
        let (role, colour, text) = match self {
            Self::Working => ("status", "#0072b2", "Working…".to_owned()),
            Self::Warnings(warnings) if warnings.is_empty() => return String::new(),
            Self::Warnings(warnings) => {
                ("status", "#e69f00", format!("Warning: {}", warnings.join("\nWarning: ")))
            }
            Self::Error(cause) => ("alert", "#d55e00", format!("Error: {cause}")),
        };
        let mut escaped = String::new();
        pulldown_cmark_escape::escape_html(&mut escaped, &text).expect("it goes to memory");
        format!(
            "<style>@media print {{ #preview-notice {{ display: none }} }}</style>\
             <pre role=\"{role}\" style=\"position: fixed; inset: auto 0 0; margin: 0; \
             padding: 1em; max-height: 40vh; overflow: auto; white-space: pre-wrap; \
             color: #222; background: #fff; border-top: 6px solid {colour}; border-radius: 0; \
             box-shadow: 0 0 1em #0006\">{escaped}</pre>"
        )
    }
}
