//! The loop: ask the model, run its calls, and go on until it answers, the user stops it, or the step cap does.

use super::execute::Refusal;
use super::{AskAnswer, AskOutcome, Session, lookup, transcript, undo};
use crate::error::Error;
use crate::model::Fault;
use crate::model::chat::ChatReply;
use crate::model::conversation::{Message, Stage, ToolCall, ToolResult};
use crate::run::dialogue::{Transcript, Update};
use crate::text::counting::count_of;
use crate::text::fold::shortened;
use serde_json::json;

const MOST_CALLS_AT_ONCE: usize = 24;
/// How often in a row a reply of text alone is sent back during a plan.
const MOST_REMINDERS: usize = 3;
const STOPPED: &str = "Stopped. You can go on from here.";
const OFF_PLAN: &str = "The model does not keep to the plan. Ask again to go on, or choose a stronger model.";
const CUT_OFF: &str = "The reply was cut off at the token limit. Ask it to go on.";
const EMPTY: &str = "The model's reply was empty. Ask again, or choose another model.";
const TEXT_ONLY: &str = "The server refused a request that held an image or a PDF, so it was asked again without. To have those read, choose a model that takes them.";

type Ending = (AskOutcome, String);

impl Session<'_> {
    pub(super) async fn run(mut self) -> Result<AskAnswer, Error> {
        if self.occasion.show_requests {
            let unsent = vec![self.model.tool_request(&self.chat().await.0)];
            return Ok(AskAnswer { unsent, ..AskAnswer::new(AskOutcome::Unsent, "", Transcript::default()) });
        }
        let mut hits = Vec::new();
        let (outcome, message) = match self.steps().await? {
            Ok(ending) => ending,
            Err(Fault::Cancelled) => (AskOutcome::Stopped, STOPPED.into()),
            Err(Fault::Interrupted(text)) => {
                self.turn_mut().messages.extend((!text.is_empty()).then(|| Message::said(&text)));
                (AskOutcome::Stopped, STOPPED.into())
            }
            Err(fault) => {
                if let (Fault::NoTools(_) | Fault::NoModelName, Some(Message::User { text, .. })) =
                    (&fault, self.turn().messages.first())
                {
                    hits = lookup::search(self.host, text).await;
                }
                (AskOutcome::Failed, Error::from(fault).to_string())
            }
        };
        if !message.is_empty() {
            self.turn_mut().messages.push(Message::Remark { text: message.clone() });
        }
        self.save().await?;
        Ok(AskAnswer { hits, ..AskAnswer::new(outcome, message, transcript::of(&self.host.vault(), &self.saved)) })
    }

    async fn save(&mut self) -> Result<(), Error> {
        let changes = self.recorder.take_journal();
        if let Some(before) = self.folders_before.take() {
            self.turn_mut().new_folders.extend(undo::new_folders(&before, &changes));
        }
        self.turn_mut().changes.extend(changes);
        if self.occasion.writes() { self.saved.save(self.host).await } else { Ok(()) }
    }

    /// Saves and shows where the turn stands. False once the user has pressed Stop.
    async fn checkpoint(&mut self) -> Result<bool, Error> {
        self.save().await?;
        let transcript = transcript::of(&self.host.vault(), &self.saved);
        Ok(self.host.show(Update::Transcript { transcript }).await)
    }

    async fn steps(&mut self) -> Result<Result<Ending, Fault>, Error> {
        let cap = self.host.vault().settings().assistant_step_cap;
        let mut reminders = 0;
        for _ in 0..cap {
            let reply = match self.next_reply().await? {
                Ok(reply) => reply,
                Err(fault) => return Ok(Err(fault)),
            };
            let (is_cut_off, is_empty) = (reply.is_cut_off, reply.text.is_empty());
            let calls = self.take(reply);
            reminders = if calls.is_empty() { reminders + 1 } else { 0 };
            if !self.answer(&calls, is_cut_off).await? {
                return Ok(Err(Fault::Cancelled));
            }
            let (outcome, message) = match self.reminder().filter(|_| calls.is_empty()) {
                Some(_) if reminders > MOST_REMINDERS => (AskOutcome::Unfinished, OFF_PLAN),
                Some(text) => {
                    self.turn_mut().messages.push(Message::Guidance { text });
                    continue;
                }
                None if self.stage() == Some(Stage::Complete) => (AskOutcome::Answered, ""),
                None if !calls.is_empty() => continue,
                None if is_cut_off => (AskOutcome::Unfinished, CUT_OFF),
                None if is_empty => (AskOutcome::Failed, EMPTY),
                None => (AskOutcome::Answered, ""),
            };
            return Ok(Ok((outcome, message.into())));
        }
        let steps = count_of(cap as usize, "step");
        let message = format!("Stopped after {steps}. Ask again to go on, or raise the step limit in the settings.");
        Ok(Ok((AskOutcome::Unfinished, message)))
    }

    async fn next_reply(&mut self) -> Result<Result<ChatReply, Fault>, Error> {
        loop {
            let (chat, trimmed) = self.chat().await;
            let remark = trimmed.map(|text| Message::Remark { text }).filter(|new| !self.turn().messages.contains(new));
            self.turn_mut().messages.extend(remark);
            if !self.checkpoint().await? {
                return Ok(Err(Fault::Cancelled));
            }
            match self.model.chat(self.host, &chat).await {
                // Each server words this differently. Left in, the file would fail every later request too.
                Err(Fault::Refused { status: 400 | 404 | 413 | 415 | 422 | 500, .. }) if chat.has_media() => {
                    self.is_text_only = true;
                    self.turn_mut().messages.push(Message::Remark { text: TEXT_ONLY.into() });
                }
                other => return Ok(other),
            }
        }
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
    let label = format!("“{}” failed: {}", shortened(&call.name.replace('_', " "), 40), shortened(message, 160));
    ToolResult {
        call_id: call.id.clone(),
        label,
        content: json!({"error": message}),
        is_error: true,
        ..ToolResult::default()
    }
}
