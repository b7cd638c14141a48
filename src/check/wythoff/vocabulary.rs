//! The words for the animals, and for taking them.

pub const KITTENS: &str = "kitten kittens kitty kitties kits cat cats k";
pub const PUPPIES: &str = "puppy puppies puppys pup pups dog dogs p";
pub const EACH: &str = "each both";
pub const TAKES: &str = "take takes took taken taking remove removes removed removing adopt \
    adopts adopted pick picks picked choose chooses chose buy buys bought grab grabs grabbed";
