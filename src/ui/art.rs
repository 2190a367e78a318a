//! Pictures from `assets/art/`. In such a file, a line `== name` starts each picture.

/// The lines of a picture. There are none for a name that the file does not have.
pub fn picture(file: &'static str, name: &str) -> Vec<&'static str> {
    let from_its_title = file.lines().skip_while(|line| line.strip_prefix("== ") != Some(name));
    from_its_title.skip(1).take_while(|line| !line.starts_with("== ")).collect()
}
