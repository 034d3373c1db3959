mod setups;
mod turns;
mod views;
