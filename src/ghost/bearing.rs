//! Where a sentence stands to a thread: whether it names it, or what around it does.

/// The furthest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    /// A reply on another topic, whose "yes" and "it" would be misread, or whatever else shares a note with a reply on this one.
    Apart,
    /// It has a tag or a label of its own, and the thread stands elsewhere.
    OnAnotherTopic,
    /// Only another paragraph names it.
    Elsewhere,
    /// It is on the note or named in the paragraph, but this part has moved on to something else.
    BesideItsParagraph,
    /// It links something whose name holds the thread's.
    InALongerLink,
    /// It is on the whole note, among others or over much text.
    InItsNote,
    /// A parent bullet, a heading or the note's title names it.
    UnderItsName,
    /// Some other sentence of its paragraph names it.
    InItsParagraph,
    /// It names the thread, but its stance is about something else.
    InPassing,
    /// A parent bullet or a heading is little but its name.
    UnderItsLabel,
    /// A short note has that one tag.
    InItsShortNote,
    /// Its paragraph has it as a tag.
    Tagged,
    /// It speaks of the thread.
    Named,
}

impl Bearing {
    /// How surely the sentence is about the thread.
    pub fn weight(self) -> f32 {
        match self {
            Self::Apart => 0.0,
            Self::OnAnotherTopic => 0.02,
            Self::Elsewhere => 0.1,
            Self::BesideItsParagraph => 0.12,
            Self::InALongerLink => 0.25,
            Self::InItsNote => 0.45,
            Self::UnderItsName | Self::InItsParagraph => 0.55,
            Self::InPassing | Self::UnderItsLabel => 0.65,
            Self::InItsShortNote => 0.8,
            Self::Tagged | Self::Named => 1.0,
        }
    }
}
