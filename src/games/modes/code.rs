//! A game in a dozen letters and digits, to send to a friend with a score to beat.
//!
//! It is one number in Crockford's base 32: five digits for the game, four or more for the seed, and three that check
//! the others. The layout never changes, so that any version can tell a code of other rules from a mistyped one.

use std::{fmt, str::FromStr};

use crc::{CRC_15_CAN, Crc};

use crate::{
    games::{Game, Mode},
    kit::{
        game::{Attempt, Deal, Lang, Level, RULES, Rank, Say, Scope, Tab},
        mode::Dealing,
        text::tr,
    },
    rules::{Date, Keyword, Seed, colony::Variant, content::Content},
};

/// No I, L, O or U, which are misread.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const DIGIT_BITS: u32 = 5;
const GROUP: usize = 4;
/// The bits of a leading 1, the rules, the mode, the tab, the variant, the difficulty and the score.
/// The 1 makes the first digit a letter, so that a code is never taken for a seed.
const FIELD_BITS: [u32; 7] = [1, 6, 4, 2, 1, 4, 7];
const GAME_BITS: u32 = 25;
const SHORT_SEED_BITS: u32 = 20;
const CHECK_BITS: u32 = 15;
/// It catches every mistake within three digits in a row.
const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);
const SHORTEST: usize = 12;
const LONGEST: usize = 21;
/// Without it, a date is as short as a seed that the game dealt.
const CENTURY: u64 = 20_000_000;
const NO_SCORE: u8 = 127;

/// One scored game of today's rules, with no pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub mode: Mode,
    pub scope: Scope,
    pub variant: Variant,
    pub level: Level,
    pub rank: Rank,
    pub seed: Seed,
    /// Whole, as an ending shows it. None until the game is over.
    pub score: Option<u8>,
}

/// Why a text gives no game to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// It is a plain seed, which does not say what to play.
    Seed(Seed),
    Sign(char),
    Length(usize),
    Mistyped,
    OtherRules(u32),
    /// It is sound, and names a game that only a later version has.
    Unknown,
    NotOutYet(Date),
}

impl Code {
    /// None where a friend could not be dealt the same game.
    pub fn of(game: &Game, scope: Scope) -> Option<Self> {
        let (attempt, deal, mode) = (game.attempt_at(scope)?, game.deal(), game.mode());
        let score = game.final_score(scope).map(|it| it.floor().min(u32::from(NO_SCORE) - 1) as u8);
        let (variant, seed) = (attempt.variant, attempt.seed);
        let code = Self { mode, scope, variant, level: deal.level, rank: deal.rank, seed, score };
        // The first release saved its pets without their tastes, and that changes no deal.
        let is_the_same = code.deal() == Deal { seed, content: Content::builtin(), ..deal.clone() }
            && !deal.content.is_extended()
            && attempt.pets.is_empty()
            && code.is_dealt_under(attempt.rules);
        (is_the_same && Mode::IN_CODES.contains(&mode)).then_some(code)
    }

    /// A code alone, or among the lines that it came with. The dates are today's.
    pub fn read(text: &str, local: Date, utc: Seed) -> Result<Self, BadCode> {
        let is_sound = |word: &&str| {
            use BadCode::{OtherRules, Unknown};
            matches!(word.parse::<Self>(), Ok(_) | Err(OtherRules(_) | Unknown))
        };
        let words = text.split(|sign: char| !sign.is_alphanumeric() && !is_a_dash(sign));
        let code: Self = words.into_iter().find(is_sound).unwrap_or(text).parse()?;
        let today = match code.mode.spec().dealing {
            Dealing::Chosen => return Ok(code),
            Dealing::UtcDate => utc,
            Dealing::LocalDate => local.seed(),
        };
        let date = Date::of_seed(code.seed).ok_or(BadCode::Unknown)?;
        if code.seed > today { Err(BadCode::NotOutYet(date)) } else { Ok(code) }
    }

