//! Pictures from `assets/art/`. In such a file, a line `== name` starts each picture.

use crate::rules::Name;

/// The lines of a picture. There are none for a name that the file does not have.
pub fn picture(file: &'static str, name: &str) -> Vec<&'static str> {
    let title = format!("== {name}\n");
    // Searching for the rare sign is much quicker than reading every line.
    let mut titles = file.match_indices('=').map(|(at, _)| &file[at..]);
    let lines = titles.find_map(|rest| rest.strip_prefix(&title)).unwrap_or_default().lines();
    lines.take_while(|line| !line.starts_with("== ")).collect()
}

/// A race's portrait. Those of content packs share one.
pub fn portrait(race: &Name, large: bool) -> Vec<&'static str> {
    const RACES: &str = include_str!("../../../assets/art/races.txt");
    let of =
        |race: &str| picture(RACES, &if large { format!("{race}-large") } else { race.to_owned() });
    Some(of(race.as_str())).filter(|lines| !lines.is_empty()).unwrap_or_else(|| of("stranger"))
}
