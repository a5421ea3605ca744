//! A person at a terminal: line editing, history and Ctrl-C.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::console::LineReader;

/// At a prompt, Ctrl-C and Ctrl-D end the input. Between two, Ctrl-C sets `interrupt`, and a second
/// ends the program.
pub(crate) fn open(interrupt: &Arc<AtomicBool>) -> anyhow::Result<LineReader<'static>> {
    // Pasted lines are then obeyed one by one.
    let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
    let mut editor = DefaultEditor::with_config(config)?;
    flag::register_conditional_default(SIGINT, Arc::clone(interrupt))?;
    flag::register(SIGINT, Arc::clone(interrupt))?;
    Ok(Box::new(move |prompt| match editor.readline(prompt) {
        Ok(line) => Ok(Some(line)),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        // A key that sent no UTF-8 costs only its line.
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
            Ok(Some(String::new()))
        }
        Err(error) => Err(io::Error::other(error)),
    }))
}
