//! cbindgen's comments, numbers and types in the description's terms.

use crate::description::{Abi, Doc, Type};
use anyhow::{Context, Result, bail};
use cbindgen::ir::{self, ConstExpr, Literal};

pub fn doc(documentation: &ir::Documentation) -> Doc {
    documentation.doc_comment.iter().map(|line| line.strip_prefix(' ').unwrap_or(line).to_string()).collect()
}

pub fn number(literal: &Literal) -> Result<i64> {
    match literal {
        Literal::Expr(digits) => digits.parse().with_context(|| format!("{digits} is not a whole number")),
        Literal::PostfixUnaryOp { op: "-", value } => Ok(-number(value)?),
        Literal::BinOp { left, op: "<<", right } => Ok(number(left)? << number(right)?),
        _ => bail!("a constant must be a number, such as 8, -1 or 1 << 20"),
    }
}

/// `nullable` goes to every pointer in the type.
pub fn type_of(abi: &Abi, ty: &ir::Type, nullable: bool) -> Result<Type> {
    Ok(match ty {
        ir::Type::Primitive(primitive) => {
            let config = cbindgen::Config { usize_is_size_t: true, ..Default::default() };
            Type::Named(primitive.to_repr_c(&config).into())
        }
        ir::Type::Path(path) => Type::Named(path.export_name().into()),
        ir::Type::Ptr { ty, is_const, .. } => {
            Type::Pointer { to: type_of(abi, ty, nullable)?.into(), is_const: *is_const, nullable }
        }
        ir::Type::Array(item, length) => {
            let (length, constant) = match length {
                ConstExpr::Value(digits) => (digits.parse()?, None),
                ConstExpr::Path(path) => {
                    let name = path.export_name();
                    let constant = abi.constants.iter().find(|each| each.name == name);
                    let value = constant.with_context(|| format!("{name} is not a constant of the header"))?.value;
                    (value.try_into()?, Some(name.into()))
                }
            };
            Type::Array { of: type_of(abi, item, nullable)?.into(), length, constant }
        }
        ir::Type::FuncPtr { .. } => bail!("the header has no callbacks"),
    })
}
