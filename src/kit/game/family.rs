//! The town's twelve families, who are the same people on every tab.

use crate::rules::{Keyword, Name, keywords};

keywords!(
    /// No two share an initial, and no surname has more than six letters.
    pub enum Family {
        Dumont = "dumont" | "dumonts",
        Faure = "faure" | "faures",
        Garcia = "garcia" | "garcias",
        Klein = "klein" | "kleins",
        Leroy = "leroy" | "leroys",
        Martin = "martin" | "martins",
        Novak = "novak" | "novaks",
        Petit = "petit" | "petits",
        Rossi = "rossi" | "rossis",
        Silva = "silva" | "silvas",
        Weber = "weber" | "webers",
        Zola = "zola" | "zolas",
    }
);

impl Family {
    /// As it stands on a door, and as a command names it.
    pub fn surname(self) -> Name {
        Name::literal(match self {
            Self::Dumont => "Dumont",
            Self::Faure => "Faure",
            Self::Garcia => "Garcia",
            Self::Klein => "Klein",
            Self::Leroy => "Leroy",
            Self::Martin => "Martin",
            Self::Novak => "Novak",
            Self::Petit => "Petit",
            Self::Rossi => "Rossi",
            Self::Silva => "Silva",
            Self::Weber => "Weber",
            Self::Zola => "Zola",
        })
    }

    /// None for a stranger, such as some residents of an older save.
    pub fn named(name: &Name) -> Option<Self> {
        let is_named = |family: &Self| name.as_str().eq_ignore_ascii_case(family.keyword());
        Self::ALL.iter().copied().find(is_named)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_is_found_by_its_surname_in_any_letter_case() {
        for family in Family::ALL {
            assert_eq!(Family::named(&family.surname()), Some(*family));
        }
        assert_eq!(Family::named(&Name::literal("ZOLA")), Some(Family::Zola));
        assert_eq!(Family::named(&Name::literal("Vidal")), None);
    }
}