    /// The game that it names, before its first move.
    pub fn game(self) -> Game {
        let mut game = Game::new(self.mode, self.deal());
        let dealt = game.attempt_at(self.scope).filter(|it| it.variant != self.variant).cloned();
        if let Some(dealt) = dealt {
            game.redeal(self.scope, Attempt { variant: self.variant, ..dealt });
        }
        game
    }

    /// Whether a game is the one that it names, however far that has been played.
    pub fn names(self, game: &Game) -> bool {
        Self::of(game, self.scope).is_some_and(|own| self == Self { score: self.score, ..own })
    }

    fn deal(self) -> Deal {
        Deal { rank: self.rank, ..Deal::new(self.seed, self.level, Content::builtin()) }
    }

    /// No rules change Classic or the puzzle.
    fn is_dealt_under(self, rules: u32) -> bool {
        rules == RULES || self.variant == Variant::Classic || self.mode.keeps_a_streak()
    }

    /// A rank is always on normal, so the two share a field.
    fn difficulties() -> impl Iterator<Item = (Level, Rank)> {
        let levels = Level::ALL.iter().map(|level| (*level, Rank::PLAIN));
        levels.chain(Rank::all().skip(1).map(|rank| (Level::Normal, rank)))
    }

    fn fields(self, rules: u32) -> [usize; 7] {
        [
            1,
            rules as usize,
            Mode::IN_CODES.iter().position(|mode| *mode == self.mode).unwrap_or(0),
            self.mode.tab_in(self.scope) as usize,
            usize::from(self.variant == Variant::Classic),
            Self::difficulties().position(|it| it == (self.level, self.rank)).unwrap_or(0),
            self.score.unwrap_or(NO_SCORE).into(),
        ]
    }

    fn of_fields(
        [.., mode, tab, variant, difficulty, score]: [usize; 7],
        seed: u64,
    ) -> Option<Self> {
        let mode = *Mode::IN_CODES.get(mode)?;
        let scope = mode.scope(*Tab::ALL.get(tab).filter(|tab| mode.tabs().contains(tab))?);
        let variant = if variant == 1 { Variant::Classic } else { Variant::default() };
        let (level, rank) = Self::difficulties().nth(difficulty)?;
        let seed = Seed(seed.wrapping_add(century(mode)));
        let score = Some(score as u8).filter(|score| *score != NO_SCORE);
        let exists = (rank.is_plain() || mode.has_ranks())
            && (variant != Variant::Classic || scope == Scope::Tab(Tab::Colony));
        exists.then_some(Self { mode, scope, variant, level, rank, seed, score })
    }

    fn written_under(self, rules: u32) -> String {
        let fields = self.fields(rules).into_iter().zip(FIELD_BITS);
        let game = fields.fold(0, |all, (field, bits)| (all << bits) | field as u128);
        let seed = self.seed.0.wrapping_sub(century(self.mode));
        let seed_bits = (u64::BITS - seed.leading_zeros()).max(SHORT_SEED_BITS);
        let seed_bits = seed_bits.next_multiple_of(DIGIT_BITS);
        let body = (game << seed_bits) | u128::from(seed);
        let mut number = (body << CHECK_BITS) | check_of(body);

        let count = (GAME_BITS + seed_bits + CHECK_BITS) / DIGIT_BITS;
        let next_digit = |_| char::from(DIGITS.as_bytes()[take(&mut number, DIGIT_BITS) as usize]);
        let mut digits: Vec<_> = (0..count).map(next_digit).collect();
        digits.reverse();
        digits.chunks(GROUP).map(String::from_iter).collect::<Vec<_>>().join("-")
    }
}

fn century(mode: Mode) -> u64 {
    if mode.is_dated() { CENTURY } else { 0 }
}

fn check_of(body: u128) -> u128 {
    CHECK.checksum(&body.to_be_bytes()).into()
}

/// Takes the last bits off a number.
fn take(number: &mut u128, bits: u32) -> u128 {
    let taken = *number % (1 << bits);
    *number >>= bits;
    taken
}

