//! Does at build time what would otherwise slow every start.

use std::{env, error::Error, fs, path::Path};

use serde_json::Value;

const GAMES: [&str; 4] = ["outskirts", "gates", "nursery", "round"];
const HOT_CODE: &str = "benches/hot-code.ld";

fn main() -> Result<(), Box<dyn Error>> {
    lay_out_hot_code();
    convert_tuning()
}

/// The tuning files become JSON, which the game reads several times faster, with the code that reads a save.
fn convert_tuning() -> Result<(), Box<dyn Error>> {
    let out = env::var("OUT_DIR")?;
    let write = |name: &str, tuning: &Value| {
        fs::write(Path::new(&out).join(format!("{name}.json")), tuning.to_string())
    };
    let campaign = read_tuning("campaign")?;
    write("campaign.terms", &campaign["terms"])?;
    for game in GAMES {
        let mut tuning = read_tuning(game)?;
        write(game, &tuning)?;
        change(&mut tuning, &campaign[game]);
        write(&format!("campaign.{game}"), &tuning)?;
    }
    Ok(())
}

fn read_tuning(name: &str) -> Result<Value, String> {
    let path = format!("assets/{name}.toml");
    println!("cargo::rerun-if-changed={path}");
    let source = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    toml::from_str(&source).map_err(|error| format!("{path}: {error}"))
}

/// The campaign changes single keys of each game's tuning.
fn change(tuning: &mut Value, changes: &Value) {
    match changes.as_object().filter(|_| tuning.is_object()) {
        Some(changes) => changes.iter().for_each(|(key, value)| change(&mut tuning[key], value)),
        None => *tuning = changes.clone(),
    }
}

/// Has the linker put the code of a usual game side by side, so that the rest is never paged in.
fn lay_out_hot_code() {
    println!("cargo::rerun-if-changed={HOT_CODE}");
    let setting = |name| env::var(name).unwrap_or_default();
    // Some other linkers, such as mold and gold, cannot read the script.
    let usual_linker =
        setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if setting("PROFILE") == "release"
        && setting("TARGET") == "x86_64-unknown-linux-gnu"
        && usual_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/{HOT_CODE}", setting("CARGO_MANIFEST_DIR"));
    }
}
