// Random play in rstruco. Arguments: players, seconds. Prints matches, moves and seconds.
use std::{env, time::Instant};
use truco::*;

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let players: usize = arguments[1].parse().unwrap();
    let seconds: f64 = arguments[2].parse().unwrap();
    let team = |names: &str| names.chars().take(players / 2).map(String::from).collect();
    let (mut matches, mut moves, began) = (0, 0, Instant::now());
    while began.elapsed().as_secs_f64() < seconds {
        let mut game = Partida::new(30, team("ace"), team("bdf"), false).unwrap();
        while !game.terminada() {
            let _ = random_action(&game, false).hacer(&mut game);
            moves += 1;
        }
        matches += 1;
    }
    println!("{} {} {}", matches, moves, began.elapsed().as_secs_f64());
}
