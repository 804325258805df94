//! Sends a request, and tries again a bounded number of times where that may help.

use super::prompt::Prompt;
use super::wire::{self, Reply, ServerError};
use super::{Fault, Model};
use crate::run::{Effect, Event, Host, Request, Response};
use serde_json::Value;

/// With room for a model that reasons first.
const ANSWER_TOKENS: u32 = 1500;
const RETRIES: u32 = 2;
const FIRST_WAIT_MS: u32 = 500;
/// A server that asks for a longer wait is treated as down.
const LONGEST_WAIT_MS: f64 = 60_000.0;

impl Model {
    /// The request that `answer` sends.
    pub fn request_for(&self, prompt: &Prompt) -> Request {
        self.chat_request(prompt, ANSWER_TOKENS)
    }

    /// A short reply as plain text, which is empty if it was cut off. The caller must check it.
    pub async fn answer(&self, host: &Host, prompt: &Prompt) -> Result<String, Fault> {
        let reply = self.complete(host, prompt, ANSWER_TOKENS).await?;
        Ok(if reply.is_cut_off { String::new() } else { reply.text })
    }

    pub(super) async fn complete(&self, host: &Host, prompt: &Prompt, max_tokens: u32) -> Result<Reply, Fault> {
        self.check_named()?;
        self.reply(&self.call(host, self.chat_request(prompt, max_tokens)).await?)
    }

    pub(super) async fn call(&self, host: &Host, request: Request) -> Result<Value, Fault> {
        self.deliver(host, Effect::Send { request }).await
    }

    /// The reply's body. That of a stream is put together as if it had come whole.
    pub(super) async fn deliver(&self, host: &Host, effect: Effect) -> Result<Value, Fault> {
        let mut retries = 0;
        loop {
            let backoff = FIRST_WAIT_MS << retries;
            let (fault, wait) = match host.ask(effect.clone()).await {
                first @ Event::Streamed { .. } => return self.receive(host, first).await,
                Event::Response { response } => match wire::checked(&response) {
                    Ok(body) => return Ok(body),
                    Err(error) => {
                        let wait = wait_before_retry(&response, &error, backoff);
                        (error.into(), wait)
                    }
                },
                Event::Failed { cause } => {
                    (Fault::Unreachable { server: self.host_name().into(), cause }, Some(backoff))
                }
                // The server may still be working on it, and a second request would queue behind the first.
                Event::TimedOut => return Err(Fault::TimedOut(self.timeout_seconds)),
                _ => return Err(Fault::Cancelled),
            };
            let Some(wait) = wait.filter(|_| retries < RETRIES) else { return Err(fault) };
            if !host.wait(wait).await {
                return Err(Fault::Cancelled);
            }
            retries += 1;
        }
    }
}

/// In milliseconds, or `None` if another try would not help.
fn wait_before_retry(response: &Response, error: &ServerError, backoff: u32) -> Option<u32> {
    let header = |name: &str| {
        response.headers.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    };
    let is_passing = matches!(error.status, 408 | 409 | 429 | 500..) && !error.is_out_of_credit;
    if !header("x-should-retry").and_then(|flag| flag.parse().ok()).unwrap_or(is_passing) {
        return None;
    }
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
    let until = |date: &str| {
        Some(chrono::DateTime::parse_from_rfc2822(date).ok()?.timestamp_millis() as f64 - response.received_at)
    };
    let retry_after =
        header("retry-after").and_then(|value| number(value).map(|seconds| seconds * 1000.0).or_else(|| until(value)));
    let wait = header("retry-after-ms").and_then(number).or(retry_after).unwrap_or(backoff.into());
    (wait <= LONGEST_WAIT_MS).then_some(wait as u32)
}
