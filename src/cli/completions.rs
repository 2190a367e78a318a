//! `quatrefoil completions`: the script with which a shell completes the calls and their options.

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use super::help;
use crate::kit::text::Lang;

pub fn script(shell: Shell, lang: Lang) -> String {
    let mut command =
        help::described(lang).mut_args(no_files).mut_subcommands(|call| call.mut_args(no_files));
    let mut script = vec![];
    clap_complete::generate(shell, &mut command, "quatrefoil", &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Fish { mended_for_fish(&script, &command) } else { script }
}

/// Shells offer file names for any value of which they are told nothing, such as a seed.
fn no_files(arg: Arg) -> Arg {
    let is_untold = arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
    if is_untold { arg.value_hint(ValueHint::Other) } else { arg }
}

fn mended_for_fish(script: &str, command: &Command) -> String {
    // clap's script parses the words so far, and gives up if the last is an option that awaits its
    // value. One more word serves as that value, and is otherwise a flag that changes nothing.
    let mut script = script.replace("-- $cmd 2>/dev/null", "-- $cmd --help 2>/dev/null");
    // It also leaves out the words that follow a call, as in `sim arena`.
    for call in command.get_subcommands() {
        let values = call.get_positionals().flat_map(Arg::get_possible_values);
        let words: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
        if !words.is_empty() {
            let when = format!("__fish_quatrefoil_using_subcommand {}", call.get_name());
            script += &format!("complete -c quatrefoil -n '{when}' -f -a '{}'\n", words.join(" "));
        }
    }
    script
}
