//! The loop: ask the model, run its calls, and go on until it answers, the user stops it, or the step cap does.

use super::execute::Refusal;
use super::{AskAnswer, AskOutcome, Session, transcript};
use crate::error::Error;
use crate::model::Fault;
use crate::model::chat::ChatReply;
use crate::model::conversation::{Message, Stage, ToolCall, ToolResult};
use crate::run::dialogue::{Transcript, Update};
use crate::text::fold::shortened;
use serde_json::json;

const MOST_CALLS_AT_ONCE: usize = 24;
/// How often in a row a reply of text alone is sent back during a plan.
const MOST_REMINDERS: usize = 3;
const STOPPED: &str = "Stopped. You can go on from here.";

type Ending = (AskOutcome, String);

impl Session<'_> {
    pub(super) async fn run(mut self) -> Result<AskAnswer, Error> {
        if self.occasion.show_requests {
            let unsent = vec![self.model.tool_request(&self.chat().await.0)];
            return Ok(AskAnswer { unsent, ..AskAnswer::new(AskOutcome::Unsent, "", Transcript::default()) });
        }
        let (outcome, message) = self.steps().await?;
        if !message.is_empty() {
            self.turn_mut().messages.push(Message::Remark { text: message.clone() });
        }
        self.save().await?;
        Ok(AskAnswer::new(outcome, message, transcript::of(&self.host.vault(), &self.saved)))
    }

    async fn save(&mut self) -> Result<(), Error> {
        let changes = self.recorder.take_journal();
        self.turn_mut().changes.extend(changes);
        if self.occasion.writes() { self.saved.save(self.host).await } else { Ok(()) }
    }

    /// Saves and shows where the turn stands. False once the user has pressed Stop.
    async fn checkpoint(&mut self) -> Result<bool, Error> {
        self.save().await?;
        let transcript = transcript::of(&self.host.vault(), &self.saved);
        Ok(self.host.show(Update::Transcript { transcript }).await)
    }

    async fn steps(&mut self) -> Result<Ending, Error> {
        let stopped = || Ok((AskOutcome::Stopped, STOPPED.into()));
        let cap = self.host.vault().settings().assistant_step_cap;
        let mut reminders = 0;
        for _ in 0..cap {
            let (chat, trimmed) = self.chat().await;
            if let Some(remark) =
                trimmed.map(|text| Message::Remark { text }).filter(|remark| !self.turn().messages.contains(remark))
            {
                self.turn_mut().messages.push(remark);
            }
            if !self.checkpoint().await? {
                return stopped();
            }
            let reply = match self.model.chat(self.host, &chat).await {
                Ok(reply) => reply,
                Err(Fault::Cancelled) => return stopped(),
                Err(fault) => return Ok((AskOutcome::Failed, Error::Model(fault.to_string()).to_string())),
            };
            let (is_cut_off, is_empty) = (reply.is_cut_off, reply.text.is_empty());
            let calls = self.take(reply);
            reminders = if calls.is_empty() { reminders + 1 } else { 0 };
            if !self.answer(&calls, is_cut_off).await? {
                return stopped();
            }
            match self.reminder().filter(|_| calls.is_empty()) {
                Some(_) if reminders > MOST_REMINDERS => {
                    return Ok((
                        AskOutcome::Unfinished,
                        "The model does not keep to the plan. Ask again to go on, or choose a stronger model.".into(),
                    ));
                }
                Some(text) => self.turn_mut().messages.push(Message::Guidance { text }),
                None if self.stage() == Some(Stage::Complete) => return Ok((AskOutcome::Answered, String::new())),
                None if !calls.is_empty() => {}
                None if is_cut_off => {
                    return Ok((
                        AskOutcome::Unfinished,
                        "The reply was cut off at the token limit. Ask it to go on.".into(),
                    ));
                }
                None if is_empty => {
                    return Ok((
                        AskOutcome::Failed,
                        "The model's reply was empty. Ask again, or choose another model.".into(),
                    ));
                }
                None => return Ok((AskOutcome::Answered, String::new())),
            }
        }
        Ok((
            AskOutcome::Unfinished,
            format!("Stopped after {cap} steps. Ask again to go on, or raise the step limit in the settings."),
        ))
    }

    /// Records a reply, and gives its calls, each with an id of its own.
    fn take(&mut self, reply: ChatReply) -> Vec<ToolCall> {
        let ChatReply { text, mut calls, mut original, .. } = reply;
        let mut ids: rustc_hash::FxHashSet<String> =
            self.saved.conversation.results().map(|result| result.call_id.clone()).collect();
        for call in &mut calls {
            while call.id.is_empty() || !ids.insert(call.id.clone()) {
                call.id = format!("{}_{}", if call.id.is_empty() { "call" } else { &call.id }, ids.len());
                original = None;
            }
        }
        if !text.is_empty() || !calls.is_empty() {
            self.turn_mut().messages.push(Message::Assistant { text, calls: calls.clone(), original });
        }
        calls
    }

    /// Gives every call an answer. False if the user pressed Stop.
    async fn answer(&mut self, calls: &[ToolCall], is_cut_off: bool) -> Result<bool, Error> {
        // These stand until a call has run, so that a conversation saved at any moment can be continued.
        let first = self.turn().messages.len();
        self.turn_mut().messages.extend(calls.iter().map(|call| {
            Message::Tool(ToolResult {
                label: String::new(),
                ..refused(call, "Not run, because the user stopped the turn.")
            })
        }));
        let position = self.position();
        for (index, call) in calls.iter().enumerate() {
            let done = match () {
                () if is_cut_off => {
                    Err("Not run, because the reply was cut off at the token limit. Do less in one call.".into())
                }
                () if index >= MOST_CALLS_AT_ONCE => {
                    Err(format!("Not run. Make at most {MOST_CALLS_AT_ONCE} calls at once.").into())
                }
                () if self.position() != position => {
                    Err("Not run, because the plan has moved on. Do one step at a time.".into())
                }
                () if !self.host.show(Update::Working).await => Err(Refusal::Stopped),
                () => self.execute(call).await,
            };
            self.turn_mut().messages[first + index] = Message::Tool(match done {
                Ok(result) => ToolResult { call_id: call.id.clone(), ..result },
                Err(Refusal::Told(message)) => refused(call, &message),
                Err(Refusal::Stopped) => return Ok(false),
            });
            if index + 1 < calls.len() && !self.checkpoint().await? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn refused(call: &ToolCall, message: &str) -> ToolResult {
    let label = format!("{}: {}", shortened(&call.name, 40), shortened(message, 160));
    ToolResult {
        call_id: call.id.clone(),
        label,
        content: json!({"error": message}),
        is_error: true,
        ..ToolResult::default()
    }
}
