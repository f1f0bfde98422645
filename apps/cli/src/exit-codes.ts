export const EXIT = { failure: 1, usage: 2, interrupted: 130 };
