//! The two ships that come with the program, under the original's file names.

pub const SPRITES: [(&str, &[u8]); 2] = [
    ("circlecol1.bmp", include_bytes!("../../../assets/circlecol1.bmp")),
    ("circlecol2.bmp", include_bytes!("../../../assets/circlecol2.bmp")),
];

pub const OUTLINES: [(&str, &[u8]); 2] = [
    ("irregularcol1.txt", include_bytes!("../../../assets/irregularcol1.txt")),
    ("irregularcol2.txt", include_bytes!("../../../assets/irregularcol2.txt")),
];
