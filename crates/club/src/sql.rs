//! Short ways to ask the database.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, ToSql};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::limits::LIST;

pub(crate) trait Sql {
    /// Says how many rows it changed.
    fn run(&self, sql: &str, values: impl Params) -> Result<usize>;

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>>;

    fn first<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> Result<T>,
    ) -> Result<Option<T>>;

    /// The one value of a query that always has one.
    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T>;
}

impl Sql for Connection {
    fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.prepare_cached(sql)?.execute(values)
    }

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.prepare_cached(sql)?.query_map(values, read)?.collect()
    }

    fn first<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.prepare_cached(sql)?.query_row(values, read).optional()
    }

    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        self.prepare_cached(sql)?.query_row(values, |row| row.get(0))
    }
}

/// A value that is stored as JSON.
pub(crate) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, parameter: Assign<'_>) -> Result<()> {
        parameter.assign_transient_text(serde_json::to_string(&self.0).expect("it is plain data"))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// One part of a list.
#[derive(Debug, Serialize, TS, JsonSchema)]
#[ts(export_to = "club.ts")]
#[schemars(rename = "Listed{T}")]
pub struct Listed<T> {
    /// At most [`LIST`].
    pub items: Vec<T>,
    /// Whether others follow.
    pub more: bool,
}

impl<T> Listed<T> {
    /// How many rows to ask for, so as to learn whether there are more.
    pub(crate) const ROWS: u32 = LIST + 1;

    pub(crate) fn of(mut items: Vec<T>) -> Self {
        let more = items.len() > LIST as usize;
        items.truncate(LIST as usize);
        Self { items, more }
    }
}
