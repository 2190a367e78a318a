//! Conversions between a game's commands, events or refusals, and an enum that holds several games'.

/// `wraps!(Event { Gates(gates::Event), … })` converts into each case with `From`, and back with `TryFrom`.
macro_rules! wraps {
    ($outer:ident { $($case:ident($inner:ty)),+ $(,)? }) => {$(
        impl From<$inner> for $outer {
            fn from(inner: $inner) -> Self {
                Self::$case(inner)
            }
        }

        impl TryFrom<$outer> for $inner {
            type Error = ();

            fn try_from(outer: $outer) -> Result<Self, ()> {
                if let $outer::$case(inner) = outer { Ok(inner) } else { Err(()) }
            }
        }
    )+};
}
pub(crate) use wraps;

/// One game's outcome, in the types of the game around it.
pub fn wrap<E, R>(outcome: Result<Vec<impl Into<E>>, impl Into<R>>) -> Result<Vec<E>, R> {
    let events = outcome.map_err(Into::into)?;
    Ok(events.into_iter().map(Into::into).collect())
}
