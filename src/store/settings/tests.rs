//! Reading and rewriting `config.toml`.

use std::fs;

use super::*;

/// The file after the theme is set to mono.
fn rewritten(original: &[u8]) -> Vec<u8> {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::new(Some(home.path()));
    fs::write(folders.settings(), original).unwrap();
    let settings = Settings { theme: Theme::Mono, ..Settings::load(&folders).0 };
    settings.write(Setting::Theme).unwrap();
    let (reloaded, errors) = Settings::load(&folders);
    assert_eq!((reloaded.theme, errors.len()), (Theme::Mono, 0));
    fs::read(folders.settings()).unwrap()
}

#[test]
fn a_mistake_costs_only_its_own_setting_and_names_its_line() {
    let source = "them = 'dark'\npace = 0\ntips = false\nascii = = 1\n";
    let (settings, errors) = Settings::parse(source, Path::new(""));
    let lines: Vec<_> = errors.iter().map(|error| error.line).collect();
    assert_eq!(lines, [Some(1), Some(2), Some(4)]);
    assert_eq!(settings, Settings { tips: false, ..Settings::default() });
}

#[test]
fn writing_a_setting_leaves_every_comment_where_it_was() {
    let cases = [
        ("", "theme = \"mono\"\n"),
        ("# mine", "# mine\ntheme = \"mono\"\n"),
        ("# mine\nTheme  =  'dark' # at night", "# mine\nTheme  =  \"mono\" # at night\n"),
        (
            "tips = true # a\n\n[keys.global]\n",
            "tips = true # a\ntheme = \"mono\"\n\n[keys.global]\n",
        ),
        ("# a\n\n# b\n[keys.global]\n", "# a\n\ntheme = \"mono\"\n# b\n[keys.global]\n"),
    ];
    for (before, after) in cases {
        assert_eq!(String::from_utf8(rewritten(before.as_bytes())).unwrap(), after);
    }
}

#[test]
fn a_file_in_which_a_setting_has_no_place_is_left_alone() {
    for (original, line) in [("# a\n\ntips = = 1\n", Some(3)), ("[theme]\nmine = 1\n", None)] {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        fs::write(folders.settings(), original).unwrap();
        assert_eq!(Settings::load(&folders).0.write(Setting::Theme).unwrap_err().line, line);
        assert_eq!(fs::read_to_string(folders.settings()).unwrap(), original);
    }
}

#[test]
fn writing_a_setting_keeps_the_encoding_and_the_line_endings() {
    let before = "\u{feff}# é\r\ntips = true\r\n";
    let after = format!("{before}theme = \"mono\"\r\n");
    assert_eq!(rewritten(before.as_bytes()), after.as_bytes());
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf_16 = |text: &str| text.encode_utf16().flat_map(bytes_of).collect::<Vec<_>>();
        assert_eq!(rewritten(&utf_16(before)), utf_16(&after));
    }
}

#[test]
#[cfg(unix)]
fn writing_a_setting_keeps_the_files_mode_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = tempfile::tempdir().unwrap();
    let folders = Folders::new(Some(home.path()));
    let dotfile = home.path().join("dotfile");
    fs::write(&dotfile, "").unwrap();
    fs::set_permissions(&dotfile, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&dotfile, folders.settings()).unwrap();

    Settings::load(&folders).0.write(Setting::Pace).unwrap();
    assert!(folders.settings().is_symlink());
    assert_eq!(fs::read_to_string(&dotfile).unwrap(), "pace = 30\n");
    assert_eq!(dotfile.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
