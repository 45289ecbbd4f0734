//! Writes `impl Displace`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, Error, Index, Result};

use crate::fields::{self, Blend, Field};

/// The longest tuple for which midstep implements its traits.
const TUPLE: usize = 8;

pub(crate) fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let fields = fields::read(input)?;
    let name = quote!(::midstep::Displace);
    let (mut moving, mut held) = (Vec::new(), Vec::new());
    for field in &fields {
        match &field.blend {
            Blend::Own => moving.push(field),
            Blend::Hold => held.push(&field.member),
            Blend::With(function) => {
                let message = "a field that is blended by a function has no velocity; give it a type \
                               that implements `Displace`, such as `midstep::Angle`";
                return Err(Error::new_spanned(function, message));
            }
        }
    }
    let each =
        |part: &dyn Fn(&Field) -> TokenStream| moving.iter().map(|field| part(field)).collect();
    let delta_type = nested(each(&|Field { ty, .. }| quote!(<#ty as #name>::Delta)));
    let delta =
        nested(each(&|Field { member, .. }| quote!(#name::delta_to(&self.#member, &to.#member))));
    let members = moving.iter().map(|field| &field.member);
    let types = moving.iter().map(|field| field.ty);
    let places: Vec<_> = (0..moving.len()).map(|index| place(index, moving.len())).collect();
    let header = fields::impl_header(input, &fields, name.clone());
    Ok(quote! {
        #[allow(unused_variables, clippy::unused_unit)]
        #header {
            type Delta = #delta_type;

            #[inline]
            fn delta_to(&self, to: &Self) -> Self::Delta {
                #delta
            }

            #[inline]
            fn displaced(&self, by: &Self::Delta) -> Self {
                Self {
                    #(#members: #name::displaced(&self.#members, &by #places),)*
                    #(#held: ::core::clone::Clone::clone(&self.#held),)*
                }
            }

            #[inline]
            fn turn_angle(delta: &Self::Delta) -> f64 {
                0.0_f64 #(.max(<#types as #name>::turn_angle(&delta #places)))*
            }
        }
    })
}

/// A tuple of the parts, or of tuples of them if there are too many for one.
fn nested(parts: Vec<TokenStream>) -> TokenStream {
    if parts.len() <= TUPLE {
        return quote!((#(#parts,)*));
    }
    nested(parts.chunks(TUPLE).map(|parts| quote!((#(#parts,)*))).collect())
}

/// The field accesses that reach part `index` of `count` in [`nested`]'s tuple.
fn place(index: usize, count: usize) -> TokenStream {
    let outer = (count > TUPLE).then(|| place(index / TUPLE, count.div_ceil(TUPLE)));
    let inner = Index::from(index % TUPLE);
    quote!(#outer.#inner)
}
