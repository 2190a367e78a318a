//! Content packs.

use std::{path::Path, sync::Arc};

use super::{
    error::{Cause, Error},
    reading,
};
use crate::rules::content::{Content, Mistake};

const MAX_BYTES: usize = 1 << 20;

/// The built-in content with each pack added in turn, or the mistakes of the first pack that has any.
pub fn load(paths: &[impl AsRef<Path>]) -> Result<Arc<Content>, Vec<Error>> {
    let mut content = Content::builtin();
    for path in paths {
        content = Arc::new(add(&content, path.as_ref())?);
    }
    Ok(content)
}

fn add(content: &Content, path: &Path) -> Result<Content, Vec<Error>> {
    let source = reading::read_text(path, MAX_BYTES).map_err(|error| vec![error])?;
    let is_syntax = |mistakes: &Vec<Mistake>| mistakes.iter().any(|it| it.flaw.is_syntax());
    let located = |Mistake { line, flaw }| Cause::Flaw(flaw).at(path, line);
    reading::leniently(&source, |source| content.with_pack(source), is_syntax)
        .map_err(|mistakes| mistakes.into_iter().map(located).collect())
}
