//! The description of the ABI. As JSON it is `include/pioche.json`, and every generated file is made from it alone.

use serde::Serialize;

/// What the first line of every generated file says.
pub const NOTICE: &str = "Made by `make abi` from src/ffi; do not edit.";

/// The lines of a doc comment.
pub type Doc = Vec<String>;

/// The ways in which CPUs lay out a struct. Every list of layouts or offsets has an entry for each, in this order.
pub const TARGETS: [Target; 3] = [
    Target { name: "64-bit", pointer_size: 8, max_align: 8 },
    Target { name: "32-bit", pointer_size: 4, max_align: 8 },
    Target { name: "i686", pointer_size: 4, max_align: 4 },
];

/// The index of WebAssembly's layout in [`TARGETS`].
pub const WASM: usize = 1;

pub type PerTarget<T> = [T; TARGETS.len()];

#[derive(Serialize)]
pub struct Abi {
    pub notice: String,
    pub targets: PerTarget<Target>,
    pub constants: Vec<Constant>,
    pub statuses: Vec<Status>,
    pub handles: Vec<Handle>,
    pub aliases: Vec<Alias>,
    /// Each comes after those that it contains.
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
    /// The names of the handles, aliases and structs, in the header's order.
    #[serde(skip)]
    pub type_order: Vec<String>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Target {
    pub name: &'static str,
    pub pointer_size: usize,
    /// The alignment of 64-bit numbers.
    pub max_align: usize,
}

#[derive(Serialize)]
pub struct Constant {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub value: i64,
    /// Empty if it shares the comment of the constant before it.
    pub doc: Doc,
}

#[derive(Serialize)]
pub struct Status {
    pub name: String,
    pub value: i64,
    /// What `pioche_status_name` gives.
    pub code: String,
    pub doc: Doc,
}

#[derive(Serialize)]
pub struct Handle {
    pub name: String,
    pub doc: Doc,
}

#[derive(Serialize)]
pub struct Alias {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub doc: Doc,
}

#[derive(Serialize)]
pub struct Struct {
    pub name: String,
    pub doc: Doc,
    /// Whether it starts with `size`.
    pub growable: bool,
    pub layouts: PerTarget<Layout>,
    /// Its layouts in the releases in which it had fewer fields.
    pub earlier_layouts: Vec<PerTarget<Layout>>,
    pub fields: Vec<Field>,
    /// The module of `src/ffi` that defines it.
    #[serde(skip)]
    pub module: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Layout {
    pub size: usize,
    pub align: usize,
}

#[derive(Serialize)]
pub struct Field {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub offsets: PerTarget<usize>,
    pub sizes: PerTarget<usize>,
    pub doc: Doc,
}

#[derive(Serialize)]
pub struct Function {
    pub name: String,
    pub section: String,
    pub doc: Doc,
    pub returns: Type,
    pub parameters: Vec<Parameter>,
}

#[derive(Serialize)]
pub struct Parameter {
    pub name: String,
    pub role: Role,
    #[serde(rename = "type")]
    pub ty: Type,
}

/// What a parameter is for, by the header's conventions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// A number.
    Value,
    Handle,
    /// Text that ends with a NUL.
    Text,
    /// A text for each seat.
    Names,
    /// A struct that the caller has filled in.
    Struct,
    /// Items that the call reads, before their `Length`.
    InputArray,
    /// Items that the call writes, before their exact `Length`.
    OutputArray,
    Length,
    /// Room for an answer of unknown length, before its `Capacity` and `Count`.
    Buffer,
    Capacity,
    Count,
    /// One number, struct or new handle that the call writes.
    Output,
    Error,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Type {
    /// One of C's own, or a handle, an alias or a struct.
    Named(String),
    Pointer {
        #[serde(rename = "pointer")]
        to: Box<Type>,
        #[serde(rename = "const")]
        is_const: bool,
        nullable: bool,
    },
    Array {
        #[serde(rename = "array")]
        of: Box<Type>,
        length: usize,
        /// The constant that gives the length.
        #[serde(skip_serializing_if = "Option::is_none")]
        constant: Option<String>,
    },
}

impl Type {
    pub fn name(&self) -> Option<&str> {
        if let Type::Named(name) = self { Some(name) } else { None }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name() == Some(name)
    }

    pub fn pointee(&self) -> Option<&Type> {
        if let Type::Pointer { to, .. } = self { Some(to) } else { None }
    }

    /// The name that is left without all pointers and arrays.
    pub fn base(&self) -> &str {
        match self {
            Type::Named(name) => name,
            Type::Pointer { to: inner, .. } | Type::Array { of: inner, .. } => inner.base(),
        }
    }
}

impl Abi {
    pub fn struct_named(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|each| each.name == name)
    }

    pub fn is_handle(&self, name: &str) -> bool {
        self.handles.iter().any(|each| each.name == name)
    }

    /// What an alias stands for. Any other name stays as it is.
    pub fn resolve<'a>(&'a self, name: &'a str) -> &'a str {
        self.aliases.iter().find(|each| each.name == name).map_or(name, |alias| self.resolve(alias.ty.base()))
    }

    /// The structs that these functions take, with those inside them.
    pub fn structs_of(&self, functions: &[&Function]) -> Vec<&Struct> {
        let parameters = functions.iter().flat_map(|function| &function.parameters);
        let mut names: Vec<&str> = parameters.map(|parameter| parameter.ty.base()).collect();
        for outer in self.structs.iter().rev() {
            if names.contains(&outer.name.as_str()) {
                names.extend(outer.fields.iter().map(|field| field.ty.base()));
            }
        }
        self.structs.iter().filter(|each| names.contains(&each.name.as_str())).collect()
    }
}

/// A name without its `pioche_`, `Pioche` or `PIOCHE_`.
pub fn short(name: &str) -> &str {
    ["pioche_", "PIOCHE_", "Pioche"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name)
}
