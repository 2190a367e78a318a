//! Works out which file of `src/` uses which, by following each path to where its item is defined.

use std::collections::{BTreeMap, BTreeSet};

use syn::{Item, ItemMod, ItemUse, UseTree, visit::Visit};

/// The words of a path: `crate::kit::text` is three.
pub type Words = Vec<String>;

#[derive(Default)]
struct Module {
    children: Vec<String>,
    /// What each `use` brings in, by the name that it gets.
    imports: BTreeMap<String, Words>,
    globs: Vec<Words>,
    paths: Vec<Words>,
}

impl Module {
    fn read_use(&mut self, mut path: Words, tree: &UseTree) {
        let (word, name) = match tree {
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
            UseTree::Glob(_) => {
                self.paths.push(path.clone());
                return self.globs.push(path);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(path.clone(), tree));
            }
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(path, &step.tree);
            }
        };
        if word != "self" {
            path.push(word.to_string());
        }
        let name = if name == "self" { path.last().unwrap().clone() } else { name.to_string() };
        self.paths.push(path.clone());
        // `use name;` only exports a macro of this very file.
        if path != [name.as_str()] {
            self.imports.insert(name, path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let attributes = match item {
            Item::Mod(ItemMod { attrs, .. }) | Item::Use(ItemUse { attrs, .. }) => &attrs[..],
            _ => &[],
        };
        // A test may use whatever it needs.
        if attributes.contains(&syn::parse_quote!(#[cfg(test)])) {
            return;
        }
        match item {
            Item::Use(import) => self.read_use(vec![], &import.tree),
            Item::Mod(child) if child.content.is_none() => {
                self.children.push(child.ident.to_string());
            }
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single word is a local name, or is already among the imports.
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

/// Every module of a crate, by its path from the root.
pub struct Crate(BTreeMap<Words, Module>);

/// Where a path has led so far.
enum Found {
    Module(Words),
    ItemOf(Words),
}

impl Crate {
    /// `source` gives the text of a module.
    pub fn read(source: impl Fn(&[String]) -> String) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![Words::new()];
        while let Some(path) = unread.pop() {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&source(&path)).unwrap());
            unread.extend(module.children.iter().map(|child| joined(&path, child)));
            modules.insert(path, module);
        }
        Self(modules)
    }

    pub fn modules(&self) -> impl Iterator<Item = &Words> {
        self.0.keys()
    }

    pub fn names_crate(&self, module: &Words, name: &str) -> bool {
        self.0[module].paths.iter().any(|path| path[0] == name)
    }

    /// The last word of each path that goes through one of these types, as in `Mode::Daily`.
    pub fn members_named(&self, module: &Words, types: &[&str]) -> impl Iterator<Item = &String> {
        self.0[module].paths.iter().filter_map(|path| match &path[..] {
            [.., owner, member] if types.contains(&owner.as_str()) => Some(member),
            _ => None,
        })
    }

    /// The modules that define what this one names.
    pub fn used_by(&self, module: &Words) -> BTreeSet<Words> {
        let found = self.0[module].paths.iter().map(|path| self.follow(module, path));
        let used = found.map(|(Found::Module(used) | Found::ItemOf(used))| used);
        used.filter(|used| used != module).collect()
    }

    /// Another crate's item counts as the module's own.
    fn follow(&self, from: &Words, path: &[String]) -> Found {
        let start = match self.step(from, &path[0]) {
            Some(found) => found,
            None => return Found::ItemOf(from.clone()),
        };
        path[1..].iter().fold(start, |found, word| match found {
            Found::Module(module) => self.member(module, word),
            Found::ItemOf(_) => found,
        })
    }

    /// What a word means inside a module, globs aside.
    fn step(&self, module: &Words, word: &str) -> Option<Found> {
        let Module { children, imports, .. } = &self.0[module];
        match word {
            "crate" => Some(Found::Module(vec![])),
            "self" => Some(Found::Module(module.clone())),
            "super" => Some(Found::Module(module[..module.len() - 1].to_vec())),
            _ if children.iter().any(|child| child == word) => {
                Some(Found::Module(joined(module, word)))
            }
            _ => imports.get(word).filter(|it| it[0] != word).map(|it| self.follow(module, it)),
        }
    }

    /// A game's `mod.rs` has one glob, and no item of its own.
    fn member(&self, module: Words, word: &str) -> Found {
        let through_a_glob = || match self.follow(&module, self.0[&module].globs.first()?) {
            Found::Module(inner) => Some(self.member(inner, word)),
            Found::ItemOf(_) => None,
        };
        self.step(&module, word).or_else(through_a_glob).unwrap_or(Found::ItemOf(module))
    }
}

fn joined(module: &[String], child: &str) -> Words {
    [module, &[child.to_owned()]].concat()
}
