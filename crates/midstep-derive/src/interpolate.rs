//! Writes `impl Interpolate`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, Result};

use crate::fields::{self, Blend, Field};

pub(crate) fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let fields = fields::read(input)?;
    let header = fields::impl_header(input, &fields, quote!(::midstep::Interpolate));
    let methods =
        [quote!(interpolate), quote!(interpolate_drawn)].map(|name| method(&fields, &name));
    let members = fields.iter().map(|field| &field.member);
    Ok(quote! {
        #header {
            #(#methods)*

            #[inline]
            #[allow(dead_code)]
            fn all_finite(&self) -> bool {
                // A `hold` or `with` field is checked if its type can be. Method lookup prefers the
                // first impl, and reaches the second only by adding a reference.
                struct MidstepField<'a, T>(&'a T);
                trait MidstepChecked {
                    fn midstep_finite(&self) -> bool;
                }
                impl<T: ::midstep::Interpolate> MidstepChecked for MidstepField<'_, T> {
                    fn midstep_finite(&self) -> bool {
                        ::midstep::Interpolate::all_finite(self.0)
                    }
                }
                trait MidstepUnchecked {
                    fn midstep_finite(&self) -> bool {
                        true
                    }
                }
                impl<T> MidstepUnchecked for &MidstepField<'_, T> {}

                true #(& (&MidstepField(&self.#members)).midstep_finite())*
            }
        }
    })
}

fn method(fields: &[Field], name: &TokenStream) -> TokenStream {
    let clone = quote!(::core::clone::Clone::clone);
    let values = fields.iter().map(|Field { member, ty, blend }| match blend {
        Blend::Own => {
            quote!(#member: <#ty as ::midstep::Interpolate>::#name(&self.#member, &to.#member, t))
        }
        Blend::Hold => quote!(#member: #clone(if t < 1.0 { &self.#member } else { &to.#member })),
        Blend::With(function) => {
            quote!(#member: #function(#clone(&self.#member), #clone(&to.#member), t))
        }
    });
    quote! {
        #[inline]
        #[allow(unused_variables)]
        fn #name(&self, to: &Self, t: f64) -> Self {
            Self { #(#values),* }
        }
    }
}