/// Word processors turn a hyphen into any of these.
fn is_a_dash(sign: char) -> bool {
    matches!(sign, '-' | '‐'..='―' | '−')
}

fn digit(sign: char) -> Result<u128, BadCode> {
    let meant = match sign.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    DIGITS.find(meant).map(|place| place as u128).ok_or(BadCode::Sign(sign))
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.written_under(RULES))
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let unspaced: String = text.split_whitespace().collect();
        if let Ok(seed) = unspaced.parse() {
            return Err(BadCode::Seed(Seed(seed)));
        }
        let signs = unspaced.chars().filter(|sign| !is_a_dash(*sign));
        let digits = signs.map(digit).collect::<Result<Vec<_>, _>>()?;
        if !(SHORTEST..=LONGEST).contains(&digits.len()) {
            return Err(BadCode::Length(digits.len()));
        }
        let mut number = digits.iter().fold(0, |all, digit| (all << DIGIT_BITS) | digit);
        let check = take(&mut number, CHECK_BITS);
        let is_sound = check == check_of(number);
        let seed = take(&mut number, digits.len() as u32 * DIGIT_BITS - GAME_BITS - CHECK_BITS);
        let mut fields = [0; 7];
        for (field, bits) in fields.iter_mut().zip(FIELD_BITS).rev() {
            *field = take(&mut number, bits) as usize;
        }
        let ([1, rules, ..], Ok(seed), true) = (fields, u64::try_from(seed), is_sound) else {
            return Err(BadCode::Mistyped);
        };
        let rules = rules as u32;
        let code = Self::of_fields(fields, seed).filter(|code| code.is_dealt_under(rules));
        code.ok_or(if rules == RULES { BadCode::Unknown } else { BadCode::OtherRules(rules) })
    }
}

impl Say for Code {
    fn say(&self, lang: Lang) -> String {
        let attempt = Attempt { variant: self.variant, ..Attempt::on(self.seed) };
        let game = self.mode.game_name(self.scope, &self.deal(), &attempt, lang);
        match self.score {
            Some(score) => tr!(lang, "share-game-to-beat", game, score),
            None => tr!(lang, "share-game", game),
        }
    }
}

