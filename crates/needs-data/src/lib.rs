//! Marks the tests that read other people's data, from the folder that `HANPAN_DATA` names.
//!
//! A test cannot ignore itself once it runs. A build script could decide, but then setting the
//! variable would rebuild the libraries and the site, and not only the tests.

use proc_macro::TokenStream;

/// Has a `#[test]` reported as ignored unless `HANPAN_DATA` is set.
#[proc_macro_attribute]
pub fn needs_data(_: TokenStream, test: TokenStream) -> TokenStream {
    // Under `#[test]` it would be expanded too late to have any effect.
    assert!(test.to_string().contains("#[test]"), "#[needs_data] must stand above #[test]");
    // Cargo rebuilds this crate, and so the tests, when a variable that is read this way changes.
    if option_env!("HANPAN_DATA").is_some_and(|folder| !folder.is_empty()) {
        return test;
    }
    let ignore = r#"#[ignore = "HANPAN_DATA is not set"]"#.parse();
    TokenStream::from_iter([ignore.expect("an attribute is valid Rust"), test])
}
