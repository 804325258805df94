//! Planning mode: a planner that only reads, then an executor that is held to one step at a time.

use super::Session;
use super::execute::{Done, Refusal, done};
use super::tools::PlannedStep;
use crate::model::conversation::{Conversation, Message, Plan, Stage};
use crate::model::prompt::Inert;
use crate::run::dialogue::PlanStep;
use crate::text::fold::shortened;
use serde_json::json;

const MOST_STEPS: usize = 30;

/// A plan that was interrupted goes on where it stood.
pub fn resumed(conversation: &mut Conversation) -> Plan {
    let last = conversation.turns.last_mut().filter(|turn| !turn.is_undone);
    last.and_then(|turn| turn.plan.take_if(|plan| plan.stage != Stage::Complete)).unwrap_or_default()
}

/// The index of the first step that is not complete.
fn current(plan: &Plan) -> usize {
    plan.steps.iter().take_while(|step| step.outcome.is_some()).count()
}

impl Session<'_> {
    pub(super) fn stage(&self) -> Option<Stage> {
        self.turn().plan.as_ref().map(|plan| plan.stage)
    }

    /// Changes whenever the plan moves on.
    pub(super) fn position(&self) -> Option<(Stage, usize)> {
        self.turn().plan.as_ref().map(|plan| (plan.stage, current(plan)))
    }

    /// What the model has to do next, while a plan is under way.
    pub(super) fn reminder(&self) -> Option<String> {
        let plan = self.turn().plan.as_ref()?;
        match (plan.stage, current(plan) + 1) {
            (Stage::Complete, _) => None,
            (Stage::Planning, _) => {
                Some("Explore or ask if you must, then call submit_plan. Text alone is not accepted.".into())
            }
            (Stage::Executing, next) if next > plan.steps.len() => {
                Some("Every step is complete. Call complete_plan with a summary.".into())
            }
            (Stage::Executing, next) => Some(format!(
                "You are on step {next}. Continue it with a tool, or call complete_step. Text alone is not accepted."
            )),
        }
    }

    /// The part of the system prompt that planning adds.
    pub(super) fn plan_briefing(&self) -> Option<String> {
        let plan = self.turn().plan.as_ref()?;
        let role =
            if plan.stage == Stage::Planning { include_str!("planner.txt") } else { include_str!("executor.txt") };
        let numbered = plan.steps.iter().zip(1..).map(|(step, number)| json!({"step": number, "task": step.task, "criterion": step.criterion, "outcome": step.outcome}));
        Some(format!("{role}The plan so far: {}\n{}", Inert::of(&numbered.collect()).fenced(), self.reminder()?))
    }

    fn plan(&mut self) -> Result<&mut Plan, Refusal> {
        self.turn_mut().plan.as_mut().ok_or_else(|| "There is no plan.".into())
    }

    pub(super) fn submit_plan(&mut self, steps: Vec<PlannedStep>) -> Done {
        if !(1..=MOST_STEPS).contains(&steps.len())
            || steps.iter().any(|step| step.task.trim().is_empty() || step.criterion.trim().is_empty())
        {
            return Err(format!("A plan has 1 to {MOST_STEPS} steps, each with a task and a criterion.").into());
        }
        let plan = self.plan()?;
        // What is done stays done, whatever the new plan.
        plan.steps.truncate(current(plan));
        plan.steps.extend(steps.into_iter().map(|PlannedStep { task, criterion }| PlanStep {
            task,
            criterion,
            outcome: None,
        }));
        plan.stage = Stage::Executing;
        done("Made a plan", json!({"next": self.reminder()}))
    }

    pub(super) fn complete_step(&mut self, number: usize, outcome: String) -> Done {
        let plan = self.plan()?;
        let index = current(plan);
        match plan.steps.get_mut(index).filter(|_| number == index + 1) {
            Some(step) => step.outcome = Some(outcome),
            None => {
                return Err(
                    format!("Step {number} is not the current step. {}", self.reminder().unwrap_or_default()).into()
                );
            }
        }
        done(format!("Completed step {number}"), json!({"next": self.reminder()}))
    }

    pub(super) fn request_replan(&mut self, reason: &str) -> Done {
        self.plan()?.stage = Stage::Planning;
        done(
            format!("Asked for a new plan: {}", shortened(reason, 160)),
            json!({"next": "You are the planner again. Submit only the steps that remain."}),
        )
    }

    pub(super) fn complete_plan(&mut self, summary: String) -> Done {
        let plan = self.plan()?;
        if current(plan) < plan.steps.len() {
            return Err(format!("The plan is not complete. {}", self.reminder().unwrap_or_default()).into());
        }
        plan.stage = Stage::Complete;
        self.turn_mut().messages.push(Message::Summary { text: summary });
        done("Completed the plan", json!({"done": true}))
    }
}
