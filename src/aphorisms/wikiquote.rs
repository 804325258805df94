//! A person's page on Wikiquote, through the MediaWiki API. Only the name is sent.

use super::wikitext::{self, Listed};
use crate::error::Error;
use crate::run::{Event, Host, Request};
use crate::text::fold::shortened;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

const TIME_LIMIT_MS: u32 = 20_000;
const QUERY: &str = "action=query&prop=revisions&rvprop=content&rvslots=main&redirects=1&format=json&formatversion=2";
/// Wikimedia asks every client to say what it is.
const AGENT: &str = concat!("Revenant/", env!("CARGO_PKG_VERSION"), " (Obsidian plugin)");

pub struct Page {
    /// After redirects.
    pub title: String,
    /// Each has passed the quote guard against the page.
    pub quotes: Vec<Listed>,
    pub dropped: usize,
}

/// `None` if there is no such page. The caller has checked that the user allows this.
pub async fn page(host: &Host, name: &str) -> Result<Option<Page>, Error> {
    let fault = |cause: String| Error::Unfinished(format!("Wikiquote could not be asked: {cause}."));
    // To the API a bar divides titles, and a hash starts a section.
    let title = name.replace(['|', '#', '\u{1f}'], " ");
    let url = format!(
        "{}?{QUERY}&titles={}",
        host.vault().settings().wikiquote_url,
        utf8_percent_encode(title.trim(), NON_ALPHANUMERIC)
    );
    let headers = ["user-agent", "api-user-agent"].map(|header| (header.into(), AGENT.into())).into();
    let response = match host.send(Request { url, headers, timeout_ms: TIME_LIMIT_MS, ..Request::default() }).await {
        Event::Response { response } => response,
        Event::Failed { cause } => return Err(fault(cause)),
        Event::TimedOut => return Err(fault(format!("it did not answer within {} seconds", TIME_LIMIT_MS / 1000))),
        _ => return Err(fault("it was cancelled".into())),
    };
    let body: Value = serde_json::from_str(&response.body).unwrap_or_default();
    let page = &body["query"]["pages"][0];
    if let Some(text) = page["revisions"][0]["slots"]["main"]["content"].as_str() {
        let (quotes, dropped) = wikitext::quotes(text);
        return Ok(Some(Page { title: page["title"].as_str().unwrap_or(name).into(), quotes, dropped }));
    }
    match (response.status, body["error"]["info"].as_str()) {
        (429 | 503, _) => Err(fault("it is busy; wait a minute and try again".into())),
        (_, Some(info)) => Err(fault(format!("it answered \"{}\"", shortened(info, 200)))),
        (200, _) if body["query"].is_object() => Ok(None),
        (200, _) => Err(fault("its answer is not in the API's format; check the address".into())),
        (status, _) => Err(fault(format!("it answered {status}"))),
    }
}
