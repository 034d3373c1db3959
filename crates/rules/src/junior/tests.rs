use super::{Cast, Fault, Role, Setup};
use crate::army::Clash;
use crate::{Refusal, seeded};

#[test]
fn who_wins_a_battle() {
    use Role::*;
    let army = Cast::default().army();
    for (attacker, defender, clash) in [
        (Lion, Magician, Clash::AttackerWins),
        (Trickster, Royal, Clash::DefenderWins),
        (Royal, Royal, Clash::Tie),
        (Trickster, Champion, Clash::AttackerWins),
        (Champion, Trickster, Clash::DefenderWins),
        (Champion, Guardian, Clash::DefenderWins),
        (Magician, Guardian, Clash::AttackerWins),
    ] {
        assert_eq!(army.clash(attacker.rank(), defender.rank()), clash, "{attacker} x {defender}");
    }
}

#[test]
fn a_cast_has_sixteen_roles_and_at_most_three_guardians() {
    let read = |letters: &str| Cast::try_from(letters.to_owned()).map(|cast| cast.to_string());
    assert_eq!(read("ggg1222233334445").unwrap(), "5444333322221GGG");
    assert!(["GGGG222233334445", "5444", "64443333222211GG"].map(read).iter().all(Result::is_err));
    assert_eq!(Role::ALL.map(|role| Cast::default().count(role)), [1, 3, 4, 4, 2, 2]);
}

#[test]
fn a_set_up_is_the_cast_and_one_of_each_prize() {
    let parse = |text: &str| Setup::parse(Cast::default(), &Vec::from_iter(text.split(' ')));
    let setup = Setup::random(Cast::default(), &mut seeded(1, 0));
    assert_eq!(parse(&setup.to_string()), Ok(setup));
    let too_many = Fault::WrongArmy { role: Role::Royal, wanted: 4, found: 5 };
    assert_eq!(parse("2G32/4153/3G24/2432 DTX"), Err(too_many));
    for (text, code) in [
        ("2G32/4153/3G24/2431", "setup_form"),
        ("2G32/4153/3G24 DTX", "castle_grid"),
        ("2G32/4153/3G24/2431 DTT", "wrong_towers"),
        ("2G32/4153/3G24/2431 DT", "wrong_towers"),
    ] {
        assert_eq!(Refusal::from(parse(text).unwrap_err()).code, code, "{text}");
    }
}
