//! Content packs.

use std::{path::Path, sync::Arc};

use super::{Cause, Error, reading};
use crate::rules::content::{Content, Mistake};

const MAX_BYTES: usize = 1 << 20;

/// The built-in content with each pack added in turn, or the mistakes of the first pack that has any.
pub fn load(paths: &[impl AsRef<Path>]) -> Result<Arc<Content>, Vec<Error>> {
    paths.iter().map(AsRef::as_ref).try_fold(Content::builtin(), |content, path| {
        let source = reading::read_text(path, MAX_BYTES).map_err(|error| vec![error])?;
        let located = |Mistake { line, flaw }| Cause::Flaw(flaw).at(path, line);
        let extended = reading::leniently(&source, |source| content.with_pack(source));
        extended.map(Arc::new).map_err(|mistakes| mistakes.into_iter().map(located).collect())
    })
}
