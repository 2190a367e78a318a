//! The prompt: editing, history and completion, with nothing that would make a screen reader chatter.

use std::io::{self, IsTerminal};

use rustyline::{
    Behavior, ColorMode, CompletionType, Config, Context, Editor, Helper, completion::Completer,
    config::Configurer, error::ReadlineError, highlight::Highlighter, hint::Hinter,
    history::MemHistory, validate::Validator,
};

use crate::{
    games::{Game, command::complete},
    store::Cause,
    terminal,
};

pub struct Prompt(Editor<Completions, MemHistory>);

impl Prompt {
    pub fn new() -> io::Result<Self> {
        terminal::make_blocking()?;
        // When the replies go to a file, the prompt stays out of it.
        let place = if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        let config = Config::builder()
            .behavior(place)
            .auto_add_history(true)
            .color_mode(ColorMode::Disabled)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            // Pasted lines are then commands, one after another.
            .bracketed_paste(false)
            .build();
        let history = MemHistory::with_config(&config);
        let mut editor = Editor::with_history(config, history).map_err(io::Error::other)?;
        editor.enable_synchronized_output(false);
        Ok(Self(editor))
    }

    /// None once the player has left, by Ctrl-C, Ctrl-D or closing the terminal.
    pub fn read(&mut self, game: &Game) -> Option<Result<String, Cause>> {
        self.0.set_helper(Some(Completions(game.clone())));
        match self.0.readline("> ") {
            Ok(line) => Some(Ok(line)),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Some(Err(Cause::Encoding))
            }
            Err(_) => None,
        }
    }
}

/// What Tab offers, for the game as it stands.
struct Completions(Game);

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let completion = complete(&self.0, &line[..cursor]);
        Ok((completion.start, completion.words.into_iter().map(|word| word + " ").collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}
