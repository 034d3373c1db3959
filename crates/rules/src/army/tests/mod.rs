mod field;
mod handicaps;
mod ranks;
mod starts;
