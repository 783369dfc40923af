pub const PRIORS: &[i8] = &[];
