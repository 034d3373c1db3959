use std::fmt::Display;

use fogtable_rules::Refusal;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

mod python {
    pyo3::import_exception!(fogtable._refusal, Refusal);
}

/// A `fogtable.Refusal` with the referee's code and sentence.
pub fn refused(refusal: Refusal) -> PyErr {
    refused_as(refusal.code, refusal.message)
}

pub fn refused_as(code: &'static str, message: impl Display) -> PyErr {
    python::Refusal::new_err((code, message.to_string()))
}

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
