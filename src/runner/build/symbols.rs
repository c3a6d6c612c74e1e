//! What an object file defines and needs.

use object::{Object, ObjectSection, ObjectSymbol, SectionKind};

/// Names are without their leading underscores.
#[derive(Default)]
pub(super) struct Symbols {
    defined: Vec<String>,
    pub undefined: Vec<String>,
    /// The size of its global variables.
    pub global_bytes: u64,
}

impl Symbols {
    /// A file in an unknown format has none, and the linker is left to judge it.
    pub fn of(bytes: &[u8]) -> Self {
        #[cfg(not(windows))]
        let file = object::read::NativeFile::<'_>::parse(bytes);
        #[cfg(windows)]
        let file = <object::read::coff::CoffFile<'_>>::parse(bytes);
        let mut all = Self::default();
        let Ok(file) = file else { return all };
        for symbol in file.symbols().filter(|it| it.is_global() || it.is_undefined()) {
            let name = symbol.name().unwrap_or_default().trim_start_matches("__imp");
            let names = if symbol.is_undefined() { &mut all.undefined } else { &mut all.defined };
            names.push(name.trim_start_matches('_').into());
        }
        use SectionKind::{Data, ReadOnlyData, UninitializedData};
        let data = file
            .sections()
            .filter(|it| matches!(it.kind(), Data | ReadOnlyData | UninitializedData));
        Self { global_bytes: data.map(|section| section.size()).sum(), ..all }
    }

    /// The names that it defines for others to use.
    pub fn defined(&self) -> impl Iterator<Item = &str> {
        self.defined.iter().map(String::as_str)
    }

    pub fn defines(&self, names: &[&str]) -> bool {
        self.defined().any(|name| names.contains(&name))
    }

    /// Whether it calls something that starts a thread, in C, C++ or OpenMP.
    pub fn starts_threads(&self) -> bool {
        const STARTERS: [&str; 5] =
            ["pthread_create", "thrd_create", "start_thread", "GOMP", "kmpc"];
        self.undefined.iter().any(|name| STARTERS.iter().any(|part| name.contains(part)))
    }
}