impl Say for BadCode {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Seed(seed) => tr!(lang, "share-bad-seed", seed),
            Self::Sign(sign) => tr!(lang, "share-bad-sign", sign = sign.to_string()),
            Self::Length(count) => tr!(lang, "share-bad-length", count, usual = SHORTEST),
            Self::Mistyped => tr!(lang, "share-bad-check"),
            Self::OtherRules(rules) if rules < RULES => {
                tr!(lang, "share-bad-older", rules, current = RULES)
            }
            Self::OtherRules(rules) => tr!(lang, "share-bad-newer", rules, current = RULES),
            Self::Unknown => tr!(lang, "share-bad-unknown"),
            Self::NotOutYet(date) => tr!(lang, "share-bad-date", date = lang.date(date)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ARENA: Code = Code {
        mode: Mode::Minigames,
        scope: Scope::Tab(Tab::Arena),
        variant: Variant::Picnic,
        level: Level::Hard,
        rank: Rank::PLAIN,
        seed: Seed(4_217),
        score: Some(78),
    };
    const PUZZLE: Code = Code {
        mode: Mode::Puzzle,
        scope: Scope::Tab(Tab::Mail),
        level: Level::Normal,
        seed: Seed(20_270_104),
        ..ARENA
    };

    fn read(text: &str) -> Result<Code, BadCode> {
        Code::read(text, "2027-01-04".parse().unwrap(), Seed(20_270_103))
    }

    /// Worked out apart from this code, from the layout and the definition of CRC-15/CAN.
    #[test]
    fn a_released_code_keeps_its_meaning() {
        assert_eq!(ARENA.written_under(3), "GR4A-E043-S42D");
        assert_eq!(PUZZLE.written_under(3), "GSW6-E87R-RYBP");
    }

    #[test]
    fn every_scored_game_has_a_code_that_deals_it_again() {
        for &mode in Mode::ALL.iter().filter(|mode| mode.is_scored()) {
            for scope in mode.scopes() {
                let seed = if mode.is_dated() { 20_270_102 } else { 999_999 };
                let game = Game::new(mode, Deal::plain(seed, Level::Normal));
                let written = Code::of(&game, scope).expect("not in IN_CODES").to_string();
                assert_eq!(written.len(), "XXXX-XXXX-XXXX".len());
                let dealt = read(&written).unwrap().game();
                assert_eq!(
                    serde_json::to_value(dealt).unwrap(),
                    serde_json::to_value(game).unwrap()
                );
            }
        }
    }

    #[test]
    fn any_seed_difficulty_and_score_is_read_back() {
        for (level, rank) in Code::difficulties() {
            for seed in [0, 1 << 20, 20_270_104, u64::MAX].map(Seed) {
                for score in [None, Some(0), Some(100)] {
                    let (mode, scope) = (Mode::Campaign, Scope::Town);
                    let code = Code { mode, scope, level, rank, seed, score, ..ARENA };
                    assert_eq!(read(&code.to_string()), Ok(code));
                }
            }
        }
    }

    #[test]
    fn case_spaces_dashes_lookalikes_and_the_words_around_it_do_not_matter() {
        let written = ARENA.to_string();
        for typed in [
            written.to_lowercase(),
            written.replace('-', ""),
            written.replace('-', " \u{a0}"),
            written.replace('-', " – "),
            written.replace('0', "O").replace('1', "l"),
            format!("Quatrefoil, seed 4217: 78\nquatrefoil --code {written}."),
        ] {
            assert_eq!(read(&typed), Ok(ARENA), "{typed}");
        }
    }

    #[test]
    fn every_wrong_digit_and_every_swap_of_neighbours_is_caught() {
        let digits: Vec<_> = ARENA.to_string().replace('-', "").chars().collect();
        for place in 0..digits.len() {
            let mut slips = vec![digits.clone(); DIGITS.len() + 1];
            slips.iter_mut().zip(DIGITS.chars()).for_each(|(slip, wrong)| slip[place] = wrong);
            slips[DIGITS.len()].swap(place, place.saturating_sub(1));
            for slip in slips.into_iter().filter(|slip| *slip != digits) {
                assert_eq!(read(&String::from_iter(slip)), Err(BadCode::Mistyped));
            }
        }
    }

    #[test]
    fn what_is_no_code_says_why() {
        assert_eq!(read(" 4 217 "), Err(BadCode::Seed(Seed(4_217))));
        assert_eq!(read("GR2Q-E04"), Err(BadCode::Length(7)));
        assert_eq!(read(&"Z".repeat(500)), Err(BadCode::Length(500)));
        assert_eq!(read("GR2Q-E04U-0000"), Err(BadCode::Sign('U')));
        assert_eq!(read("0000-0000-0000"), Err(BadCode::Mistyped));
    }

    #[test]
    fn other_rules_are_refused_except_in_the_games_that_never_change() {
        let classic = Code { scope: Scope::Tab(Tab::Colony), variant: Variant::Classic, ..ARENA };
        for rules in [RULES - 1, RULES + 1] {
            assert_eq!(read(&ARENA.written_under(rules)), Err(BadCode::OtherRules(rules)));
            assert_eq!(read(&PUZZLE.written_under(rules)), Ok(PUZZLE));
            assert_eq!(read(&classic.written_under(rules)), Ok(classic));
        }
    }

    #[test]
    fn a_date_is_out_by_its_own_modes_clock() {
        let daily = Code { mode: Mode::Daily, scope: Scope::Town, ..PUZZLE };
        assert_eq!(read(&PUZZLE.to_string()), Ok(PUZZLE));
        assert_eq!(
            read(&daily.to_string()),
            Err(BadCode::NotOutYet("2027-01-04".parse().unwrap()))
        );
    }
}
