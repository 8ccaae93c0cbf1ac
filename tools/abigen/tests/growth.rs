//! Hosts of the first release, against a library in which every struct that may grow has grown.
//!
//! The test does to a copy of the source what a developer would: it adds fields, and runs abigen.

mod support;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use support::Checkout;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Expr, ExprStruct, Fields, ItemStruct, Macro, Token, parse_quote};

/// Adds two fields to each struct that may grow, and makes the library use them. tests/c/growth/main.c has the values.
struct Grow {
    /// The 64-bit size of each such struct.
    sizes: BTreeMap<String, u64>,
    inputs_checked: usize,
}

impl Grow {
    /// The length of a first field that makes the second start at a multiple of 8.
    fn filler(&self, name: &syn::Ident) -> Option<syn::Index> {
        self.sizes.get(&name.to_string()).map(|size| if size % 8 == 0 { 2 } else { 1 }.into())
    }
}

impl VisitMut for Grow {
    /// The `u64` also raises the alignment of most of the structs.
    fn visit_item_struct_mut(&mut self, item: &mut ItemStruct) {
        if let (Some(length), Fields::Named(fields)) = (self.filler(&item.ident), &mut item.fields) {
            fields.named.push(parse_quote!(pub grown_filler: [u32; #length]));
            fields.named.push(parse_quote!(pub grown: u64));
        }
    }

    /// The bodies of some exports are arguments of a macro.
    fn visit_macro_mut(&mut self, call: &mut Macro) {
        if let Ok(mut arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated) {
            arguments.iter_mut().for_each(|argument| self.visit_expr_mut(argument));
            call.tokens = quote::quote!(#arguments);
        }
    }

    /// Every output has 7 in `grown`.
    fn visit_expr_struct_mut(&mut self, literal: &mut ExprStruct) {
        visit_mut::visit_expr_struct_mut(self, literal);
        if let Some(length) = literal.path.get_ident().and_then(|name| self.filler(name)) {
            literal.fields.push(parse_quote!(grown_filler: [0; #length]));
            literal.fields.push(parse_quote!(grown: 7));
            if literal.rest.is_some() {
                literal.fields.push_punct(Default::default());
            }
        }
    }

    /// Every input is refused unless `grown` is 0, its default.
    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        visit_mut::visit_expr_mut(self, expression);
        let Expr::Call(call) = &*expression else { return };
        if matches!(&*call.func, Expr::Path(function) if function.path.is_ident("sized")) {
            self.inputs_checked += 1;
            *expression = parse_quote!(#call.and_then(|input| match input.grown {
                0 => Ok(input),
                _ => Err(crate::Status::Unsupported.into()),
            }));
        }
    }
}

fn grow(checkout: &Checkout) {
    let description: serde_json::Value = serde_json::from_str(&checkout.read("include/pioche.json")).unwrap();
    let growable = description["structs"].as_array().unwrap().iter().filter(|each| each["growable"] == true);
    let sizes =
        growable.map(|each| (each["name"].as_str().unwrap().into(), each["layouts"][0]["size"].as_u64().unwrap()));
    let mut grow = Grow { sizes: sizes.collect(), inputs_checked: 0 };
    for entry in checkout.root.join("src/ffi").read_dir().unwrap() {
        let path = format!("src/ffi/{}", entry.unwrap().file_name().to_str().unwrap());
        if path.ends_with(".rs") {
            let mut file = syn::parse_file(&checkout.read(&path)).unwrap();
            grow.visit_file_mut(&mut file);
            checkout.write(&path, &quote::quote!(#file).to_string());
        }
    }
    assert!(grow.inputs_checked > 0);
}

#[test]
fn a_grown_library_serves_the_released_header_and_its_own() {
    let checkout = Checkout::new("grown");
    let must = |result: Result<String, String>| result.unwrap_or_else(|report| panic!("{report}"));
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("abigen/grown-target");
    let mut build = Command::new(env!("CARGO"));
    build.args(["rustc", "--locked", "--lib", "--crate-type", "staticlib", "--config", "profile.dev.opt-level=0"]);
    build.arg("--target-dir").arg(&target);

    grow(&checkout);
    let refusal = checkout.run(&mut build).unwrap_err();
    assert!(refusal.contains("run `make abi`"), "{refusal}");
    must(checkout.abigen("write"));
    must(checkout.run(&mut build));

    for header in ["tests/sdk/baseline/pioche-0.1.0.h", "include/pioche.h"] {
        let grown = format!("-DGROWN={}", u8::from(header.starts_with("include")));
        let compile = r#"${CC:-cc} -std=c11 -Wall -Wextra -Werror "$@" -pthread -ldl -lm -o host"#;
        let mut shell = Command::new("sh");
        shell.args(["-c", compile, "sh", &grown, "-include", header, "tests/c/growth/main.c"]);
        must(checkout.run(shell.arg(target.join("debug/libpioche.a"))));
        must(checkout.run(&mut Command::new(checkout.root.join("host"))));
    }
}
