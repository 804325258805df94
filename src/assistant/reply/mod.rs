//! Checks a reply before it is shown: repairs its links, and holds its quotations to the quote guard.

mod quotations;
mod repair;

use crate::order::Order;
use crate::run::dialogue::{CheckedQuotation, CheckedReply};
use crate::text::Span;
use crate::text::layout::Layout;
use crate::text::links::{self, Link};
use crate::text::rendered::{self, Node};
use crate::vault::Vault;

const UNVERIFIED: &str = " (unverified)";

struct Checker<'a> {
    vault: &'a Vault,
    reply: &'a str,
    layout: Layout,
    links: Vec<Link<'a>>,
    /// Those that the conversation has read or changed.
    files: &'a [&'a str],
}

enum Amendment<'a> {
    Link(String),
    Verdict(&'a CheckedQuotation),
}

pub fn checked(vault: &Vault, reply: &str, files: &[&str]) -> CheckedReply {
    // A terminal would act on these.
    let reply = &reply.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "");
    let layout = Layout::of(reply);
    let checker = Checker { vault, reply, links: links::in_body(reply, &layout), layout, files };
    let quotations: Vec<(Span, CheckedQuotation)> =
        (0..checker.layout.blocks.len()).flat_map(|block| checker.quotations_in(block)).collect();

    // Links inside a quotation are part of what was checked, and stay as they are.
    let is_quoted = |link: &&Link| quotations.iter().any(|(span, _)| span.contains(&link.span.start));
    let repairs = checker.links.iter().filter(|link| !is_quoted(link));
    let repairs = repairs.filter_map(|link| Some((link.span.clone(), Amendment::Link(checker.repaired(link)?))));
    let marks = quotations.iter().map(|(span, quotation)| (span.end..span.end, Amendment::Verdict(quotation)));
    let mut amendments: Vec<(Span, Amendment)> = repairs.chain(marks).collect();
    amendments.order_by_key(|(span, _)| (span.start, span.end));

    let (mut drawn, mut markdown, mut verdicts, mut copied) = (String::new(), String::new(), Vec::new(), 0);
    for (span, amendment) in amendments {
        let kept = &reply[copied..span.start.max(copied)];
        drawn.push_str(kept);
        markdown.push_str(kept);
        match amendment {
            Amendment::Link(_) if span.start < copied => continue,
            Amendment::Link(link) => {
                drawn.push_str(&link);
                markdown.push_str(&link);
            }
            Amendment::Verdict(quotation) => {
                markdown.extend((!quotation.verified).then_some(UNVERIFIED));
                let verdict = Node::Verdict { source: quotation.source.clone(), label: quotations::label(quotation) };
                verdicts.push((drawn.len(), verdict));
            }
        }
        copied = span.end.max(copied);
    }
    drawn.push_str(&reply[copied..]);
    markdown.push_str(&reply[copied..]);
    let nodes = rendered::tree(&drawn, verdicts, &|target| checker.path_of(target));
    CheckedReply { markdown, nodes, quotations: quotations.into_iter().map(|(_, quotation)| quotation).collect() }
}
