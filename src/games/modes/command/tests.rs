use proptest::{prelude::*, sample::Index};

use super::{
    parse, samples,
    samples::{command, filled, seeded},
    syntaxes,
};
use crate::{
    games::Mode,
    kit::{
        command::quoted,
        text::{Lang, Say},
    },
    rules::Keyword,
};

/// Quotes, spaces and signs of every sort, digits, or anything at all.
const AWKWARD: &str = "[a\"\\\\“”„«» \t\u{a0}\u{200b}\u{feff}\u{301}#'’猫]{0,6}|[-+−]?[0-9]{1,3}([.,][0-9]{0,3})?|(?s:.{0,9})";

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn any_arguments_give_a_sentence_or_a_command_that_prints_and_parses_back(
        mode in prop::sample::select(Mode::ALL),
        syntax: Index,
        words in prop::collection::vec((AWKWARD, any::<bool>()), 6),
    ) {
        let mut words = words.iter().map(|(word, quote)| if *quote { quoted(word) } else { word.clone() });
        let syntaxes: Vec<_> = syntaxes(mode).collect();
        let line = filled(syntaxes[syntax.index(syntaxes.len())], |_| words.next().unwrap_or_default());
        if let Err(error) = parse(&line, mode) {
            prop_assert!(Lang::ALL.iter().all(|lang| !error.say(*lang).is_empty()));
        }
        if let Some(typed) = command(&line, mode) {
            prop_assert_eq!(command(&typed.print(), mode), Some(typed));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_text_panics_the_parser(line in "(hero |arena |colony |mail |help )?(?s:.{0,40})") {
        for mode in Mode::ALL {
            drop(parse(&line, *mode).map_err(|error| error.say(Lang::Fr)));
        }
    }

    #[test]
    fn a_printed_workshop_command_parses_back(commands in samples::workshop("", 20)) {
        for typed in commands {
            prop_assert_eq!(command(&typed.print(), Mode::Workshop), Some(typed));
        }
    }
}
