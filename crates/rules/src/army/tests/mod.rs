mod handicaps;
mod ranks;
mod starts;
