//! Reads a struct's fields and their attributes.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Member, Path, Result, Type, parse_quote};

pub(crate) struct Field<'a> {
    pub(crate) member: Member,
    pub(crate) ty: &'a Type,
    pub(crate) blend: Blend,
}

pub(crate) enum Blend {
    Own,
    Hold,
    With(Path),
}

pub(crate) fn read(input: &DeriveInput) -> Result<Vec<Field<'_>>> {
    let Data::Struct(data) = &input.data else {
        let message = "this can be derived only for a struct; to keep an enum in one, mark its field \
                       `#[interpolate(hold)]`";
        return Err(Error::new_spanned(&input.ident, message));
    };
    let fields = data.fields.iter().zip(data.fields.members());
    fields
        .map(|(field, member)| Ok(Field { member, ty: &field.ty, blend: blend(field)? }))
        .collect()
}

fn blend(field: &syn::Field) -> Result<Blend> {
    let mut blend = Blend::Own;
    for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("interpolate"))
    {
        attribute.parse_nested_meta(|meta| {
            if !matches!(blend, Blend::Own) {
                return Err(meta.error("a field takes only one of `hold` and `with`"));
            } else if meta.path.is_ident("hold") {
                blend = Blend::Hold;
            } else if meta.path.is_ident("with") {
                blend = Blend::With(meta.value()?.parse()?);
            } else {
                return Err(meta.error("expected `hold` or `with = path::to::function`"));
            }
            Ok(())
        })?;
    }
    Ok(blend)
}

/// `impl Trait for Struct where ...`, which asks the trait of each field that blends itself.
pub(crate) fn impl_header(input: &DeriveInput, fields: &[Field], name: TokenStream) -> TokenStream {
    let mut generics = input.generics.clone();
    if generics.type_params().next().is_some() {
        let bounds = &mut generics.make_where_clause().predicates;
        bounds.push(parse_quote!(Self: ::core::clone::Clone));
        for Field { ty, blend, .. } in fields {
            bounds.push(match blend {
                Blend::Own => parse_quote!(#ty: #name),
                Blend::Hold | Blend::With(_) => parse_quote!(#ty: ::core::clone::Clone),
            });
        }
    }
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let ident = &input.ident;
    quote!(#[automatically_derived] impl #parameters #name for #ident #arguments #bounds)
}
