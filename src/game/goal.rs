use crate::name::named;

/// When a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The secret is known, whether or not it has been asked. This is the contest's rule.
    Identify,
    /// The secret has been asked. This is the rule between people, and in the literature.
    Confirm,
}

named!(Goal {
    Identify => "identify",
    Confirm => "confirm",
});
