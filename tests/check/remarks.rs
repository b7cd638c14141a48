//! Titles, keys and closing words that hold numbers, and so may pass for moves.

use crate::readings::{on_10, on_30, shelter, two_each};
use crate::{assert_illegal, assert_same, assert_unreadable};

#[test]
fn what_surrounds_the_picks_is_no_pick() {
    assert_same(
        on_30,
        "29 25 27",
        &[
            "29 25 27\nLeft: 2, 4, 6",
            "A picks 29\n  left: 2 3 4\nB picks 25\n  left: 2 3 4\nA picks 27\n  left: 2 4",
            "29\n25\n27\nIs this right?",
            "Factor Game, written like chess\nYusuf – Clara, 9 Nov 2024\n\n1. 29 25  2. 27",
            "Yusuf starts\nYusuf takes 29\nBea takes 25\nYusuf takes 27",
            "[16:02] Al: 29\n[16:03] Bo: 25\n[16:04] Al: 27",
            "1st 29\n2nd 25\n3rd 27",
            "Q3. List the numbers chosen in order.\n29 then 25 then 27",
            "al takes 29. bo takes 25. al takes 27. thats the end, al 61 bo 38",
            "Ans: 29, 25, 27",
            "Number 29 25 27\nFactors 1 5 3,9",
        ],
    );
    let lists = "Here are the numbers we picked, in order, Ava first\nAva: 29, 27\nChase: 25, 26";
    assert_same(on_30, "29 25 27 26", &[lists]);
}

#[test]
fn a_key_to_the_frogs_or_their_squares_is_no_move() {
    assert_same(
        two_each,
        "A2 B1 B2 A2",
        &[
            "Squares 1-5, left to right\n1) 2 to 3\n2) 4 to 2\n3) 5 to 4\n4) 3 to 5",
            "pads 1-5\nslide 2>3\nhop 4>2\nslide 5>4\nhop 3>5",
            "Lily pads are numbered 1-5 from the left\n2-3, 4-2, 5-4, 3-5",
            "Squares A to E\n1: B to C\n2: D to B\n3: E to D\n4: C to E",
            "SR/SL = slide right/left, HR/HL = hop right/left\nSR HL SL HR",
            "Frog Jumping\n1. green\n2. blue\n3. blue\n4. green",
            "key: G green, B blue, S slide, H hop\nGS BH BS GH",
            "green slides, blue hops, blue slides, green hops ...not finished yet",
        ],
    );
}

#[test]
fn a_first_or_last_line_unlike_the_rest_is_not_found_at_fault() {
    let doubt = "not clear if this is one of the moves";
    assert_unreadable(
        on_10,
        &[
            ("1. 7\n2. 9\n3. 6\n4. 10\n5. 8\nOnly 2 and 3 are left so the game is over.", 6, doubt),
            ("pick 7\npick 9\nonly 2 and 3 left so game over", 3, doubt),
            ("7\n9\n6\n10\n8\nOnly 2 and 3 are left so the game is over.", 6, doubt),
        ],
    );
    let closing = "Me: 4 kittens\nDad: 8 puppies\nMy turn next (3 kittens and 2 puppies to go)";
    assert_unreadable(shelter, &[(closing, 3, doubt)]);
    let heading = "from => to\nGG-BB => G-GBB\nG-GBB => GBG-B";
    assert_unreadable(two_each, &[(heading, 1, doubt), ("2 and 2\nSR, HL, SL", 1, doubt)]);
    assert_illegal(on_10, &[("7\n9\nand then after that I took 3", 3, "already circled")]);
}

#[test]
fn lines_that_may_be_the_moves_are_not_passed_over() {
    let rows = "gg bb is the start (I put x for the gap)\n1= gxgbb\n2= gbgxb\n3= gbgbx\n4= gbxbg\n\
                5= xbgbg\n6= bxgbg";
    let last = "Green slides right\nBlue jumps over green\nThe blue on square 2 sort of jumps to 5";
    let first = "jack 1 cat n 1 dog\nnoemi 3 cats n 3 dogs\njack 2 cats\nnoemi 6 dogs";
    assert_unreadable(shelter, &[(first, 1, "cannot read")]);
    assert_unreadable(two_each, &[(rows, 2, "\"gxgbb\""), (last, 3, "\"sort\"")]);
}
