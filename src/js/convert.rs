//! Values and errors across the boundary.

use panoply_classic::{EquipError, LevelError};
use panoply_input::{Json, Read, ReadError, nest, words::NameError};
use panoply_rules::PlanError;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::plain;

/// An `Error` with a name that says what kind of thing went wrong.
pub struct Thrown {
    name: &'static str,
    message: String,
}

impl Thrown {
    pub fn input(message: &str) -> Self {
        Self {
            name: "InvalidInputException",
            message: message.to_owned(),
        }
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        let error = js_sys::Error::new(&thrown.message);
        error.set_name(thrown.name);
        error.into()
    }
}

impl From<ReadError> for Thrown {
    fn from(error: ReadError) -> Self {
        let name = match error {
            ReadError::TooLarge(_) => "TooLargeException",
            ReadError::NewerVersion(_) => "NewerVersionException",
            ReadError::DamagedLink(_) => "DamagedLinkException",
            _ => {
                return Self::input(&error.to_string());
            }
        };
        let message = error.to_string();
        Self { name, message }
    }
}

impl From<EquipError> for Thrown {
    fn from(error: EquipError) -> Self {
        let name = match error {
            EquipError::InvalidWeapon(_) => "InvalidWeaponException",
            _ => "InvalidArmorException",
        };
        let message = error.to_string();
        Self { name, message }
    }
}

impl From<PlanError> for Thrown {
    fn from(error: PlanError) -> Self {
        match error {
            PlanError::Invalid(error) => error.into(),
            refused => Self {
                name: "InvalidEquipException",
                message: refused.to_string(),
            },
        }
    }
}

impl From<LevelError> for Thrown {
    fn from(error: LevelError) -> Self {
        Self::input(&error.to_string())
    }
}

impl From<NameError> for Thrown {
    fn from(error: NameError) -> Self {
        Self::input(&error.to_string())
    }
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, Thrown> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value
        .serialize(&serializer)
        .map_err(|error| Thrown::input(&error.to_string()))
}

/// Reads an argument as the same value in a file would be read.
pub fn argument<T>(
    name: &str,
    value: &JsValue,
    read: impl Fn(&Json) -> Read<T>,
) -> Result<T, Thrown> {
    read(&plain::copy(value)?).map_err(|problems| ReadError::from(nest(name, problems)).into())
}
