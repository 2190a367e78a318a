//! What can lie over a screen.

mod book;
mod form;
mod help;
mod menu;
mod mode_screen;
mod packs;
mod page;
mod palette;
mod scores;
mod settings;
mod storage;

pub use book::Book;
pub use form::FormBox;
pub use help::help_page;
pub use menu::MenuBox;
pub use mode_screen::Cover;
pub use packs::PacksBox;
pub use page::PageBox;
pub use palette::{History, Palette};
pub use scores::{scores_page, table_name};
pub use settings::SettingsBox;
pub use storage::storage_menu;
